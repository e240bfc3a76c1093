#include "intake/problem_names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "intake/intake.hpp"
#include "lms/text.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace judge::intake {

namespace {

// Two numbers stay apart, so that "lab1-1" is not "lab11".
void append_word(std::string& key, const std::string& word) {
  if (!key.empty() && is_digit(key.back()) && is_digit(word.front())) key += '-';
  key += word;
}

std::string problem_key(std::string_view name) {
  std::string key;
  for (const Word& word : split_words(name)) append_word(key, word.text);
  return key;
}

}  // namespace

std::string_view without_copy_number(std::string_view stem) {
  const std::size_t open = stem.rfind('(');
  const bool numbered = open != std::string_view::npos && open > 0 && stem.ends_with(')') &&
                        stem.size() - open <= 4 &&
                        lms::is_number(stem.substr(open + 1, stem.size() - open - 2));
  return numbered ? trim(stem.substr(0, open)) : stem;
}

ProblemNames::ProblemNames(const std::vector<ProblemName>& problems) {
  std::set<std::pair<std::string, std::string>> exact;
  std::set<std::pair<std::string, std::string>> joined;
  for (const ProblemName& problem : problems) {
    std::vector<std::string> names = problem.aliases;
    names.push_back(problem.id);
    for (const std::string& name : names) {
      if (problem_key(name).empty()) continue;
      exact.emplace(problem_key(name), problem.id);
      joined.emplace(lms::name_key(name), problem.id);
      longest_key_ = std::max(longest_key_, problem_key(name).size());
    }
  }
  problems_by_key_.insert(exact.begin(), exact.end());
  // "Lab11.java" is for the problem "lab1-1", unless another one is called "lab11".
  std::erase_if(joined, [&](const auto& each) { return problems_by_key_.contains(each.first); });
  problems_by_key_.insert(joined.begin(), joined.end());
}

std::vector<Mention> ProblemNames::mentions(std::string_view name, WordBreak breaks) const {
  const std::vector<Word> words = split_words(without_copy_number(name), breaks);
  std::vector<Mention> found;
  for (auto first = words.begin(); first != words.end(); ++first) {
    std::string run;
    std::string longest;
    std::size_t end = 0;
    for (auto last = first; last != words.end() && run.size() < longest_key_; ++last) {
      append_word(run, last->text);
      if (!problems_by_key_.contains(run)) continue;
      longest = run;
      end = last->end;
    }
    if (longest.empty() || (!found.empty() && end <= found.back().end)) continue;
    for (auto [each, stop] = problems_by_key_.equal_range(longest); each != stop; ++each) {
      found.push_back({each->second, first->begin, end});
    }
  }
  return found;
}

std::vector<Mention> ProblemNames::mentions(std::string_view name) const {
  const auto found = mentions(name, WordBreak::at_separators);
  return found.empty() ? mentions(name, WordBreak::at_changes) : found;
}

bool ProblemNames::is_name(std::string_view name) const {
  return problems_by_key_.contains(problem_key(name));
}

std::set<std::string> ProblemNames::first_mentioned(const std::vector<std::string>& names) const {
  std::set<std::string> problems;
  for (const std::string& name : names) {
    for (const Mention& mention : mentions(name)) problems.insert(mention.problem);
    if (!problems.empty()) break;
  }
  return problems;
}

std::string list_choices(const std::vector<ProblemName>& problems) {
  std::vector<std::string> choices;
  choices.reserve(problems.size());
  for (const ProblemName& problem : problems) {
    choices.push_back(problem.aliases.empty()
                          ? problem.id
                          : fmt::format("{} (or {})", problem.id, join(problem.aliases, ", ")));
  }
  return choices.empty() ? "none yet; start one with `judge new`" : printable(join(choices, ", "));
}

std::vector<ProblemName> problems_called(const std::vector<ProblemName>& problems,
                                         const std::string& name) {
  const std::string key = lms::name_key(name);
  const auto is_key = [&](const std::string& text) {
    return !key.empty() && lms::name_key(text) == key;
  };
  std::vector<ProblemName> by_name;
  std::vector<ProblemName> by_title;
  for (const ProblemName& problem : problems) {
    if (problem.id == name) return {problem};
    if (is_key(problem.id) || std::ranges::any_of(problem.aliases, is_key)) {
      by_name.push_back(problem);
    }
    if (is_key(problem.title)) by_title.push_back(problem);
  }
  return by_name.empty() ? by_title : by_name;
}

std::string resolve_problem(const std::vector<ProblemName>& problems, const std::string& name) {
  const auto matches = problems_called(problems, name);
  if (matches.size() == 1) return matches.front().id;
  if (!matches.empty()) {
    throw UserError{fmt::format("\"{}\" names more than one problem", printable(name)),
                    "use one of these ids: " + list_choices(matches)};
  }
  std::vector<std::string> known;
  for (const ProblemName& problem : problems) {
    known.push_back(problem.id);
    known.insert(known.end(), problem.aliases.begin(), problem.aliases.end());
  }
  const auto suggestion = closest(name, known);
  throw UserError{
      fmt::format("there is no problem \"{}\"", printable(name)),
      (suggestion ? fmt::format("did you mean \"{}\"? The", printable(*suggestion)) : "the") +
          " problems are: " + list_choices(problems)};
}

}  // namespace judge::intake
