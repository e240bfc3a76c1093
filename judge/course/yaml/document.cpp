#include "course/yaml/document.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::course::yaml {

Document Document::from_file(const fs::path& file, const std::string& declared) {
  return {file, decode_text(read_bytes(file), declared)};
}

void Document::check_encoding(const std::string& declared,
                              std::vector<Diagnostic>& warnings) const {
  if (!guessed_) return;
  const auto is_doubtful = [&](std::string_view text) {
    return declared.empty() ? !is_ascii(text) : contains(text, "\uFFFD");
  };
  // Both are tested. A value may get such a character from an escape such as \u00e9, and the source
  // of a block may have one in a comment after its "|".
  const auto found = std::ranges::find_if(nodes_, [&](const Element& node) {
    return is_doubtful(node.text) && is_doubtful(source_.between(node.begin, node.end));
  });
  if (found == nodes_.end()) return;
  if (!declared.empty()) {
    throw UserError{{file_, found->line},
                    "this value has bytes that are not valid " + encoding_,
                    "save the file as UTF-8, or correct `encoding:` in course.yaml"};
  }
  warnings.push_back(encoding_warning(file_, encoding_, "its keys and values"));
}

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
