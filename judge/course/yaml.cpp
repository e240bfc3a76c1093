#include "course/yaml.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "course/source_text.hpp"
#include "course/syntax_errors.hpp"
#include "course/tree_builder.hpp"
#include "support/encoding.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::course::yaml {
namespace {

constexpr int absurd_depth = 200'000;

bool is_padded(std::string_view source) {
  if (trim(source).empty()) return false;
  for (std::optional line = line_at(source, 0); line; line = line_after(source, *line)) {
    if (!line->is_blank() && !is_space(line->text.back())) return false;
  }
  return true;
}

// Ends every line with LF, and drops the blanks that nobody meant: padding, and the tabs that an
// editor leaves on an empty line, which the parser would refuse.
std::string tidied(std::string_view source, bool padded) {
  std::string result;
  result.reserve(source.size() + 1);
  for (std::string_view line : split_lines(source)) {
    if (padded || (line.starts_with('\t') && trim(line).empty())) {
      line = line.substr(0, line.find_last_not_of(" \t") + 1);
    }
    result.append(line).push_back('\n');
  }
  return result;
}

// The parser takes either of these for the end of the file.
void check_characters(const fs::path& file, std::string_view source) {
  const std::size_t found = source.find_first_of(std::string_view{"\0\4", 2});
  if (found == std::string_view::npos) return;
  throw UserError{
      {file, line_number(source, found)},
      "this line has a control character that YAML does not allow",
      "save the file as plain text; an input that needs such bytes can be an input_file"};
}

// The parser holds all of a [ ] before it reports any of it, so absurd ones are caught first. The
// bounds are loose because these brackets may as well be part of an input.
void check_brackets(const fs::path& file, std::string_view source) {
  int depth = 0;
  std::size_t commas = 0;
  for (std::size_t at = 0; at < source.size(); ++at) {
    const char c = source[at];
    if ((c == ']' || c == '}') && depth > 0) --depth;
    if (c == '[' || c == '{') ++depth;
    commas = depth == 0 ? 0 : commas + (c == ',' ? 1 : 0);
    if (depth > absurd_depth || commas > max_flow_items) {
      const Mistake mistake = depth > absurd_depth ? too_deep(at) : too_wide(at);
      throw UserError{{file, line_number(source, at)}, mistake.what, mistake.fix};
    }
  }
}

}  // namespace

Document::Document(fs::path file, std::string_view bytes)
    : file_{std::move(file)}, source_{to_lf(to_utf8(bytes))}, padded_{is_padded(source_)} {
  source_ = tidied(source_, padded_);
  check_characters(file_, source_);
  check_brackets(file_, source_);
  nodes_ = build_tree(file_, source_);
}

Document Document::from_file(const fs::path& file) { return {file, read_bytes(file)}; }

std::string read_bytes(const fs::path& file) {
  std::error_code error;
  const auto size = fs::file_size(file, error);
  if (error) {
    throw UserError{{file}, "this is not a file that can be read", "replace it with a YAML file"};
  }
  if (size > max_file_bytes) {
    throw UserError{{file},
                    fmt::format("the file is larger than the limit of {} MB", max_file_bytes >> 20),
                    "move large inputs to files of their own and name them with input_file"};
  }
  try {
    return read_file(file);
  } catch (const JudgeError& failure) {
    throw UserError{{file}, failure.what(), "check the file's permissions"};
  }
}

const Element* find(const Element& map, std::string_view key) {
  if (!map.is(Element::Kind::map)) return nullptr;
  for (std::size_t i = 0; i + 1 < map.items.size(); i += 2) {
    if (map.items[i]->text == key) return map.items[i + 1];
  }
  return nullptr;
}

}  // namespace judge::course::yaml
