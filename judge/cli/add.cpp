#include "author/add.hpp"

#include <fmt/core.h>

#include "author/moved_points.hpp"
#include "cli/case_view.hpp"
#include "cli/command.hpp"
#include "cli/common.hpp"
#include "cli/read_input.hpp"
#include "cli/terminal.hpp"
#include "course/case_data.hpp"
#include "course/command_line.hpp"
#include "course/loader.hpp"
#include "intake/intake.hpp"
#include "report/terminal/paint.hpp"
#include "support/encoding.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::cli {
namespace {

author::OfferedInput read_standard_input() {
  author::OfferedInput input{"the input", read_typed_or_piped_input()};
  if (input.data.size() > 0) return input;
  throw UserError{"nothing came from standard input",
                  "pipe or paste an input, or name a file; an empty file adds an empty input"};
}

author::OfferedInput read_offered_file(const std::string& file) {
  if (file == "-") return read_standard_input();
  std::error_code ignored;
  if (fs::is_directory(file, ignored)) {
    throw UserError{
        file + " is a folder",
        "name its files, as in `DIR/*.in`, or make a problem of it with `judge import`"};
  }
  Descriptor descriptor;
  try {
    descriptor = open_for_reading(file);
  } catch (const JudgeError& error) {
    throw UserError{error.what(), "name a file that holds one input, or pipe the input in"};
  }
  return {file, read_to_end(descriptor.get(), file)};
}

class AddCommand : public Command {
 public:
  CLI::App* declare(CLI::App& app) override {
    auto* command = app.add_subcommand("add", "Add inputs to a problem's tests");
    command->add_option("PROBLEM", problem_, "The problem's id or alias")
        ->required()
        ->type_name("");
    command
        ->add_option("FILE", files_,
                     "One input each, or - for standard input. A plain case reads that by default")
        ->type_name("");
    command->add_option("--set", set_, "The set to add to, made if need be. Default: extra")
        ->type_name("NAME");
    command->add_option("--name", name_, "The case's name. Default: its number")->type_name("TEXT");
    auto* code =
        command->add_option("--code", code_, "Statements that call the submission's functions")
            ->type_name("TEXT");
    command->add_option("--args", args_, "The program's arguments, quoted as for a shell")
        ->type_name("WORDS")
        ->excludes(code);
    command->add_option("--file", data_, "A file for the program's folder; may be repeated")
        ->type_name("FILE")
        ->allow_extra_args(false);
    command->add_option("--writes", writes_, "A file that the program must write; may be repeated")
        ->type_name("NAME")
        ->allow_extra_args(false);
    command->add_option("--exit-code", exit_code_, "The code that the program must exit with")
        ->type_name("N")
        ->check(CLI::Range(0, 255).description(""));
    command->add_flag("--hidden", hidden_, "Make a new set hidden; refuse a visible one");
    command->add_flag("--reveal", reveal_, "Show the input and answer of a hidden case too");
    course_.add_to(*command);
    run_.add_to(*command);
    command->footer(
        "Examples:\n  echo '3 6 1 3 4' | judge add coin-change --name 'greedy fails'\n"
        "  judge add coin-change big/*.in --set large --hidden\n"
        "  judge add median --code 'print(median([3, 1, 2]))'\n"
        "  judge add top-words --args 'poem.txt 3' --file poem.txt --writes top.txt");
    return command;
  }

  ExitCode run() override {
    const Course course = course_.open();
    const Problem problem = course::load_unfinished_problem(
        course, intake::resolve_problem(course::load_problem_names(course), problem_));
    print_warnings(problem.warnings);
    author::AddRequest request{
        .set = set_,
        .name = name_,
        .visibility = hidden_ ? course::Visibility::hidden : course::Visibility::as_it_is,
        .secrecy = reveal_ ? Secrecy::reveal : Secrecy::keep};
    request.common = common_settings(course);
    if (files_.empty() && (args_ || !request.common.is_plain())) {
      request.inputs.push_back({.origin = "this case"});
    } else if (files_.empty()) {
      files_ = {"-"};
    }
    for (const std::string& file : files_) request.inputs.push_back(read_offered_file(file));

    const auto workspace = run_.workspace(course);
    lint_problems(*workspace, {problem});
    const auto result = author::add_cases(*workspace, problem, request);
    const auto style = output_style();
    std::string text = course_heading(style, course) + "\n";
    for (const author::AddedCase& one : result.cases)
      text += describe(style, one, request.common, result.secret);
    print(text + conclusion(result));
    if (!result.file.empty()) print(author::describe_moved_points(course, problem));
    return ExitCode::success;
  }

 private:
  [[nodiscard]] Case common_settings(const Course& course) const {
    Case common{.writes = writes_, .exit_code = exit_code_};
    if (code_ && trim(*code_).empty())
      throw UserError{"--code is empty", "give statements that print something"};
    if (code_) common.code.values[ByLanguage<std::string>::any] = trim(to_lf(*code_));
    const auto words = course::split_words(args_.value_or(""));
    if (!words) throw UserError{"--args has a quote that is never closed", "close it"};
    common.args = *words;
    for (const std::string& name : writes_) {
      if (FileSet::is_name(name)) continue;
      throw UserError{
          fmt::format("--writes {} is not a file in the program's folder", printable(name)),
          "give a name such as result.txt"};
    }
    for (const std::string& file : data_) {
      const std::string name = fs::path{file}.filename();
      const Blob content = read_offered_file(file).data;
      if (common.files.find(name) != nullptr) {
        throw UserError{fmt::format("two --file files are called {}", printable(name)),
                        "rename one"};
      }
      common.files = common.files.with({name, course::clean_if_text(content, course.encoding)});
    }
    return common;
  }

  [[nodiscard]] std::string describe(const report::Style& style, const author::AddedCase& one,
                                     const Case& common, bool secret) const {
    using report::Colour;
    if (one.duplicate) {
      const auto line = fmt::format("Not added: {} is the same as {}", one.origin, one.label);
      return report::tick(style, Colour::yellow) + " " + report::paint(style, Colour::plain, line) +
             "\n";
    }
    const auto line = "Added " + one.label + (files_.size() > 1 ? " from " + one.origin : "");
    std::string text =
        report::tick(style, Colour::green) + " " + report::paint(style, Colour::bold, line) + "\n";
    if (secret) return text;
    return text + draw_case(style, common, {one.input, one.answer, one.written}).text;
  }

  static std::string conclusion(const author::AddResult& result) {
    if (result.file.empty()) return "\nNothing was changed.\n";
    return "\n" +
           escaped(fmt::format(
               "Saved in {}{}{}", display_path(result.file), result.new_set ? ", a new set" : "",
               result.secret ? "\nThe set is hidden; --reveal shows the answers." : ""));
  }

  CourseOption course_;
  RunOptions run_;
  std::string problem_;
  std::vector<std::string> files_;
  std::string set_ = "extra";
  std::string name_;
  std::optional<std::string> code_;
  std::optional<std::string> args_;
  std::vector<std::string> data_;
  std::vector<std::string> writes_;
  std::optional<int> exit_code_;
  bool hidden_ = false;
  bool reveal_ = false;
};

}  // namespace

std::unique_ptr<Command> add_command() { return std::make_unique<AddCommand>(); }

}  // namespace judge::cli
