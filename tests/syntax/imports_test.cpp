#include "syntax/imports.hpp"

#include <gmock/gmock.h>

namespace judge::syntax {
namespace {

using testing::ElementsAre;

TEST(IncludedName, ComesFromDirectivesOnly) {
  std::vector<std::string_view> names;
  for (const Token& token : scan("#include <a/b.h>\n /* c */ # include\"c d.h\" // e\n"
                                 "// #include <f>\n#define G \"g\"\n#include H\n\"#include <i>\"",
                                 Family::c)) {
    if (const auto name = included_name(token)) names.push_back(*name);
  }
  EXPECT_THAT(names, ElementsAre("a/b.h", "c d.h"));
}

TEST(LeadingIncludes, LeaveOutWhatTheCompilerMayReadDifferently) {
  for (const char* rest :
       {"// space after the backslash \\ \n#include <b>", "// trigraph ?\?/\n#include <b>",
        "#define _CRT_X '\"' /*\n#include <b>\n*/", "#include <b> c", "#include <b> <c>",
        "#include_next <b>", "#include <b", "#include <b>\\\n x", "#\n#include <b>"}) {
    const std::string source = std::string{"#include <a>\n"} + rest;
    EXPECT_THAT(leading_includes(source), ElementsAre("a")) << rest;
  }
}

TEST(PossibleImports, AreFoundWhateverTheLanguage) {
  constexpr std::string_view lua = "-- it's\nrequire \"lib.util\"";
  EXPECT_THAT(possible_modules(lua), ElementsAre("it", "s", "require", "lib", "util"));
  EXPECT_THAT(possible_paths(lua), ElementsAre("lib.util"));
}

}  // namespace
}  // namespace judge::syntax
