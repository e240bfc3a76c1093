#include "author/new.hpp"

#include "cli/command.hpp"
#include "cli/common.hpp"
#include "cli/terminal.hpp"
#include "report/terminal/paint.hpp"
#include "support/files.hpp"

namespace judge::cli {
namespace {

class NewCommand : public Command {
 public:
  CLI::App* declare(CLI::App& app) override {
    auto* command = app.add_subcommand("new", "Start a problem, and a course if there is none");
    command->add_option("ID", id_, "The problem's id: letters, digits, - and _")
        ->required()
        ->type_name("");
    command
        ->add_option("--language", language_,
                     "Of the reference: c, cpp (the default), java, python, pypy or rust")
        ->type_name("ID");
    course_.add_as_destination_to(*command);
    command->footer("Example:\n  judge new coin-change --language python");
    return command;
  }

  ExitCode run() override {
    const fs::path folder = course_.destination();
    const auto created = author::new_problem(folder, id_, language_);
    const auto style = output_style();
    report::Table table{{{""}, {"", report::Table::Fit::shrink}}};
    for (const auto& file : created) {
      table.add({{file.path.lexically_relative(folder)}, {file.purpose, report::Colour::dim}});
    }
    print(course_heading(style, {.folder = folder}) + "\n" +
          report::paint(style, report::Colour::bold, "Created " + id_) + "\n" + table.draw(style) +
          "\n" +
          escaped("Edit the first two files, then run: judge verify " + id_ + course_.as_typed()));
    return ExitCode::success;
  }

 private:
  CourseOption course_;
  std::string id_;
  std::string language_ = "cpp";
};

}  // namespace

std::unique_ptr<Command> new_command() { return std::make_unique<NewCommand>(); }

}  // namespace judge::cli
