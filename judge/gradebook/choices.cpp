#include "gradebook/choices.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <tuple>

#include "lms/text.hpp"

namespace judge::gradebook {

Results originals_of(const Report& report) {
  Results originals;
  for (const auto* list : {&report.submissions, &report.uncounted}) {
    for (const SubmissionResult& result : *list) {
      if (!result.copy_of) originals.push_back(&result);
    }
  }
  std::ranges::stable_sort(originals, {}, [](const auto* one) { return report_order(*one); });
  return originals;
}

Choices::Choices(const Report& report, const Decisions& decisions, const Deadlines& deadlines)
    : decisions_{decisions}, deadlines_{deadlines}, originals_{originals_of(report)} {
  for (const SubmissionResult* result : originals_) {
    const Student& owner = result->student;
    by_path_.emplace(Key{result->path, result->problem}, result);
    if (owner.id.empty()) continue;
    by_owner_[{owner.id, result->problem}].push_back(result);
    if (owner.members.empty()) {
      const Student*& known = students_[owner.id];
      if (known == nullptr || known->upload_prefix.empty()) known = &owner;
    }
    for (const Student& member : owner.members) {
      students_.emplace(member.id, &member);
      teams_[owner.id].insert(member.id);
      teams_[member.id].insert(owner.id);
    }
    if (owner.lms != Lms::none && !owner.is_identified() && decisions.is_claimed(result->path)) {
      identified_.emplace(owner.id, result->problem);
    }
  }
}

std::set<std::string> Choices::partners(const std::string& student,
                                        const std::string& problem) const {
  std::set<std::string> found;
  std::vector<std::string> waiting{student};
  while (!waiting.empty()) {
    const std::string id = std::move(waiting.back());
    waiting.pop_back();
    if (!found.insert(id).second) continue;
    if (const auto team = teams_.find(id); team != teams_.end()) {
      waiting.insert(waiting.end(), team->second.begin(), team->second.end());
    }
    for (const Adjustment* entry : decisions_.groups(id, problem)) {
      waiting.insert(waiting.end(), entry->group.begin(), entry->group.end());
    }
  }
  return found;
}

const Results& Choices::results_of(const std::string& owner, const std::string& problem) const {
  static const Results none;
  const auto found = by_owner_.find({owner, problem});
  return found == by_owner_.end() ? none : found->second;
}

bool Choices::is_decided(const SubmissionResult& file) const {
  return file.verdict != Verdict::missing &&
         (decisions_.is_claimed(file.path) || decisions_.is_ignored(file.path) ||
          identified_.contains({file.student.id, file.problem}));
}

// A file that an adjustment gives to one member counts for the whole group.
Results Choices::named_files(const std::string& student, const std::string& problem,
                             Choice& choice) const {
  const bool has_own = decisions_.file(student, problem) != nullptr;
  Results files;
  for (const std::string& id : has_own ? std::set{student} : partners(student, problem)) {
    const Adjustment* entry = decisions_.file(id, problem);
    const auto found = entry != nullptr ? by_path_.find({entry->file, problem}) : by_path_.end();
    if (found == by_path_.end()) continue;
    files.push_back(found->second);
    choice.entry = entry;
  }
  return files;
}

// A file with no time cannot be placed before or after the others, so it stays among them.
Results Choices::latest_attempts(const std::string& student, const std::string& problem) const {
  Results files;
  for (const std::string& owner : partners(student, problem)) {
    for (const SubmissionResult* file : results_of(owner, problem)) {
      if (file->verdict != Verdict::missing && file->role != Role::adjusted && !is_decided(*file)) {
        files.push_back(file);
      }
    }
  }
  if (files.size() < 2) return files;
  const auto is_too_late = [&](const auto* file) { return deadlines_.of(student, *file).too_late; };
  if (!std::ranges::all_of(files, is_too_late)) std::erase_if(files, is_too_late);

  std::map<std::string, Instant> latest;
  for (const SubmissionResult* file : files) {
    if (!file->hand_in.time) continue;
    const Instant time = deadlines_.instants(*file->hand_in.time).earliest;
    Instant& known = latest.try_emplace(file->student.id, time).first->second;
    known = std::max(known, time);
  }
  std::erase_if(files, [&](const SubmissionResult* file) {
    const auto& time = file->hand_in.time;
    return time && deadlines_.instants(*time).latest < latest.at(file->student.id);
  });
  return files;
}

Choice Choices::choose(const std::string& student, const std::string& problem) const {
  Choice choice;
  Results files = named_files(student, problem, choice);
  if (files.empty()) files = latest_attempts(student, problem);
  if (files.empty()) return choice;
  // A file with a judge error might have been the best, so it wins and leaves the total unknown.
  choice.file = *std::ranges::max_element(files, {}, [&](const SubmissionResult* file) {
    // The last three only choose which of several equal files is shown.
    return std::tuple{file->score.value_or(HUGE_VAL), -deadlines_.of(student, *file).percent,
                      file->student.id == student, file->verdict == Verdict::accepted,
                      contains(lms::name_key(file->file_name), lms::name_key(problem))};
  });
  if (!choice.file->score) return choice;
  std::erase_if(files, [&](const auto* file) { return file->score == choice.file->score; });
  choice.rivals = std::move(files);
  return choice;
}

}  // namespace judge::gradebook
