#include <cstdint>
#include <cstdlib>

#include "support/encoding.hpp"
#include "support/text.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view bytes{reinterpret_cast<const char*>(data), size};
  if (!judge::is_utf8(judge::to_utf8(bytes)) || !judge::is_utf8(judge::printable(bytes)))
    std::abort();
  return 0;
}
