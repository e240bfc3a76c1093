#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

namespace judge::toolchain {

// A program of several files lies in this subfolder of the compiler's folder. So no name of a
// student's starts a word of a command, where it could be an option, or meets a file of the
// judge's.
inline constexpr const char* files_folder = "judge.files";

// Turns the names that a compiler's copies have back into those that their author gave them.
struct OwnNames {
  std::filesystem::path root{};                  // Stands before every name. May be empty.
  std::map<std::string, std::string> renamed{};  // A copy's name below `root`, and the original's.

  // Rewrites the messages of a tool that worked in `folder`.
  [[nodiscard]] std::string put_in(std::string_view messages,
                                   const std::filesystem::path& folder) const;
};

// Makes the paths in a tool's messages relative to the folder that it worked in.
std::string without_folder(std::string_view messages, const std::filesystem::path& folder);

}  // namespace judge::toolchain
