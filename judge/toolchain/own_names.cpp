#include "toolchain/own_names.hpp"

#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::toolchain {
namespace {

// Replaces whole names only: for "Main.cpp", it leaves "MyMain.cpp" and "Main.cpp2" alone.
std::string replace_file_name(std::string_view text, std::string_view name, std::string_view by) {
  const auto in_name = [&](std::size_t at) {
    return at < text.size() && (is_letter(text[at]) || is_digit(text[at]) || text[at] == '_');
  };
  std::string result;
  std::size_t copied = 0;
  for (auto at = text.find(name); at != std::string_view::npos;
       at = text.find(name, at + name.size())) {
    if (in_name(at - 1) || in_name(at + name.size())) continue;
    result.append(text.substr(copied, at - copied)).append(by);
    copied = at + name.size();
  }
  return result.append(text.substr(copied));
}

// CMake gives the compiler whole paths, so a program may name the folder that it was built in.
std::string without_build_folders(std::string_view text) {
  const std::string mark = std::string{"/"} + files_folder + "/";
  std::string result;
  for (auto at = text.find(mark); at != std::string_view::npos; at = text.find(mark)) {
    const std::size_t start = text.substr(0, at).find_last_of(" \n\"'(=") + 1;
    result.append(text.substr(0, text[start] == '/' ? start : at + 1)).append(files_folder);
    text.remove_prefix(at + mark.size() - 1);
  }
  return result.append(text);
}

}  // namespace

std::string without_folder(std::string_view messages, const fs::path& folder) {
  return replace_all(replace_all(messages, folder.string() + "/", ""), folder.string(), ".");
}

std::string OwnNames::put_in(std::string_view messages, const fs::path& folder) const {
  std::string text = without_build_folders(without_folder(messages, folder));
  for (fs::path above = root; !above.empty(); above = above.parent_path()) {
    text = without_folder(replace_all(text, "./" + above.string(), above.string()), above);
  }
  for (const auto& [copy, own] : renamed) {
    const std::string dotted = "./" + copy;
    text = replace_file_name(replace_all(text, dotted, copy), copy, own);
  }
  return text;
}

}  // namespace judge::toolchain
