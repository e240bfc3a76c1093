#include <cstdint>
#include <cstdlib>

#include "grade/ledger.hpp"

// Whatever can be read can be written and read again.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const auto ledger = judge::grade::decode_ledger({reinterpret_cast<const char*>(data), size});
  if (!ledger) return 0;
  const auto again = judge::grade::decode_ledger(judge::grade::encode(*ledger));
  if (!again || again->attempts.size() != ledger->attempts.size()) std::abort();
  return 0;
}
