#pragma once

#include <optional>
#include <string>

#include "support/blob.hpp"

// The regular expressions of `matches`. They run on RE2, whose time is linear in the output.
namespace judge::compare {

// Neither text quotes the pattern, which may be a hidden set's.
struct PatternMistake {
  std::string what{};
  std::string fix{};
};

std::optional<PatternMistake> mistake_in_pattern(const std::string& pattern);

// Whether the pattern is found anywhere in the output, which is loaded whole. ^ and $ match at each
// line, CRLF counts as LF, and a byte that is not UTF-8 counts as one character.
bool has_match(const std::string& pattern, bool ignore_case, const Blob& output);

}  // namespace judge::compare
