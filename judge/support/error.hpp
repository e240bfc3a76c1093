#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>
#include <vector>

namespace judge {

struct Location {
  std::filesystem::path file{};  // Empty when the mistake is in no file.
  int line = 0;                  // From 1; 0 means the file as a whole.

  bool operator==(const Location&) const = default;
};

// A mistake that a person can correct: where it is, what it is, and how to fix it.
struct Diagnostic {
  Location where{};
  std::string what{};
  std::string fix{};
};

// "file:line: what\n  fix: ...", with the file relative to the current folder if it lies below it.
std::string to_string(const Diagnostic& diagnostic);

// Wrong usage, or a file that cannot be used. It holds every mistake found, not only the first.
class UserError : public std::runtime_error {
 public:
  explicit UserError(std::vector<Diagnostic> diagnostics);
  UserError(Location where, std::string what, std::string fix);
  UserError(std::string what, std::string fix);

  [[nodiscard]] const std::vector<Diagnostic>& diagnostics() const { return diagnostics_; }

 private:
  std::vector<Diagnostic> diagnostics_;
};

// The judge or the machine failed. Any exception other than UserError means the same.
class JudgeError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Throws a JudgeError that reads "cannot <action>: <errno in words>".
[[noreturn]] void throw_errno(const std::string& action);

}  // namespace judge
