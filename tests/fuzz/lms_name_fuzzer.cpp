// What is read from an LMS's file name stands in that name, and the student always has an id.
#include <cstdint>
#include <cstdlib>

#include "intake/lms.hpp"
#include "support/text.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view name{reinterpret_cast<const char*>(data), size};
  const auto read = judge::intake::LmsNames{}.read(name);
  if (read && (read->student.id.empty() || !judge::contains(name, read->student.id) ||
               !name.ends_with(read->original))) {
    std::abort();
  }
  return 0;
}
