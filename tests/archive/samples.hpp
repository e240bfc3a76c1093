#pragma once

#include <string>

#include "harness/harness.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"

// Shared by the tests of archive, lms and intake.
namespace judge::test {

struct LegacyWord {
  std::string encoding;
  std::string text;
};

// In GBK, Big5 and Shift-JIS, the last byte of the word equals "\".
inline const LegacyWord legacy_words[] = {{"CP949", "학생똠"},   {"GBK", "学生誠"},
                                          {"BIG5", "學生功"},    {"Shift_JIS", "学生表"},
                                          {"CP1251", "Студент"}, {"CP1252", "Élève’s"}};

template <typename Action>
std::string error_of(Action action) {
  try {
    action();
  } catch (const UserError& error) {
    return error.what();
  }
  return "no error";
}

}  // namespace judge::test
