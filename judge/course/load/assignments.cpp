#include "course/load/assignments.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "course/keys.hpp"
#include "course/loader.hpp"
#include "support/text.hpp"

namespace judge::course {
namespace {

std::optional<std::string> find_problem_id(const Course& course, const std::string& name) {
  if (std::ranges::binary_search(course.problem_ids, name)) return name;
  for (const ProblemName& problem : load_problem_names(course)) {
    if (std::ranges::find(problem.aliases, name) != problem.aliases.end()) return problem.id;
  }
  return std::nullopt;
}

Names read_problem_ids(Reader& reader, const Field* field, int line, const Course& course) {
  const std::vector<Field> items = reader.items(field);
  if (items.empty()) {
    reader.report(line, "this assignment has no problems",
                  field == nullptr ? "list them, as in `problems: [coin-change]`" : "list some");
  }
  Names ids;
  for (const Field& item : items) {
    const auto name = reader.text(&item);
    if (!name) continue;
    const auto id = find_problem_id(course, *name);
    if (!id) {
      reader.report(item.line, reader.mention("unknown problem", *name),
                    course.problem_ids.empty() ? "start it with `judge new`"
                                               : suggest(*name, course.problem_ids));
    } else if (std::ranges::find(ids, *id) != ids.end()) {
      reader.report(item.line, reader.mention("this assignment already has", *id), "list it once");
    } else {
      ids.push_back(*id);
    }
  }
  return ids;
}

LatePolicy read_late_policy(Reader& reader, const Field* field) {
  const Fields fields = reader.fields(field, keys::late);
  const LatePolicy late{.per_day = reader.percentage(fields["per_day"]).value_or(0),
                        .once = reader.percentage(fields["once"]).value_or(0),
                        .grace = reader.span(fields["grace"]).value_or(std::chrono::seconds{}),
                        .until = reader.span(fields["until"])};
  if (late.until && *late.until < late.grace) {
    reader.report(fields["until"]->line, "until is shorter than grace",
                  "both run from the due time, so make until at least as long as grace");
  }
  return late;
}

Assignment read_assignment(Reader& reader, const Field& entry, const Course& course,
                           const TimeZone& zone) {
  if (!entry.value->is(yaml::Element::Kind::map)) {
    return {.problems = read_problem_ids(reader, &entry, entry.line, course)};
  }
  const Fields fields = reader.fields(&entry, keys::assignment);
  if (fields["late"] != nullptr && fields["due"] == nullptr) {
    reader.report(fields["late"]->line, "late needs due, or nothing could be late",
                  "add a line such as `due: 2026-10-05 23:59`");
  }
  return {.problems = read_problem_ids(reader, fields["problems"], entry.line, course),
          .due = reader.time(fields["due"], zone),
          .late = read_late_policy(reader, fields["late"]),
          .opens = reader.time(fields["opens"], zone),
          .attempts = reader.whole_number(fields["attempts"], 1, 1'000'000)};
}

// EST and GMT have no summer time, unlike the places that use them, and Etc/GMT+9 is behind UTC.
bool is_unambiguous(const std::string& zone) {
  return zone == "UTC" || (contains(zone, "/") && !zone.starts_with("Etc/GMT"));
}

TimeZone read_time_zone(Reader& reader, const Field* field, Course& course) {
  const std::string name = reader.text(field).value_or("");
  const bool exists = TimeZone::exists(name);
  if (name.empty() || (exists && is_unambiguous(name))) {
    course.timezone = name;
    return TimeZone{name};
  }
  reader.report(field->line,
                reader.mention(exists ? "unclear time zone" : "unknown time zone", name),
                TimeZone::exists("Asia/Seoul")
                    ? "use a name such as Asia/Seoul, America/New_York or UTC, with its capitals"
                    : "this machine has no list of time zones, so install the package tzdata");
  return TimeZone{"UTC"};  // It lets the times be checked for other mistakes.
}

}  // namespace

std::vector<std::string> problems_assigned(const Course& course, const std::string& name) {
  std::vector<std::string> names;
  for (const auto& [known, assignment] : course.assignments) {
    if (known == name) return assignment.problems;
    names.push_back(known);
  }
  throw UserError{fmt::format("the course has no assignment \"{}\"", name),
                  names.empty() ? "list it under `assignments:` in course.yaml"
                                : "choose one of: " + join(names, ", ")};
}

void read_assignments(Reader& reader, const Fields& fields, Course& course) {
  const TimeZone zone = read_time_zone(reader, fields["timezone"], course);
  for (const Field& entry : reader.entries(fields["assignments"], "hw1: [coin-change]")) {
    course.assignments[std::string{entry.key}] = read_assignment(reader, entry, course, zone);
  }
}

}  // namespace judge::course
