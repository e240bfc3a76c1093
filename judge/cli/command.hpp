#pragma once

#include <CLI/CLI.hpp>
#include <memory>

namespace judge::cli {

enum class ExitCode {
  success = 0,
  failure = 1,      // A submission not accepted, a course not sound, something found.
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

}  // namespace judge::cli
