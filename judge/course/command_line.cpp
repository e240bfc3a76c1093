#include "course/command_line.hpp"

#include <algorithm>
#include <cstdint>

#include "course/loader.hpp"
#include "support/text.hpp"

namespace judge::course {

std::optional<std::vector<std::string>> split_words(std::string_view line) {
  std::vector<std::string> words;
  bool in_word = false;
  char quote = 0;
  for (const char c : line) {
    if (quote == 0 && is_space(c)) {
      in_word = false;
      continue;
    }
    if (!in_word) words.emplace_back();
    in_word = true;
    if (quote != 0 && c == quote) {
      quote = 0;
    } else if (quote == 0 && (c == '"' || c == '\'')) {
      quote = c;
    } else {
      words.back() += c;
    }
  }
  if (quote != 0) return std::nullopt;
  return words;
}

std::string join_words(const std::vector<std::string>& words) {
  const auto is_special = [](char c) { return is_space(c) || c == '"' || c == '\''; };
  std::vector<std::string> spelled;
  spelled.reserve(words.size());
  for (const std::string& word : words) {
    const bool bare = !word.empty() && std::ranges::none_of(word, is_special);
    spelled.push_back(bare ? word : "'" + replace_all(word, "'", R"('"'"')") + "'");
  }
  return join(spelled, " ");
}

std::optional<std::string> placeholder_or_text(const yaml::Element& node) {
  if (node.is(yaml::Element::Kind::scalar)) return node.text;
  if (node.is(yaml::Element::Kind::map) && node.style == yaml::Element::Style::flow &&
      node.items.size() == 2 && node.items[1]->is(yaml::Element::Kind::nothing)) {
    return "{" + node.items[0]->text + "}";
  }
  return std::nullopt;
}

std::vector<std::string> generator_arguments(const std::string& line, std::uint32_t seed) {
  auto words = split_words(replace_all(line, "{seed}", std::to_string(seed)));
  if (!words) throw UserError{"a generator line has a quote that is never closed", "close it"};
  return *words;
}

}  // namespace judge::course
