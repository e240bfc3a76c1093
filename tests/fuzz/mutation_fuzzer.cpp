// The input is a byte that picks the family, and a source.
#include <cstdint>
#include <cstdlib>
#include <string>

#include "explain/mutation/mutation.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace judge;
  using namespace judge::explain;
  if (size == 0) return 0;
  const auto family = static_cast<syntax::Family>(data[0] % 7);
  const std::string source(data + 1, data + size);
  const auto tokens = syntax::scan(source, family);
  for (const auto& mutation : mutations_of(source, family)) {
    const auto end = mutation.offset + mutation.length;
    if (mutation.length == 0 || end > source.size()) std::abort();
    for (const auto& token : tokens) {
      const auto splits = [&](std::size_t at) { return token.offset < at && at < token.end(); };
      if (token.kind == syntax::Token::Kind::string && (splits(mutation.offset) || splits(end)))
        std::abort();
    }
  }
  return 0;
}
