#include "gradebook/adjustments.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "gradebook/choices.hpp"
#include "gradebook/columns.hpp"
#include "intake/intake.hpp"
#include "lms/text.hpp"
#include "model/score.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"

namespace judge::gradebook {
namespace {

using Names = std::set<std::string>;

std::string suggest(const std::string& word, const std::vector<std::string>& choices,
                    const std::string& otherwise) {
  const auto guess = closest(word, choices);
  return guess ? fmt::format("did you mean {}? If not, {}", in_quotes(*guess), otherwise)
               : otherwise;
}

// Checks entries against one report, and rewrites them in its terms.
class Selector {
 public:
  Selector(const std::vector<Adjustment>& entries, const Report& report, const RunScope& scope,
           std::vector<Diagnostic>& warnings)
      : report_{report}, scope_{scope}, warnings_{warnings} {
    for (const Adjustment& entry : entries) {
      if (!entry.file.empty()) paths_[entry.file];
    }
    for (const auto& [id, problem] : report.problems) {
      problem_names_.push_back({id, problem.title, problem.aliases});
      problems_.insert(id);
    }
    for (const SubmissionResult* result : originals_of(report)) {
      if (result->student.members.empty()) add_student(result->student);
      for (const Student& member : result->student.members) add_student(member);
      add_path(result->path);
      graded_.emplace(result->path, result->problem);
      if (!paths_.empty()) add_parts(*result);
    }
    for (const SkippedFile& file : report.skipped) add_path(file.path);
  }

  // Returns whether the entry applies. Throws UserError for a mistake in it.
  bool select(Adjustment& entry) {
    if (!select_work(entry) || !select_students(entry) || !select_file(entry)) return false;
    check_score(entry);
    check_due(entry);
    check_not_repeated(entry);
    return true;
  }

 private:
  void add_student(const Student& student) {
    if (student.id.empty()) return;
    ids_.insert(student.id);
    if (!student.lms_id.empty()) other_ids_[student.lms_id].insert(student.id);
    for (const std::string& other : student.other_ids) other_ids_[other].insert(student.id);
  }

  void add_parts(const SubmissionResult& result) {
    for (const HandedInFile& file : result.files) {
      add_path(file.path);
      holders_[file.path].emplace(result.path, result.problem);
    }
  }

  // Any file of a submission may stand for it. The report knows the submission by one path.
  void replace_part_with_whole(Adjustment& entry) {
    Names wholes;
    for (const auto& [path, problem] : holders_[entry.file]) {
      if (entry.problem.empty() || entry.problem == problem) wholes.insert(path);
    }
    if (wholes.empty() || wholes.contains(entry.file)) return;
    if (wholes.size() > 1) {
      throw UserError{fmt::format("{} is a part of {}", in_quotes(entry.file),
                                  plural(wholes.size(), "submission")),
                      "name one of them: " + printable(join({wholes.begin(), wholes.end()}, ", "))};
    }
    if (entry.ignore) {
      warnings_.push_back({entry.where,
                           "this ignores all of the submission " + in_quotes(*wholes.begin()),
                           "to have it graded without one of its files, remove that file"});
    }
    entry.file = *wholes.begin();
  }

  // Adds the folders around the file too, since they can be ignored.
  void add_path(std::string_view path) {
    while (!paths_.empty() && !path.empty() && seen_paths_.emplace(path).second) {
      for (const std::string& ending : path_endings(compose(path))) {
        if (paths_.contains(ending)) paths_[ending].emplace(path);
      }
      const std::size_t slash = path.rfind('/');
      path = path.substr(0, slash == std::string_view::npos ? 0 : slash);
    }
  }

  void leave_out(const Adjustment& entry, const std::string& work) {
    if (!scope_.without_course || std::ranges::count(report_.other_work, work) > 0) return;
    warnings_.push_back(
        {entry.where,
         fmt::format("this entry is left out, because the report does not know {}",
                     in_quotes(work)),
         "correct the name if it is misspelt; `judge grade` checks it against the course"});
  }

  bool select_work(Adjustment& entry) {
    const auto assignment = report_.assignments.find(entry.assignment);
    if (!entry.assignment.empty() && assignment == report_.assignments.end()) {
      leave_out(entry, entry.assignment);
      return false;
    }
    if (entry.problem.empty()) {
      return entry.assignment.empty() || fits_total(entry, assignment->second.problems);
    }
    const auto named = intake::problems_called(problem_names_, entry.problem);
    const bool found =
        scope_.without_course ? named.size() == 1 : problems_.contains(entry.problem);
    if (!found) leave_out(entry, entry.problem);
    if (found && scope_.without_course) entry.problem = named.front().id;
    return found;
  }

