// The input is a source file. Its matches with a copy of itself lie within its lines.
#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "similarity/matches.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace judge::similarity;
  using judge::syntax::Family;
  const std::string_view text{reinterpret_cast<const char*>(data), size};
  const auto lines = std::ranges::count(text, '\n') + 1;
  for (const Family family : {Family::cpp, Family::python, Family::rust}) {
    const auto fingerprints = fingerprints_of({{"", text, family}});
    std::vector<Document> documents{{0, fingerprints}, {1, fingerprints}};
    if (Index{documents, {}}.scores_for(0).size() != (fingerprints.empty() ? 0 : 1)) std::abort();
    for (const auto& [a, b] : matching_lines(documents[0], documents[1])) {
      if (a.first < 1 || a.first > a.last || std::max(a.last, b.last) > lines) std::abort();
    }
  }
  return 0;
}
