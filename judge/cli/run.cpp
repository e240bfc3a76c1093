#include <fmt/core.h>

#include <algorithm>

#include "cli/command.hpp"
#include "cli/common.hpp"
#include "cli/read_input.hpp"
#include "cli/selection.hpp"
#include "cli/terminal.hpp"
#include "course/case_data.hpp"
#include "grade/own_input.hpp"
#include "grade/submission.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::cli {
namespace {

// A file keeps its relative path, so that an argument can name it as it does outside the judge.
FileSet read_data_files(const std::vector<std::string>& paths) {
  FileSet::Files files;
  for (const fs::path path : paths) {
    if (!fs::is_regular_file(path)) {
      throw UserError{
          fmt::format("--file is \"{}\", which is not a file", printable(path.string())),
          "name one file each time that you give --file"};
    }
    const std::string relative = path.lexically_normal();
    const std::string name = FileSet::is_name(relative) ? relative : path.filename().string();
    if (!files.emplace(name, Blob::copy_of(path)).second) {
      throw UserError{fmt::format("--file gives two files called \"{}\"", printable(name)),
                      "leave one out, or rename it"};
    }
  }
  return FileSet{std::move(files)};
}

// The start of each text file, and the size of any other.
std::string draw_written_files(const FileSet& files) {
  constexpr std::size_t longest = 2000;
  std::string text;
  for (const auto& [name, content] : files) {
    text += fmt::format("Wrote {} ({})\n", printable(name), to_string(Bytes{content.size()}));
    if (!course::is_text(content)) continue;
    const std::string start = escaped(clip(content.slice(0, longest + 4), longest));
    for (const auto line : split_lines(start)) text += fmt::format("  {}\n", line);
    if (content.size() > longest) text += "  [the rest is left out; --save keeps the whole file]\n";
  }
  return text;
}

std::string draw_result(const grade::OwnInputRun& run, const Limits& limits) {
  const sandbox::Outcome& outcome = run.ended.outcome;
  std::string text = fmt::format(
      "Time {} of {}, memory {} of {}{}\n", to_string(outcome.usage.cpu), to_string(limits.time),
      to_string(outcome.usage.memory), to_string(limits.memory),
      outcome.ending == sandbox::Ending::exited ? fmt::format(", exit code {}", outcome.exit_code)
                                                : "");
  if (run.rejection) text += escaped("The validator rejects this input: " + *run.rejection);
  const grade::CaseRun& judged = run.judged;
  if (judged.verdict != Verdict::accepted) {
    text += escaped(fmt::format("{}: {}", code_of(judged.verdict), judged.message));
  } else if (run.why_not_compared.empty()) {
    text += run.ended.dialogue ? "AC: the interactor accepts the dialogue\n"
                               : "AC: the output agrees with the reference's\n";
  }
  if (judged.verdict == Verdict::accepted && !judged.message.empty())
    text += escaped(judged.message);
  if (run.why_not_compared.empty()) return text;
  return text +
         escaped(fmt::format("The output was not compared, since {}.", run.why_not_compared));
}

class RunCommand : public Command {
 public:
  explicit RunCommand(std::vector<std::string> args) { case_.args = std::move(args); }

  CLI::App* declare(CLI::App& app) override {
    auto* command = app.add_subcommand("run", "Run a program on an input of your own");
    selection_.add_for_one_program_to(*command);
    command
        ->add_option("--file", data_paths_, "A data file for the program's folder; may be repeated")
        ->type_name("PATH")
        ->allow_extra_args(false);
    command
        ->add_option("--save", save_folder_,
                     "Keep the files that it writes in this new or empty folder")
        ->type_name("DIR");
    command->add_option("--code", code_, "Run these statements in place of the program's own start")
        ->type_name("CODE");
    command
        ->add_option("--set", set_name_,
                     "Use this visible set's comparison, provided files and memory check")
        ->type_name("SET");
    course_.add_to(*command);
    run_.add_to(*command);
    command->footer(
        "The input is standard input. Words after -- are the program's arguments.\n\n"
        "Examples:\n"
        "  echo 3 5 | judge run sum.py\n"
        "  judge run words.c -p word-count --file poem.txt -- poem.txt --top 3 < /dev/null");
    return command;
  }

