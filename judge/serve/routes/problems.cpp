// The routes that say who a person is, and what they may attempt.
#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "gradebook/deadlines.hpp"
#include "model/score.hpp"
#include "report/common/labels.hpp"
#include "serve/classroom/class_report.hpp"
#include "serve/routes/call.hpp"
#include "serve/routes/examples.hpp"
#include "support/text.hpp"

namespace judge::serve {
namespace {

std::string span_in_words(std::chrono::seconds span) {
  const auto count = static_cast<std::size_t>(span.count());
  for (const auto& [unit, name] : {std::pair{86400U, "day"}, {3600U, "hour"}, {60U, "minute"}}) {
    if (count % unit == 0) return plural(count / unit, name);
  }
  return plural(count, "second");
}

std::string describe_policy(const LatePolicy& late) {
  std::vector<std::string> costs;
  if (late.once > 0) costs.push_back(format_score(late.once) + "% once");
  if (late.per_day > 0) costs.push_back(format_score(late.per_day) + "% for each started day");
  std::vector<std::string> sentences;
  if (!costs.empty()) sentences.push_back("Late work loses " + join(costs, ", and ") + '.');
  if (late.until) {
    sentences.push_back(late.until->count() == 0
                            ? "Late work does not count."
                            : "Work that is more than " + span_in_words(*late.until) +
                                  " late does not count.");
  }
  return join(sentences, " ");
}

std::string cost_of_submitting_now(const Call& call, const gradebook::Deadlines& deadlines,
                                   const std::string& problem) {
  const gradebook::Lateness lateness = deadlines.of(
      call.person.student.id,
      {.hand_in = {.time = call.classroom->time_at(current_instant())}, .problem = problem});
  if (!lateness.late) return "";
  if (lateness.too_late) return "The time for late work is over, so a submission will not count.";
  if (lateness.percent == 0) return "The deadline has passed, so a submission will be marked late.";
  return fmt::format("A submission now is {}, and loses {}% of the problem's points.", lateness.why,
                     format_score(lateness.percent));
}

// How one person stands on one assignment.
class Standing {
 public:
  Standing(const Call& call, const std::string& name)
      : call_{call},
        name_{name},
        own_{*call.classroom, call.services.store, call.classroom->outlines.at(name), student()},
        decisions_{own_.report()},
        deadlines_{own_.report(), decisions_},
        grade_{*std::ranges::find(own_.grades().all, student(),
                                  [](const auto& one) { return one.student().id; })} {}

  [[nodiscard]] Json assignment(const std::vector<std::string>& shown_problems) const {
    const Assignment& assignment = call_.classroom->assignments.at(name_);
    std::vector<std::string> changes;
    for (const gradebook::Change& change : grade_.changes) {
      if (change.problem.empty() || call_.classroom->shows(call_.person, change.problem)) {
        changes.push_back(report::describe(change));
      }
    }
    std::set<std::string> notices;
    for (const gradebook::Doubt& doubt : grade_.doubts) {
      notices.insert(doubt.notice.empty() ? "This score is provisional until staff have checked it."
                                          : doubt.notice);
    }
    const Adjustment* extension = decisions_.due(student(), "");
    const auto own_due = deadlines_.due(student(), shown_problems.front());
    const bool is_shared = std::ranges::all_of(shown_problems, [&](const std::string& id) {
      return deadlines_.due(student(), id) == own_due;
    });
    return {{"name", text_or_null(name_)},
            {"problems", shown_problems},
            {"due", time_or_null(*call_.classroom, is_shared   ? own_due
                                                   : extension ? extension->due
                                                               : assignment.due)},
            {"late_policy", text_or_null(describe_policy(assignment.late))},
            {"total", report::json_number(grade_.total.score)},
            {"max", report::json_number(grade_.total.max_score)},
            {"excused", grade_.excused},
            {"changes", changes},
            {"notices", notices}};
  }

  [[nodiscard]] Json problem(const std::string& id) const {
    const Classroom& classroom = *call_.classroom;
    const ServedProblem& served = classroom.problems.at(id);
    const gradebook::ProblemGrade& part = grade_.problems.at(id);
    const SubmissionResult* counted = part.submission;
    if (counted != nullptr && counted->verdict == Verdict::missing) counted = nullptr;
    const auto allowed = classroom.attempts_allowed(student(), id);
    const bool has_score = counted != nullptr || part.total.score > 0;
    return {{"id", id},
            {"title", served.summary.title},
            {"points", report::json_number(served.summary.points)},
            {"assignment", text_or_null(name_)},
            {"due", time_or_null(classroom, deadlines_.due(student(), id))},
            {"late_work", text_or_null(cost_of_submitting_now(call_, deadlines_, id))},
            {"opens",
             classroom.has_opened(served.opens) ? Json{} : time_or_null(classroom, served.opens)},
            {"attempts", allowed ? Json(*allowed) : Json{}},
            {"attempts_used", classroom.attempts_used(call_.services.store, student(), id)},
            {"verdict", counted != nullptr ? Json(code_of(counted->verdict)) : Json{}},
            {"score", has_score ? report::json_number(part.total.score) : Json{}},
            // A teammate's attempt is theirs to open.
            {"counted",
             counted != nullptr && !counted->copy_of ? Json(counted->hand_in.upload) : Json{}},
            {"late", part.late},
            {"excused", part.excused}};
  }

