#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "support/blob.hpp"
#include "syntax/family.hpp"
#include "toolchain/toolchain.hpp"

namespace judge::toolchain {

// Why a source cannot be compiled at all, as a sentence that names the file.
std::optional<std::string> refusal_of(const Source& source);

using syntax::is_header;

// Whether Make, CMake or a shell reads a file of this name.
bool is_build_file(const std::filesystem::path& file);
bool is_makefile(const std::filesystem::path& file);

// Decodes a source file. A Python file's own "coding:" comment wins over `declared_encoding`.
SourceText decode_source(const Blob& content, syntax::Family family,
                         const std::string& declared_encoding);

// Like decode_source(), and also changes a Python "coding:" comment to say UTF-8.
SourceText text_for_compiler(const Blob& content, syntax::Family family,
                             const std::string& declared_encoding);

}  // namespace judge::toolchain
