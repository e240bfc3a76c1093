#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "support/blob.hpp"

// Spells values as a person would type them into a course file. yaml-cpp's emitter writes whole
// documents only, and its blocks lose leading spaces.
namespace judge::course {

enum class Spelling {
  natural,  // Unquoted text and blocks, wherever they read back the same.
  escaped,  // ASCII between double quotes, which fits any encoding and any place.
};

// These return one line, which is also valid inside [ ] and { }.
std::string spell_text(std::string_view text, Spelling spelling = Spelling::natural);
std::string spell_list(const std::vector<std::string>& texts);

// Whether the data is short text that may stand in a YAML file.
bool fits_inline(const Blob& data);

// A key and its value as they will be written. A block's rows are indented under the key.
struct Entry {
  std::string key{};
  std::string value{};
};

// Returns a map in the block style, with a final newline.
std::string block_map(const std::vector<Entry>& entries);
// Returns an entry whose value is such a map.
Entry nested_entry(std::string key, const std::vector<Entry>& entries);
// Returns an entry for an input or output: a "|" block where possible, and otherwise quoted text.
Entry rows_entry(std::string key, std::string_view text, Spelling spelling = Spelling::natural);

// Returns a list's item with its dash in `column`, and with a final newline.
std::string block_item(const std::vector<Entry>& entries, std::size_t column);
// Returns an item such as {"input": "1"}.
std::string flow_item(const std::vector<Entry>& entries);

}  // namespace judge::course
