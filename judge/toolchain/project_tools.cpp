#include "toolchain/project_tools.hpp"

#include <fmt/format.h>

#include "support/files.hpp"
#include "support/text.hpp"
#include "toolchain/assets.hpp"

namespace judge::toolchain {
namespace {

constexpr const char* compiler_script = "project_compiler.sh";
const std::map<std::string, std::string> other_names{
    {"gcc", "cc"}, {"g++", "c++"}, {"make", "gmake"}};

// A shell and GCC's files of options both read this as one word.
std::string escaped_word(std::string_view word) {
  std::string text;
  for (const char c : word) {
    if (!is_letter(c) && !is_digit(c)) text += '\\';
    text += c;
  }
  return text;
}

std::string lines_of_options(const Words& flags) {
  std::string text;
  for (const auto& flag : flags) text += escaped_word(flag) + "\n";
  return text;
}

fs::path mark_of_missing(const fs::path& folder, const std::string& name) {
  return folder / (name + ".missing");
}

std::string command_for(const std::string& name, const BuildTool& tool, const fs::path& folder) {
  if (tool.path.empty()) {
    return fmt::format(": >{}; exit 127", escaped_word(mark_of_missing(folder, name).native()));
  }
  const std::string program = escaped_word(tool.path.native());
  // One step at a time, so that the messages and the memory that it takes are always the same.
  if (name == "make") return fmt::format(R"(exec {} "$@" -j1)", program);
  if (name == "cmake" || name == "rustc") return fmt::format(R"(exec {} "$@")", program);
  return fmt::format(R"(exec {} {} "$@")", escaped_word((folder / compiler_script).native()),
                     program);
}

}  // namespace

bool makes_program(const Language& language) { return language.run == Words{"{program}"}; }

Language for_projects(Language language) {
  if (!makes_program(language)) {
    throw UserError{
        fmt::format("`build` makes a compiled program, which is not how {} is run", language.name),
        "list the problem's `languages`, as in [c, cpp], or remove `build`"};
  }
  language.build_tools = {{"gcc", "gcc"},       {"g++", "g++"},   {"clang", "clang"},
                          {"clang++", "clang"}, {"make", "make"}, {"cmake", "cmake"}};
  if (language.family == syntax::Family::rust) language.build_tools["rustc"] = "rustc";
  return language;
}

void write_tools(const fs::path& folder, const Installation& installation, const Words& flags,
                 const Words& link_flags) {
  fs::create_directory(folder);
  write_file(folder / compiler_script, asset(compiler_script));
  write_file(folder / "flags", lines_of_options(flags));
  write_file(folder / "link_flags", lines_of_options(link_flags));
  for (const auto& [name, tool] : installation.build_tools) {
    const std::string script = "#!/bin/sh\n" + command_for(name, tool, folder) + "\n";
    write_file(folder / name, script);
    if (const auto other = other_names.find(name); other != other_names.end()) {
      write_file(folder / other->second, script);
    }
  }
}

std::optional<std::string> missing_tool(const fs::path& folder, const Installation& installation) {
  for (const auto& [name, tool] : installation.build_tools) {
    std::error_code unreadable;
    if (tool.path.empty() && fs::exists(mark_of_missing(folder, name), unreadable)) {
      return tool.why_missing;
    }
  }
  return std::nullopt;
}

}  // namespace judge::toolchain
