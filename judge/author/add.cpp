#include "author/add.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "course/case_data.hpp"
#include "grade/languages.hpp"
#include "grade/prepared_problem.hpp"
#include "support/text.hpp"

namespace judge::author {
namespace {

std::string label_in_set(const TestSet& set, std::size_t number, const std::string& name) {
  return fmt::format("{}/{}", set.name, is_secret(set) ? std::to_string(number) : name);
}

bool are_judged_alike(const Problem& problem, const TestSet& a, const TestSet& b) {
  const auto settings = [&](const TestSet& set) {
    const grade::CaseData data = grade::case_of(problem, set);
    return std::tuple{set.checker_args, set.memory_check, grade::fingerprint(set.provided),
                      data.comparison ? data.comparison->digest : ""};
  };
  return settings(a) == settings(b);
}

// Returns the label of each case that is judged as those of `target` are, by the digest of what it
// gives a program. Only the generator is run, so that a case which the validator or the reference
// rejects does not block adding another.
std::map<Digest, std::string> labels_by_input(grade::Workspace& workspace, const Problem& problem,
                                              const TestSet& target) {
  std::vector<TestSet> sets = problem.sets;
  std::erase_if(sets, [&](const TestSet& set) { return !are_judged_alike(problem, set, target); });
  Problem inputs_only{.id = problem.id, .generator = problem.generator};
  for (const TestSet& set : sets) {
    TestSet& plain = inputs_only.sets.emplace_back(TestSet{.name = set.name, .hidden = set.hidden});
    for (const Case& one : set.cases) {
      plain.cases.push_back({.name = one.name,
                             .where = one.where,
                             .input = one.input,
                             .generate = one.generate,
                             .void_reason = one.void_reason});
    }
  }
  const grade::PreparedProblem prepared{workspace, std::move(inputs_only)};
  std::map<Digest, std::string> labels;
  for (const grade::PreparedCase& item : prepared.cases()) {
    const Case& one =
        std::ranges::find(sets, item.set->name, &TestSet::name)->cases[item.number - 1];
    labels.emplace(course::digest_of_given(one, item.data.input), item.label(Secrecy::keep));
  }
  for (const TestSet& set : sets) {
    for (std::size_t index = 0; index < set.cases.size(); ++index) {
      const Case& one = set.cases[index];
      if (!one.is_void() || !one.input) continue;
      labels.emplace(course::digest_of_given(one, *one.input),
                     label_in_set(set, index + 1, one.name) + ", which is void");
    }
  }
  return labels;
}

TestSet target_set(const Problem& problem, const AddRequest& request) {
  const auto found = std::ranges::find(problem.sets, request.set, &TestSet::name);
  if (found != problem.sets.end()) return *found;
  // `Secret` would be a new, visible set beside `secret`, and the same file on Windows and macOS.
  for (const TestSet& set : problem.sets) {
    if (ascii_lower(set.name) != ascii_lower(request.set)) continue;
    throw UserError{fmt::format("\"{}\" differs from the set \"{}\" only in case",
                                printable(request.set), printable(set.name)),
                    fmt::format("write --set {}, or choose another name", printable(set.name))};
  }
  return {.name = request.set, .hidden = request.visibility == course::Visibility::hidden};
}

// A case that is saved must not make the problem fail to load, or turn away a language that it
// took.
void check_cases_fit(const grade::Workspace& workspace, Problem problem, const TestSet& additions) {
  const Case& one = additions.cases.front();
  if (problem.comparison.interactor && (one.exit_code || !one.writes.empty())) {
    throw UserError{"--writes and --exit-code cannot go with an interactor", "leave them out"};
  }
  if (one.code.empty()) return;
  if (!problem.sets.empty()) {
    problem.languages = grade::languages_with_tests(workspace.toolchain, problem);
  }
  const auto& toolchain = workspace.toolchain;
  const auto family_of = [&](const std::string& id) { return toolchain.language(id).family; };
  const auto taken = problem.languages.empty() && !problem.sets.empty() ? toolchain.language_ids()
                                                                        : problem.languages;
  if (std::ranges::any_of(taken, [&](const std::string& id) {
        return family_of(id) != family_of(taken.front());
      })) {
    throw UserError{problem.where, "--code is in one language, and this problem takes several",
                    "write the case into a set, as in `code: {cpp: ..., python: ...}`, or name one "
                    "language under `languages:`"};
  }
  problem.sets.push_back(additions);
  grade::languages_with_tests(toolchain, problem);
}

// In these two, `set` has only the new cases, one for each of `fresh`.
void check_inputs_are_legal(grade::Workspace& workspace, grade::ProblemTools& tools,
                            const TestSet& set, const std::vector<AddedCase*>& fresh) {
  std::vector<std::optional<std::string>> reasons(fresh.size());
  workspace.workers.for_each(fresh.size(), [&](std::size_t index) {
    if (!set.cases[index].is_plain() && fresh[index]->input.size() == 0) return;
    reasons[index] = tools.reason_to_reject(fresh[index]->input, set.validator_args);
  });
  std::vector<Diagnostic> mistakes;
  for (std::size_t index = 0; index < fresh.size(); ++index) {
    const auto& reason = reasons[index];
    if (!reason) continue;
    mistakes.push_back({{},
                        fmt::format("the validator rejects {}: {}", fresh[index]->origin, *reason),
                        "correct the input and add it again; nothing was added"});
  }
  if (!mistakes.empty()) throw UserError{std::move(mistakes)};
}

void find_answers(grade::Workspace& workspace, grade::ProblemTools& tools, const TestSet& set,
                  const std::vector<AddedCase*>& fresh) {
  const auto harnesses = grade::harnesses_of({set});
  const grade::CaseData of_set = grade::case_of(tools.problem(), set);
  workspace.workers.for_each(fresh.size(), [&](std::size_t index) {
    try {
      const auto data =
          tools.answered(grade::case_as_written(of_set, set.cases[index], harnesses[index]));
      fresh[index]->answer = data.answer;
      fresh[index]->written = data.written;
    } catch (const grade::ToolFailure& failure) {
      throw grade::ToolFailure{fmt::format("{}, so {} has no answer and nothing was added",
                                           failure.what(), fresh[index]->origin),
                               failure.details()};
    }
  });
}

}  // namespace

AddResult add_cases(grade::Workspace& workspace, const Problem& problem,
                    const AddRequest& request) {
  const bool needs_no_answers = problem.comparison.interactor_decides();
  if (!problem.reference && !needs_no_answers) {
    throw UserError{problem.where, "this problem has no reference to give a new case its answer",
                    fmt::format("add a solution such as reference/{}.cpp to the course, or write "
                                "the case with its `output:` into a set",
                                problem.id)};
  }
  const TestSet set = target_set(problem, request);
  auto labels = labels_by_input(workspace, problem, set);

  AddResult result{.secret = is_secret(set, request.secrecy),
                   .new_set = set.cases.empty(),
                   .cases = std::vector<AddedCase>(request.inputs.size())};
  std::vector<AddedCase*> fresh;
  for (std::size_t index = 0; index < request.inputs.size(); ++index) {
    AddedCase& one = result.cases[index];
    one.origin = request.inputs[index].origin;
    one.input = course::clean_input(
        course::decode_data(request.inputs[index].data, workspace.course.encoding, {}, one.origin));
    const auto [first, is_new] =
        labels.emplace(course::digest_of_given(request.common, one.input), one.origin);
    one.duplicate = !is_new;
    one.label = first->second;
    if (is_new) fresh.push_back(&one);
  }
  if (fresh.empty()) return result;

  TestSet additions = set;
  additions.cases.assign(fresh.size(), request.common);
  for (std::size_t index = 0; index < fresh.size(); ++index) {
    additions.cases[index].name = request.name;
    additions.cases[index].input = fresh[index]->input;
  }
  check_cases_fit(workspace, problem, additions);
  grade::ProblemTools tools{workspace, problem};
  check_inputs_are_legal(workspace, tools, additions, fresh);
  if (!needs_no_answers) find_answers(workspace, tools, additions, fresh);

  const auto appended = course::append_cases(problem, set.name, additions.cases, request.visibility,
                                             workspace.course.encoding);
  std::size_t number = set.cases.size();
  for (std::size_t index = 0; index < fresh.size(); ++index) {
    // Another process may have added the same input in the meantime.
    const auto& name = appended.names[index];
    fresh[index]->duplicate = !name;
    fresh[index]->label = name ? label_in_set(set, ++number, *name) : "a case of " + set.name;
    if (name) result.file = appended.file;
  }
  return result;
}

}  // namespace judge::author
