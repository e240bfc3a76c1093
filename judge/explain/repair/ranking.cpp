#include "explain/repair/ranking.hpp"

#include <algorithm>
#include <cmath>

namespace judge::explain {
namespace {

class Ranker {
 public:
  Ranker(Candidate::Copies most_to_copy, const Draft& draft, const Trials& trials,
         Diagnosis& diagnosis, Budget& budget)
      : budget_{budget},
        draft_{draft},
        trials_{trials},
        diagnosis_{diagnosis},
        most_to_copy_{most_to_copy},
        failures_{static_cast<std::size_t>(
            std::ranges::count(diagnosis.trials, false, &TrialResult::passed))} {}

  void add_file(std::size_t file) {
    constexpr std::size_t most_examples = 2;
    const SourceModel& source = diagnosis_.sources[file];
    for (const syntax::Span& span : source.spans) {
      budget_.next_step();
      std::vector<WrongOutput> examples;
      for (const std::size_t index : reach_of(file, &span).failing) {
        const TrialResult& trial = diagnosis_.trials[index];
        if (examples.size() < most_examples && !trial.overran()) examples.push_back(trial.wrong);
      }
      add(file, edit_output(source, span, examples));
    }
    for (const auto edit :
         {edit_expressions, edit_formats, edit_variables, edit_statements, edit_f_strings}) {
      add(file, edit(source));
      keep_likeliest();
    }
  }

 private:
  struct Reach {
    std::vector<std::size_t> failing{};
    std::size_t passing = 0;
  };

  [[nodiscard]] Reach reach_of(std::size_t file, const syntax::Span* span) const {
    const auto probe = probe_of(diagnosis_.sources[file], file, span);
    Reach reach;
    for (std::size_t index = 0; index < diagnosis_.trials.size(); ++index) {
      const TrialResult& trial = diagnosis_.trials[index];
      if (probe && !trial.reached.empty() && !trial.reached.contains(*probe)) continue;
      if (trial.passed()) {
        ++reach.passing;
      } else {
        reach.failing.push_back(index);
      }
    }
    return reach;
  }

  void keep_likeliest() {
    constexpr std::size_t most_edits = 5000;
    std::ranges::stable_sort(diagnosis_.edits, std::greater{}, &RankedEdit::score);
    diagnosis_.edits.resize(std::min(diagnosis_.edits.size(), most_edits));
  }

  void add(std::size_t file, Candidates candidates) {
    constexpr double if_only_values_differ = 0.3;
    constexpr double for_a_build_of_its_own = 0.4;
    const SourceModel& source = diagnosis_.sources[file];
    for (Candidate& candidate : candidates) {
      budget_.next_step();
      const auto lines = draft_.lines_edited_with(file, candidate.mutation);
      if (!lines || *lines > most_edited_lines || candidate.copies > most_to_copy_) continue;
      Reach reach = reach_of(file, source.span_at_offset(candidate.mutation.offset));
      // If only the optimised build fails, the cause is undefined behaviour.
      if (failures_ == 0 ? candidate.kind != Candidate::Kind::safety : reach.failing.empty())
        continue;
      const auto has_wrong_text = [&](std::size_t index) {
        return diagnosis_.trials[index].distance > 0;
      };
      if (candidate.kind == Candidate::Kind::printing &&
          std::ranges::none_of(reach.failing, has_wrong_text)) {
        candidate.kind = Candidate::Kind::logic;
        candidate.likelihood *= if_only_values_differ;
      }
      // This is Ochiai's measure.
      const auto failing = static_cast<double>(std::max<std::size_t>(reach.failing.size(), 1));
      double score =
          candidate.likelihood * failing / std::sqrt(failing + static_cast<double>(reach.passing));
      const auto size =
          trials_.can_instrument() ? size_when_combined(source, candidate.mutation) : std::nullopt;
      if (!size) score *= for_a_build_of_its_own;
      reach.failing.resize(
          std::min<std::size_t>(reach.failing.size(), trials_.starts_quickly() ? 4 : 1));
      diagnosis_.edits.push_back(
          {file, std::move(candidate), score, std::move(reach.failing), size});
    }
  }

  Budget& budget_;
  const Draft& draft_;
  const Trials& trials_;
  Diagnosis& diagnosis_;
  Candidate::Copies most_to_copy_;
  std::size_t failures_;
};

}  // namespace

Diagnosis diagnose(InputPool& pool, const Draft& draft, const Trials& trials,
                   const std::vector<std::size_t>& cases, Candidate::Copies most_to_copy,
                   Budget& budget) {
  const toolchain::Source plain = draft.source();
  Diagnosis diagnosis{.trials = std::vector<TrialResult>(cases.size())};
  std::vector<std::string> probed;
  for (std::size_t file = 0; file < draft.file_count(); ++file) {
    diagnosis.sources.emplace_back(draft.text(file),
                                   pool.workspace().toolchain.language(plain.language).family);
    probed.push_back(with_probes(diagnosis.sources.back(), file));
  }
  std::string log;
  // A macro can hide what is a statement, so that the probes do not compile.
  auto solution = trials.can_instrument() ? trials.build(draft.source_with(probed), log) : nullptr;
  if (!solution) solution = trials.build(plain, log);
  if (!solution) return diagnosis;
  pool.workspace().workers.for_each(cases.size(), [&](std::size_t index) {
    diagnosis.trials[index] = trials.run(*solution, cases[index]);
  });
  Ranker ranker{most_to_copy, draft, trials, diagnosis, budget};
  for (std::size_t file = 0; file < draft.file_count(); ++file) ranker.add_file(file);
  return diagnosis;
}

}  // namespace judge::explain
