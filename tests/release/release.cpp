#include "release/release.hpp"

#include <regex>
#include <set>

#include "support/text.hpp"

namespace judge::test {
namespace {

bool depends_on_machine(const std::string& member) {
  static const std::set<std::string> members{"judge",     "course",      "toolchain", "version",
                                             "detail",    "compile_log", "cpu_ms",    "wall_ms",
                                             "memory_kb", "slowest_case"};
  return members.contains(member);
}

// Gradescope's texts give time and memory in a phrase such as "at most 91 ms and 13 MB".
Json without_usage(const Json& value) {
  static const std::regex usage{"at most [0-9.]+ m?s and [0-9.]+ [KM]B"};
  return value.is_string() ? Json(std::regex_replace(value.get<std::string>(), usage, "")) : value;
}

bool same_value(const Json::json_pointer& where, const Json& stored, const Json& fresh,
                Match match) {
  if (match == Match::exact) return stored == fresh;
  // Under "limits", memory_kb is a setting and not a measurement.
  if (!where.empty() && depends_on_machine(where.back()) &&
      !where.to_string().ends_with("/limits/memory_kb")) {
    return stored.is_number() ? fresh.is_number() : stored.type() == fresh.type();
  }
  return without_usage(stored) == without_usage(fresh);
}

void collect_differences(const Json::json_pointer& where, const Json& stored, const Json& fresh,
                         Match match, std::vector<std::string>& found) {
  if (stored.is_object() && fresh.is_object()) {
    for (const auto& [name, value] : stored.items()) {
      if (fresh.contains(name)) {
        collect_differences(where / name, value, fresh[name], match, found);
      } else {
        found.push_back((where / name).to_string() + " is missing");
      }
    }
  } else if (stored.is_array() && fresh.is_array() && stored.size() == fresh.size()) {
    for (std::size_t i = 0; i < stored.size(); ++i) {
      collect_differences(where / i, stored[i], fresh[i], match, found);
    }
  } else if (!same_value(where, stored, fresh, match)) {
    found.push_back(where.to_string() + " was " + stored.dump() + " and is " + fresh.dump());
  }
}

}  // namespace

Release::Release() {
  fs::copy(repository() / "tests/data/release-0.1.0", folder.path(), fs::copy_options::recursive);
}

Finished Release::judge(std::string_view command, int exit_code, const std::string& input) {
  const auto words = split_tokens(command);
  history.emplace_back(words.begin(), words.end());
  Finished finished = run_judge(history.back(), {.folder = folder.path(), .input = input});
  EXPECT_EQ(finished.exit_code, exit_code) << "judge " << command << "\n" << finished.err;
  return finished;
}

Json Release::stored(const std::string& name) const {
  return Json::parse(folder.read("outputs/" + name));
}

std::vector<std::string> differences(const Json& stored, const Json& fresh, Match match) {
  std::vector<std::string> found;
  collect_differences(Json::json_pointer{}, stored, fresh, match, found);
  return found;
}

void expect_same_columns(const std::string& stored_csv, const std::string& fresh_csv) {
  // With a comma after each row, a stored row matches only whole cells.
  const std::string stored = replace_all(stored_csv, "\r\n", ",\n");
  const std::string fresh = replace_all(fresh_csv, "\r\n", ",\n");
  const auto stored_rows = split_lines(stored);
  const auto fresh_rows = split_lines(fresh);
  ASSERT_EQ(fresh_rows.size(), stored_rows.size()) << fresh_csv;
  for (std::size_t i = 0; i < stored_rows.size(); ++i) {
    EXPECT_EQ(fresh_rows[i].substr(0, stored_rows[i].size()), stored_rows[i]);
  }
}

}  // namespace judge::test
