// The input is a byte that picks the dialect, and a source.
#include <cstdint>
#include <cstdlib>

#include "explain/mutation.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace judge::explain;
  if (size == 0) return 0;
  const auto dialect = static_cast<Dialect>(data[0] % 4);
  const std::string source(data + 1, data + size);
  const auto lexemes = scan_lexemes(source, dialect);
  for (const auto& mutation : mutations_of(source, dialect)) {
    const auto end = mutation.offset + mutation.length;
    if (mutation.length == 0 || end > source.size()) std::abort();
    for (const auto& lexeme : lexemes) {
      const auto splits = [&](std::size_t at) { return lexeme.offset < at && at < lexeme.end(); };
      if (lexeme.kind == Lexeme::Kind::string && (splits(mutation.offset) || splits(end)))
        std::abort();
    }
  }
  return 0;
}
