#include "explain/audit/audit.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>

#include "explain/audit/survivor_search.hpp"
#include "explain/stress/found_set.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "toolchain/source_file.hpp"

namespace judge::explain {
namespace {

toolchain::Source reference_to_mutate(grade::PreparedProblem& prepared) {
  const Problem& problem = prepared.problem();
  if (problem.reference) return prepared.tools().source_of(*problem.reference);
  throw UserError{
      problem.where, fmt::format("{} has no reference solution to plant mistakes in", problem.id),
      fmt::format("add reference/{}.cpp, or name a file with \"reference:\"", problem.id)};
}

// A file that the course provides is not the solution's, so a student could not get it wrong.
std::map<std::string, std::string> own_sources(const toolchain::Toolchain& toolchain,
                                               const toolchain::Source& reference) {
  const toolchain::Language& language = toolchain.language(reference.language);
  std::map<std::string, std::string> sources;
  for (const auto& [name, content] : reference.files) {
    const bool is_code = language.has_extension_of(name) || toolchain::is_header(name);
    if (!is_code || reference.provided.find(name) != nullptr) continue;
    sources[name] = toolchain.text_of({name, reference.language, reference.files}).text;
  }
  return sources;
}

std::vector<Mutant> mutants_of(const fs::path& reference, syntax::Family family,
                               const std::map<std::string, std::string>& sources) {
  std::vector<Mutant> mutants;
  for (const auto& [name, text] : sources) {
    if (family == syntax::Family::other) break;
    for (Mutation& mutation : mutations_of(text, family))
      mutants.push_back({name, std::move(mutation)});
  }
  if (!mutants.empty()) return mutants;
  throw UserError{{reference},
                  "found no place to plant a mistake in this reference",
                  "keep the whole solution here, in a language of the C family or Python"};
}

// Runs the tests on every mutant and fills `result.mutants`. Returns a search for each mutant that
// no test rejects.
std::vector<SurvivorSearch> test_mutants(grade::Workspace& workspace, MutantTester& tester,
                                         const toolchain::Source& reference,
                                         const std::vector<Mutant>& mutants, Audit& result) {
  std::vector<MutantTester::Outcome> outcomes(mutants.size());
  std::atomic<std::size_t> done = 0;
  workspace.workers.for_each(mutants.size(), [&](std::size_t index) {
    auto source = reference;
    const Mutant& mutant = mutants[index];
    const std::string text = mutate(result.sources.at(mutant.file), mutant.mutation);
    source.files = reference.files.with({mutant.file, Blob::from_text(text)});
    outcomes[index] = tester.run(source);
    workspace.progress("testing mutants", ++done, mutants.size());
  });

  std::vector<SurvivorSearch> searches;
  for (std::size_t index = 0; index < mutants.size(); ++index) {
    auto& [compiles, survivor] = outcomes[index];
    if (!compiles) {
      ++result.not_compiling;
      continue;
    }
    if (survivor) searches.push_back({*survivor, result.mutants.size()});
    result.mutants.emplace_back(mutants[index]).status =
        survivor ? Mutant::Status::undecided : Mutant::Status::caught;
  }
  return searches;
}

void propose_cases(InputPool& pool, const std::vector<SurvivorSearch>& searches,
                   const std::string& set, const Deadline& deadline, Audit& result) {
  std::vector<FailingInput> candidates;
  std::string refusal;
  for (auto& found : inputs_found(searches)) {
    if (const auto reason =
            reason_not_to_save(pool.workspace(), pool.prepared(), set, found.data.input)) {
      refusal = *reason;
    } else {
      candidates.push_back(std::move(found));
    }
  }
  auto uncaught = static_cast<std::size_t>(
      std::ranges::count(result.mutants, Mutant::Status::missed, &Mutant::status));
  for (const auto& found : fewest_inputs(pool, searches, std::move(candidates), deadline)) {
    result.proposed_cases.push_back(
        {.name = name_for_input(found.data.input), .input = found.data.input});
    uncaught -= found.searches.size();
  }
  if (uncaught == 0) return;
  result.note +=
      fmt::format("{}for {} the input cannot be saved: {}. Name another set with --set",
                  result.note.empty() ? "" : "; ", plural(uncaught, "missed mistake"), refusal);
}

void search_for_failures(InputPool& pool, MutantTester& tester,
                         std::vector<SurvivorSearch>& searches, const AuditOptions& options,
                         Audit& result) {
  if (const auto obstacle = pool.obstacle()) {
    result.note = *obstacle;
    return;
  }
  pool.build_programs();
  pool.right_programs().build();
  search_survivors(pool, tester, searches, Deadline::after(options.budget));
  if (const auto trouble = pool.trouble()) result.note = "inputs were left out, since " + *trouble;
  result.tried_nothing = std::ranges::all_of(
      searches, [](const SurvivorSearch& search) { return search.inputs_tried == 0; });
  for (const auto& search : searches) {
    auto& mutant = result.mutants[search.mutant];
    mutant.inputs_tried = search.inputs_tried;
    if (!search.failure) continue;
    mutant.status = Mutant::Status::missed;
    mutant.counterexample = counterexample_of(*search.failure);
  }
  if (options.set_to_extend) {
    // This step has a budget of its own. If it shared the search's, the next audit would search
    // for longer than this one did, and could find more.
    propose_cases(pool, searches, *options.set_to_extend, Deadline::after(options.budget), result);
  }
}

}  // namespace

Audit audit(grade::Workspace& workspace, grade::PreparedProblem& prepared,
            const AuditOptions& options) {
  if (prepared.cases().empty()) {
    throw UserError{prepared.problem().where, "every case is void, so there are no tests to audit",
                    "add a case, or remove a `void:`"};
  }
  const auto reference = reference_to_mutate(prepared);
  Audit result{.sources = own_sources(workspace.toolchain, reference)};
  const auto mutants =
      mutants_of(prepared.problem().reference.value_or(""),
                 workspace.toolchain.language(reference.language).family, result.sources);
  MutantTester tester{workspace, prepared, reference};
  auto searches = test_mutants(workspace, tester, reference, mutants, result);
  result.judge_error = tester.judge_error();
  if (!searches.empty() && options.budget > Duration{}) {
    InputPool pool{workspace, prepared, options.seed, options.budget};
    search_for_failures(pool, tester, searches, options, result);
  }
  return result;
}

}  // namespace judge::explain
