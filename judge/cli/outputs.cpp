#include "cli/outputs.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <functional>
#include <map>

#include "cli/terminal.hpp"
#include "report/changes.hpp"
#include "report/feedback.hpp"
#include "report/formats.hpp"
#include "report/gradebook.hpp"
#include "report/paint.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::cli {
namespace {

struct ReportFile {
  report::Format format{};
  fs::path file{};
};

report::Format format_called(const std::string& name) {
  if (const auto format = report::format_named(name)) return *format;
  const auto guess = closest(name, report::format_names());
  throw UserError{fmt::format("there is no format \"{}\"", name),
                  guess ? fmt::format("did you mean {}?", *guess)
                        : "the formats are " + join(report::format_names(), ", ")};
}

ReportFile parse_report_file(const std::string& argument) {
  const auto equals = argument.find('=');
  if (equals != std::string::npos && argument.find_first_of("./") > equals) {
    return {format_called(argument.substr(0, equals)), argument.substr(equals + 1)};
  }
  if (const auto format = report::format_for_file(argument)) return {*format, argument};
  throw UserError{
      fmt::format("--report cannot tell a format from the name \"{}\"", argument),
      "end it in .json, .csv, .html, .xml, .md or .txt, or write FORMAT=FILE, as in junit=results"};
}

// Missing folders are created, so it is the nearest one that exists that must take a new file.
void check_can_create_in(fs::path folder, const fs::path& target) {
  std::error_code ignored;
  while (!fs::exists(folder, ignored) && folder.has_relative_path()) folder = folder.parent_path();
  if (!fs::is_directory(folder, ignored)) {
    throw UserError{
        {folder}, "this is a file, not a folder", "choose another place for the output"};
  }
  if (::access(folder.c_str(), W_OK | X_OK) != 0) {
    throw UserError{{target}, "this cannot be written", "choose a folder that you may write in"};
  }
}

void check_can_write(const fs::path& file) {
  if (file.empty()) throw UserError{"--report names no file", "write FORMAT=FILE"};
  std::error_code ignored;
  if (fs::is_directory(file, ignored) || !file.has_filename()) {
    throw UserError{{file}, "this is a folder", "name a file in it"};
  }
  if (!fs::is_other(file, ignored)) check_can_create_in(fs::absolute(file).parent_path(), file);
}

report::Sheet open_sheet(const fs::path& file) {
  try {
    return {read_file(file), file};
  } catch (const JudgeError& error) {
    throw UserError{error.what(), "give --gradebook the sheet that the LMS exported"};
  }
}

report::Classroom50Run classroom50_run() {
  const auto variable = [](const char* name) { return environment_variable(name).value_or(""); };
  return {.classroom = variable("CLASSROOM"),
          .assignment = variable("ASSIGNMENT"),
          .assignment_type = variable("ASSIGNMENT_TYPE"),
          .owner = environment_variable("OWNER").value_or(variable("USERNAME")),
          .submission = variable("SUBMISSION_TAG"),
          .commit = variable("COMMIT_URL"),
          .release = variable("RELEASE_URL"),
          .review = variable("REVIEW_URL")};
}

// Runs every step though some fail, and then reports them all.
class Attempts {
 public:
  void make(const std::function<void()>& step) {
    try {
      step();
    } catch (const UserError& error) {
      mistakes_.insert(mistakes_.end(), error.diagnostics().begin(), error.diagnostics().end());
    } catch (const std::exception& error) {
      failures_.emplace_back(error.what());
    }
  }

  void throw_if_any_failed() {
    if (mistakes_.empty() && failures_.empty()) return;
    if (mistakes_.empty()) throw JudgeError{join(failures_, "\n")};
    for (const auto& failure : failures_) mistakes_.push_back({.what = failure});
    throw UserError{mistakes_};
  }

 private:
  std::vector<Diagnostic> mistakes_;
  std::vector<std::string> failures_;
};

}  // namespace

void Outputs::add_to(CLI::App& command) {
  command_ = &command;
  const auto add = [&](const char* name, auto& value, const char* type, const std::string& help) {
    return command.add_option(name, value, help)
        ->type_name(type)
        ->allow_extra_args(false)
        ->group("Reports");
  };
  add("--format", format_, "FORMAT", "What to print: " + join(report::format_names(), ", "));
  add("--report", reports_, "[FORMAT=]FILE", "Write a file too, by its extension; may be repeated");
  add("--feedback", feedback_, "DIR", "Write a page for each student, named for upload");
  auto* sheet = add("--gradebook", gradebook_, "FILE",
                    "Fill the scores into a copy of the sheet that the LMS exported");
  add("--gradebook-column", gradebook_columns_, "[PROBLEM=]COLUMN",
      "The column to fill, if the sheet has several; may be repeated")
      ->needs(sheet);
  add("--gradebook-out", gradebook_copy_, "FILE", "Where the copy goes (default: NAME.graded.csv)")
      ->needs(sheet);
  add("--since", since_, "OLD.json", "Show whose verdict or score differs from that report");
  add("--pass-mark", pass_mark_, "PERCENT", "Exit 0 if every submission scores at least this");
}

std::string Outputs::given(const std::string& option) const {
  const auto* found = command_->get_option_no_throw(option);
  return found == nullptr || found->results().empty() ? "" : found->results().back();
}

