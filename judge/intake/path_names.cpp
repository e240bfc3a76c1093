#include "intake/path_names.hpp"

#include <set>

#include "archive/archive.hpp"
#include "lms/text.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"

namespace judge::intake {
namespace {

enum class CharClass { separator, digit, lower, upper, non_ascii };

CharClass class_of(char c) {
  if ((c & 0x80) != 0) return CharClass::non_ascii;
  if (is_digit(c)) return CharClass::digit;
  if (is_letter(c)) return c >= 'a' ? CharClass::lower : CharClass::upper;
  return CharClass::separator;
}

bool continues_word(CharClass before, CharClass next, WordBreak breaks) {
  if (next == CharClass::separator) return false;
  return breaks == WordBreak::at_separators || before == next ||
         (before == CharClass::upper && next == CharClass::lower);
}

}  // namespace

std::vector<Word> split_words(std::string_view name, WordBreak breaks) {
  std::vector<Word> words;
  for (std::size_t begin = 0; begin < name.size();) {
    std::size_t end = begin + 1;
    if (class_of(name[begin]) != CharClass::separator) {
      while (end < name.size() &&
             continues_word(class_of(name[end - 1]), class_of(name[end]), breaks)) {
        ++end;
      }
      words.push_back({fold_case(name.substr(begin, end - begin)), begin, end});
    }
    begin = end;
  }
  return words;
}

bool is_generic_name(const std::string& name) {
  static const std::set<std::string> names{"main",     "src",       "source",     "sources",
                                           "solution", "solutions", "submission", "submissions",
                                           "code",     "program",   "소스"};
  return names.contains(lms::name_key(name));
}

bool is_filler_word(const std::string& word) {
  static const std::set<std::string> words{
      "boj",  "baekjoon", "백준",  "번",   "문제",   "과제",   "problem", "prob",      "task",
      "hw",   "homework", "lab",   "week", "final",  "old",    "new",     "copy",      "복사본",
      "최종", "fix",      "fixed", "sol",  "answer", "backup", "draft",   "assignment"};
  const std::string letters = word.substr(0, word.find_last_not_of("0123456789") + 1);
  const bool counter = word.size() <= 2 && (letters.empty() || letters == "v");
  return counter || words.contains(letters) || is_generic_name(letters);
}

std::string stem_at(const std::vector<std::string>& parts, std::size_t index) {
  const std::string& name = parts[index];
  const bool has_extension = index + 1 == parts.size() || archive::is_archive_name(name);
  return has_extension ? std::string{archive::without_extension(name)} : name;
}

std::vector<std::string> stems_upward(const std::vector<std::string>& parts) {
  std::vector<std::string> stems;
  for (std::size_t i = parts.size(); i-- > 0;) stems.push_back(stem_at(parts, i));
  return stems;
}

}  // namespace judge::intake
