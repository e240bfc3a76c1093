#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace judge::grade {

// The texts of a submission's own source files, by their names.
using OwnSources = std::map<std::string, std::string>;

// A line of a submission, and what it does wrong.
struct FaultyLine {
  std::string file{};
  int line = 0;
  std::string words{};  // One printable line, such as "reads board[10], which has 10 elements".
};

// Puts into plain words the fault that ASan, UBSan or the standard library reported in `errors`.
// Returns nothing unless the report names a line of one of the sources.
std::optional<FaultyLine> read_sanitizer_report(std::string_view errors, const OwnSources& sources);

// The words for a reported fault at no known line. They are empty if there is no report.
std::string describe_sanitizer_report(std::string_view errors);

}  // namespace judge::grade
