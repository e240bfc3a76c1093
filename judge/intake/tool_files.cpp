#include "intake/tool_files.hpp"

#include "support/text.hpp"

namespace judge::intake {

std::optional<std::string> tool_file_kind(const std::vector<std::string>& parts) {
  for (const std::string& part : parts) {
    const std::string name = ascii_lower(part);
    if (name == "__macosx" || name == ".ds_store" || name.starts_with("._")) {
      return "macOS metadata";
    }
    if (name == "thumbs.db" || name == "desktop.ini") return "Windows metadata";
    if (is_large_tool_folder(name)) return "a tool's own folder";
    if (name.starts_with('.')) return "a hidden file, or in a hidden folder";
    if (name == "cmakefiles" || name.starts_with("cmake-build-") || name == "__pycache__") {
      return "made by a build tool";
    }
    if (name == "pch.cpp" || name == "stdafx.cpp" || name == "module-info.java" ||
        name == "package-info.java" || name == "__init__.py" ||
        name.starts_with("tempcoderunnerfile.")) {
      return "made by an IDE";
    }
  }
  return std::nullopt;
}

bool is_project_file(std::string_view name) {
  const std::string stem = ascii_lower(name.substr(0, name.find('.')));
  return stem == "readme" || stem == "license" || stem == "makefile" || stem == "cmakelists";
}

bool is_large_tool_folder(std::string_view name) {
  return name == ".git" || name == ".hg" || name == ".svn" || name == ".venv" || name == "venv" ||
         name == "node_modules" || name == "site-packages";
}

}  // namespace judge::intake
