#include "report/json/reader.hpp"

#include <fmt/format.h>

#include <map>
#include <memory>
#include <utility>

#include "report/common/escape.hpp"
#include "report/json/class_data.hpp"
#include "report/json/similarity.hpp"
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

std::optional<Difference> read_difference(const Fields& fields) {
  if (!fields.has("difference")) return std::nullopt;
  const auto difference = fields.child("difference");
  return Difference{read_position(difference.child("expected")),
                    read_position(difference.child("output"))};
}

Evidence read_evidence(const Fields& fields) {
  std::map<std::string, Excerpt> files;
  for (const auto& file : fields.list("files"))
    files[file.text("name")] = read_excerpt(file, "content");
  return {.input = read_excerpt(fields, "input"),
          .expected = read_excerpt(fields, "expected"),
          .output = read_excerpt(fields, "output"),
          .errors = read_excerpt(fields, "stderr"),
          .difference = read_difference(fields),
          .output_digest = fields.text("output_digest"),
          .signal = fields.count<int>("signal"),
          .exit_code = fields.count<int>("exit_code"),
          .idle = fields.flag("idle"),
          .stack_overflow = fields.flag("stack_overflow"),
          .huge_arrays = fields.flag("huge_arrays"),
          .args = fields.texts("args"),
          .files = std::move(files),
          .code = fields.text("code"),
          .pattern = fields.text("pattern"),
          .input_name = fields.text("input_name"),
          .output_name = fields.text("output_name")};
}

CaseResult read_case(const Fields& fields, const std::vector<CaseResult>& earlier) {
  CaseResult result{
      .set = fields.text("set"),
      .number = fields.count("number"),
      .name = fields.text("name"),
      .verdict = fields.verdict(),
      .weight = fields.number("weight").value_or(1),
      .voided = fields.flag("void"),
      .usage = {fields.time("cpu_ms"), fields.time("wall_ms"), fields.size("memory_kb")},
      .message = fields.text("message")};
  // Older reports may lack the credit and the number.
  result.credit = fields.number("credit", 1).value_or(result.verdict == Verdict::accepted ? 1 : 0);
  if (!fields.has("number")) {
    const bool continues = !earlier.empty() && earlier.back().set == result.set;
    result.number = continues ? earlier.back().number + 1 : 1;
  }
  if (fields.has("input")) result.evidence = std::make_shared<Evidence>(read_evidence(fields));
  return result;
}

Repair read_repair(const Fields& fields) {
  Repair repair{.changes = fields.texts("changes"),
                .inputs_passed = fields.count("inputs_passed"),
                .new_inputs = fields.count("new_inputs")};
  for (const auto& edit : fields.list("edits")) {
    repair.edits.push_back({edit.text("file"), edit.count<int>("line"), edit.text("before")});
    if (edit.has("after")) repair.edits.back().after = edit.text("after");
  }
  return repair;
}

void read_explanations(const Fields& fields, SubmissionResult& submission) {
  for (const auto& hint : fields.list("hints")) {
    submission.hints.push_back({hint.text("id"), hint.text("text")});
  }
  if (const auto example = fields.child("counterexample"); fields.has("counterexample")) {
    submission.counterexample = {example.text("input"),   example.text("expected"),
                                 example.text("output"),  example.verdict(),
                                 example.text("message"), read_difference(example)};
  }
  if (const auto search = fields.child("search"); fields.has("search")) {
    submission.search = {search.count<std::uint32_t>("seed"), search.count("inputs_tried"),
                         search.text("note")};
  }
  if (const auto finding = fields.child("finding"); fields.has("finding")) {
    submission.finding = {finding.count<int>("line"), finding.text("text"), finding.text("file")};
  }
  if (fields.has("repair")) submission.repair = read_repair(fields.child("repair"));
  submission.repair_note = fields.text("repair_note");
}

SubmissionResult read_submission(const Fields& fields, std::vector<CaseResult> cases) {
  const auto limits = fields.child("limits");
  SubmissionResult submission{
      .path = fields.text("path"),
      .file_name = fields.text("file_name"),
      .digest = fields.text("digest"),
      .student = read_student(fields),
      .late = fields.flag("late"),
      .note = fields.text("note"),
      .hand_in = read_hand_in(fields),
      .problem = fields.text("problem"),
      .language = fields.text("language"),
      .toolchain = fields.text("toolchain"),
      .limits = {limits.time("time_ms"), limits.size("memory_kb"), limits.size("output_kb")},
      .source = fields.text("source"),
      .guessed_encoding = fields.text("guessed_encoding"),
      .verdict = fields.verdict(),
      .message = fields.text("message"),
      .cases_not_run = fields.count<std::size_t>("cases_not_run"),
      .score = fields.number("score"),
      .max_score = fields.number("max_score").value_or(0),
      .rounding = fields.signed_number("rounding", 1).value_or(0),
      .compile_log = fields.text("compile_log"),
      .cases = std::move(cases)};
  for (const auto& file : fields.list("files")) {
    submission.files.push_back(
        {file.text("name"), file.text("digest"), file.text("source"), file.text("path")});
  }
  read_role(fields, submission);
  read_explanations(fields, submission);
  for (const auto& set : fields.list("sets")) {
    submission.sets.push_back({set.text("name"), set.flag("hidden"), set.number("score"),
                               set.number("max_score").value_or(0), set.flag("all_or_nothing"),
                               set.texts("unmet_needs")});
  }
  return submission;
}

