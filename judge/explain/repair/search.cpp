#include "explain/repair/search.hpp"

#include <algorithm>
#include <deque>
#include <numeric>
#include <span>

#include "explain/repair/batch.hpp"
#include "explain/repair/proof.hpp"
#include "explain/stress/stress.hpp"
#include "support/text.hpp"

namespace judge::explain {
namespace {

// How a draft does on the cases of its parent.
struct Standing {
  std::size_t passed = 0;
  std::size_t distance = 0;

  [[nodiscard]] bool is_better_than(const Standing& other) const {
    return passed != other.passed ? passed > other.passed : distance < other.distance;
  }
};

// A draft that is worth editing further.
struct Node {
  Draft draft;
  std::vector<std::size_t> cases{};
  Standing standing{};
  std::unique_ptr<Diagnosis> diagnosis{};  // Set once its printing has been tried.
  bool is_done = false;
};

// What trying one edit showed.
struct Attempt {
  const BuiltEdit* built = nullptr;
  std::size_t gain = 0;  // How much closer its text is on its first case, if it passed none.
  std::optional<Standing> standing{};  // Set if it is better than its parent.
};

// A best-first search. For each draft it first tries the few edits of what is printed, and later
// all the others. An edit has to pass more cases than its parent. One of printing or of safety may
// instead bring the text closer, since a prompt and a missing line break each fail every case.
class Repairer {
 public:
  Repairer(InputPool& pool, const SubmissionResult& graded, Budget& budget)
      : pool_{pool},
        workers_{pool.workspace().workers},
        graded_{graded},
        budget_{budget},
        family_{pool.workspace().toolchain.language(graded.language).family} {}

  RepairSearch run(const Draft& program) {
    using Ending = RepairSearch::Ending;
    try {
      trials_ = std::make_unique<Trials>(pool_, graded_, budget_);
      if (visible_failures(pool_.prepared(), graded_).empty()) {
        const Proof proof = prove(pool_, program.source(), graded_.limits, budget_);
        if (!proof.failure) return {Ending::nothing_fails};
        trials_->add(*proof.failure);
      }
      nodes_.push_back({program, std::vector<std::size_t>(trials_->size())});
      std::iota(nodes_.back().cases.begin(), nodes_.back().cases.end(), 0);
      search(most_to_copy(pool_, budget_));
    } catch (const OutOfTime&) {
      if (!repair_) return {is_proving_ ? Ending::out_of_time_in_proof : Ending::out_of_time};
    }
    return {repair_ ? Ending::repaired : Ending::nothing_helps, repair_};
  }

 private:
  void search(Candidate::Copies may_copy) {
    constexpr int most_printing_rounds = 40;
    constexpr int most_logic_rounds = 8;
    for (int printing = 0, logic = 0;
         !repair_ && printing < most_printing_rounds && logic < most_logic_rounds;) {
      Node* oldest = nullptr;
      Node* best = nullptr;
      for (Node& node : nodes_) {
        if (node.is_done) continue;
        if (oldest == nullptr) oldest = &node;
        if (best == nullptr || node.standing.is_better_than(best->standing)) best = &node;
      }
      if (best == nullptr) return;
      // The best may be on a false trail, so the oldest gets every other turn.
      Node& node = best->diagnosis && logic % 2 == 1 ? *oldest : *best;
      node.is_done = node.diagnosis != nullptr;
      if (!node.is_done) {
        node.diagnosis = std::make_unique<Diagnosis>(
            diagnose(pool_, node.draft, *trials_, node.cases, may_copy, budget_));
      }
      ++(node.is_done ? logic : printing);
      try_edits(node, !node.is_done);
      if (node.is_done) node.diagnosis.reset();
    }
  }

  void try_edits(const Node& node, bool of_printing) {
    constexpr std::size_t most_children = 3;
    std::list<const RankedEdit*> waiting;
    for (const RankedEdit& edit : node.diagnosis->edits) {
      if ((edit.candidate.kind == Candidate::Kind::printing) != of_printing) continue;
      budget_.next_step();
      auto texts = node.draft.texts();
      texts[edit.file] = mutate(texts[edit.file], edit.candidate.mutation);
      if (tried_.insert(digest_of(join(texts, {"\0", 1}))).second) waiting.push_back(&edit);
    }
    std::vector<Node> children;
    while (!waiting.empty() && !repair_) {
      std::vector<Batch> batches;
      while (!waiting.empty() && std::ssize(batches) < std::min(workers_.jobs(), 2))
        batches.push_back(take_batch(waiting, family_));
      std::vector<std::vector<BuiltEdit>> built(batches.size());
      workers_.for_each(batches.size(), [&](std::size_t index) {
        built[index] = build_batch(*trials_, node.draft, *node.diagnosis, batches[index]);
      });
      for (const auto& edits : built) try_batch(node, edits, children);
    }
    std::ranges::stable_sort(children, &Standing::is_better_than, &Node::standing);
    for (Node& child : std::span{children}.first(std::min(children.size(), most_children))) {
      nodes_.push_back(std::move(child));
    }
  }

  void try_batch(const Node& node, const std::vector<BuiltEdit>& edits,
                 std::vector<Node>& children) {
    constexpr std::size_t most_closer = 4;
    const std::size_t at_once =
        static_cast<std::size_t>(workers_.jobs()) * (trials_->starts_quickly() ? 16 : 3);
    std::vector<Attempt> closer;
    for (std::size_t first = 0; first < edits.size() && !repair_; first += at_once) {
      std::vector<Attempt> attempts(std::min(at_once, edits.size() - first));
      workers_.for_each(attempts.size(), [&](std::size_t index) {
        attempts[index] = try_edit(node, edits[first + index]);
      });
      for (const Attempt& attempt : attempts) {
        if (attempt.gain > 0) closer.push_back(attempt);
        follow_up(node, attempt, children);
      }
    }
    if (repair_) return;
    std::ranges::stable_sort(closer, std::greater{}, &Attempt::gain);
    closer.resize(std::min(closer.size(), most_closer));
    workers_.for_each(closer.size(), [&](std::size_t index) {
      closer[index].standing = standing_if_better(node, *closer[index].built);
    });
    for (const Attempt& attempt : closer) follow_up(node, attempt, children);
  }

