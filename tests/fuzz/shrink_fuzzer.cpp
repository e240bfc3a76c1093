#include <cstdint>
#include <cstdlib>
#include <functional>
#include <set>
#include <string>

#include "explain/shrink/shrink.hpp"
#include "explain/shrink/variation.hpp"

// Any text survives being taken apart, and shrinks to a failing text that is no longer.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  namespace explain = judge::explain;
  if (size > 200) return 0;
  const std::string text = std::string{reinterpret_cast<const char*>(data), size} + "\n";
  const explain::Document document = explain::parse_document(text);
  if (explain::text_of(document) != text) std::abort();
  explain::Random random{static_cast<std::uint32_t>(size)};
  explain::vary(document, random);

  std::set<std::string> failing{text};
  const auto trial = [&](const std::string& input) {
    const std::size_t lot = std::hash<std::string>{}(input) % 8;
    if (lot > 0) return lot < 4 ? explain::Trial::passes : explain::Trial::illegal;
    failing.insert(input);
    return explain::Trial::fails;
  };
  const auto deadline = judge::Deadline::after(std::chrono::seconds{2});
  const std::string result = explain::shrink(text, trial, deadline, {.variations = 4});
  if (!failing.contains(result) || result.size() > text.size()) std::abort();
  return 0;
}