  // Points for a whole assignment cannot be shared out among its problems.
  bool fits_total(const Adjustment& entry, const std::vector<std::string>& assigned_ids) {
    const Names assigned{assigned_ids.begin(), assigned_ids.end()};
    if ((!entry.score && !entry.add) || assigned == problems_) return true;
    const std::string fix =
        fmt::format("grade with --assignment {} and without -p, or limit the entry to a problem",
                    entry.assignment);
    if (!std::ranges::includes(problems_, assigned)) {
      warnings_.push_back(
          {entry.where, "this entry is left out: only a part of its assignment is graded", fix});
      return false;
    }
    if (entry.add) return true;
    throw UserError{"this score is for one assignment, but more than that is graded", fix};
  }

  bool select_students(Adjustment& entry) const {
    if (!entry.student.empty() && !find_student(entry.student)) return false;
    return std::ranges::all_of(entry.group,
                               [&](std::string& member) { return find_student(member); });
  }

  // Replaces any of a student's ids with the one that the report uses.
  bool find_student(std::string& id) const {
    if (ids_.contains(id)) return true;
    const auto found = other_ids_.find(id);
    if (found != other_ids_.end() && found->second.size() == 1) {
      id = *found->second.begin();
      return true;
    }
    if (scope_.one_student) return false;
    if (found != other_ids_.end()) {
      throw UserError{fmt::format("{} is the id of several students", in_quotes(id)),
                      "use one of: " + join({found->second.begin(), found->second.end()}, ", ")};
    }
    const std::string fix =
        "give --roster to `judge grade` if they handed in nothing, or limit the entry with "
        "`assignment:`";
    // A number that is one digit away is just another student's.
    throw UserError{fmt::format("nobody in the class has the id {}", in_quotes(id)),
                    lms::is_number(id) ? fix : suggest(id, {ids_.begin(), ids_.end()}, fix)};
  }

  bool select_file(Adjustment& entry) {
    if (entry.file.empty()) return true;
    Names paths = paths_.at(entry.file);
    if (paths.contains(entry.file)) paths = {entry.file};
    if (paths.size() > 1) {
      throw UserError{
          fmt::format("{} fits {}", in_quotes(entry.file), plural(paths.size(), "path")),
          "write more of the path, as in " + in_quotes(*paths.begin())};
    }
    if (!paths.empty()) entry.file = *paths.begin();
    replace_part_with_whole(entry);
    if (entry.ignore && paths.empty() && !scope_.one_student) {
      warnings_.push_back({entry.where,
                           fmt::format("there is no {} to ignore", in_quotes(entry.file)),
                           "check the path, or limit the entry with `assignment:`"});
    }
    if (entry.ignore) return !paths.empty();
    const Adjustment& first = first_with_file_.try_emplace(entry.file, entry).first->second;
    if (first.student != entry.student) {
      warnings_.push_back({entry.where,
                           fmt::format("line {} gives this file to {} too", first.where.line,
                                       in_quotes(first.student)),
                           "check that they did work together"});
    }
    if (graded_.contains({entry.file, entry.problem})) return true;
    if (scope_.on_server) {
      throw UserError{
          fmt::format("no submission for {} has the file {}", entry.problem, in_quotes(entry.file)),
          "copy the path from the submission's page; for work that came in another way, give its "
          "`score`"};
    }
    if (scope_.without_course) {
      throw UserError{
          fmt::format("{} was never graded for {}", in_quotes(entry.file), entry.problem),
          "check the path, or give this file of adjustments to `judge grade`"};
    }
    throw UserError{
        fmt::format("there is no source file {}", in_quotes(entry.file)),
        "write the path of a source file as --dry-run shows it, or the end of that path"};
  }

  void check_score(const Adjustment& entry) const {
    double most = 0;
    for (const auto& [id, problem] : report_.problems) {
      if (entry.problem.empty() || entry.problem == id) most += problem.points;
    }
    constexpr double slack = 1e-6;  // For the error of floating point.
    if (entry.score.value_or(0) <= most + slack) return;
    throw UserError{
        fmt::format("this score is above the {} points of {}", format_score(most),
                    entry.problem.empty() ? "the graded problems" : entry.problem),
        "give it in the course's points; for extra credit, use `add` without `problem`"};
  }

