#include "explain/repair/repair.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "explain/repair/ranking.hpp"
#include "explain/repair/search.hpp"
#include "explain/stress/stress.hpp"

namespace judge::explain {
namespace {

constexpr Bytes most_code_to_repair = kibibytes(64);

// Starting Java or PyPy some hundreds of times for a proof takes most of 30 seconds.
Duration usual_repair_budget(const toolchain::Language& language) {
  return std::chrono::seconds{language.start_cost < 30 ? 30 : 90};
}

// Why no search is made, or empty.
std::string reason_not_to_repair(InputPool& pool, const Draft& program,
                                 const SubmissionResult& result) {
  const auto& language = pool.workspace().toolchain.language(result.language);
  if (!is_c_or_cpp(language.family) && language.family != syntax::Family::java &&
      language.family != syntax::Family::python) {
    return "only C, C++, Java and Python can be repaired";
  }
  std::uint64_t bytes = 0;
  for (const std::string& text : program.texts()) bytes += text.size();
  if (bytes > most_code_to_repair.count)
    return "the program is longer than " + to_string(most_code_to_repair);
  for (const auto* item : visible_failures(pool.prepared(), result)) {
    if (!item->data.runs_program()) return "the program breaks a rule for its source";
    if (result.cases[item->position].verdict == Verdict::compile_error) {
      return "the program does not compile with all its tests";
    }
  }
  return "";
}

std::string note_on(RepairSearch::Ending ending) {
  using Ending = RepairSearch::Ending;
  switch (ending) {
    case Ending::nothing_helps:
      return fmt::format(
          "No repair was found: no edit of up to {} lines that was tried makes the program pass.",
          most_edited_lines);
    case Ending::nothing_fails:
      return "No repair was found: the program fails only hidden cases, which a repair never uses.";
    case Ending::out_of_time:
      return "No repair was found before the time for searching ran out.";
    case Ending::out_of_time_in_proof:
      return "No repair was proved: the time for searching ran out while one was being tested.";
    case Ending::repaired:
      break;
  }
  return "";
}

}  // namespace

bool needs_repair(const SubmissionResult& result) {
  return is_rejection(result.verdict) && result.verdict != Verdict::missing;
}

void add_repair(InputPool& pool, const toolchain::Source& source, SubmissionResult& result,
                const RepairOptions& options) {
  grade::Workspace& workspace = pool.workspace();
  try {
    if (result.cases_not_run > 0) {
      result.repair_note = note_on(RepairSearch::Ending::out_of_time);
      return;
    }
    if (result.cases.empty()) {
      result.repair_note = "No repair was looked for, since the program does not compile.";
      return;
    }
    const Draft program{source, workspace.toolchain.language(source.language), workspace.course};
    if (const auto reason = reason_not_to_repair(pool, program, result); !reason.empty()) {
      result.repair_note = "No repair was looked for, since " + reason + ".";
      return;
    }
    if (!pool.obstacle() && !options.deadline.passed()) pool.build_programs();
    const Duration time =
        options.budget.value_or(usual_repair_budget(workspace.toolchain.language(source.language)));
    Budget budget{std::min(time, options.deadline.left()), options.pause};
    RepairSearch search = search_for_repair(pool, program, result, budget);
    result.repair = std::move(search.repair);
    result.repair_note = note_on(search.ending);
  } catch (const std::exception&) {
    // The cause may quote a program of the course, and students see this note.
    result.repair_note =
        "No repair was found, since a program of the course or the machine failed in the search. "
        "`judge stress` may say more.";
  }
}

}  // namespace judge::explain
