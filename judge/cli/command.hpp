#pragma once

#include <CLI/CLI.hpp>
#include <memory>
#include <string>
#include <vector>

namespace judge::cli {

enum class ExitCode {
  success = 0,
  failure = 1,      // A submission failed, or a check or search found something.
  usage = 2,        // What a UserError becomes.
  judge_error = 3,  // What any other exception becomes.
};

class Command {
 public:
  virtual ~Command() = default;
  // Adds the subcommand, with a description, its options and an example, and returns it.
  virtual CLI::App* declare(CLI::App& app) = 0;
  virtual ExitCode run() = 0;
};

// Each is defined in the file of its name, and listed in main.cpp.
std::unique_ptr<Command> doctor_command();
std::unique_ptr<Command> grade_command();
std::unique_ptr<Command> run_command(std::vector<std::string> program_args);
std::unique_ptr<Command> list_command();
std::unique_ptr<Command> merge_command();
std::unique_ptr<Command> pack_command();
std::unique_ptr<Command> show_command();
std::unique_ptr<Command> verify_command();
std::unique_ptr<Command> add_command();
std::unique_ptr<Command> new_command();
std::unique_ptr<Command> import_command();
std::unique_ptr<Command> stress_command();
std::unique_ptr<Command> audit_command();
std::unique_ptr<Command> similar_command();
std::unique_ptr<Command> serve_command();

}  // namespace judge::cli
