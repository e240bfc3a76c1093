#include <fmt/format.h>

#include <memory>
#include <utility>

#include "report/escape.hpp"
#include "report/formats.hpp"
#include "report/json_fields.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::report {
namespace {

Excerpt read_excerpt(const Fields& fields, const std::string& key) {
  const auto window = fields.child(key + "_window");
  Excerpt excerpt{.text = fields.text(key),
                  .first_line = window.count("line", 1),
                  .first_column = window.count("column", 1),
                  .cut_after = window.flag("more")};
  excerpt.total_bytes = window.count("total_bytes", static_cast<double>(excerpt.text.size()));
  return excerpt;
}

TextPosition read_position(const Fields& at) {
  return {at.count("line", 1), at.count("column", 1), at.count("offset"), at.count("length")};
}

Evidence read_evidence(const Fields& fields) {
  Evidence evidence{.input = read_excerpt(fields, "input"),
                    .expected = read_excerpt(fields, "expected"),
                    .output = read_excerpt(fields, "output"),
                    .errors = read_excerpt(fields, "stderr"),
                    .output_digest = fields.text("output_digest"),
                    .signal = fields.count<int>("signal"),
                    .exit_code = fields.count<int>("exit_code"),
                    .idle = fields.flag("idle")};
  if (fields.has("difference")) {
    const auto difference = fields.child("difference");
    evidence.difference = {read_position(difference.child("expected")),
                           read_position(difference.child("output"))};
  }
  return evidence;
}

CaseResult read_case(const Fields& fields, const std::vector<CaseResult>& earlier) {
  CaseResult result{
      .set = fields.text("set"),
      .number = fields.count("number"),
      .name = fields.text("name"),
      .verdict = fields.verdict(),
      .usage = {fields.time("cpu_ms"), fields.time("wall_ms"), fields.size("memory_kb")},
      .message = fields.text("message")};
  if (!fields.has("number")) {
    const bool continues = !earlier.empty() && earlier.back().set == result.set;
    result.number = continues ? earlier.back().number + 1 : 1;
  }
  if (fields.has("input")) result.evidence = std::make_shared<Evidence>(read_evidence(fields));
  return result;
}

void read_explanations(const Fields& fields, SubmissionResult& submission) {
  for (const auto& hint : fields.list("hints")) {
    submission.hints.push_back({hint.text("id"), hint.text("text")});
  }
  if (const auto example = fields.child("counterexample"); fields.has("counterexample")) {
    submission.counterexample = {example.text("input"), example.text("expected"),
                                 example.text("output"), example.verdict(),
                                 example.text("message")};
  }
  if (const auto search = fields.child("search"); fields.has("search")) {
    submission.search = {search.count<std::uint32_t>("seed"), search.count("inputs_tried"),
                         search.text("note")};
  }
  if (const auto finding = fields.child("finding"); fields.has("finding")) {
    submission.finding = {finding.count<int>("line"), finding.text("text")};
  }
}

SubmissionResult read_submission(const Fields& fields, std::vector<CaseResult> cases) {
  const auto limits = fields.child("limits");
  SubmissionResult submission{
      .path = fields.text("path"),
      .file_name = fields.text("file_name"),
      .digest = fields.text("digest"),
      .student = {fields.text("student"), fields.text("student_name"), fields.text("lms"),
                  fields.text("upload_prefix"), fields.text("lms_id")},
      .late = fields.flag("late"),
      .note = fields.text("note"),
      .problem = fields.text("problem"),
      .language = fields.text("language"),
      .toolchain = fields.text("toolchain"),
      .limits = {limits.time("time_ms"), limits.size("memory_kb"), limits.size("output_kb")},
      .source = fields.text("source"),
      .verdict = fields.verdict(),
      .message = fields.text("message"),
      .score = fields.number("score"),
      .max_score = fields.number("max_score").value_or(0),
      .compile_log = fields.text("compile_log"),
      .cases = std::move(cases)};
  read_explanations(fields, submission);
  for (const auto& set : fields.list("sets")) {
    submission.sets.push_back({set.text("name"), set.flag("hidden"), set.number("score"),
                               set.number("max_score").value_or(0)});
  }
  return submission;
}

void read_heading(const Fields& fields, Report& report) {
  if (!fields.has("format") || !fields.has("submissions") || !fields.list("submissions").empty()) {
    throw BadReport{R"(it needs a "format" and a list of "submissions")"};
  }
  report.judge_version = fields.text("judge");
  report.sandbox = fields.text("sandbox");
  report.course = fields.text("course");
  report.revealed = fields.flag("revealed");
  if (const auto shard = fields.child("shard"); fields.has("shard")) {
    report.shard = {shard.count<int>("index"), shard.count<int>("count"),
                    shard.text("class_digest")};
    if (report.shard->index < 1 || report.shard->index > report.shard->count) {
      throw BadReport{"its shard's index is out of range"};
    }
  }
  for (const auto& [id, value] : fields.object("problems").items()) {
    const Fields problem{value};
    report.problems[id] = {problem.text("digest"), problem.text("title"),
                           problem.number("points").value_or(0)};
  }
}

// Takes each case, submission and skipped file from the parser as soon as it is whole, so that a
// large report is never in memory as JSON values.
class ReportCollector {
 public:
  explicit ReportCollector(const fs::path& file) : file_{file} {}

