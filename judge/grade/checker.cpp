#include "grade/checker.hpp"

#include <fmt/core.h>

#include "grade/verdicts.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::grade {
namespace {

constexpr std::size_t longest_message = 500;

std::optional<Verdict> verdict_for_code(Comparison::Protocol protocol, int code) {
  if (protocol == Comparison::Protocol::kattis) {
    if (code == 42) return Verdict::accepted;
    if (code == 43) return Verdict::wrong_answer;
    return std::nullopt;
  }
  if (code == 0) return Verdict::accepted;
  // testlib's codes for a wrong answer, a wrong format, extra output and missing output.
  if (code == 1 || code == 2 || code == 4 || code == 8) return Verdict::wrong_answer;
  return std::nullopt;
}

std::string_view explain_code(Comparison::Protocol protocol, int code) {
  if (protocol == Comparison::Protocol::kattis) {
    return "; in the kattis protocol 42 accepts and 43 rejects";
  }
  if (code == 3) return ", which reports a fault in itself or in the expected answer";
  if (code == 7) return ", which gives partial points; a case can only pass or fail";
  if (code == 42 || code == 43) return "; if it follows Kattis, set `protocol: kattis`";
  return "; in the testlib protocol 0 accepts, and 1 or 2 rejects";
}

// When the submission ends early, Python's input() raises an exception in the interactor. That is
// the submission's fault.
bool read_past_end_of_input(const sandbox::Outcome& outcome) {
  return died_of_exception(outcome) &&
         contains(outcome.errors, "\nEOFError: EOF when reading a line");
}

std::string on_one_line(std::string_view text) {
  const auto shown = printable(clip(trim(text), longest_message));
  return replace_all(replace_all(shown, "\n", " "), "\t", " ");
}

}  // namespace

CheckerRun::CheckerRun(const Comparison& rule, const toolchain::Program& program,
                       const Limits& limits, const CaseData& data, const Blob& output)
    : protocol_{rule.protocol}, interactive_{rule.interactor.has_value()} {
  const auto& tool = rule.interactor ? *rule.interactor : *rule.checker;
  name_ = fmt::format("the {} {}", rule.interactor ? "interactor" : "checker",
                      tool.source.filename().string());

  // A large blob is in a file already, and is not copied.
  std::vector<fs::path> files;
  const auto file_for = [&](const Blob& blob, const char* name) {
    files.push_back(blob.in_memory() ? folder_.path() / name : blob.file());
    if (blob.in_memory()) blob.save_to(files.back());
    return files.back().string();
  };
  const auto feedback = folder_.path() / "feedback";
  fs::create_directory(feedback);
  const auto input = file_for(data.input, "input");
  const auto answer = file_for(data.answer, "answer");

  const bool kattis = protocol_ == Comparison::Protocol::kattis;
  std::vector<std::string> args;
  if (kattis) {
    args = {input, answer, feedback.string() + "/"};
  } else {
    const auto second =
        rule.interactor ? (feedback / "result").string() : file_for(output, "output");
    args = {input, second, answer};
  }
  args.insert(args.end(), tool.args.begin(), tool.args.end());
  args.insert(args.end(), data.checker_args.begin(), data.checker_args.end());

  request_ = program.request(sandbox::Role::tool, limits, args);
  request_.readable.insert(request_.readable.end(), files.begin(), files.end());
  request_.writable = feedback;
  request_.idle_limit = limits.time;
  if (kattis) request_.input = output;
}

std::string CheckerRun::message(const sandbox::Outcome& outcome) const {
  std::string text;
  for (const char* name : {"teammessage.txt", "judgemessage.txt"}) {
    const auto file = folder_.path() / "feedback" / name;
    if (!fs::is_regular_file(fs::symlink_status(file))) continue;
    text += std::string{trim(Blob::from_file(file).slice(0, longest_message))} + "\n";
  }
  if (trim(text).empty()) text = outcome.errors;
  return on_one_line(text);
}

CaseRun CheckerRun::verdict(const sandbox::Outcome& outcome) const {
  const std::string said = message(outcome);
  const auto failed = [&](const std::string& how) {
    const std::string cause = name_ + " " + how;
    return CaseRun{.verdict = Verdict::judge_error,
                   .message = cause + (said.empty() ? "" : ": " + said),
                   .cause = cause};
  };
  if (outcome.ending != sandbox::Ending::exited) return failed(sandbox::describe(outcome));
  if (interactive_ && read_past_end_of_input(outcome)) {
    return {.verdict = Verdict::wrong_answer, .message = "ended before the dialogue was over"};
  }
  if (died_of_exception(outcome)) return failed("ended with an uncaught exception");

  const auto decided = verdict_for_code(protocol_, outcome.exit_code);
  if (!decided) {
    return failed(fmt::format("exited with code {}{}", outcome.exit_code,
                              explain_code(protocol_, outcome.exit_code)));
  }
  if (decided == Verdict::accepted) return {.verdict = *decided, .credit = 1, .message = said};
  return {.verdict = *decided, .message = said.empty() ? "rejected, with no reason given" : said};
}

}  // namespace judge::grade
