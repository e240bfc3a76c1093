#include "syntax/family.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "support/text.hpp"

namespace judge::syntax {

Family family_of_extension(std::string_view extension) {
  constexpr std::pair<Family, std::string_view> usual_extensions[] = {
      {Family::c, ".c"},
      {Family::cpp, ".cpp .cc .cxx .c++"},
      {Family::java, ".java"},
      {Family::java_like, ".cs .kt .js .go .d .scala"},
      {Family::python, ".py .py3 .pypy"},
      {Family::rust, ".rs"},
  };
  const std::string lower = ascii_lower(extension);
  for (const auto& [family, extensions] : usual_extensions) {
    if (std::ranges::count(split_tokens(extensions), lower) > 0) return family;
  }
  return Family::other;
}

bool is_header(const std::filesystem::path& file) {
  const auto extensions = split_tokens(".h .hh .hpp .hxx .h++ .inc .inl .ipp .tcc .tpp");
  return std::ranges::count(extensions, ascii_lower(file.extension().string())) > 0;
}

}  // namespace judge::syntax
