#pragma once

#include <filesystem>
#include <map>

#include "model/course.hpp"
#include "toolchain/language.hpp"
#include "toolchain/toolchain.hpp"

namespace judge::toolchain {

// Files by their paths from a program's folder, which may start with "..". Source code is decoded
// for the compiler, and any other file keeps its bytes.
using SourceFiles = std::map<std::filesystem::path, SourceText>;

// The code of a source, with the provided code laid over it. A program of the course also gets the
// files that it includes or imports, directly or not. In a language whose syntax is not known,
// those are found from all the names in its text, so a few may be needless.
SourceFiles files_with_dependencies(const Source& source, const Language& language,
                                    const Course& course);

// The handed-in and provided files that are not code in the language.
FileSet data_files(const Source& source, const Language& language);

}  // namespace judge::toolchain