fs::path Outputs::gradebook_copy() const {
  if (!gradebook_copy_.empty()) return gradebook_copy_;
  fs::path copy = gradebook_;
  return copy.replace_extension(".graded" + copy.extension().string());
}

void Outputs::check_targets() const {
  std::map<fs::path, std::string> uses;
  const auto claim = [&](const fs::path& file, const std::string& use) {
    std::error_code ignored;
    if (file.empty() || fs::is_other(file, ignored)) return;
    const auto path = fs::weakly_canonical(fs::absolute(file), ignored);
    const auto [earlier, fresh] = uses.emplace(path, use);
    if (fresh || path.empty()) return;
    throw UserError{{file},
                    fmt::format("{} would overwrite the file of {}", use, earlier->second),
                    "give each a name of its own"};
  };
  claim(gradebook_, "--gradebook");
  // The exported sheet often serves as the roster too.
  uses.emplace(fs::weakly_canonical(fs::absolute(fs::path{"."} / given("--roster"))), "--roster");
  for (const auto& argument : reports_) {
    const auto file = parse_report_file(argument).file;
    check_can_write(file);
    claim(file, "--report");
  }
  if (!gradebook_.empty()) {
    check_can_write(gradebook_copy());
    claim(gradebook_copy(), "the filled gradebook");
  }
  if (!feedback_.empty()) check_can_create_in(fs::absolute(feedback_), feedback_);
}

void Outputs::check() const {
  format_called(format_);
  if (pass_mark_ && !(*pass_mark_ >= 0 && *pass_mark_ <= 100)) {
    throw UserError{"--pass-mark is not from 0 to 100", "give a percentage, as in --pass-mark 60"};
  }
  const auto shard = given("--shard");
  if (!shard.empty() && shard != "1/1" && !(gradebook_.empty() && feedback_.empty())) {
    throw UserError{"a shard may hold only part of a student's work, so its totals are no grades",
                    "give --gradebook and --feedback to `judge merge` instead"};
  }
  if (!gradebook_.empty()) {
    report::choose_columns(open_sheet(gradebook_), gradebook_columns_, given("--assignment"));
  }
  check_targets();
  if (!since_.empty()) report::read_report(since_);
}

std::string Outputs::write_feedback(const Report& report) const {
  Attempts attempts;
  std::size_t pages = 0;
  report::write_feedback(report, [&](const std::string& name, const std::string& html) {
    attempts.make([&] { write_file_atomically(fs::path{feedback_} / name, html); });
    ++pages;
  });
  attempts.throw_if_any_failed();
  return report::paragraph(output_style(),
                           "Feedback: ", fmt::format("{} in {}", plural(pages, "page"), feedback_),
                           report::Ink::plain);
}

std::string Outputs::write_gradebook(const Report& report) const {
  auto sheet = open_sheet(gradebook_);
  const auto columns = report::choose_columns(sheet, gradebook_columns_, given("--assignment"));
  const auto filled = report::fill_gradebook(sheet, columns, report);
  write_file_atomically(gradebook_copy(), sheet.bytes());
  const report::Style style{.width = output_style().width};
  auto text = report::paragraph(
      style, "Gradebook: ", fmt::format("{} has {}", gradebook_copy().string(), filled.summary));
  for (const auto& remark : filled.remarks) text += report::paragraph(style, "  ", remark);
  return text;
}

void Outputs::write(const Report& report) const {
  const auto format = format_called(format_);
  const bool as_text = format == report::Format::text;
  const auto run = classroom50_run();
  Attempts attempts;
  // First, since a --report may be about to replace the earlier one.
  std::string changes;
  attempts.make([&] {
    if (since_.empty()) return;
    changes = report::draw_changes(as_text ? output_style() : report::Style{},
                                   report::read_report(since_), report, since_);
  });
  for (const auto& argument : reports_) {
    attempts.make([&] {
      const auto target = parse_report_file(argument);
      write_file_atomically(target.file, report::render(report, target.format, {}, run));
    });
  }
  std::string news;
  if (!feedback_.empty()) attempts.make([&] { news += write_feedback(report); });
  if (!gradebook_.empty()) attempts.make([&] { news += write_gradebook(report); });
  attempts.make([&] {
    print(report::render(report, format, output_style(), run));
    if (as_text && !changes.empty()) print("\n" + changes);
  });
  print_error((as_text ? "" : changes) + news);
  attempts.throw_if_any_failed();
}

ExitCode Outputs::exit_code(const Report& report) const {
  const auto& all = report.submissions;
  if (std::ranges::count(all, Verdict::judge_error, &SubmissionResult::verdict) > 0) {
    return ExitCode::judge_error;
  }
  const auto passes = [&](const SubmissionResult& one) {
    constexpr double slack = 1e-9;  // 0.07 * 100 is not 7 in binary.
    return one.verdict == Verdict::accepted ||
           (pass_mark_ && (one.max_score > 0 || *pass_mark_ == 0) &&
            one.score.value_or(0) * 100 + slack >= *pass_mark_ * one.max_score);
  };
  // One shard may well be empty, but a run that graded nothing has passed nothing.
  if (all.empty() && !report.shard) return ExitCode::failure;
  return std::ranges::all_of(all, passes) ? ExitCode::success : ExitCode::failure;
}

}  // namespace judge::cli
