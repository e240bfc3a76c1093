// Strict line-by-line reading for a validator: any fault ends the program, naming its line.
// Each problem keeps its own copy, so that its folder can be moved to another course.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <string>

[[noreturn]] inline void reject(const std::string& reason) {
  std::fprintf(stderr, "%s\n", reason.c_str());
  std::exit(1);
}

class Lines {
 public:
  [[noreturn]] void reject_line(const std::string& reason) const {
    reject("line " + std::to_string(number_) + ": " + reason);
  }

  std::string next() {
    ++number_;
    std::string line;
    for (int byte = std::getchar(); byte != '\n'; byte = std::getchar()) {
      if (byte == EOF) reject_line(line.empty() ? "the input ends too soon" : "no final newline");
      line += static_cast<char>(byte);
    }
    return line;
  }

  // Only the plain spelling passes: no sign, no leading zero, no spaces.
  [[nodiscard]] int number(const std::string& text, const char* name, int least, int most) const {
    for (int value = least; value <= most; ++value) {
      if (text == std::to_string(value)) return value;
    }
    reject_line(std::string(name) + " must be a number from " + std::to_string(least) + " to " +
                std::to_string(most) + ", with no extra spaces");
  }

  std::string row(std::size_t length, const std::string& alphabet) {
    std::string line = next();
    const std::size_t stranger = line.find_first_not_of(alphabet);
    if (stranger != std::string::npos) {
      reject_line("character " + std::to_string(stranger + 1) + " is not one of " + alphabet);
    }
    if (line.size() != length) {
      reject_line("expected " + std::to_string(length) + " characters, found " +
                  std::to_string(line.size()));
    }
    return line;
  }

  void expect_end() {
    ++number_;
    if (std::getchar() != EOF) reject_line("nothing may follow the last row");
  }

 private:
  int number_ = 0;
};

inline void expect_count(const std::string& cells, char piece, int wanted) {
  int found = 0;
  for (const char cell : cells) found += cell == piece ? 1 : 0;
  if (found != wanted) {
    reject("expected exactly " + std::to_string(wanted) + " of " + piece + ", found " +
           std::to_string(found));
  }
}
