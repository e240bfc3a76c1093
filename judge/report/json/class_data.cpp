#include "report/json/class_data.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace judge::report {
namespace {

// These are in the order of their enums.
constexpr auto identities =
    std::to_array<std::string_view>({"assumed", "listed", "unknown", "anonymous", "group"});
constexpr auto roles = std::to_array<std::string_view>({"own", "rival", "adjusted"});
constexpr auto skip_kinds = std::to_array<std::string_view>(
    {"irrelevant", "unused", "document", "unopened", "source", "uncounted"});

template <typename Enum, std::size_t count>
Enum read_enum(const Fields& fields, const std::string& key,
               const std::array<std::string_view, count>& names) {
  if (!fields.has(key)) return {};
  const auto* found = std::ranges::find(names, fields.text(key));
  if (found == names.end()) throw BadReport{fmt::format("\"{}\" has an unknown value", key)};
  return static_cast<Enum>(found - names.begin());
}

void put_time(Json& object, const char* key, const std::optional<Timestamp>& time) {
  if (time) object[key] = to_iso(*time);
}

std::optional<Timestamp> read_time(const Fields& fields, const std::string& key) {
  if (!fields.has(key)) return std::nullopt;
  if (const auto time = parse_timestamp(fields.text(key))) return time;
  throw BadReport{fmt::format("\"{}\" is no time", key)};
}

void put_list(Json& object, const char* key, const std::vector<std::string>& texts) {
  if (!texts.empty()) object[key] = texts;
}

// Reports of version 0.1.0 have this only in the words of a note.
Identity identity_in_old_report(const std::string& note) {
  const bool unknown =
      contains(note, "not on the roster") || contains(note, "the roster cannot tell");
  return unknown ? Identity::unknown : Identity::assumed;
}

// Reports of version 0.1.0 have this only in the words of the reason.
SkipKind kind_in_old_report(const std::string& reason) {
  const auto has_any = [&](std::initializer_list<const char*> parts) {
    return std::ranges::any_of(parts, [&](const char* part) { return contains(reason, part); });
  };
  if (reason.starts_with("not source code")) return SkipKind::document;
  if (has_any({"mention no problem", "fits more than one", "does not fit --layout"}))
    return SkipKind::source;
  const bool unopened = reason.starts_with("this ") ||
                        has_any({"archive", "password", "cannot be read", "larger than"});
  return unopened ? SkipKind::unopened : SkipKind::irrelevant;
}

}  // namespace

void put_student(Json& object, const Student& student) {
  put_text_or_null(object, "student", student.id);
  put_text_or_null(object, "student_name", student.name);
  put_text_if_any(object, "lms", std::string{id_of(student.lms)});
  put_text_if_any(object, "lms_id", student.lms_id);
  put_text_if_any(object, "upload_prefix", student.upload_prefix);
  put_list(object, "other_ids", student.other_ids);
  object["identity"] = identities.at(static_cast<std::size_t>(student.identity));
  for (const Student& member : student.members)
    put_student(object["members"].emplace_back(), member);
}

Student read_student(const Fields& fields) {
  Student student{.id = fields.text("student"),
                  .name = fields.text("student_name"),
                  .lms = parse_lms(fields.text("lms")).value_or(Lms::none),
                  .upload_prefix = fields.text("upload_prefix"),
                  .lms_id = fields.text("lms_id"),
                  .identity = fields.has("identity")
                                  ? read_enum<Identity>(fields, "identity", identities)
                                  : identity_in_old_report(fields.text("note")),
                  .other_ids = fields.texts("other_ids")};
  for (const Fields& member : fields.list("members"))
    student.members.push_back(read_student(member));
  return student;
}

void put_hand_in(Json& object, const HandIn& hand_in) {
  put_time(object, "handed_in", hand_in.time);
  if (hand_in.upload != 0) object["upload"] = hand_in.upload;
  put_list(object, "possible_owners", hand_in.possible_owners);
}

HandIn read_hand_in(const Fields& fields) {
  // Some sites' upload numbers are too large for count().
  const double upload = fields.number("upload", 9e18).value_or(0);
  return {read_time(fields, "handed_in"), static_cast<long long>(upload),
          fields.texts("possible_owners")};
}

