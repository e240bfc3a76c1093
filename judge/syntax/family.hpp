#pragma once

#include <filesystem>
#include <string_view>

namespace judge::syntax {

// What kind of source text a language has. Several languages may be of one family, as Python and
// PyPy are, or C++ and a course's own "cpp20".
enum class Family {
  c,
  cpp,
  java,
  java_like,  // Writes comments and literals as Java does: C#, Kotlin, Go and others.
  python,
  rust,
  other,  // Nothing is known about its syntax.
};

constexpr bool is_c_or_cpp(Family family) { return family == Family::c || family == Family::cpp; }
constexpr bool is_like_java(Family family) {
  return family == Family::java || family == Family::java_like;
}

// The usual family of an extension such as ".cpp", in any case. Code that has a course should use
// its toolchain::Language instead, because a course can add extensions.
Family family_of_extension(std::string_view extension);

// Whether a file has the extension of a C or C++ header.
bool is_header(const std::filesystem::path& file);

}  // namespace judge::syntax
