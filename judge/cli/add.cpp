#include "author/add.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <array>

#include "author/moved_points.hpp"
#include "cli/command.hpp"
#include "cli/common.hpp"
#include "cli/terminal.hpp"
#include "course/loader.hpp"
#include "intake/intake.hpp"
#include "report/terminal/paint.hpp"
#include "report/terminal/panes.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::cli {
namespace {

constexpr Bytes largest_added_input = mebibytes(1024);

// Makes a copy, since a pipe can be read only once and a file may change.
Blob read_to_end(int descriptor, const std::string& origin) {
  BlobWriter writer;
  std::array<char, 1 << 16> buffer{};
  Bytes total;
  while (const auto count = read_some(descriptor, buffer)) {
    if ((total.count += count) > largest_added_input.count) {
      throw UserError{fmt::format("{} is over {}", origin, to_string(largest_added_input)),
                      "let a generator make an input of this size"};
    }
    writer.write({buffer.data(), count});
  }
  return writer.finish();
}

// Linux keeps this much of a line that is typed or pasted, and silently drops the rest.
constexpr std::size_t longest_terminal_line = 4095;

void refuse_cut_lines(const std::string& pasted) {
  const auto lines = split_lines(pasted);
  for (std::size_t index = 0; index < lines.size(); ++index) {
    if (lines[index].size() < longest_terminal_line) continue;
    throw UserError{fmt::format("the terminal cut line {} at {} bytes, so nothing was added",
                                index + 1, longest_terminal_line),
                    "save the input with an editor and name that file, or pipe it in"};
  }
}

author::OfferedInput read_standard_input() {
  const bool typed = ::isatty(STDIN_FILENO) != 0;
  if (typed) print_error("Type or paste the input, then press Ctrl-D on an empty line.\n");
  author::OfferedInput input{"the input", read_to_end(STDIN_FILENO, "the input")};
  if (typed) refuse_cut_lines(input.data.text());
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
    command->add_option("FILE", files_, "One input each. Default: standard input")->type_name("");
    command->add_option("--set", set_, "The set to add to, made if need be. Default: extra")
        ->type_name("NAME");
    command->add_option("--name", name_, "The case's name. Default: its number")->type_name("TEXT");
    command->add_flag("--hidden", hidden_, "Make a new set hidden; refuse a visible one");
    command->add_flag("--reveal", reveal_, "Show the input and answer of a hidden case too");
    course_.add_to(*command);
    run_.add_to(*command);
    command->footer(
        "Examples:\n  echo '3 6 1 3 4' | judge add coin-change --name 'greedy fails'\n"
        "  judge add coin-change big/*.in --set large --hidden");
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
    if (files_.empty()) files_ = {"-"};
    for (const std::string& file : files_) request.inputs.push_back(read_offered_file(file));

    const auto workspace = run_.workspace(course);
    lint_problems(*workspace, {problem});
    const auto result = author::add_cases(*workspace, problem, request);
    const auto style = output_style();
    std::string text = course_heading(style, course) + "\n";
    for (const author::AddedCase& one : result.cases) text += describe(style, one, result.secret);
    print(text + conclusion(result));
    if (!result.file.empty()) print(author::describe_moved_points(course, problem));
    return ExitCode::success;
  }

 private:
  [[nodiscard]] std::string describe(const report::Style& style, const author::AddedCase& one,
                                     bool secret) const {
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
    constexpr std::size_t most_bytes = 1 << 20;
    text += report::text_block(style, "Input", one.input.slice(0, most_bytes));
    if (one.answer) text += report::text_block(style, "Answer", one.answer->slice(0, most_bytes));
    return text;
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
  bool hidden_ = false;
  bool reveal_ = false;
};

}  // namespace

std::unique_ptr<Command> add_command() { return std::make_unique<AddCommand>(); }

}  // namespace judge::cli
