#include <fmt/format.h>

#include "report/json_values.hpp"
#include "report/writers.hpp"
#include "support/encoding.hpp"

namespace judge::report {
namespace {

// JSON cannot hold bytes that are not UTF-8, so such a text gets an exact twin, KEY_hex.
void put_text(Json& object, const std::string& key, const std::string& bytes) {
  object[key] = bytes;
  if (is_utf8(bytes)) return;
  std::string hex;
  for (const char c : bytes) hex += fmt::format("{:02x}", static_cast<unsigned char>(c));
  object[key + "_hex"] = hex;
}

void put_text_or_null(Json& object, const std::string& key, const std::string& bytes) {
  put_text(object, key, bytes);
  if (bytes.empty()) object[key] = nullptr;
}

void put_text_if_any(Json& object, const std::string& key, const std::string& bytes) {
  if (!bytes.empty()) put_text(object, key, bytes);
}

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

void put_evidence(Json& object, const Evidence& evidence) {
  put_excerpt(object, "input", evidence.input);
  put_excerpt(object, "expected", evidence.expected);
  put_excerpt(object, "output", evidence.output);
  put_excerpt(object, "stderr", evidence.errors);
  if (evidence.difference) {
    object["difference"] = {{"expected", json_of(evidence.difference->expected)},
                            {"output", json_of(evidence.difference->output)}};
  }
  put_text_if_any(object, "output_digest", evidence.output_digest);
  if (evidence.signal != 0) object["signal"] = evidence.signal;
  if (evidence.exit_code != 0) object["exit_code"] = evidence.exit_code;
  if (evidence.idle) object["idle"] = true;
}

Json json_of(const CaseResult& result) {
  Json object;
  put_text(object, "set", result.set);
  object["number"] = result.number;
  put_text(object, "name", result.name);
  object["verdict"] = code_of(result.verdict);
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
  return object;
}

Json json_of(const SkippedFile& file) {
  Json object;
  put_text(object, "path", file.path);
  put_text(object, "reason", file.reason);
  put_text_if_any(object, "student", file.student);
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
  }
  if (const auto& search = submission.search) {
    object["search"] = {{"seed", search->seed}, {"inputs_tried", search->inputs_tried}};
    put_text(object["search"], "note", search->note);
  }
  if (const auto& finding = submission.finding) {
    object["finding"] = {{"line", finding->line}};
    put_text(object["finding"], "text", finding->text);
  }
}

// All but its cases.
Json json_of(const SubmissionResult& submission) {
  Json object;
  put_text(object, "path", submission.path);
  put_text(object, "file_name", submission.file_name);
  object["digest"] = submission.digest;
  put_text_or_null(object, "student", submission.student.id);
  put_text_or_null(object, "student_name", submission.student.name);
  put_text_if_any(object, "lms", submission.student.lms);
  put_text_if_any(object, "lms_id", submission.student.lms_id);
  put_text_if_any(object, "upload_prefix", submission.student.upload_prefix);
  object["late"] = submission.late;
  put_text_if_any(object, "note", submission.note);
  put_text(object, "problem", submission.problem);
  put_text(object, "language", submission.language);
  put_text(object, "toolchain", submission.toolchain);
  object["limits"] = {{"time_ms", in_milliseconds(submission.limits.time)},
                      {"memory_kb", in_kilobytes(submission.limits.memory)},
                      {"output_kb", in_kilobytes(submission.limits.output)}};
  object["verdict"] = code_of(submission.verdict);
  put_text(object, "message", submission.message);
  object["score"] = json_number(submission.score);
  object["max_score"] = json_number(submission.max_score);
  put_text(object, "compile_log", submission.compile_log);
  put_explanations(object, submission);
  object["sets"] = Json::array();
  for (const auto& set : submission.sets) object["sets"].push_back(json_of(set));
  put_text(object, "source", submission.source);
  return object;
}

// All but its lists.
Json json_of(const Report& report) {
  Json object{{"format", report_format},
              {"judge", report.judge_version},
              {"sandbox", report.sandbox},
              {"shard", nullptr}};
  if (const auto& shard = report.shard) {
    object["shard"] = {
        {"index", shard->index}, {"count", shard->count}, {"class_digest", shard->class_digest}};
  }
  put_text(object, "course", report.course);
  object["revealed"] = report.revealed;
  object["problems"] = Json::object();
  for (const auto& [id, problem] : report.problems) {
    auto& fields = object["problems"][id];
    fields["digest"] = problem.digest;
    put_text(fields, "title", problem.title);
    fields["points"] = json_number(problem.points);
  }
  return object;
}

// Leaves the object open, so that a long list can follow without being built in memory.
void open_object(std::string& text, const Json& object) {
  text += serialise(object);
  text.pop_back();
}

template <typename Item, typename Write>
void append_list(std::string& text, std::string_view key, const std::vector<Item>& items,
                 std::string_view line_start, const Write& write) {
  text += fmt::format(",\"{}\":[", key);
  for (const auto& item : items) {
    text.append(&item == items.data() ? "" : ",").append(line_start);
    write(item);
  }
  text += ']';
}

}  // namespace

std::string write_json(const Report& report) {
  std::string text;
  const auto append = [&](const auto& item) { text += serialise(json_of(item)); };
  open_object(text, json_of(report));
  append_list(text, "submissions", report.submissions, "\n ", [&](const auto& submission) {
    open_object(text, json_of(submission));
    append_list(text, "cases", submission.cases, "\n  ", append);
    text += '}';
  });
  append_list(text, "skipped", report.skipped, "\n ", append);
  text += "}\n";
  return text;
}

}  // namespace judge::report
