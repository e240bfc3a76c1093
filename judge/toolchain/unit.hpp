#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "toolchain/language.hpp"
#include "toolchain/toolchain.hpp"

namespace judge::toolchain {

// What a compiler is given: clean text, under a name that no tool can take for an option.
struct Unit {
  std::filesystem::path main{};  // Such as "Main.cpp"; one of `files`.
  std::map<std::filesystem::path, std::string> files{};
  std::string main_class{};  // For {class}.
  bool from_course = false;

  [[nodiscard]] const std::string& text() const { return files.at(main); }
  [[nodiscard]] Digest digest() const;
  void write_to(const std::filesystem::path& folder) const;
};

Unit unit_of(const Source& source, const Language& language, const std::filesystem::path& course);

// Puts a file's own name back into messages about the copy of it that lay in `folder`.
std::string with_own_name(std::string_view messages, const std::filesystem::path& folder,
                          const std::filesystem::path& copy, const std::string& own_name);

}  // namespace judge::toolchain
