// A sheet that opens is written back byte for byte, and a score changes no other cell.
#include <cstdint>
#include <cstdlib>

#include "lms/sheet.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view bytes{reinterpret_cast<const char*>(data), size};
  try {
    judge::lms::Sheet sheet{bytes, "a.csv"};
    if (sheet.bytes() != bytes) std::abort();
    const auto row = sheet.rows().back().index;
    const auto last = sheet.columns().back().index;
    if (last == 0) return 0;  // One column does not say what its separator is.
    const auto before = sheet.read_score(row, last);
    if (before.text != sheet.cell(row, last) || sheet.heading_line() < 1) std::abort();
    sheet.set_score(row, last, 7);
    // Another length may change the guess at an encoding other than UTF-8.
    if (!judge::is_utf8(bytes) || bytes.find('\0') != std::string_view::npos) return 0;
    const judge::lms::Sheet filled{sheet.bytes(), "a.csv"};
    if (filled.cell(row, last) != "7") std::abort();
    for (std::size_t column = 0; column < last; ++column) {
      if (filled.cell(row, column) != sheet.cell(row, column)) std::abort();
    }
  } catch (const judge::UserError&) {
    return 0;
  }
  return 0;
}