void put_role(Json& object, const SubmissionResult& result) {
  if (result.role != Role::own) object["role"] = roles.at(static_cast<std::size_t>(result.role));
  if (result.copy_of) put_text(object, "copy_of", *result.copy_of);
}

void read_role(const Fields& fields, SubmissionResult& result) {
  result.role = read_enum<Role>(fields, "role", roles);
  if (fields.has("copy_of")) result.copy_of = fields.text("copy_of");
}

Json json_of(const SkippedFile& file) {
  Json object;
  put_text(object, "path", file.path);
  put_text(object, "reason", file.reason);
  put_text_if_any(object, "student", file.student);
  object["kind"] = skip_kinds.at(static_cast<std::size_t>(file.kind));
  put_text_if_any(object, "file_name", file.file_name);
  put_text_if_any(object, "problem", file.problem);
  put_hand_in(object, file.hand_in);
  return object;
}

SkippedFile read_skipped_file(const Fields& fields) {
  SkippedFile file{.path = fields.text("path"),
                   .reason = fields.text("reason"),
                   .student = fields.text("student"),
                   .kind = read_enum<SkipKind>(fields, "kind", skip_kinds),
                   .file_name = fields.text("file_name"),
                   .problem = fields.text("problem"),
                   .hand_in = read_hand_in(fields)};
  if (fields.has("kind")) return file;
  file.kind = kind_in_old_report(file.reason);
  file.file_name = last_part(file.path);
  return file;
}

void put_deadlines(Json& object, const Report& report) {
  put_text_if_any(object, "timezone", report.timezone);
  put_text_if_any(object, "assignment", report.assignment);
  put_list(object, "other_work", report.other_work);
  for (const auto& [name, assignment] : report.assignments) {
    Json& fields = object["assignments"][name];
    fields["problems"] = assignment.problems;
    put_time(fields, "due", assignment.due);
    const LatePolicy& late = assignment.late;
    if (late == LatePolicy{}) continue;
    fields["late"] = {{"per_day", json_number(late.per_day)},
                      {"once", json_number(late.once)},
                      {"grace_s", late.grace.count()}};
    if (late.until) fields["late"]["until_s"] = late.until->count();
  }
}

void read_deadlines(const Fields& fields, Report& report) {
  using std::chrono::seconds;
  report.timezone = fields.text("timezone");
  report.assignment = fields.text("assignment");
  report.other_work = fields.texts("other_work");
  for (const auto& [name, value] : fields.object("assignments").items()) {
    const Fields assignment{value};
    const Fields late = assignment.child("late");
    LatePolicy policy{.per_day = late.number("per_day", 100).value_or(0),
                      .once = late.number("once", 100).value_or(0),
                      .grace = seconds{late.count<seconds::rep>("grace_s")}};
    if (late.has("until_s")) policy.until = seconds{late.count<seconds::rep>("until_s")};
    report.assignments[name] = {assignment.texts("problems"), read_time(assignment, "due"), policy};
  }
}

Json json_of(const Adjustment& entry) {
  Json object = Json::object();
  put_text_if_any(object, "student", entry.student);
  put_list(object, "group", entry.group);
  put_text_if_any(object, "assignment", entry.assignment);
  put_text_if_any(object, "problem", entry.problem);
  put_time(object, "due", entry.due);
  put_time(object, "handed_in", entry.handed_in);
  if (entry.add) object["add"] = json_number(entry.add);
  if (entry.score) object["score"] = json_number(entry.score);
  if (entry.excused) object["excused"] = true;
  put_text_if_any(object, "file", entry.file);
  if (entry.ignore) object["ignore"] = true;
  put_text_if_any(object, "why", entry.why);
  return object;
}

Adjustment read_adjustment(const Fields& fields) {
  constexpr double most_points = 1e12;
  return {.student = fields.text("student"),
          .group = fields.texts("group"),
          .assignment = fields.text("assignment"),
          .problem = fields.text("problem"),
          .due = read_time(fields, "due"),
          .handed_in = read_time(fields, "handed_in"),
          .add = fields.signed_number("add", most_points),
          .score = fields.number("score"),
          .excused = fields.flag("excused"),
          .file = fields.text("file"),
          .ignore = fields.flag("ignore"),
          .why = fields.text("why")};
}

}  // namespace judge::report
