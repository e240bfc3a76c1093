#include "explain/audit.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>

#include "explain/audit_search.hpp"
#include "explain/found_set.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::explain {
namespace {

toolchain::Source reference_to_mutate(const grade::Workspace& workspace, const Problem& problem) {
  if (problem.reference) return workspace.toolchain.course_source(*problem.reference);
  throw UserError{
      problem.where, fmt::format("{} has no reference solution to plant mistakes in", problem.id),
      fmt::format("add reference/{}.cpp, or name a file with \"reference:\"", problem.id)};
}

std::vector<Mutation> mutations_in(const fs::path& file, const std::string& language,
                                   std::string_view text) {
  auto dialect = dialect_of(language);
  if (!dialect && file.has_extension()) dialect = dialect_of(file.extension().string().substr(1));
  auto mutations = dialect ? mutations_of(text, *dialect) : std::vector<Mutation>{};
  if (!mutations.empty()) return mutations;
  throw UserError{{file},
                  "found no place to plant a mistake in this reference",
                  "keep the solution in this one file, in a language of the C family or Python"};
}

// Fills the audit's list, and returns those that no test rejects.
std::vector<Quarry> test_mutants(grade::Workspace& workspace, Gauntlet& gauntlet,
                                 const toolchain::Source& reference,
                                 const std::vector<Mutation>& mutations, Audit& result) {
  std::vector<Gauntlet::Outcome> outcomes(mutations.size());
  std::atomic<std::size_t> done = 0;
  workspace.workers.for_each(mutations.size(), [&](std::size_t index) {
    auto source = reference;
    source.content = Blob::from_text(mutate(result.source, mutations[index]));
    outcomes[index] = gauntlet.run(source);
    workspace.progress("testing mutants", ++done, mutations.size());
  });

  std::vector<Quarry> quarries;
  for (std::size_t index = 0; index < mutations.size(); ++index) {
    auto& [compiles, survivor] = outcomes[index];
    if (!compiles) {
      ++result.not_compiling;
      continue;
    }
    if (survivor) quarries.push_back({*survivor, result.mutants.size()});
    result.mutants.push_back(
        {mutations[index], survivor ? Mutant::Status::undecided : Mutant::Status::caught});
  }
  return quarries;
}

course::NewCase case_for(const Catch& found, const std::vector<Quarry>& quarries,
                         const Audit& result) {
  // Students see a case's name, so it points at the reference and does not quote it.
  const auto line = result.mutants[quarries[found.quarries.front()].mutant].mutation.line;
  auto name = fmt::format("catches a slip in line {} of the reference", line);
  if (found.quarries.size() > 1) name += fmt::format(", and {} more", found.quarries.size() - 1);
  return {name, found.question.input};
}

void propose_cases(InputPool& pool, const std::vector<Quarry>& quarries, const std::string& set,
                   const Deadline& deadline, Audit& result) {
  std::vector<Catch> candidates;
  std::string refusal;
  for (auto& found : known_catches(quarries)) {
    if (const auto reason = reason_not_to_save(pool.exam(), set, found.question.input)) {
      refusal = *reason;
    } else {
      candidates.push_back(std::move(found));
    }
  }
  auto uncaught = static_cast<std::size_t>(
      std::ranges::count(result.mutants, Mutant::Status::missed, &Mutant::status));
  for (const auto& found : fewest_catches(pool, quarries, std::move(candidates), deadline)) {
    result.proposed_cases.push_back(case_for(found, quarries, result));
    uncaught -= found.quarries.size();
  }
  if (uncaught == 0) return;
  result.note +=
      fmt::format("{}for {} the input cannot be saved: {}. Name another set with --set",
                  result.note.empty() ? "" : "; ", plural(uncaught, "missed mistake"), refusal);
}

void search_for_failures(InputPool& pool, Gauntlet& gauntlet, std::vector<Quarry>& quarries,
                         const AuditOptions& options, Audit& result) {
  if (const auto obstacle = pool.obstacle()) {
    result.note = *obstacle;
    return;
  }
  pool.build_programs();
  hunt_survivors(pool, gauntlet, quarries, Deadline::after(options.budget));
  result.note = pool.trouble().value_or("");
  for (const auto& quarry : quarries) {
    auto& mutant = result.mutants[quarry.mutant];
    mutant.inputs_tried = quarry.inputs_tried;
    if (!quarry.failure) continue;
    mutant.status = Mutant::Status::missed;
    mutant.counterexample = counterexample_of(*quarry.failure);
  }
  if (options.set_to_extend) {
    // Not out of the search's time, or the next audit would search further than this one did.
    propose_cases(pool, quarries, *options.set_to_extend, Deadline::after(options.budget), result);
  }
}

}  // namespace

Audit audit(grade::Workspace& workspace, grade::Exam& exam, const AuditOptions& options) {
  const auto reference = reference_to_mutate(workspace, exam.problem());
  Audit result{.source = toolchain::source_text(reference.content)};
  const auto mutations =
      mutations_in(exam.problem().reference.value_or(""), reference.language, result.source);
  Gauntlet gauntlet{workspace, exam, reference};
  auto quarries = test_mutants(workspace, gauntlet, reference, mutations, result);
  result.judge_error = gauntlet.judge_error();
  if (!quarries.empty() && options.budget > Duration{}) {
    InputPool pool{workspace, exam, options.seed};
    search_for_failures(pool, gauntlet, quarries, options, result);
  }
  return result;
}

}  // namespace judge::explain
