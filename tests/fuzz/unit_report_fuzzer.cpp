// The input is what a driver of unit tests and the program under it wrote. The token is "@@".
#include <cstdint>
#include <cstdlib>

#include "toolchain/unit_report.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace judge::toolchain;
  const std::string text(data, data + size);
  std::string rest = text;
  const UnitReport report = take_unit_report(rest, "@@");
  const bool has_token = text.find("@@") != std::string::npos;
  if (!has_token && (rest != text || report.result != UnitReport::Result::none)) std::abort();
  if (report.message.find('\n') != std::string::npos) std::abort();
  if (report.start && report.start->count() < 0) std::abort();
  for (const ListedTest& test : listed_tests(text, "@@")) {
    if (test.name.empty() || !has_token) std::abort();
  }
  return 0;
}
