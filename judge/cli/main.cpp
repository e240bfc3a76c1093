#include "cli/main.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>

#include "cli/command.hpp"
#include "cli/terminal.hpp"
#include "grade/problem_tools.hpp"
#include "report/terminal/paint.hpp"
#include "support/error.hpp"
#include "support/scratch.hpp"
#include "support/text.hpp"
#include "support/version.hpp"

namespace judge::cli {
namespace {

constexpr auto overview_footer = R"(Examples:
  judge grade my_solution.cpp -p coin-change
  judge grade --help

Exit codes: 0 all is well; 1 a submission failed or something was found;
2 wrong usage or a mistake in a course file; 3 the judge itself failed.)";

// On a terminal, a long description continues under its own start rather than at the margin.
std::string wrap_help(const std::string& help, std::size_t description_column) {
  if (::isatty(STDOUT_FILENO) != 1) return help;
  const auto style = output_style();
  std::string text;
  for (const auto line : split_lines(help)) {
    const bool described = line.size() > std::max(style.width, description_column) &&
                           line[description_column - 1] == ' ' && line.starts_with("  ") &&
                           !line.starts_with("  judge ");
    if (!described) {
      text.append(line).append("\n");
      continue;
    }
    auto narrow = style;
    narrow.width -= description_column;
    const auto description =
        report::paragraph(narrow, "", line.substr(description_column), report::Colour::plain);
    text.append(line.substr(0, description_column));
    text +=
        replace_all(trim(description), "\n", "\n" + std::string(description_column, ' ')) + "\n";
  }
  return text;
}

void reject_unknown_command(const std::string& word, const std::vector<CLI::App*>& subcommands) {
  std::vector<std::string> names;
  names.reserve(subcommands.size());
  for (const auto* subcommand : subcommands) names.push_back(subcommand->get_name());
  if (word == "-C") {
    throw UserError{"-C comes after the command's name", "write `judge grade -C DIR ...`"};
  }
  if (word.starts_with("-") || std::ranges::count(names, word) > 0) return;
  const auto guess = closest(word, names);
  throw UserError{fmt::format("there is no command \"{}\"", word),
                  guess ? fmt::format("did you mean `judge {}`?", *guess)
                        : "the commands are " + join(names, ", ")};
}

// Takes the words after the "--" of `judge run` off the command line. CLI11 would read them as
// paths.
std::vector<std::string> take_program_args(int& argc, char** argv) {
  if (argc < 2 || std::string_view{argv[1]} != "run") return {};
  char** const end = argv + argc;
  char** const mark = std::find(argv, end, std::string_view{"--"});
  argc = static_cast<int>(mark - argv);
  return {mark == end ? end : mark + 1, end};
}

ExitCode dispatch(int argc, char** argv) {
  CLI::App app{"Grades programs against a course's tests, in a sandbox.", "judge"};
  app.set_version_flag("--version", fmt::format("judge {}", version()), "Print the version");
  app.require_subcommand(0, 1);
  // --help lists them in this order.
  const std::array commands{grade_command(),  run_command(take_program_args(argc, argv)),
                            list_command(),   show_command(),
                            verify_command(), add_command(),
                            new_command(),    import_command(),
                            pack_command(),   merge_command(),
                            doctor_command(), stress_command(),
                            audit_command(),  similar_command(),
                            serve_command()};
  std::vector<CLI::App*> subcommands;
  subcommands.reserve(commands.size());
  for (const auto& command : commands) subcommands.push_back(command->declare(app));
  app.footer(overview_footer);  // Set last, or the subcommands would inherit it.

  if (argc > 1) reject_unknown_command(argv[1], subcommands);
  try {
    app.parse(argc, argv);
  } catch (const CLI::CallForVersion& request) {
    print(std::string{request.what()} + "\n");
    return ExitCode::success;
  } catch (const CLI::CallForHelp&) {
    print(wrap_help(app.help(), app.get_formatter()->get_column_width()));
    return ExitCode::success;
  } catch (const CLI::ParseError& error) {
    const auto chosen = app.get_subcommands();
    throw UserError{error.what(), fmt::format("see `judge {}--help`",
                                              chosen.empty() ? "" : chosen[0]->get_name() + " ")};
  }
  for (std::size_t index = 0; index < commands.size(); ++index) {
    if (subcommands[index]->parsed()) return commands[index]->run();
  }
  print_error(app.help());
  return ExitCode::usage;
}

ExitCode dispatch_and_report(int argc, char** argv) {
  try {
    return dispatch(argc, argv);
  } catch (const UserError& error) {
    print_diagnostics(error.diagnostics());
    return ExitCode::usage;
  } catch (const grade::ToolFailure& error) {
    print_error(escaped(fmt::format("judge error: {}\n{}", error.what(), error.details())));
  } catch (const std::exception& error) {
    print_error(escaped(fmt::format("judge error: {}", error.what())));
  }
  return ExitCode::judge_error;
}

}  // namespace

int run(int argc, char** argv) {
  // A closed pipe or a limit on file size should give an error message, not kill the process.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  remove_scratch_on_signals();
  const auto code = dispatch_and_report(argc, argv);
  print_error("");  // This erases any progress bar.
  return static_cast<int>(code);
}

}  // namespace judge::cli
