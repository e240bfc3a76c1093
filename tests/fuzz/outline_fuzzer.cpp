// The input is a source file. Whatever it exports, it also defines.
#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "syntax/outline.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using judge::syntax::Family;
  for (const Family family : {Family::cpp, Family::java, Family::python, Family::rust}) {
    const auto outline =
        judge::syntax::outline_of({reinterpret_cast<const char*>(data), size}, family);
    if (!std::ranges::includes(outline.defined, outline.exported)) std::abort();
  }
  return 0;
}
