#pragma once

#include <cstddef>
#include <string>
#include <string_view>

// Says in a teacher's words why a text is not the YAML that it was meant to be.
namespace judge::course::yaml {

struct Mistake {
  std::size_t offset = 0;
  std::string what{};
  std::string fix{};
};

constexpr std::string_view use_a_block =
    "write `input: |` and put the rows below it, all indented further than `input`";

Mistake unclosed_quote(std::size_t offset);
Mistake special_character(std::size_t offset, char character);
Mistake odd_indentation(std::size_t offset, char first_byte);
Mistake uneven_block(std::size_t offset);
Mistake unindented_row(std::size_t offset);
Mistake stray_text(std::size_t offset);
Mistake too_deep(std::size_t offset);
Mistake too_wide(std::size_t offset);

// The parser gave up at `offset` with `message`, having understood all before `understood`.
Mistake explain_syntax_error(std::string_view source, std::size_t understood, std::size_t offset,
                             std::string_view message);

// Whether the line is indented with a tab or a no-break space.
bool is_oddly_indented(std::string_view line);

}  // namespace judge::course::yaml
