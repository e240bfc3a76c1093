#include "gradebook/file_doubts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "model/score.hpp"
#include "support/text.hpp"

namespace judge::gradebook {
namespace {

using OpenFiles = std::vector<const OpenFile*>;

const OpenFiles& files_at(const std::map<std::string, OpenFiles>& index, const std::string& key) {
  static const OpenFiles none;
  const auto found = index.find(key);
  return found == index.end() ? none : found->second;
}

OpenFiles for_problem(OpenFiles files, const std::string& problem) {
  std::erase_if(files, [&](const OpenFile* file) {
    return !file->problem.empty() && file->problem != problem;
  });
  return files;
}

std::string list_paths(const OpenFiles& files) {
  constexpr std::size_t most_named = 3;
  std::vector<std::string> paths;
  for (std::size_t i = 0; i < std::min(files.size(), most_named); ++i) {
    paths.push_back(files[i]->path);
  }
  if (files.size() > most_named) paths.push_back(plural(files.size() - most_named, "other file"));
  return join(paths, " or ");
}

std::string choice_notice(const std::string& problem) {
  return fmt::format("It is not settled yet which file counts for {}.", problem);
}

}  // namespace

FileDoubts::FileDoubts(const Report& report, const Decisions& decisions, const Deadlines& deadlines,
                       const Choices& choices)
    : report_{report}, decisions_{decisions}, deadlines_{deadlines}, choices_{choices} {
  std::map<std::string, const Student*> owners;
  // An owner's latest attempt comes first, so that it is the one that a fix proposes.
  Results results = choices.originals();
  std::ranges::stable_sort(results, std::greater{},
                           [](const auto* one) { return one->hand_in.time; });
  for (const SubmissionResult* result : results) {
    const Student& owner = result->student;
    if (owner.id.empty()) continue;
    owners.emplace(owner.id, &owner);
    if (!owner.upload_prefix.empty()) lms_users_.insert(owner.id);
    if (result->verdict == Verdict::missing || choices.is_decided(*result)) continue;
    const bool is_adjusted = result->role == Role::adjusted;
    if (!is_adjusted) with_work_.insert(owner.id);
    if (!is_adjusted && owner.is_identified() && owner.identity != Identity::group &&
        result->hand_in.possible_owners.empty()) {
      continue;
    }
    add({.path = result->path,
         .file_name = result->file_name,
         .problem = result->problem,
         .owner = &owner,
         .skip_reason = is_adjusted ? "no adjustment says what it is for" : "",
         .score = result->score,
         .time = result->hand_in.time,
         .upload = result->hand_in.upload},
        result->hand_in.possible_owners);
  }
  for (const SkippedFile& file : report.skipped) {
    const bool ruled_out = file.kind == SkipKind::unused && !file.problem.empty();
    if ((!file.may_be_work() && !ruled_out) || decisions.is_ignored(file.path)) continue;
    const auto owner = owners.find(file.student);
    OpenFile open{.path = file.path,
                  .file_name = file.file_name,
                  .problem = file.problem,
                  .owner = owner != owners.end() ? owner->second : nullptr,
                  .skip_reason = file.reason,
                  .kind = ruled_out ? SkipKind::source : file.kind,
                  .time = file.hand_in.time,
                  .upload = file.hand_in.upload};
    if (ruled_out) {
      open.skip_reason = "it gave way to a file that no longer counts";
      ruled_out_[file.student].push_back(&files_.emplace_back(std::move(open)));
    } else {
      add(std::move(open), file.hand_in.possible_owners);
    }
  }
}

void FileDoubts::add(OpenFile file, const std::vector<std::string>& possible_owners) {
  const Student* owner = file.owner;
  // A handout or an earlier report may lie beside the students' folders.
  if (owner == nullptr && file.kind == SkipKind::document && file.problem.empty()) return;
  const OpenFile* added = &files_.emplace_back(std::move(file));
  by_owner_[owner != nullptr ? owner->id : ""].push_back(added);
  for (const std::string& id : possible_owners) by_possible_owner_[id].push_back(added);

  const bool is_groups = owner != nullptr && owner->identity == Identity::group;
  if (!is_groups && (!possible_owners.empty() || (owner != nullptr && owner->is_identified()))) {
    return;
  }
  const bool has_lms = owner != nullptr && owner->lms != Lms::none;
  Index& anybodys = is_groups ? from_groups_ : (has_lms ? from_lms_ : from_folders_);
  for (const auto& [problem, summary] : report_.problems) {
    if (added->problem.empty() || added->problem == problem) anybodys[problem].push_back(added);
  }
}

std::string FileDoubts::file_line(const std::string& student, const std::string& problem,
                                  const std::string& path) const {
  return fix_line({.student = student, .problem = problem, .file = path}, report_.assignment);
}

// Source code comes first. A document beside graded work is a report, unless it names the problem.
FileDoubts::Files FileDoubts::ungraded_files(const std::string& student,
                                             const std::string& problem) const {
  Files files;
  for (const std::string& owner : choices_.partners(student, problem)) {
    for (const OpenFile* file : for_problem(files_at(by_owner_, owner), problem)) {
      const bool is_report =
          file->kind == SkipKind::document && file->problem.empty() && with_work_.contains(owner);
      if (!file->skip_reason.empty() && !is_report) files.push_back(file);
    }
  }
  std::ranges::stable_sort(files, std::greater{}, [](const OpenFile* file) {
    return std::tuple{file->kind == SkipKind::source, !file->problem.empty(), file->time};
  });
  return files;
}

Doubt FileDoubts::was_not_graded(const std::string& student, const std::string& problem,
                                 const OpenFile& file) const {
  const bool is_source = file.kind == SkipKind::source;
  const Adjustment by_hand{
      .student = student, .problem = problem, .score = 0, .why = "your file could not be graded"};
  return {
      fmt::format("they have 0 for {}, but {} was not graded ({}); {}", problem, file.path,
                  file.skip_reason,
                  is_source ? "this line has it graded" : "put your own mark into this line"),
      is_source ? file_line(student, problem, file.path) : fix_line(by_hand, report_.assignment),
      fmt::format("Your file {} arrived but was not graded, so your grade for {} is not final.",
                  file.file_name, problem)};
}

Doubt FileDoubts::may_be_theirs(const std::string& student, const std::string& problem,
                                const Files& files) const {
  const OpenFile& first = *files.front();
  const Identity identity = first.owner != nullptr ? first.owner->identity : Identity::unknown;
  Doubt doubt{.notice = fmt::format("No file of yours was found for {}. One may have arrived under "
                                    "another name, so your grade is not final.",
                                    problem)};
  if (identity == Identity::anonymous) {
    doubt.what = "the download is anonymous, so it does not say whose each file is";
    doubt.fix = "turn off anonymous grading in the LMS, and download the submissions again";
  } else if (identity == Identity::group) {
    doubt.what = fmt::format(
        "no file counts for {}, but they may be in the group that handed in {}; name a member of "
        "their group in this line, or give them `score: 0`",
        problem, list_paths(files));
    doubt.fix = fix_line(
        {.group = {student, first.owner->id}, .problem = report_.assignment.empty() ? problem : ""},
        report_.assignment);
  } else {
    const bool is_source = first.kind == SkipKind::source;
    doubt.what =
        fmt::format("no file counts for {}, but {} may be theirs; {}", problem, list_paths(files),
                    is_source ? "if none is, give them `score: 0` instead"
                              : "put your own mark into this line");
    doubt.fix = is_source ? file_line(student, problem, first.path)
                          : fix_line({.student = student, .problem = problem, .score = 0},
                                     report_.assignment);
  }
  return doubt;
}

// An entry that gives a file to one student may have meant that two students share it.
std::optional<Doubt> FileDoubts::given_away(const std::string& student,
                                            const std::string& problem) const {
  const std::set<std::string> partners = choices_.partners(student, problem);
  for (const std::string& owner : partners) {
    for (const SubmissionResult* file : choices_.results_of(owner, problem)) {
      const auto has_claimed = [&](const auto& id) {
        return decisions_.is_claimed_by(id, file->path);
      };
      if (!decisions_.is_claimed(file->path) || std::ranges::any_of(partners, has_claimed))
        continue;
      return Doubt{fmt::format("no file counts for {}, because an adjustment gives {} to another "
                               "student; if it is not theirs too, give them `score: 0` instead",
                               problem, file->path),
                   file_line(student, problem, file->path), choice_notice(problem)};
    }
  }
  return std::nullopt;
}

std::optional<Doubt> FileDoubts::about_missing_work(const std::string& student,
                                                    const std::string& problem) const {
  if (const Files own = ungraded_files(student, problem); !own.empty()) {
    return was_not_graded(student, problem, *own.front());
  }
  if (auto doubt = given_away(student, problem)) return doubt;
  const std::set<std::string> partners = choices_.partners(student, problem);
  for (const std::string& partner : partners) {
    const Files passed_over = for_problem(files_at(ruled_out_, partner), problem);
    if (!passed_over.empty()) return was_not_graded(student, problem, *passed_over.front());
    const Files named = for_problem(files_at(by_possible_owner_, partner), problem);
    if (!named.empty()) return may_be_theirs(student, problem, named);
  }
  // An LMS keeps all of one user's files under one name.
  const bool is_lms_user =
      std::ranges::any_of(partners, [&](const auto& id) { return lms_users_.contains(id); });
  const std::pair<const Index*, bool> sources[] = {
      {&from_groups_, !is_lms_user && partners.size() == 1},
      {&from_lms_, !is_lms_user},
      {&from_folders_, true}};
  for (const auto& [index, applies] : sources) {
    const Files& files = files_at(*index, problem);
    if (applies && !files.empty()) return may_be_theirs(student, problem, files);
  }
  return std::nullopt;
}

std::optional<Doubt> FileDoubts::about_counted_file(const std::string& student,
                                                    const Choice& choice) const {
  const SubmissionResult& counted = *choice.file;
  const std::string& problem = counted.problem;
  const auto doubt = [&](const std::string& what, const std::string& path) {
    return Doubt{what, file_line(student, problem, path), choice_notice(problem)};
  };
  if (!choice.rivals.empty()) {
    std::vector<std::string> scores;
    for (const SubmissionResult* rival : choice.rivals) {
      scores.push_back(
          fmt::format("{} scores {}", rival->path, format_score(rival->score.value_or(0))));
    }
    return doubt(
        fmt::format("nothing says which file counts for {}: {} scores {}, but {}", problem,
                    counted.path, format_score(counted.score.value_or(0)), join(scores, ", and ")),
        counted.path);
  }
  if (choice.entry != nullptr) return std::nullopt;
  if (const auto& others = counted.hand_in.possible_owners; !others.empty()) {
    return doubt(fmt::format("{} counts for them, but its path also names {}", counted.path,
                             join(others, " and ")),
                 counted.path);
  }
  for (const OpenFile* file : for_problem(files_at(by_possible_owner_, student), problem)) {
    if (file->kind != SkipKind::source || file->score == counted.score) continue;
    return doubt(fmt::format("{} counts for {}, but {} may be theirs too", counted.path, problem,
                             file->path),
                 counted.path);
  }
  return about_ungraded_rival(student, counted);
}

// An ungraded file matters if it came after the one that counts, if that one earns nothing, or
// if it is named for the problem and could do better.
std::optional<Doubt> FileDoubts::about_ungraded_rival(const std::string& student,
                                                      const SubmissionResult& counted) const {
  const std::string& problem = counted.problem;
  const HandIn& hand_in = counted.hand_in;
  const bool earns_nothing = counted.verdict != Verdict::accepted && counted.score == 0;
  for (const OpenFile* file : ungraded_files(student, problem)) {
    if (file->kind == SkipKind::document) continue;
    if (file->time && deadlines_.is_too_late(student, problem, *file->time)) continue;
    const bool came_later = (hand_in.time && file->time > hand_in.time) ||
                            (hand_in.upload > 0 && file->upload > hand_in.upload);
    if (came_later) {
      const bool replaces = file->kind == SkipKind::source && file->problem == problem;
      return Doubt{fmt::format("{} counts for {}, but {} came later and was not graded ({})",
                               counted.path, problem, file->path, file->skip_reason),
                   file_line(student, problem, replaces ? file->path : counted.path),
                   choice_notice(problem)};
    }
    if (earns_nothing || deadlines_.of(student, counted).too_late) {
      return was_not_graded(student, problem, *file);
    }
    if (file->kind == SkipKind::source && file->problem == problem &&
        counted.verdict != Verdict::accepted) {
      return Doubt{
          fmt::format(
              "{} counts for {}, but {} was not graded ({}); this line has that one count instead",
              counted.path, problem, file->path, file->skip_reason),
          file_line(student, problem, file->path), choice_notice(problem)};
    }
  }
  return std::nullopt;
}

std::optional<Doubt> FileDoubts::about(const Student& student, const std::string& problem,
                                       const Choice& choice) const {
  if (student.identity == Identity::unknown) return std::nullopt;
  if (choice.file != nullptr) return about_counted_file(student.id, choice);
  if (student.identity != Identity::anonymous) return about_missing_work(student.id, problem);
  const Files own = ungraded_files(student.id, problem);
  return own.empty() ? std::nullopt : std::optional{was_not_graded(student.id, problem, *own[0])};
}

std::vector<Doubt> FileDoubts::about_owner(const std::string& id) const {
  std::vector<Doubt> doubts;
  for (const OpenFile* file : files_at(by_owner_, id)) {
    if (file->kind == SkipKind::document && (id.empty() || with_work_.contains(id))) continue;
    doubts.push_back(
        {fmt::format(
             "it is not known whose {} is{}; give it to a student with `file:`, or ignore it",
             file->path,
             file->skip_reason.empty() ? ""
                                       : ", and it was not graded (" + file->skip_reason + ")"),
         fix_line({.file = file->path, .ignore = true}, report_.assignment),
         "This work has not been matched to a student of the class yet."});
  }
  return doubts;
}

}  // namespace judge::gradebook
