#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <pugixml.hpp>
#include <sstream>
#include <utility>

#include "model/score.hpp"
#include "report/common/case_summary.hpp"
#include "report/common/escape.hpp"
#include "report/common/labels.hpp"
#include "report/common/writers.hpp"
#include "report/terminal/details.hpp"
#include "support/text.hpp"

namespace judge::report {
namespace {

// GitLab refuses a file of 30 MB. After this many bytes of evidence, failures get only a message.
constexpr std::size_t junit_evidence_budget = 4 << 20;
// For the same reason, a run of more cases than this gets a test for each set instead.
constexpr std::size_t most_junit_cases = 80'000;

// What one JUnit test stands for.
enum class TestUnit { each_case, each_set };

struct Counts {
  std::size_t tests = 0;
  std::size_t failures = 0;
  std::size_t errors = 0;
  std::size_t skipped = 0;
  Duration time{};

  void add(Verdict verdict, Duration used) {
    ++tests;
    time += used;
    if (verdict == Verdict::skipped) ++skipped;
    if (is_failure(verdict)) ++(verdict == Verdict::judge_error ? errors : failures);
  }
};

// one_line() leaves no character that XML forbids.
void set_attribute(pugi::xml_node node, const char* name, std::string_view value) {
  node.append_attribute(name) = one_line(value).c_str();
}

void mark_skipped(pugi::xml_node test, const SubmissionResult& submission,
                  const CaseResult& result) {
  const auto skipped = test.append_child("skipped");
  const auto set = std::ranges::find(submission.sets, result.set, &SetResult::name);
  if (!result.voided && set != submission.sets.end() && !set->unmet_needs.empty()) {
    set_attribute(skipped, "message", as_sentence(describe_unmet_needs(*set, {})));
  }
  if (!result.voided) return;
  set_attribute(skipped, "message", result.message.empty() ? "Void" : "Void: " + result.message);
}

std::string in_seconds(Duration time) {
  return fmt::format("{:.4f}", std::chrono::duration<double>{time}.count());
}

std::vector<std::pair<const char*, std::string>> attributes_of(const Counts& counts) {
  return {{"tests", fmt::to_string(counts.tests)},
          {"failures", fmt::to_string(counts.failures)},
          {"errors", fmt::to_string(counts.errors)},
          {"skipped", fmt::to_string(counts.skipped)},
          {"time", in_seconds(counts.time)}};
}

// Writes one suite at a time, so that a whole class is never in memory as an XML tree.
class JunitWriter {
 public:
  void add(const SubmissionResult& submission, TestUnit unit) {
    pugi::xml_document document;
    auto suite = document.append_child("testsuite");
    auto name = label_of(submission);
    // GitLab keeps only the first of tests with equal names.
    if (const auto seen = ++names_[name]; seen > 1) name += fmt::format(" ({})", seen);
    set_attribute(suite, "name", name);
    add_properties(suite.append_child("properties"), submission);

    Counts counts;
    auto explanations = draw_explanations({}, submission);
    const auto add_case = [&](const CaseResult& result, std::string_view label, std::string body) {
      counts.add(result.verdict, result.usage.cpu);
      all_.add(result.verdict, result.usage.cpu);
      auto node = suite.append_child("testcase");
      // Jenkins splits a class name at its last dot.
      set_attribute(node, "classname", name + "." + replace_all(result.set, ".", "_"));
      set_attribute(node, "name", label);
      set_attribute(node, "time", in_seconds(result.usage.cpu));
      if (result.verdict == Verdict::skipped) mark_skipped(node, submission, result);
      if (!is_failure(result.verdict)) return;
      auto fault = node.append_child(result.verdict == Verdict::judge_error ? "error" : "failure");
      set_attribute(fault, "type", code_of(result.verdict));
      set_attribute(fault, "message", describe(result));
      if (body.empty()) body = describe(result);
      fault.text() = printable(body).c_str();
    };

    if (is_failure(submission.verdict) && summarise_cases(submission).first_failure == nullptr) {
      add_case({.set = "submission", .verdict = submission.verdict, .message = submission.message},
               submission.problem, draw_details({}, submission));
      explanations.clear();
    }
    const auto add_test = [&](const CaseResult& result, std::string_view label) {
      const bool failed = is_failure(result.verdict);
      add_case(result, label,
               failed ? join_blocks({evidence_of(result), std::exchange(explanations, {})}) : "");
    };
    if (unit == TestUnit::each_case) {
      for (const auto& result : submission.cases) add_test(result, label_of(result));
    } else if (!submission.cases.empty()) {
      for (const auto& set : submission.sets) {
        const auto sum = summarise_cases(submission, &set);
        const bool all_void = sum.all_void();
        const CaseResult rest{.set = set.name,
                              .verdict = all_void ? Verdict::skipped : sum.verdict,
                              .voided = all_void,
                              .usage = sum.peak};
        add_test(sum.first_failure != nullptr ? *sum.first_failure : rest, set.name);
      }
    }
    if (!explanations.empty()) {
      suite.append_child("system-out").text() = printable(explanations).c_str();
    }
    for (const auto& [key, value] : attributes_of(counts)) set_attribute(suite, key, value);
    suite.print(suites_, " ", pugi::format_indent, pugi::encoding_utf8, 1);
  }

  std::string finish() const {
    std::string text = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"judge\"";
    for (const auto& [key, value] : attributes_of(all_)) {
      text += fmt::format(" {}=\"{}\"", key, value);
    }
    return escape_ci_commands(text + ">\n" + suites_.str() + "</testsuites>\n", Syntax::markup);
  }

 private:
  static void add_properties(pugi::xml_node list, const SubmissionResult& submission) {
    const auto add = [&](std::string_view name, std::string_view value) {
      auto property = list.append_child("property");
      set_attribute(property, "name", name);
      set_attribute(property, "value", value);
    };
    add("path", submission.path);
    add("verdict", code_of(submission.verdict));
    add("score", submission.score ? format_score(*submission.score) : "");
    add("max_score", format_score(submission.max_score));
  }

  std::string evidence_of(const CaseResult& result) {
    if (evidence_size_ > junit_evidence_budget) {
      return describe(result) + "\n";
    }
    auto text = draw_case({}, result);
    evidence_size_ += text.size();
    return text;
  }

  std::ostringstream suites_;
  std::map<std::string, int> names_;
  Counts all_;
  std::size_t evidence_size_ = 0;
};

}  // namespace

std::string write_junit(const RenderInput& input) {
  std::size_t cases = 0;
  for (const auto& submission : input.report.submissions) cases += submission.cases.size();
  JunitWriter writer;
  for (const auto& submission : input.report.submissions) {
    writer.add(submission, cases > most_junit_cases ? TestUnit::each_set : TestUnit::each_case);
  }
  return writer.finish();
}

}  // namespace judge::report
