#pragma once

#include <memory>
#include <vector>

#include "cli/command.hpp"

namespace judge::cli {

// Each is defined in the file of its name.
std::unique_ptr<Command> doctor_command();
std::unique_ptr<Command> grade_command();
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

// In the order that --help lists them.
std::vector<std::unique_ptr<Command>> all_commands();

}  // namespace judge::cli
