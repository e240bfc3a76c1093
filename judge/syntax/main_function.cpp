#include "syntax/main_function.hpp"

#include <filesystem>

#include "support/text.hpp"
#include "syntax/scanner.hpp"

namespace judge::syntax {

bool has_main(std::string_view source, Family family) {
  const auto tokens = scan_with_macros(source, family);
  for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
    const bool is_member = i > 0 && tokens[i - 1].is({"."});
    if (tokens[i].is({"main"}) && tokens[i + 1].is({"("}) && !is_member) return true;
    if (family == Family::python && contains(tokens[i].text, "__main__")) return true;
  }
  return false;
}

bool is_whole_program(std::string_view file_name, std::string_view source) {
  const Family family = family_of_extension(std::filesystem::path{file_name}.extension().string());
  const bool needs_main = is_c_or_cpp(family) || family == Family::java || family == Family::rust;
  return !needs_main || has_main(source, family);
}

}  // namespace judge::syntax
