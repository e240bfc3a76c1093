#pragma once

#include <optional>
#include <string>
#include <vector>

#include "explain/code.hpp"
#include "model/problem.hpp"
#include "model/result.hpp"

namespace judge::explain {

// All that a hint may rest on. Of hidden cases it has only a count of verdicts, so no rule can
// leak one, not even by staying silent.
struct Clues {
  const Code& code;  // Empty in a language that we cannot read.
  std::string_view language{};
  std::string_view file_name{};
  std::string_view compile_log{};
  bool interactive = false;
  std::size_t cases_passed = 0;
  std::vector<const CaseResult*> failures{};  // Visible, and each with its evidence.
};

// Each names one cause, if it finds evidence for it.
std::optional<Hint> hint_visual_studio(const Clues& clues);
std::optional<Hint> hint_missing_include(const Clues& clues);
std::optional<Hint> hint_name_clash(const Clues& clues);
std::optional<Hint> hint_huge_arrays(const Clues& clues);
std::optional<Hint> hint_compile_slip(const Clues& clues);
std::optional<Hint> hint_warned_of(const Clues& clues, const CaseResult& failure);
std::optional<Hint> hint_opens_file(const Clues& clues);
std::optional<Hint> hint_waiting(const Clues& clues);
std::optional<Hint> hint_crash(const Clues& clues, const CaseResult& failure);
std::optional<Hint> hint_dead_thread(const Clues& clues, const CaseResult& failure);
std::optional<Hint> hint_near_miss(const Clues& clues, const CaseResult& failure);

// A little of a student's text, safe to put in a sentence.
std::string mention(std::string_view text);
// What follows the first `marker` in `text`, up to any byte of `stops`.
std::string_view text_after(std::string_view text, std::string_view marker, std::string_view stops);

}  // namespace judge::explain
