#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "model/course.hpp"
#include "syntax/family.hpp"

namespace judge::toolchain {

using Words = std::vector<std::string>;

// What a slower language gets on top of a problem's limits.
struct Allowance {
  double time_factor = 1;
  Duration extra_time{};
  double memory_factor = 1;
  Bytes extra_memory{};
  // Under `after_timeouts` this replaces `extra_time`. It covers the start of the runtime.
  Duration start_time = std::chrono::milliseconds{200};
};

// Everything that the judge knows about one language. The built-in ones are in table.cpp.
struct Language {
  std::string id{};
  std::string name{};
  // Decides how its sources are read, and so whether it has hints, sanitizers and the audit.
  syntax::Family family = syntax::Family::other;
  Words extensions{};  // The compiler's copy of a source gets the first.
  std::string package{};
  Words compile{};  // Empty if there is nothing to compile or check.
  Words run{};
  Words flags{};

  std::map<std::string, std::string> environment{};  // For its compiler and its programs.
  // For its programs only. "{folder}" in a value stands for the folder that holds the program.
  std::map<std::string, std::string> run_environment{};
  std::vector<std::filesystem::path> readable{};        // By its compiler and its programs.
  std::vector<std::filesystem::path> compiler_reads{};  // By its compiler only.
  bool links_with_cc = false;                           // Its compiler starts the C compiler.
  // Whether a quoted path in a program of the course names a file to build it with, as in Rust's
  // `include_str!("a.txt")`. In Python it would name a file to open, such as a stray input.txt.
  bool includes_quoted_paths = false;
  // For a problem's `build` only: the programs that its command may start, and their packages.
  std::map<std::string, std::string> build_tools{};
  Words run_assets{};            // Files of assets/ that are put beside each program.
  bool has_fork_server = false;  // See Request::forkable.

  Allowance allowance{};
  // Roughly what it costs to start a program, where starting a compiled one costs 1.
  int start_cost = 30;
  std::string out_of_memory{};  // What the runtime says when it gives up for lack of memory.
  std::string sample{};         // A program that reads two integers and prints their sum.

  bool built_in = true;              // False for a language that the course added.
  bool own_compile_command = false;  // The course decides how it is compiled.

  // Whether it is the built-in C or C++, whose compiler is known to take GCC's options.
  [[nodiscard]] bool uses_gcc() const { return built_in && is_c_or_cpp(family); }
  [[nodiscard]] bool has_sanitizers() const { return is_c_or_cpp(family) && !compile.empty(); }
  // Whether the course builds every program of it with AddressSanitizer.
  [[nodiscard]] bool asks_for_asan() const;
  // Whether a file has one of `extensions`, in any case.
  [[nodiscard]] bool has_extension_of(const std::filesystem::path& file) const;
};

// The built-in languages as the course changes them, then those that it adds.
// Throws UserError for settings that make no sense.
std::vector<Language> languages_of(const Course& course);

// Calls `change` on each word of the commands and flags, and on each variable's value.
void change_commands_and_variables(LanguageSettings& settings,
                                   const std::function<void(std::string&)>& change);

// Whether any word of a command holds a placeholder such as "{source}".
bool mentions(const Words& command, std::string_view placeholder);

using Placeholders = std::map<std::string, Words>;

// Replaces each placeholder in a command with its words, which are never searched for further
// placeholders. Inside a longer word, they are joined by spaces.
Words fill_in(const Words& command, const Placeholders& values);

// The variables in `defaults` and in the language's `environment`, which wins, as "NAME=value".
Words environment_of(const Language& language, std::map<std::string, std::string> defaults);

}  // namespace judge::toolchain
