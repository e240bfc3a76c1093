// The id and the original name that are read from an LMS's file name are parts of that name, and
// the id is never empty. The input is also read as a Blackboard receipt and as Gradescope's
// metadata.
#include <cstdint>
#include <cstdlib>

#include "lms/download.hpp"
#include "support/text.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view name{reinterpret_cast<const char*>(data), size};
  const auto read = judge::lms::read_upload_name(name);
  if (read && (read->student.id.empty() || !judge::contains(name, read->student.id) ||
               !name.ends_with(read->original))) {
    std::abort();
  }
  const std::string receipt = "HW_s001_attempt_2026-10-05-21-14-09.txt";
  const auto content = judge::Blob::from_text(std::string{name});
  if (!judge::lms::name_reader_for({.files = {{{receipt}, content}}}).read(receipt)) std::abort();
  try {
    const auto upload =
        judge::lms::name_reader_for(
            {.files = {{{"submission_metadata.yml"}, content}, {{"submission_1", "a.c"}}}})
            .read("submission_1");
    if (!upload || upload->student.id.empty()) std::abort();
  } catch (const judge::UserError&) {
    return 0;
  }
  return 0;
}
