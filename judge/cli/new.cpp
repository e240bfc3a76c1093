#include "author/new.hpp"

#include "author/templates.hpp"
#include "cli/command.hpp"
#include "cli/common.hpp"
#include "cli/terminal.hpp"
#include "report/terminal/paint.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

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
    command
        ->add_option(
            "--kind", kind_,
            "Of assignment: " + join(author::template_kinds(), ", ") + ". Default: program")
        ->type_name("KIND");
    course_.add_as_destination_to(*command);
    command->footer(
        "Examples:\n  judge new coin-change --language python\n  judge new median --kind function "
        "--language c");
    return command;
  }

  ExitCode run() override {
    const fs::path folder = course_.destination();
    const auto created = author::new_problem(folder, id_, kind_, language_);
    const auto style = output_style();
    report::Table table{{{""}, {"", report::Table::Fit::shrink}}};
    for (const auto& file : created) {
      table.add({{file.path.lexically_relative(folder)}, {file.purpose, report::Colour::dim}});
    }
    print(course_heading(style, {.folder = folder}) + "\n" +
          report::paint(style, report::Colour::bold, "Created " + id_) + "\n" + table.draw(style) +
          "\n" +
          escaped((kind_ == "program" ? "Edit the first two files" : "Edit these files") +
                  std::string{", then run: judge verify "} + id_ + course_.as_typed()));
    return ExitCode::success;
  }

 private:
  CourseOption course_;
  std::string id_;
  std::string kind_ = "program";
  std::string language_ = "cpp";
};

}  // namespace

std::unique_ptr<Command> new_command() { return std::make_unique<NewCommand>(); }

}  // namespace judge::cli
