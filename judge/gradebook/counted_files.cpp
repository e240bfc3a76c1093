#include "gradebook/counted_files.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <utility>

#include "gradebook/choices.hpp"

namespace judge::gradebook {
namespace {

SubmissionResult copy_for(const Student& student, const SubmissionResult& original) {
  SubmissionResult copy = original;
  copy.student = student;
  // The LMS hands feedback back by the name that it gave the file.
  if (!original.student.is_identified() && original.student.members.empty() &&
      student.upload_prefix.empty()) {
    copy.student.upload_prefix = original.student.upload_prefix;
  }
  copy.copy_of = original.student.id;
  copy.role = Role::own;
  copy.note.clear();
  return copy;
}

// `example` is any result for the problem.
SubmissionResult missing_for(const Student& student, const SubmissionResult& example) {
  SubmissionResult missing{.student = student,
                           .copy_of = example.student.id,
                           .problem = example.problem,
                           .limits = example.limits,
                           .verdict = Verdict::missing,
                           .score = 0,
                           .max_score = example.max_score,
                           .sets = example.sets};
  for (SetResult& set : missing.sets) set.score = 0;
  return missing;
}

// Works out which original results stay, and which copies are needed.
class Plan {
 public:
  explicit Plan(const Report& report)
      : report_{report},
        decisions_{report},
        deadlines_{report, decisions_},
        choices_{report, decisions_, deadlines_} {
    const std::set<std::string> gone = owners_left_with_nothing();
    for (const auto& [id, student] : choices_.students()) {
      if (gone.contains(id)) continue;
      for (const auto& [problem, summary] : report.problems) add(*student, problem);
    }
    for (const SubmissionResult* result : choices_.originals()) {
      const bool is_outside =
          result->student.id.empty() || !report.problems.contains(result->problem);
      if (is_outside && result->role != Role::adjusted && !choices_.is_decided(*result)) {
        kept.insert(result);
      }
      if (kept.contains(result)) used_paths_.insert(result->path);
    }
    for (const SubmissionResult* result : choices_.originals()) {
      if (result->verdict == Verdict::missing || !used_paths_.insert(result->path).second) continue;
      skipped.push_back({.path = result->path,
                         .reason = reason_for(*result),
                         .student = result->student.id,
                         .kind = SkipKind::uncounted,
                         .file_name = result->file_name,
                         .problem = result->problem});
    }
  }

  std::set<const SubmissionResult*> kept;
  std::vector<SubmissionResult> copies;
  std::vector<SkippedFile> skipped;

 private:
  // A folder such as "late" is no student once adjustments have given its files away.
  [[nodiscard]] std::set<std::string> owners_left_with_nothing() const {
    std::set<std::string> gone;
    std::set<std::string> staying;
    for (const SubmissionResult* result : choices_.originals()) {
      const Student& owner = result->student;
      if (owner.identity == Identity::listed || owner.identity == Identity::group) {
        staying.insert(owner.id);
      } else if (result->verdict != Verdict::missing) {
        (choices_.is_decided(*result) ? gone : staying).insert(owner.id);
      }
    }
    for (const SkippedFile& file : report_.skipped) {
      if (file.may_be_work())
        (decisions_.is_ignored(file.path) ? gone : staying).insert(file.student);
    }
    std::erase_if(gone,
                  [&](const auto& id) { return staying.contains(id) || decisions_.mentions(id); });
    return gone;
  }

  void add(const Student& student, const std::string& problem) {
    const Results& own = choices_.results_of(student.id, problem);
    const Choice choice = choices_.choose(student.id, problem);
    if (choice.file == nullptr) return add_missing(student, problem);
    counted_[{student.id, problem}] = choice.file;
    used_paths_.insert(choice.file->path);
    if (choice.file->student.id != student.id) {
      copies.push_back(copy_for(student, *choice.file));
      return;
    }
    kept.insert(choice.file);
    // Files that were named on the command line are all shown.
    for (const SubmissionResult* other : own) {
      if (other->role == Role::own && choice.file->role == Role::own &&
          other->verdict != Verdict::missing && !choices_.is_decided(*other)) {
        kept.insert(other);
      }
    }
  }

  void add_missing(const Student& student, const std::string& problem) {
    const Results& own = choices_.results_of(student.id, problem);
    const auto missing = std::ranges::find(own, Verdict::missing, &SubmissionResult::verdict);
    if (missing != own.end()) {
      kept.insert(*missing);
      return;
    }
    for (const std::string& owner : choices_.partners(student.id, problem)) {
      const Results& results = choices_.results_of(owner, problem);
      if (results.empty()) continue;
      copies.push_back(missing_for(student, *results.front()));
      return;
    }
  }

  [[nodiscard]] std::string reason_for(const SubmissionResult& file) const {
    if (decisions_.is_ignored(file.path)) return "an adjustment says to ignore it";
    if (file.role == Role::adjusted) return "no adjustment says whose it is or what it is for";
    const Student& owner = file.student;
    const std::string& student = owner.members.empty() ? owner.id : owner.members.front().id;
    const auto found = counted_.find({student, file.problem});
    if (found == counted_.end() || decisions_.is_claimed(found->second->path)) {
      return "another file counts: an adjustment names that one";
    }
    const SubmissionResult& winner = *found->second;
    if (deadlines_.of(student, file).too_late) return "it came after the last time for late work";
    if (winner.student.id == owner.id && file.hand_in.time &&
        winner.hand_in.time > file.hand_in.time) {
      return "another file counts: that one was handed in later";
    }
    return winner.score == file.score ? "another file counts: the two score the same"
                                      : "another file counts for now: this one scores no more";
  }

  const Report& report_;
  Decisions decisions_;
  Deadlines deadlines_;
  Choices choices_;
  std::map<Choices::Key, const SubmissionResult*> counted_;
  std::set<std::string> used_paths_;
};

}  // namespace

void keep_counted_files(Report& report) {
  if (report.is_partial()) return;
  std::erase_if(report.skipped, [](const auto& file) { return file.kind == SkipKind::uncounted; });
  Plan plan{report};

  std::vector<SubmissionResult> counted = std::move(plan.copies);
  std::vector<SubmissionResult> uncounted;
  counted.reserve(counted.size() + plan.kept.size());
  for (auto* list : {&report.submissions, &report.uncounted}) {
    for (SubmissionResult& result : *list) {
      if (result.copy_of) continue;
      (plan.kept.contains(&result) ? counted : uncounted).push_back(std::move(result));
    }
  }
  for (auto* list : {&counted, &uncounted}) std::ranges::stable_sort(*list, {}, report_order);
  report.submissions = std::move(counted);
  report.uncounted = std::move(uncounted);
  std::ranges::move(plan.skipped, std::back_inserter(report.skipped));
  std::ranges::stable_sort(report.skipped, {}, &SkippedFile::path);
}

}  // namespace judge::gradebook
