#include "grade/written_files.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "course/case_data.hpp"
#include "support/text.hpp"

namespace judge::grade {
namespace {

// The two must differ.
std::string first_different_byte(const Blob& expected, const Blob& written) {
  constexpr std::size_t piece = 64 << 10;
  std::uint64_t offset = 0;
  while (expected.slice(offset, piece) == written.slice(offset, piece)) offset += piece;
  const std::string ours = expected.slice(offset, piece);
  const std::string theirs = written.slice(offset, piece);
  const auto [our, their] = std::ranges::mismatch(ours, theirs);
  if (our == ours.end() || their == theirs.end()) {
    return fmt::format("expected {}, got {}", plural(expected.size(), "byte"), written.size());
  }
  return fmt::format("at offset {}, expected the byte {:#04x}, got {:#04x}",
                     offset + static_cast<std::uint64_t>(our - ours.begin()),
                     static_cast<unsigned char>(*our), static_cast<unsigned char>(*their));
}

// The modes that pass over prompts are for a screen. A file has no prompts.
Comparison as_a_whole(Comparison rule) {
  using Mode = Comparison::Mode;
  if (rule.mode == Mode::ending || rule.mode == Mode::contains) rule.mode = Mode::tokens;
  return rule;
}

}  // namespace

std::string missing_file_message(const std::string& name) {
  return "did not write " + printable(name);
}

std::optional<WrongFile> find_wrong_file(const Comparison& rule, const FileSet& expected,
                                         const FileSet& written) {
  for (const auto& [name, answer] : expected) {
    const Blob* found = written.find(name);
    const bool is_text = course::is_text(answer);
    if (found == nullptr)
      return WrongFile{name, is_text ? answer : Blob{}, {}, missing_file_message(name)};
    if (found->digest() == answer.digest()) continue;
    if (!is_text) {
      return WrongFile{.name = name,
                       .message = printable(name) + ": " + first_different_byte(answer, *found)};
    }
    if (const auto mismatch = compare::find_mismatch(as_a_whole(rule), answer, *found)) {
      return WrongFile{name, answer, *found, printable(name) + ", " + mismatch->message,
                       mismatch->difference};
    }
  }
  return {};
}

}  // namespace judge::grade
