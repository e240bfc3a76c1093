#include "cli/commands.hpp"

namespace judge::cli {

std::vector<std::unique_ptr<Command>> all_commands() {
  std::vector<std::unique_ptr<Command>> commands;
  commands.push_back(grade_command());
  commands.push_back(list_command());
  commands.push_back(show_command());
  commands.push_back(verify_command());
  commands.push_back(add_command());
  commands.push_back(new_command());
  commands.push_back(import_command());
  commands.push_back(pack_command());
  commands.push_back(merge_command());
  commands.push_back(doctor_command());
  commands.push_back(stress_command());
  commands.push_back(audit_command());
  return commands;
}

}  // namespace judge::cli
