#include "cli/read_input.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <array>

#include "cli/terminal.hpp"
#include "model/limits.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::cli {
namespace {

constexpr Bytes largest_input = mebibytes(1024);

// Linux keeps this much of a line that is typed or pasted, and silently drops the rest.
constexpr std::size_t longest_terminal_line = 4095;

void refuse_cut_lines(const std::string& pasted) {
  const auto lines = split_lines(pasted);
  for (std::size_t index = 0; index < lines.size(); ++index) {
    if (lines[index].size() < longest_terminal_line) continue;
    throw UserError{fmt::format("the terminal cut line {} at {} bytes, so the input was not used",
                                index + 1, longest_terminal_line),
                    "save the input with an editor, and pipe that file in"};
  }
}

}  // namespace

Blob read_to_end(int descriptor, const std::string& origin) {
  BlobWriter writer;
  std::array<char, 1 << 16> buffer{};
  Bytes total;
  while (const auto count = read_some(descriptor, buffer)) {
    if ((total.count += count) > largest_input.count) {
      throw UserError{fmt::format("{} is over {}", origin, to_string(largest_input)),
                      "let a generator make an input of this size"};
    }
    writer.write({buffer.data(), count});
  }
  return writer.finish();
}

Blob read_typed_or_piped_input() {
  const bool typed = ::isatty(STDIN_FILENO) != 0;
  if (typed) print_error("Type or paste the input, then press Ctrl-D on an empty line.\n");
  Blob input = read_to_end(STDIN_FILENO, "the input");
  if (typed) refuse_cut_lines(input.text());
  return input;
}

}  // namespace judge::cli
