#pragma once

#include <set>
#include <string>

#include "toolchain/dependencies.hpp"

// How the files of a C or C++ program fit together.
namespace judge::toolchain {

// What set_main_aside() may call a main.
inline constexpr const char* unused_main = "judge_unused_main";

// The folders in which an #include is looked for, in order: the top one, those of provided headers,
// and those of other headers.
Words include_folders(const SourceFiles& code, const FileSet& provided);

// Those of `folders` that hold a file which is included as <name>.
std::set<std::string> folders_of_angled_includes(const SourceFiles& code, const Words& folders,
                                                 syntax::Family family);

// Those of `sources` that no other one includes, directly or through headers.
Words not_included(Words sources, const SourceFiles& code, const Words& folders,
                   syntax::Family family);

// Changes a source so that another file's main wins over its own. Lines keep their numbers.
void set_main_aside(std::string& text, syntax::Family family, bool is_included);

}  // namespace judge::toolchain
