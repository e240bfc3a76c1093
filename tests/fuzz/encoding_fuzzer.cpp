#include <cstdint>
#include <cstdlib>

#include "support/decoder.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"

// Any bytes become valid UTF-8, whatever encoding is declared.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace judge;
  const std::string bytes{reinterpret_cast<const char*>(data), size};
  if (!is_utf8(decode_text(bytes, "").text) || !is_utf8(printable(bytes))) std::abort();
  for (const char* declared : {"UTF-8", "CP949", "Shift-JIS", "CP1258"}) {
    if (!is_utf8(decode_text(bytes, declared).text)) std::abort();
    if (!is_utf8(decode_blob(Blob::from_text(bytes), declared).text.text())) std::abort();
  }
  return 0;
}