// Reads what ReportCollector left. It has taken every object out of "submissions", so anything
// that is still in that list is a mistake.
void read_heading(const Fields& fields, Report& report) {
  if (!fields.has("format") || !fields.has("submissions") || !fields.list("submissions").empty()) {
    throw BadReport{R"(it needs a "format" and a list of "submissions")"};
  }
  report.judge_version = fields.text("judge");
  report.sandbox = fields.text("sandbox") == id_of(SandboxLevel::partial) ? SandboxLevel::partial
                                                                          : SandboxLevel::full;
  report.course = fields.text("course");
  report.revealed = fields.flag("revealed");
  read_deadlines(fields, report);
  report.similarity = read_similarity(fields);
  if (const auto shard = fields.child("shard"); fields.has("shard")) {
    report.shard = {shard.count<int>("index"), shard.count<int>("count"),
                    shard.text("class_digest")};
    if (report.shard->index < 1 || report.shard->index > report.shard->count) {
      throw BadReport{"its shard's index is out of range"};
    }
  }
  for (const auto& [id, value] : fields.object("problems").items()) {
    const Fields problem{value};
    auto& summary = report.problems[id];
    summary = {.digest = problem.text("digest"),
               .title = problem.text("title"),
               .points = problem.number("points").value_or(0),
               .aliases = problem.texts("aliases"),
               .withheld_points = problem.number("withheld_points").value_or(0),
               .dependencies_digest = problem.text("dependencies_digest")};
    for (const auto& item : problem.list("inputs")) {
      summary.inputs[item.text("case")] = item.text("input");
    }
  }
}

// Takes each item of the long lists from the parser as soon as it is whole, so that a
// large report is never in memory as JSON values.
class ReportCollector {
 public:
  explicit ReportCollector(const fs::path& file) : file_{file} {}

  // Returns whether the parser is to keep the value. Grades are dropped unread.
  bool take(int depth, Json::parse_event_t event, const Json& value) {
    constexpr int deepest = 32;
    if (depth > deepest) throw BadReport{"it is nested too deeply"};
    if (event == Json::parse_event_t::key && depth == 1) section_ = value.get<std::string>();
    if (event == Json::parse_event_t::key && depth == 3) member_ = value.get<std::string>();
    if (event == Json::parse_event_t::value && depth == 1 && section_ == "format") {
      check_format(value);
    }
    if (event != Json::parse_event_t::object_end) return true;

    const bool in_results = section_ == "submissions" || section_ == "uncounted";
    if (in_results && depth == 4 && member_ == "cases") {
      cases_.push_back(read_case(Fields{value}, cases_));
    } else if (in_results && depth == 2) {
      (section_ == "submissions" ? report.submissions : report.uncounted)
          .push_back(read_submission(Fields{value}, std::exchange(cases_, {})));
    } else if (section_ == "skipped" && depth == 2) {
      report.skipped.push_back(read_skipped_file(Fields{value}));
    } else if (section_ == "adjustments" && depth == 2) {
      report.adjustments.push_back(read_adjustment(Fields{value}));
    } else if (section_ != "grades" || depth != 2) {
      return true;
    }
    return false;
  }

  Report report;

 private:
  void check_format(const Json& format) const {
    if (!format.is_number_integer() || format < 1) throw BadReport{"its \"format\" is no version"};
    if (format > report_format) {
      throw UserError{{file_},
                      fmt::format("this report is in format {}, and this judge reads up to {}",
                                  format.dump(), report_format),
                      "use the judge that wrote it, or a newer one"};
    }
  }

  const fs::path& file_;
  std::string section_;  // The report's member that is being parsed.
  std::string member_;   // The submission's member that is being parsed.
  std::vector<CaseResult> cases_;
};

}  // namespace

Report parse_report(std::string_view bytes, const fs::path& file) {
  const auto refusal = [&](std::string_view why) {
    return UserError{{file},
                     "this is not a judge report: " + one_line(why),
                     "give a file that `judge grade --report FILE.json` wrote"};
  };
  // PowerShell saves redirected output as UTF-16. A report in UTF-8 is parsed without a copy.
  const auto decoded = is_utf8(bytes) ? DecodedText{} : decode_text(bytes, "UTF-8");
  const std::string_view json = decoded.encoding.empty() ? bytes : decoded.text;
  try {
    ReportCollector collector{file};
    const auto rest = Json::parse(json, [&](int depth, Json::parse_event_t event, Json& value) {
      return collector.take(depth, event, value);
    });
    if (decoded.guessed) throw BadReport{"it is not valid " + decoded.encoding};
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
  std::string bytes;
  try {
    bytes = read_file(file);
  } catch (const JudgeError& error) {
    throw UserError{error.what(), "give a file that `judge grade --report FILE.json` wrote"};
  }
  return parse_report(bytes, file);
}

}  // namespace judge::report