  ExitCode run() override {
    if (save_folder_ && fs::exists(*save_folder_) &&
        !(fs::is_directory(*save_folder_) && fs::is_empty(*save_folder_))) {
      throw UserError{
          fmt::format("--save is \"{}\", which is not an empty folder", printable(*save_folder_)),
          "name a new folder, so that no file of yours is replaced"};
    }
    case_.files = read_data_files(data_paths_);
    const auto workspace = run_.workspace(course_.open());
    const Submission submission = selection_.one_program(workspace->course, workspace->toolchain);
    const Problem problem = load_problems(workspace->course, {submission.problem}).front();
    const auto source = grade::source_of(*workspace, problem, submission);
    if (const auto refusal = grade::reason_not_to_compile(*workspace, problem, submission);
        !source || !refusal.empty()) {
      print_error(escaped("CE: " + refusal));
      return ExitCode::failure;
    }
    add_code(workspace->toolchain.language(source->language), problem);
    const TestSet set = chosen_set(problem);

    const auto data = grade::own_case(problem, set, case_, read_typed_or_piped_input());
    grade::ProblemTools tools{*workspace, problem};
    const auto result = grade::run_on_own_input(*workspace, tools, *source, set, data);
    if (result.compile_error) {
      print_error(escaped(*result.compile_error) + "CE: the program does not compile\n");
      return ExitCode::failure;
    }
    show(result, data, workspace->toolchain.limits_for(source->language, problem));
    if (save_folder_) result.ended.written.write_to(*save_folder_);
    if (result.rejection) return ExitCode::usage;
    if (result.judged.verdict == Verdict::judge_error) return ExitCode::judge_error;
    return result.judged.verdict == Verdict::accepted ? ExitCode::success : ExitCode::failure;
  }

 private:
  void add_code(const toolchain::Language& language, const Problem& problem) {
    if (!code_) return;
    if (!grade::takes_code(language, problem)) {
      throw UserError{
          "--code works only in C, C++, Java and Python, and not with `build` or an interactor",
          "leave it out, and give the program an input"};
    }
    case_.code.values[language.id] = *code_;
  }

  // The set that --set names, or else one with the default settings.
  [[nodiscard]] TestSet chosen_set(const Problem& problem) const {
    TestSet chosen;
    std::vector<std::string> names;
    for (const TestSet& set : problem.sets) {
      if (is_secret(set)) continue;
      names.push_back(set.name);
      if (set.name == set_name_) chosen = set;
    }
    if (set_name_ && std::ranges::count(names, *set_name_) == 0) {
      throw UserError{
          fmt::format("{} has no visible set \"{}\"", problem.id, printable(*set_name_)),
          names.empty() ? "leave out --set" : "choose one of: " + join(names, ", ")};
    }
    return chosen;
  }

  static void show(const grade::OwnInputRun& result, const grade::CaseData& data,
                   const Limits& limits) {
    const auto& [outcome, written, unit, dialogue] = result.ended;
    FileSet::Files others{written.begin(), written.end()};
    others.erase(data.io.output);
    print_error(escaped(result.warnings));
    print_whole(outcome.output);
    print_error(escaped(outcome.errors) + draw_written_files(FileSet{std::move(others)}) +
                draw_result(result, limits));
  }

  Selection selection_;
  CourseOption course_;
  RunOptions run_;
  Case case_;
  std::vector<std::string> data_paths_;
  std::optional<std::string> save_folder_;
  std::optional<std::string> code_;
  std::optional<std::string> set_name_;
};

}  // namespace

std::unique_ptr<Command> run_command(std::vector<std::string> program_args) {
  return std::make_unique<RunCommand>(std::move(program_args));
}

}  // namespace judge::cli
