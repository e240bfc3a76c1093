#include "author/add.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "course/case_data.hpp"
#include "grade/prepared_problem.hpp"
#include "support/text.hpp"

namespace judge::author {
namespace {

std::string label_in_set(const TestSet& set, std::size_t number, const std::string& name) {
  return fmt::format("{}/{}", set.name, is_secret(set) ? std::to_string(number) : name);
}

// Returns the label of each case that is judged as those of `target` are, by the digest of its
// input. Only the generator is run, so that a case which the validator or the reference rejects
// does not block adding another.
std::map<Digest, std::string> labels_by_input(grade::Workspace& workspace, const Problem& problem,
                                              const TestSet& target) {
  std::vector<TestSet> sets = problem.sets;
  std::erase_if(sets, [&](const TestSet& set) { return set.checker_args != target.checker_args; });
  Problem inputs_only{.id = problem.id, .generator = problem.generator, .sets = sets};
  const grade::PreparedProblem prepared{workspace, std::move(inputs_only)};
  std::map<Digest, std::string> labels;
  for (const grade::PreparedCase& item : prepared.cases()) {
    labels.emplace(item.data.input.digest(), item.label(Secrecy::keep));
  }
  for (const TestSet& set : sets) {
    for (std::size_t index = 0; index < set.cases.size(); ++index) {
      const Case& one = set.cases[index];
      if (!one.is_void() || !one.input) continue;
      labels.emplace(one.input->digest(),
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

void check_inputs_are_legal(grade::Workspace& workspace, grade::ProblemTools& tools,
                            const TestSet& set, const std::vector<AddedCase*>& fresh) {
  std::vector<std::optional<std::string>> reasons(fresh.size());
  workspace.workers.for_each(fresh.size(), [&](std::size_t index) {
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
  workspace.workers.for_each(fresh.size(), [&](std::size_t index) {
    try {
      fresh[index]->answer =
          tools.answered(grade::case_of(tools.problem(), set, fresh[index]->input)).answer;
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
    const auto [first, is_new] = labels.emplace(one.input.digest(), one.origin);
    one.duplicate = !is_new;
    one.label = first->second;
    if (is_new) fresh.push_back(&one);
  }
  if (fresh.empty()) return result;

  grade::ProblemTools tools{workspace, problem};
  check_inputs_are_legal(workspace, tools, set, fresh);
  if (!needs_no_answers) find_answers(workspace, tools, set, fresh);

  std::vector<course::NewCase> cases;
  cases.reserve(fresh.size());
  for (const AddedCase* one : fresh) cases.push_back({request.name, one->input});
  const auto appended =
      course::append_cases(problem, set.name, cases, request.visibility, workspace.course.encoding);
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