  // An extension for an earlier assignment would make all later work very late.
  void check_due(const Adjustment& entry) {
    for (const auto& [name, assignment] : report_.assignments) {
      const bool covers =
          (entry.assignment.empty() || entry.assignment == name) &&
          (entry.problem.empty() || std::ranges::count(assignment.problems, entry.problem) > 0);
      const TimeZone zone{""};  // Both times have an offset.
      if (!covers || !entry.due || !assignment.due ||
          zone.instants(*entry.due).latest >= zone.instants(*assignment.due).latest) {
        continue;
      }
      const auto what = fmt::format("this is earlier than the deadline of {}, {}", in_quotes(name),
                                    to_string(*assignment.due));
      if (entry.assignment.empty())
        throw UserError{what, "say which assignment it is for, with `assignment:`"};
      warnings_.push_back(
          {entry.where, what, "check the date, since it shortens the student's time"});
    }
  }

  // Two entries may spell the same student or problem in different ways.
  void check_not_repeated(const Adjustment& entry) {
    const std::pair<const char*, bool> keys[] = {{"due", entry.due.has_value()},
                                                 {"handed_in", entry.handed_in.has_value()},
                                                 {"score", entry.score.has_value()},
                                                 {"file", !entry.file.empty() && !entry.ignore}};
    for (const auto& [key, given] : keys) {
      if (!given) continue;
      const auto [first, is_new] = lines_.emplace(
          std::tuple{entry.student, entry.assignment, entry.problem, key}, entry.where.line);
      if (is_new) continue;
      throw UserError{fmt::format("line {} already sets {} for this work of {}", first->second, key,
                                  in_quotes(entry.student)),
                      "remove one of the two"};
    }
  }

  const Report& report_;
  const RunScope& scope_;
  std::vector<Diagnostic>& warnings_;
  std::vector<ProblemName> problem_names_;
  Names problems_;
  Names ids_;
  std::map<std::string, Names> other_ids_;
  std::map<std::string, Names> paths_;  // Those that each entry's `file` fits.
  Names seen_paths_;
  std::map<std::string, Adjustment> first_with_file_;
  std::set<std::pair<std::string, std::string>> graded_;  // Paths and problems.
  // Likewise for the submissions that have each file.
  std::map<std::string, std::set<std::pair<std::string, std::string>>> holders_;
  std::map<std::tuple<std::string, std::string, std::string, std::string>, int> lines_;
};

void resolve_entry(Adjustment& entry, const Course& course,
                   const std::vector<ProblemName>& problems) {
  const auto assignment = course.assignments.find(entry.assignment);
  if (!entry.assignment.empty() && assignment == course.assignments.end()) {
    std::vector<std::string> names;
    for (const auto& [name, each] : course.assignments) names.push_back(name);
    throw UserError{
        fmt::format("the course has no assignment {}", in_quotes(entry.assignment)),
        suggest(entry.assignment, names, "list it under `assignments:` in course.yaml")};
  }
  if (entry.problem.empty()) return;
  entry.problem = intake::resolve_problem(problems, entry.problem);
  if (assignment == course.assignments.end()) return;
  const auto& assigned = assignment->second.problems;
  if (std::ranges::count(assigned, entry.problem) > 0) return;
  throw UserError{
      fmt::format("{} is not in the assignment {}", entry.problem, in_quotes(entry.assignment)),
      "its problems are: " + join(assigned, ", ")};
}

// Runs `check` on every entry, and then throws one error with the mistakes of them all.
template <typename Check>
void check_each(std::vector<Adjustment>& entries, const Check& check) {
  std::vector<Diagnostic> mistakes;
  for (Adjustment& entry : entries) {
    try {
      check(entry);
    } catch (const UserError& error) {
      const Diagnostic& mistake = error.diagnostics().front();
      mistakes.push_back({entry.where, mistake.what, mistake.fix});
    }
  }
  if (!mistakes.empty()) throw UserError{std::move(mistakes)};
}

}  // namespace

void resolve_work(std::vector<Adjustment>& entries, const Course& course,
                  const std::vector<ProblemName>& problems) {
  check_each(entries, [&](Adjustment& entry) { resolve_entry(entry, course, problems); });
}

std::vector<Adjustment> select_adjustments(std::vector<Adjustment> entries, const Report& report,
                                           const RunScope& scope,
                                           std::vector<Diagnostic>& warnings) {
  if (entries.empty()) return {};
  Selector selector{entries, report, scope, warnings};
  std::vector<Adjustment> selected;
  check_each(entries, [&](Adjustment& entry) {
    if (selector.select(entry)) selected.push_back(entry);
  });
  return selected;
}

}  // namespace judge::gradebook
