#include <set>
#include <utility>

#include "cli/command.hpp"
#include "cli/common.hpp"
#include "cli/output_paths.hpp"
#include "cli/report_target.hpp"
#include "cli/run_plan.hpp"
#include "cli/similarity_options.hpp"
#include "cli/terminal.hpp"
#include "course/loader.hpp"
#include "report/common/escape.hpp"
#include "report/html/sections.hpp"
#include "report/json/similarity.hpp"
#include "report/terminal/paint.hpp"
#include "report/terminal/similarity.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::cli {
namespace {

// A document is worth a word only if it is all that its owner handed in.
void warn_of_skipped_work(const intake::Collection& collection) {
  std::set<std::string> with_code;
  for (const Submission& submission : collection.submissions) {
    if (submission.handed_in()) with_code.insert(submission.student.id);
  }
  std::vector<Diagnostic> warnings;
  for (const SkippedFile& file : collection.skipped) {
    const bool is_only_work = !file.student.empty() && !with_code.contains(file.student);
    if (!file.may_be_work() || (file.kind == SkipKind::document && !is_only_work)) continue;
    warnings.push_back({{file.path}, "this is not compared: " + file.reason});
  }
  print_warnings(warnings);
}

std::string render(const Similarity& found, report::Format format, const report::Style& style,
                   report::Listed listed) {
  if (format == report::Format::json) return report::similarity_as_json(found);
  if (format == report::Format::html) return report::similarity_page(found);
  return report::escape_ci_commands(report::draw_similarity(style, found, listed));
}

void require_known_format(std::optional<report::Format> format) {
  using enum report::Format;
  if (format == text || format == json || format == html) return;
  throw UserError{"similar submissions cannot be written in that format",
                  "use text, json or html, or a file that ends in .txt, .json or .html"};
}

class SimilarCommand : public Command {
 public:
  CLI::App* declare(CLI::App& app) override {
    auto* command = app.add_subcommand("similar", "Show which submissions of a class are alike");
    selection_.add_to(*command);
    command->get_option("--assignment")->description("Compare only this assignment's problems");
    command->get_option("--roster")->description("The class list, for its names and teams");
    adjustments_.add_to(*command);
    course_.add_to(*command);
    options_.add_to(*command);
    command->add_option("--format", format_, "What to print: text (the default), json or html")
        ->type_name("FORMAT")
        ->group("Reports");
    command->add_option("--report", reports_, "Write a file too, by its extension; may be repeated")
        ->type_name("[FORMAT=]FILE")
        ->allow_extra_args(false)
        ->group("Reports");
    command->footer(
        "Examples:\n"
        "  judge similar download.zip --report similar.html\n"
        "  judge similar class/ -p coin-change --base starter/ --past last-year.zip");
    return command;
  }

  ExitCode run() override {
    const report::Format format = format_called(format_);
    require_known_format(format);
    const bool has_course = course_.given() || course::find_course(fs::current_path());
    const Course course = has_course ? course_.open() : course_of_one_problem();
    Cache cache{Cache::default_folder()};
    const toolchain::Toolchain toolchain{course, cache};
    if (!has_course) selection_.take_all_sources_for(course.problem_ids.front(), toolchain);

    auto entries = adjustments_.read_for(course);
    RunPlan plan = collect_run(course, toolchain, selection_, entries);
    require_submissions(plan.collection, "compare");
    warn_of_skipped_work(plan.collection);
    if (has_course) plan.problems = problems_of(course, plan.collection);
    set_adjustments(plan.outline, std::move(entries), {.one_student = selection_.is_one_student()});
    const auto options = options_.read(course, toolchain, selection_, plan);
    const auto targets = checked_targets(files_to_protect(course, plan, toolchain), options);

    add_sources(plan.outline, plan.collection, course);
    const Similarity found = similarity::compare_class(plan.outline, course, toolchain, options);
    if (found.distributions.empty()) {
      throw UserError{"there is nothing to compare, since no submission has a source file",
                      "`judge doctor` lists the languages, and course.yaml can add others"};
    }
    const auto listed = options.top ? report::Listed::all : report::Listed::few;
    for (const auto& [kind, file] : targets) {
      write_file_atomically(file, render(found, kind, {}, listed));
    }
    print(render(found, format, output_style(), listed));
    if (format == report::Format::text && targets.empty() && !found.pairs.empty()) {
      print("\n" +
            report::paragraph(output_style(), "",
                              "Add --report similar.html to see the programs side by side."));
    }
    return ExitCode::success;
  }

 private:
  // Nothing is run, so a class can be compared before any problem has been written.
  [[nodiscard]] Course course_of_one_problem() const {
    Course course = course::empty_course(fs::current_path(), course_.encoding());
    course.problem_ids = {selection_.problem().value_or("all")};
    return course;
  }

  [[nodiscard]] std::vector<ReportTarget> checked_targets(
      const std::vector<fs::path>& inputs, const similarity::Options& options) const {
    OutputPaths paths;
    paths.add_input(adjustments_.file().value_or(""), "--adjustments");
    paths.add_input(selection_.roster().value_or(""), "--roster");
    std::vector<ReportTarget> targets;
    if (reports_.empty()) return targets;
    for (const fs::path& file : files_in(options)) paths.add_input(file, "--base or --past");
    for (const fs::path& file : inputs) paths.add_input(file, "a submission or of the course");
    for (const std::string& argument : reports_) {
      if (!contains(argument, "=")) require_known_format(report::format_for_file(argument));
      targets.push_back(parse_report_target(argument));
      require_known_format(targets.back().format);
      paths.add_output(targets.back().file, "--report");
    }
    return targets;
  }

  Selection selection_;
  AdjustmentsOption adjustments_;
  CourseOption course_;
  SimilarityOptions options_;
  std::string format_ = "text";
  std::vector<std::string> reports_;
};

}  // namespace

std::unique_ptr<Command> similar_command() { return std::make_unique<SimilarCommand>(); }

}  // namespace judge::cli
