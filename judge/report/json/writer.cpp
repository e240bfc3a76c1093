#include "report/json/writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "report/common/writers.hpp"
#include "report/json/class_data.hpp"
#include "report/json/lists.hpp"
#include "report/json/similarity.hpp"
#include "report/json/values.hpp"

namespace judge::report {
namespace {

using report::json_of;

Json in_milliseconds(Duration time) {
  return json_number(static_cast<double>(time.count()) / 1000);
}
Json in_kilobytes(Bytes size) { return json_number(static_cast<double>(size.count) / 1024); }

void put_excerpt(Json& object, const std::string& key, const Excerpt& excerpt) {
  put_text(object, key, excerpt.text);
  const bool is_whole = excerpt.first_line == 1 && excerpt.first_column == 1 &&
                        !excerpt.cut_after && excerpt.total_bytes == excerpt.text.size();
  if (is_whole) return;
  object[key + "_window"] = {{"line", excerpt.first_line},
                             {"column", excerpt.first_column},
                             {"total_bytes", excerpt.total_bytes},
                             {"more", excerpt.cut_after}};
}

Json json_of(const TextPosition& at) {
  return {{"line", at.line}, {"column", at.column}, {"offset", at.offset}, {"length", at.length}};
}

Json json_of(const Difference& difference) {
  return {{"expected", json_of(difference.expected)}, {"output", json_of(difference.output)}};
}

void put_evidence(Json& object, const Evidence& evidence) {
  put_excerpt(object, "input", evidence.input);
  put_excerpt(object, "expected", evidence.expected);
  put_excerpt(object, "output", evidence.output);
  put_excerpt(object, "stderr", evidence.errors);
  if (evidence.difference) object["difference"] = json_of(*evidence.difference);
  put_text_if_any(object, "output_digest", evidence.output_digest);
  if (evidence.signal != 0) object["signal"] = evidence.signal;
  if (evidence.exit_code != 0) object["exit_code"] = evidence.exit_code;
  if (evidence.idle) object["idle"] = true;
  if (evidence.stack_overflow) object["stack_overflow"] = true;
  if (evidence.huge_arrays) object["huge_arrays"] = true;
  if (!evidence.args.empty()) object["args"] = evidence.args;
  for (const auto& [name, content] : evidence.files) {
    Json& file = object["files"].emplace_back();
    put_text(file, "name", name);
    put_excerpt(file, "content", content);
  }
  put_text_if_any(object, "code", evidence.code);
  put_text_if_any(object, "pattern", evidence.pattern);
  put_text_if_any(object, "input_name", evidence.input_name);
  put_text_if_any(object, "output_name", evidence.output_name);
}

Json json_of(const CaseResult& result) {
  Json object;
  put_text(object, "set", result.set);
  object["number"] = result.number;
  put_text(object, "name", result.name);
  object["verdict"] = code_of(result.verdict);
  object["credit"] = json_number(result.credit);
  if (result.weight != 1) object["weight"] = json_number(result.weight);
  if (result.voided) object["void"] = true;
  object["cpu_ms"] = in_milliseconds(result.usage.cpu);
  object["wall_ms"] = in_milliseconds(result.usage.wall);
  object["memory_kb"] = in_kilobytes(result.usage.memory);
  put_text(object, "message", result.message);
  if (result.evidence) put_evidence(object, *result.evidence);
  return object;
}

Json json_of(const SetResult& set) {
  Json object;
  put_text(object, "name", set.name);
  object["hidden"] = set.hidden;
  object["score"] = json_number(set.score);
  object["max_score"] = json_number(set.max_score);
  if (set.all_or_nothing) object["all_or_nothing"] = true;
  if (!set.unmet_needs.empty()) object["unmet_needs"] = set.unmet_needs;
  return object;
}

Json json_of(const Repair& repair) {
  auto edits = Json::array();
  for (const RepairEdit& edit : repair.edits) {
    Json& fields = edits.emplace_back();
    put_text(fields, "file", edit.file);
    fields["line"] = edit.line;
    put_text(fields, "before", edit.before);
    if (edit.after) put_text(fields, "after", *edit.after);
  }
  Json object{{"edits", std::move(edits)},
              {"inputs_passed", repair.inputs_passed},
              {"new_inputs", repair.new_inputs}};
  for (const std::string& change : repair.changes) object["changes"].push_back(printable(change));
  return object;
}

void put_explanations(Json& object, const SubmissionResult& submission) {
  object["hints"] = Json::array();
  for (const auto& hint : submission.hints) {
    put_text(object["hints"].emplace_back(Json{{"id", hint.id}}), "text", hint.text);
  }
  if (const auto& example = submission.counterexample) {
    auto& fields = object["counterexample"];
    put_text(fields, "input", example->input);
    put_text(fields, "expected", example->expected);
    put_text(fields, "output", example->output);
    fields["verdict"] = code_of(example->verdict);
    put_text(fields, "message", example->message);
    if (example->difference) fields["difference"] = json_of(*example->difference);
  }
  if (const auto& search = submission.search) {
    object["search"] = {{"seed", search->seed}, {"inputs_tried", search->inputs_tried}};
    put_text(object["search"], "note", search->note);
  }
  if (const auto& finding = submission.finding) {
    object["finding"] = {{"line", finding->line}};
    put_text(object["finding"], "text", finding->text);
    put_text_if_any(object["finding"], "file", finding->file);
  }
  if (submission.repair) object["repair"] = json_of(*submission.repair);
  put_text_if_any(object, "repair_note", submission.repair_note);
}

// Leaves out the cases, which write_json() appends one at a time.
Json json_of(const SubmissionResult& submission) {
  Json object;
  put_text(object, "path", submission.path);
  put_text(object, "file_name", submission.file_name);
  object["digest"] = submission.digest;
  put_student(object, submission.student);
  object["late"] = submission.late;
  put_hand_in(object, submission.hand_in);
  put_role(object, submission);
  put_text_if_any(object, "note", submission.note);
  put_text(object, "problem", submission.problem);
  put_text(object, "language", submission.language);
  put_text(object, "toolchain", submission.toolchain);
  put_text_if_any(object, "guessed_encoding", submission.guessed_encoding);
  object["limits"] = {{"time_ms", in_milliseconds(submission.limits.time)},
                      {"memory_kb", in_kilobytes(submission.limits.memory)},
                      {"output_kb", in_kilobytes(submission.limits.output)}};
  object["verdict"] = code_of(submission.verdict);
  put_text(object, "message", submission.message);
  object["score"] = json_number(submission.score);
  object["max_score"] = json_number(submission.max_score);
  if (submission.cases_not_run > 0) object["cases_not_run"] = submission.cases_not_run;
  if (submission.rounding != 0) object["rounding"] = submission.rounding;
  put_text(object, "compile_log", submission.compile_log);
  put_explanations(object, submission);
  object["sets"] = Json::array();
  for (const auto& set : submission.sets) object["sets"].push_back(json_of(set));
  put_text(object, "source", submission.source);
  object["files"] = Json::array();
  for (const HandedInFile& file : submission.files) {
    Json& fields = object["files"].emplace_back();
    put_text(fields, "name", file.name);
    put_text(fields, "path", file.path);
    fields["digest"] = file.digest;
    put_text_if_any(fields, "source", file.source);
  }
  return object;
}

Json json_of(const gradebook::Doubt& doubt) {
  Json object;
  put_text(object, "what", doubt.what);
  put_text(object, "fix", doubt.fix);
  return object;
}

Json json_of(const gradebook::Change& change) {
  Json object{{"kind", id_of(change.kind)}};
  put_text_if_any(object, "problem", change.problem);
  object["points"] = json_number(change.points);
  put_text(object, "why", change.why);
  return object;
}

Json json_of(const Grade* grade) {
  Json object;
  put_text(object, "student", grade->student().id);
  object["earned"] = json_number(grade->earned.score);
  object["total"] = json_number(grade->total.score);
  object["max"] = json_number(grade->total.max_score);
  object["adjustments"] = Json::array();
  for (const auto& change : grade->changes) object["adjustments"].push_back(json_of(change));
  object["doubts"] = Json::array();
  for (const auto& doubt : grade->doubts) object["doubts"].push_back(json_of(doubt));
  return object;
}

// Leaves out the lists, which write_json() appends one item at a time.
Json json_of(const Report& report) {
  Json object{{"format", report_format},
              {"judge", report.judge_version},
              {"sandbox", id_of(report.sandbox)},
              {"shard", nullptr}};
  if (const auto& shard = report.shard) {
    object["shard"] = {
        {"index", shard->index}, {"count", shard->count}, {"class_digest", shard->class_digest}};
  }
  put_text(object, "course", report.course);
  object["revealed"] = report.revealed;
  put_deadlines(object, report);
  object["problems"] = Json::object();
  for (const auto& [id, problem] : report.problems) {
    auto& fields = object["problems"][id];
    fields["digest"] = problem.digest;
    put_text_if_any(fields, "dependencies_digest", problem.dependencies_digest);
    put_text(fields, "title", problem.title);
    fields["points"] = json_number(problem.points);
    if (!problem.aliases.empty()) fields["aliases"] = problem.aliases;
    if (problem.withheld_points > 0)
      fields["withheld_points"] = json_number(problem.withheld_points);
    for (const auto& [name, input] : problem.inputs) {
      Json& item = fields["inputs"].emplace_back();
      put_text(item, "case", name);
      put_text(item, "input", input);
    }
  }
  return object;
}

}  // namespace

Json result_as_json(const SubmissionResult& submission) {
  Json object = json_of(submission);
  object["cases"] = Json::array();
  for (const CaseResult& result : submission.cases) object["cases"].push_back(json_of(result));
  return object;
}

std::string write_json(const RenderInput& input) {
  const auto& report = input.report;
  std::vector<const Grade*> students;
  std::vector<gradebook::Doubt> doubts_without_owner = input.grades.doubts;
  for (const auto& grade : input.grades.all) {
    if (grade.has_owner()) {
      students.push_back(&grade);
    } else {
      std::ranges::copy(grade.doubts, std::back_inserter(doubts_without_owner));
    }
  }

  std::string text;
  const auto append = [&](const auto& item) { text += serialise(json_of(item)); };
  open_object(text, json_of(report));
  const auto append_result = [&](const SubmissionResult& submission) {
    open_object(text, json_of(submission));
    append_list(text, "cases", submission.cases, "\n  ", append);
    text += '}';
  };
  append_list(text, "submissions", report.submissions, "\n ", append_result);
  append_list(text, "uncounted", report.uncounted, "\n ", append_result);
  append_list(text, "skipped", report.skipped, "\n ", append);
  append_list(text, "adjustments", report.adjustments, "\n ", append);
  append_list(text, "grades", students, "\n ", append);
  append_list(text, "doubts", doubts_without_owner, "\n ", append);
  if (report.similarity) append_similarity(text, *report.similarity);
  text += "}\n";
  return text;
}

}  // namespace judge::report
