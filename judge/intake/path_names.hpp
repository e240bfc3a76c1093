#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace judge::intake {

// Where a name is split into words.
enum class WordBreak {
  at_separators,  // "boj_1000" is two words, and "boj1000" one.
  at_changes,     // Also between letters and digits, between scripts, and before a capital.
};

struct Word {
  std::string text{};  // With case folded.
  std::size_t begin = 0;
  std::size_t end = 0;
};

std::vector<Word> split_words(std::string_view name, WordBreak breaks = WordBreak::at_separators);

// Whether a name such as "src" or "Main" says nothing about a student or a problem.
bool is_generic_name(const std::string& name);
// Whether a word such as "boj", "hw3", "v2" or "final" is no part of a student's name.
bool is_filler_word(const std::string& word);

// Returns parts[index], without its extension if it is a file or an archive.
std::string stem_at(const std::vector<std::string>& parts, std::size_t index);
// Returns every part's stem, the file's first: "s001.zip/src/a.c" gives "a", "src", "s001".
std::vector<std::string> stems_upward(const std::vector<std::string>& parts);

}  // namespace judge::intake