 private:
  [[nodiscard]] const std::string& student() const { return call_.person.student.id; }

  const Call& call_;
  std::string name_;
  ClassReport own_;
  gradebook::Decisions decisions_;
  gradebook::Deadlines deadlines_;
  const gradebook::Grade& grade_;
};

// By due time, with those that have none last. A problem in several goes by the first.
std::vector<std::string> assignments_in_order(const Call& call) {
  const Classroom& classroom = *call.classroom;
  std::vector<std::string> names;
  for (const auto& [name, assignment] : classroom.assignments) {
    if (!call.person.is_graded || classroom.has_opened(assignment.opens)) names.push_back(name);
  }
  std::ranges::stable_sort(names, {}, [&](const std::string& name) {
    const auto& due = classroom.assignments.at(name).due;
    return std::pair{name.empty(), due ? classroom.zone.instants(*due).latest : Instant::max()};
  });
  return names;
}

Json languages_as_json(const toolchain::Toolchain& toolchain, const Problem& problem) {
  static const std::map<syntax::Family, std::string> families{{syntax::Family::c, "c"},
                                                              {syntax::Family::cpp, "cpp"},
                                                              {syntax::Family::java, "java"},
                                                              {syntax::Family::python, "python"},
                                                              {syntax::Family::rust, "rust"}};
  Json list = Json::array();
  for (const auto& id : toolchain.language_ids(problem)) {
    const toolchain::Language& language = toolchain.language(id);
    // An extension that two languages share leads to only one of them.
    const auto extension = std::ranges::find(language.extensions, id, [&](const std::string& one) {
      return toolchain.language_of("main" + one, problem.languages);
    });
    if (extension == language.extensions.end()) continue;
    const auto family = families.find(language.family);
    list.push_back({{"id", id},
                    {"name", language.name},
                    {"extension", *extension},
                    {"family", family == families.end() ? "other" : family->second}});
  }
  return list;
}

}  // namespace

Response get_me(const Call& call) {
  const Course& course = call.classroom->workspace->course;
  return json_response(
      {{"student", call.person.student.id},
       {"name", call.person.student.name},
       {"staff", call.person.is_staff},
       {"graded", call.person.is_graded},
       {"show", show_names.at(static_cast<std::size_t>(call.services.settings.show))},
       {"course", course.folder.filename().string()},
       {"timezone", course.timezone},
       {"now", to_iso(call.classroom->time_at(current_instant()))},
       {"max_bytes", largest_body}});
}

Response get_problems(const Call& call) {
  Json problems = Json::array();
  Json assignments = Json::array();
  std::set<std::string> listed;
  for (const std::string& name : assignments_in_order(call)) {
    auto ids = call.classroom->assignments.at(name).problems;
    std::erase_if(ids, [&](const auto& id) { return !call.classroom->shows(call.person, id); });
    if (ids.empty()) continue;
    const Standing standing{call, name};
    assignments.push_back(standing.assignment(ids));
    for (const std::string& id : ids) {
      if (listed.insert(id).second) problems.push_back(standing.problem(id));
    }
  }
  return json_response(
      {{"problems", std::move(problems)}, {"assignments", std::move(assignments)}});
}

Response get_problem(const Call& call) {
  const ServedProblem& served = call.problem(call.id);
  const Problem& problem = served.problem();
  const auto names = assignments_in_order(call);
  const auto first = std::ranges::find_if(names, [&](const std::string& name) {
    return std::ranges::count(call.classroom->assignments.at(name).problems, call.id) > 0;
  });
  Json object = Standing{call, *first}.problem(call.id);
  object.update({{"statement", served.statement},
                 {"time_limit", to_string(problem.limits.time)},
                 {"memory_limit", to_string(problem.limits.memory)},
                 {"languages", languages_as_json(call.classroom->workspace->toolchain, problem)},
                 {"files", problem.files}});
  object.update(examples_as_json(served));
  return json_response(object);
}

}  // namespace judge::serve
