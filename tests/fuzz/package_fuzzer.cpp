#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "author/import/kattis/globs.hpp"
#include "author/import/polygon/problem_xml.hpp"

namespace {

using namespace judge;

bool stays_inside(const std::filesystem::path& path) {
  return path.is_relative() && std::ranges::count(path, "..") == 0;
}

}  // namespace

// A package's own files are read or refused, and never name a path outside it.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text{reinterpret_cast<const char*>(data), size};
  try {
    author::kattis::glob_matches(text.substr(0, 100), "accepted/sum.c");
    const auto xml = author::polygon::parse_problem_xml(text, {"problem.xml"});
    for (const auto& test : xml.tests) {
      if (!stays_inside(test.input) || !stays_inside(test.answer)) std::abort();
    }
    for (const auto& solution : xml.solutions) {
      if (!stays_inside(solution.path)) std::abort();
    }
  } catch (const UserError& error) {
    if (error.diagnostics().empty()) std::abort();
  }
  return 0;
}
