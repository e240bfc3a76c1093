#include <cstdint>
#include <cstdlib>

#include "grade/cached_results.hpp"

// Whatever can be read can be written and read again.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const auto results =
      judge::grade::decode_cached_results({reinterpret_cast<const char*>(data), size});
  if (!results) return 0;
  const auto again = judge::grade::decode_cached_results(judge::grade::encode(*results));
  if (!again || again->runs.size() != results->runs.size()) std::abort();
  return 0;
}
