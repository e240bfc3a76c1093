#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace judge::intake {

// Where a name is cut into words.
enum class Cut {
  at_separators,  // "boj_1000" is two words, and "boj1000" one.
  at_changes,     // Also between letters and digits, between scripts, and before a capital.
};

struct Word {
  std::string text{};  // With case folded.
  std::size_t begin = 0;
  std::size_t end = 0;
};

std::vector<Word> words_in(std::string_view name, Cut cut = Cut::at_separators);

// Its words run together: "Coin-Change" and "coin change" both give "coinchange".
std::string squash(std::string_view name);

bool is_number(std::string_view text);

}  // namespace judge::intake
