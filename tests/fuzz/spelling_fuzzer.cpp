#include <cstdint>
#include <cstdlib>

#include "course/case_data.hpp"
#include "course/command_line.hpp"
#include "course/load/rows.hpp"
#include "course/quantities.hpp"
#include "course/yaml/spelling.hpp"

namespace {

using namespace judge;
using namespace judge::course;

bool survives_as_input(const std::string& text) {
  const yaml::Document document{"a.yaml", {.text = block_item({rows_entry("input", text)}, 0)}};
  Mistakes mistakes;
  Reader reader{document, mistakes};
  return read_rows(reader, {"input", yaml::find(*document.root().items.at(0), "input")}) == text;
}

}  // namespace

// What is written into a course file reads back as the same thing.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text{reinterpret_cast<const char*>(data), size};
  const Blob input = clean_input(Blob::from_text(text));
  if (fits_inline(input) && !survives_as_input(input.text())) std::abort();

  const auto words = split_words(text);
  if (words && split_words(join_words(*words)) != words) std::abort();
  const auto time = parse_duration(text);
  if (time && *time <= longest_time && parse_duration(spell(*time)) != time) std::abort();
  const auto bytes = parse_size(text);
  if (bytes && *bytes <= largest_size && parse_size(spell(*bytes)) != bytes) std::abort();
  return 0;
}
