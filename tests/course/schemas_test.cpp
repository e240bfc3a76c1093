#include <nlohmann/json.hpp>

#include "course/draft.hpp"
#include "course/keys.hpp"

namespace judge::course {
namespace {

// tests/heavy/schemas.sh goes further, and gives the same files to a validator and to the loader.
TEST(Schemas, HaveExactlyTheKeysOfTheLoader) {
  Texts limits = keys::limits;
  limits.insert(limits.end(), keys::built_in_languages.begin(), keys::built_in_languages.end());
  limits.emplace_back("after_timeouts");
  const struct {
    std::string schema;
    std::string pointer;
    Texts keys;
  } maps[] = {
      {"problem", "", keys::problem},
      {"problem", "/properties/limits", limits},
      {"problem", "/properties/limits/properties/after_timeouts", keys::after_timeouts},
      {"problem", "/definitions/limits", keys::limits},
      {"problem", "/properties/compare/anyOf/1", keys::compare},
      {"problem", "/definitions/validator/anyOf/1", keys::validator},
      {"problem", "/properties/build", keys::build},
      {"problem", "/properties/io", keys::io},
      {"problem", "/definitions/case", keys::test_case},
      {"test-set", "/anyOf/0", keys::set},
      {"test-set", "/definitions/case", keys::test_case},
      {"course", "", keys::course},
      {"course", "/properties/languages", keys::built_in_languages},
      {"course", "/definitions/language", keys::language},
      {"course", "/definitions/assignment", keys::assignment},
      {"course", "/definitions/late", keys::late},
      {"adjustments", "/items", keys::adjustment},
  };
  for (const auto& map : maps) {
    const auto schema = nlohmann::json::parse(
        read_file(test::repository() / "schemas" / (map.schema + ".schema.json")));
    Texts found;
    for (const auto& item :
         schema.at(nlohmann::json::json_pointer{map.pointer + "/properties"}).items()) {
      found.push_back(item.key());
    }
    EXPECT_THAT(found, testing::UnorderedElementsAreArray(map.keys)) << map.schema << map.pointer;
  }
}

}  // namespace
}  // namespace judge::course