  [[nodiscard]] Attempt try_edit(const Node& node, const BuiltEdit& built) const {
    const auto& first_cases = built.edit->first_cases;
    Attempt attempt{&built};
    bool has_passed = first_cases.empty();
    for (const std::size_t index : first_cases) {
      const TrialResult trial = trials_->run(*built.solution, node.cases[index], built.setting);
      const std::size_t before = node.diagnosis->trials[index].distance;
      if (built.edit->candidate.kind != Candidate::Kind::logic && trial.distance < before) {
        attempt.gain = std::max(attempt.gain, before - trial.distance);
      }
      has_passed = trial.passed();
      if (has_passed || trial.overran()) break;
    }
    return has_passed ? Attempt{&built, 0, standing_if_better(node, built)} : attempt;
  }

  // The failing cases go first, since then it soon shows if the edit loses as many as it gains.
  [[nodiscard]] std::optional<Standing> standing_if_better(const Node& node,
                                                           const BuiltEdit& built) const {
    constexpr std::size_t most_new_overruns = 1;
    const auto& before = node.diagnosis->trials;
    const bool may_get_closer = built.edit->candidate.kind != Candidate::Kind::logic;
    Standing old;
    for (const TrialResult& trial : before)
      old = {old.passed + trial.passed(), old.distance + trial.distance};
    Standing now = old;
    std::size_t new_overruns = 0;
    const auto is_ahead = [&] {
      return now.passed == before.size() || now.passed > old.passed ||
             (may_get_closer && now.is_better_than(old));
    };
    for (const bool had_passed : {false, true}) {
      for (std::size_t index = 0; index < before.size(); ++index) {
        if (before[index].passed() != had_passed) continue;
        if (had_passed && !is_ahead()) return std::nullopt;
        const TrialResult trial = trials_->run(*built.solution, node.cases[index], built.setting);
        now = {now.passed + trial.passed() - had_passed,
               now.distance + trial.distance - before[index].distance};
        if (trial.overran() && !before[index].overran() && ++new_overruns > most_new_overruns)
          return std::nullopt;
      }
    }
    return is_ahead() ? std::optional{now} : std::nullopt;
  }

  void follow_up(const Node& node, const Attempt& attempt, std::vector<Node>& children) {
    constexpr std::size_t most_steps = 6;
    if (repair_ || !attempt.standing) return;
    const RankedEdit& edit = *attempt.built->edit;
    Node child{node.draft.with(edit.file, edit.candidate.mutation), node.cases, *attempt.standing};
    if (child.standing.passed == child.cases.size()) {
      const auto failed = refute(child, *attempt.built);
      if (!failed) return;
      if (std::ranges::count(child.cases, *failed) == 0) {
        child.cases.push_back(*failed);
      } else if (edit.first_cases.empty()) {
        return;
      }
    }
    if (child.draft.step_count() < most_steps) children.push_back(std::move(child));
  }

  // For a draft that passes its cases, returns one more that it fails. If it is proved instead, it
  // becomes the repair.
  std::optional<std::size_t> refute(const Node& node, const BuiltEdit& built) {
    // What has refuted another draft may spare this one a build.
    for (std::size_t index = nodes_.front().cases.size(); index < trials_->size(); ++index) {
      const TrialResult trial = trials_->run(*built.solution, index, built.setting);
      if (!trial.passed() && !trial.overran()) return index;
    }
    const Proof proof = try_to_prove(node.draft);
    if (!proof.failure) {
      drop_needless_steps(node.draft);
      return std::nullopt;
    }
    if (proof.failure->run.verdict == Verdict::compile_error || !proof.failure->data.runs_program())
      return std::nullopt;
    return trials_->add(*proof.failure);
  }

  Proof try_to_prove(const Draft& draft) {
    is_proving_ = true;
    Proof proof = prove(pool_, draft.source(), graded_.limits, budget_);
    is_proving_ = false;
    if (!proof.holds()) return proof;
    Repair repair = draft.as_repair();
    repair.inputs_passed = proof.visible_cases + proof.new_inputs;
    repair.new_inputs = proof.new_inputs;
    if (!repair.edits.empty()) repair_ = std::move(repair);
    return proof;
  }

  // The last step is needed, since its parent failed.
  void drop_needless_steps(Draft draft) {
    for (std::size_t step = draft.step_count() - 1; step-- > 0;) {
      auto smaller = draft.without_step(step);
      if (smaller && try_to_prove(*smaller).holds()) draft = std::move(*smaller);
    }
  }

  InputPool& pool_;
  grade::Workers& workers_;
  const SubmissionResult& graded_;
  Budget& budget_;
  syntax::Family family_;
  std::unique_ptr<Trials> trials_;
  std::deque<Node> nodes_;
  std::set<Digest> tried_;
  std::optional<Repair> repair_;
  bool is_proving_ = false;
};

}  // namespace

RepairSearch search_for_repair(InputPool& pool, const Draft& program,
                               const SubmissionResult& graded, Budget& budget) {
  return Repairer{pool, graded, budget}.run(program);
}

}  // namespace judge::explain
