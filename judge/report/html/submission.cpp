#include "report/html/submission.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "model/score.hpp"
#include "report/common/case_panes.hpp"
#include "report/common/case_summary.hpp"
#include "report/common/labels.hpp"
#include "report/common/sources.hpp"
#include "report/html/grade.hpp"
#include "report/html/repairs.hpp"
#include "support/text.hpp"

namespace judge::report {
namespace {

// Turns 1, 2, 3, 4, 7 into "1–4, 7".
std::string as_ranges(const std::vector<std::size_t>& numbers) {
  constexpr std::size_t most_listed = 7;
  std::vector<std::string> ranges;
  for (std::size_t first = 0, last = 0; first < numbers.size(); first = ++last) {
    if (ranges.size() == most_listed) return join(ranges, ", ") + ", …";
    while (last + 1 < numbers.size() && numbers[last + 1] == numbers[last] + 1) ++last;
    ranges.push_back(first == last ? fmt::to_string(numbers[first])
                                   : fmt::format("{}–{}", numbers[first], numbers[last]));
  }
  return join(ranges, ", ");
}

// Lists the cases of a set that did not pass, as in "WA 1–4, 7 · TLE 12 · 3 not run · 1 void",
// and those that earned some credit as in "WA 5, 6 (50% credit)".
std::string cases_not_passed(const SubmissionResult& submission, const SetResult& set) {
  std::map<std::pair<Verdict, std::string>, std::vector<std::size_t>> numbers;
  std::size_t not_run = 0;
  std::size_t voided = 0;
  for (const auto& result : submission.cases) {
    if (result.set != set.name) continue;
    if (is_failure(result.verdict)) {
      std::vector<std::string> worth;
      if (has_partial_credit(result)) worth.push_back(format_credit(result.credit) + " credit");
      if (result.weight != 1) worth.push_back(fmt::format("weight {}", result.weight));
      numbers[{result.verdict, join(worth, ", ")}].push_back(result.number);
    }
    if (result.verdict == Verdict::skipped) ++(result.voided ? voided : not_run);
  }
  std::vector<std::string> parts;
  parts.reserve(numbers.size());
  for (const auto& [outcome, list] : numbers) {
    const auto& [verdict, worth] = outcome;
    parts.push_back(fmt::format("{} {}{}", code_of(verdict), as_ranges(list),
                                worth.empty() ? "" : " (" + worth + ")"));
  }
  if (!set.unmet_needs.empty()) {
    parts.push_back(describe_unmet_needs(set, summarise_cases(submission, &set)));
  } else if (not_run > 0) {
    parts.push_back(fmt::format("{} not run", not_run));
  }
  if (voided > 0) parts.push_back(fmt::format("{} void", voided));
  return join_with_dots({}, parts);
}

Json set_rows(const SubmissionResult& submission) {
  auto rows = Json::array();
  for (const auto& set : submission.sets) {
    const auto sum = summarise_cases(submission, &set);
    const bool voided = sum.all_void();
    rows.push_back(
        {{"name", set.name},
         {"label", label_of(set)},
         {"badge", voided ? quiet_badge("void") : badge_values(sum.verdict)},
         {"passed", voided ? "" : fmt::format("{}/{}", sum.passed, sum.cases)},
         {"score", format_score(set.score, set.max_score)},
         {"time", sum.has_usage() ? to_string(sum.peak.cpu) : ""},
         {"memory", sum.has_usage() ? to_string(sum.peak.memory) : ""},
         {"not_passed", cases_not_passed(submission, set)},
         {"any_failed", sum.first_failure != nullptr},
         {"all_or_nothing", set.all_or_nothing && set.score && sum.first_failure != nullptr}});
  }
  return rows;
}

Json void_cases(const SubmissionResult& submission) {
  auto cases = Json::array();
  for (const auto& result : submission.cases) {
    if (!result.voided) continue;
    cases.push_back({{"label", label_of(result)}, {"reason", as_sentence(result.message)}});
  }
  return cases;
}

std::string facts_line(const SubmissionResult& submission, bool late) {
  std::vector<std::string> facts{submission.path};
  if (!submission.toolchain.empty()) {
    facts.insert(facts.end(), {submission.toolchain, to_string(submission.limits.time),
                               to_string(submission.limits.memory)});
  }
  if (const auto& time = submission.hand_in.time) facts.push_back("handed in " + to_string(*time));
  if (late) facts.emplace_back("late");
  return join_with_dots({}, facts);
}

// The submission's score is what the tests gave, so this adds what became of it.
std::string outcome_line(const SubmissionResult& submission, const Grade& grade) {
  auto parts = outcome_of({}, submission);
  parts.front() = words_of(submission.verdict);
  const auto& total = grade.problems.at(submission.problem).total;
  if (is_excused(grade, submission.problem)) {
    parts.emplace_back("excused");
  } else if (total.score && total.score != grade.counted(submission.problem)->score) {
    parts.push_back(format_points(total) + " after changes");
  }
  return join_with_dots({}, parts);
}

Json source_lines(const ShownSource& source) {
  auto lines = Json::array();
  int number = 0;
  for (const auto line : split_lines(source.text)) {
    auto& values = lines.emplace_back();
    values["text"] = line;
    if (++number == source.faulty_line || source.repaired_lines.contains(number))
      values["fault"] = true;
  }
  return lines;
}

// Of many files, only the first and the one at fault start out open.
void add_sources(Json& values, const SubmissionResult& submission) {
  constexpr std::size_t most_open = 4;
  const auto sources = sources_of(submission);
  std::vector<std::string> not_shown;
  values["sources"] = Json::array();
  for (const ShownSource& source : sources) {
    if (source.text.empty()) {
      not_shown.push_back(source.name);
      continue;
    }
    const bool may_open = sources.size() <= most_open || values["sources"].empty() ||
                          source.faulty_line > 0 || !source.repaired_lines.empty();
    values["sources"].push_back(
        {{"file_name", source.name}, {"may_open", may_open}, {"lines", source_lines(source)}});
  }
  values["other_files"] = sources.size() > 1 ? join(not_shown, ", ") : "";
}

}  // namespace

bool is_shown_failure(const CaseResult& result) {
  return is_failure(result.verdict) && (result.evidence || !result.message.empty());
}

Json submission_values(const SubmissionResult& submission, const Grade& grade,
                       Downloads& downloads) {
  const bool only_hidden_failed = std::ranges::none_of(submission.cases, is_shown_failure) &&
                                  submission.verdict != Verdict::judge_error &&
                                  summarise_cases(submission).first_failure != nullptr;
  Json values{{"facts", facts_line(submission, grade.problems.at(submission.problem).late)},
              {"badge", badge_values(submission.verdict)},
              {"outcome", outcome_line(submission, grade)},
              {"note", submission.note},
              {"message", submission.message},
              {"has_sets", has_set_results(submission)},
              {"sets", set_rows(submission)},
              {"void_cases", void_cases(submission)},
              {"finding", submission.finding ? submission.finding->text : ""},
              {"repair", repair_values(submission)},
              {"repair_note", submission.repair_note},
              {"search", describe_search(submission)},
              {"only_hidden_failed", only_hidden_failed},
              {"compile_log", trim(submission.compile_log).empty() ? "" : submission.compile_log},
              {"compile_error",
               submission.verdict == Verdict::compile_error && !has_set_results(submission)}};
  for (const auto& hint : submission.hints) values["hints"].push_back(hint.text);
  if (const auto& example = submission.counterexample) {
    const auto panes = panes_of(*example, {.lines = 200, .columns = 400});
    values["counterexample"] = {{"description", describe(example->verdict, example->message)},
                                {"panes", panes_values(panes)}};
    if (panes.front().cut) {
      values["counterexample"]["whole_input"] = downloads.offer(submission.problem, *example);
    }
  }
  add_sources(values, submission);
  return values;
}

}  // namespace judge::report
