#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "model/course.hpp"

namespace judge::toolchain {

using Words = std::vector<std::string>;

// Languages whose source files need the same care.
enum class Family { c, cpp, java, python, rust, other };

// What a slower language gets on top of a problem's limits.
struct Allowance {
  double time_factor = 1;
  Duration extra_time{};
  double memory_factor = 1;
  Bytes extra_memory{};
};

struct Language {
  std::string id{};
  std::string name{};
  Family family = Family::other;
  Words extensions{};  // The compiler's copy of a source gets the first.
  std::string package{};
  Words compile{};  // Empty if there is nothing to compile or check.
  Words run{};
  Words flags{};
  std::map<std::string, std::string> environment{};
  std::vector<std::filesystem::path> readable{};
  Allowance allowance{};
  std::string out_of_memory{};       // What the runtime says when it gives up for lack of memory.
  std::string sample{};              // Reads two integers and prints their sum.
  bool own_compile_command = false;  // The course's, about which nothing can be assumed.

  [[nodiscard]] bool is_c_family() const { return family == Family::c || family == Family::cpp; }
};

// The built-in languages as the course changes them, then those that it adds.
// Throws UserError for settings that make no sense.
std::vector<Language> languages_of(const Course& course);

// Whether any word of a command holds a placeholder such as "{source}".
bool mentions(const Words& command, std::string_view placeholder);

// A command with `flags` for the word {flags}, and `values` for the placeholders that they name.
Words fill_in(const Words& command, const Words& flags,
              const std::map<std::string, std::string>& values);

// As "NAME=value": `defaults`, and over them the language's own.
Words environment_of(const Language& language, std::map<std::string, std::string> defaults);

}  // namespace judge::toolchain
