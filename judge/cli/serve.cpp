#include "serve/serve.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "cli/adjustments_option.hpp"
#include "cli/command.hpp"
#include "cli/common.hpp"
#include "cli/terminal.hpp"
#include "support/files.hpp"

namespace judge::cli {
namespace {

void print_start(const serve::Started& started) {
  const std::string next = started.link.empty()
                               ? fmt::format("The sign-in links are in {}. Open the one for staff.",
                                             display_path(started.data / "links.csv"))
                               : "Open " + started.link;
  print(
      escaped(fmt::format("Listening on {}\n{}\nPress Ctrl+C to stop. Submissions are kept in {}.",
                          started.address, next, display_path(started.data))));
}

class ServeCommand : public Command {
 public:
  CLI::App* declare(CLI::App& app) override {
    auto* command = app.add_subcommand("serve", "Run an online judge for yourself or a class");
    const auto add = [&](const char* flag, const char* type, auto& value, const char* help) {
      return command->add_option(flag, value, help)->type_name(type);
    };
    add("--listen", "HOST:PORT", settings_.listen,
        "Where to listen; port 0 picks a free one. Default: 127.0.0.1:8080");
    add("--data", "DIR", data_, "Where submissions and links are kept. Default: judge-data");
    add("--show", "LEVEL", show_, "What a student is told: verdict, cases or explain (the default)")
        ->check(CLI::IsMember(serve::show_names).description(""));
    add("--assignment", "NAME", settings_.assignment, "Serve only this assignment of course.yaml");
    course_.add_to(*command);
    add_jobs_option(*command, settings_.jobs);
    auto* roster = add("--roster", "FILE", roster_, "The class list; each student gets a link");
    add_column_options(*command, *roster->group("For a class"), settings_.roster_options);
    command->remove_option(command->get_option("--roster-group-column"));
    add("--url", "URL", settings_.url, "The address that students open, if not that of --listen")
        ->group("For a class");
    adjustments_.add_to(*command);
    command->footer(
        "Examples:\n"
        "  judge serve\n"
        "  judge serve --roster roster.csv --listen 0.0.0.0:8080 --url http://10.0.0.5:8080");
    return command;
  }

  ExitCode run() override {
    settings_.course = course_.folder();
    settings_.encoding = course_.encoding();
    settings_.data = data_;
    settings_.roster = roster_;
    settings_.adjustments = adjustments_.file();
    settings_.show = static_cast<serve::Show>(std::ranges::find(serve::show_names, show_) -
                                              serve::show_names.begin());
    settings_.progress = show_progress;
    settings_.warn = print_warnings;
    serve::serve(settings_, print_start);
    return ExitCode::success;
  }

 private:
  serve::Settings settings_;
  CourseOption course_;
  AdjustmentsOption adjustments_;
  std::string data_ = settings_.data;
  std::optional<std::string> roster_;
  std::string show_ = "explain";
};

}  // namespace

std::unique_ptr<Command> serve_command() { return std::make_unique<ServeCommand>(); }

}  // namespace judge::cli
