// Whatever a student hands in is either refused or read, and what is read from it is safe to use.
#include <cstdint>
#include <cstdlib>

#include "support/encoding.hpp"
#include "support/text.hpp"
#include "toolchain/includes.hpp"
#include "toolchain/java_source.hpp"
#include "toolchain/source_file.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace judge;
  const Blob content = Blob::from_text({data, data + size});
  if (toolchain::refusal_of({.file_name = "a.cpp", .content = content})) return 0;

  const std::string text = toolchain::source_text(content);
  if (!is_utf8(text) || contains(text, "\r") || contains(toolchain::python_text(content), "\r")) {
    std::abort();
  }
  const std::string stem = toolchain::java_names(text).file_stem;
  if (stem.empty() || stem.size() > 200 || stem.find_first_of("/.@- ") != std::string::npos)
    std::abort();
  for (const auto& header : toolchain::leading_includes(text)) {
    if (!contains(text, header)) std::abort();
  }
  return 0;
}