  // Returns whether the parser is to keep the value.
  bool take(int depth, Json::parse_event_t event, const Json& value) {
    constexpr int deepest = 32;
    if (depth > deepest) throw BadReport{"it is nested too deeply"};
    if (event == Json::parse_event_t::key && depth == 1) section_ = value.get<std::string>();
    if (event == Json::parse_event_t::key && depth == 3) member_ = value.get<std::string>();
    if (event == Json::parse_event_t::value && depth == 1 && section_ == "format") check(value);
    if (event != Json::parse_event_t::object_end) return true;

    if (section_ == "submissions" && depth == 4 && member_ == "cases") {
      cases_.push_back(read_case(Fields{value}, cases_));
    } else if (section_ == "submissions" && depth == 2) {
      report.submissions.push_back(read_submission(Fields{value}, std::exchange(cases_, {})));
    } else if (section_ == "skipped" && depth == 2) {
      const Fields file{value};
      report.skipped.push_back({file.text("path"), file.text("reason"), file.text("student")});
    } else {
      return true;
    }
    return false;
  }

  Report report;

 private:
  void check(const Json& format) const {
    if (!format.is_number_integer() || format < 1) throw BadReport{"its \"format\" is no version"};
    if (format > report_format) {
      throw UserError{{file_},
                      fmt::format("this report is in format {}, and this judge reads up to {}",
                                  format.dump(), report_format),
                      "use the judge that wrote it, or a newer one"};
    }
  }

  const fs::path& file_;
  std::string section_;
  std::string member_;
  std::vector<CaseResult> cases_;
};

}  // namespace

Report parse_report(std::string_view json, const fs::path& file) {
  const auto refusal = [&](std::string_view why) {
    return UserError{{file},
                     "this is not a judge report: " + one_line(why),
                     "give a file that `judge grade --report FILE.json` wrote"};
  };
  // PowerShell saves redirected output as UTF-16.
  if (json.starts_with("\xFF\xFE")) return parse_report(to_utf8(json), file);
  try {
    ReportCollector collector{file};
    const auto rest = Json::parse(json, [&](int depth, Json::parse_event_t event, Json& value) {
      return collector.take(depth, event, value);
    });
    read_heading(Fields{rest}, collector.report);
    return std::move(collector.report);
  } catch (const Json::parse_error& error) {
    if (trim(json).empty()) throw refusal("it is empty");
    throw refusal(error.byte > json.size() ? "it is cut short"
                                           : fmt::format("it is not JSON at byte {}", error.byte));
  } catch (const Json::out_of_range&) {
    throw refusal("a number is out of range");
  } catch (const BadReport& error) {
    throw refusal(error.what());
  }
}

Report read_report(const fs::path& file) {
  std::string json;
  try {
    json = read_file(file);
  } catch (const JudgeError& error) {
    throw UserError{error.what(), "give a file that `judge grade --report FILE.json` wrote"};
  }
  return parse_report(json, file);
}

}  // namespace judge::report
