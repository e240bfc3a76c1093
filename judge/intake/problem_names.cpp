#include "intake/problem_names.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "intake/intake.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace judge::intake {

ProblemNames::ProblemNames(const std::vector<ProblemName>& problems) {
  for (const ProblemName& problem : problems) {
    std::set<std::string> keys{squash(problem.id)};
    for (const std::string& alias : problem.aliases) keys.insert(squash(alias));
    for (const std::string& key : keys) {
      if (!key.empty()) problems_by_key_.emplace(key, problem.id);
      longest_key_ = std::max(longest_key_, key.size());
    }
  }
}

std::vector<Mention> ProblemNames::mentions(std::string_view name, Cut cut) const {
  const std::vector<Word> words = words_in(name, cut);
  std::vector<Mention> found;
  for (auto first = words.begin(); first != words.end(); ++first) {
    std::string run;
    std::string longest;
    std::size_t end = 0;
    for (auto last = first; last != words.end() && run.size() < longest_key_; ++last) {
      run += last->text;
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
  const auto found = mentions(name, Cut::at_separators);
  return found.empty() ? mentions(name, Cut::at_changes) : found;
}

bool ProblemNames::is_name(std::string_view name) const {
  return problems_by_key_.contains(squash(name));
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

std::string resolve_problem(const std::vector<ProblemName>& problems, const std::string& name) {
  const std::string key = squash(name);
  const auto is_key = [&](const std::string& text) { return !key.empty() && squash(text) == key; };
  std::vector<ProblemName> by_name;
  std::vector<ProblemName> by_title;
  std::vector<std::string> known;
  for (const ProblemName& problem : problems) {
    if (problem.id == name) return problem.id;
    if (is_key(problem.id) || std::ranges::any_of(problem.aliases, is_key)) {
      by_name.push_back(problem);
    }
    if (is_key(problem.title)) by_title.push_back(problem);
    known.push_back(problem.id);
    known.insert(known.end(), problem.aliases.begin(), problem.aliases.end());
  }
  const auto& matches = by_name.empty() ? by_title : by_name;
  if (matches.size() == 1) return matches.front().id;
  if (!matches.empty()) {
    throw UserError{fmt::format("\"{}\" names more than one problem", printable(name)),
                    "use one of these ids: " + list_choices(matches)};
  }
  const auto guess = closest(name, known);
  throw UserError{fmt::format("there is no problem \"{}\"", printable(name)),
                  (guess ? fmt::format("did you mean \"{}\"? The", printable(*guess)) : "the") +
                      " problems are: " + list_choices(problems)};
}

}  // namespace judge::intake
