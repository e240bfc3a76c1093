// The id and the original name that are read from an LMS's file name are parts of that name, and
// the id is never empty. The input is also read as a Blackboard receipt, as Gradescope's
// metadata and as the list in a server's archive.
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
  for (const std::string list : {"submission_metadata.yml", "judge-submissions.json"}) {
    try {
      const auto upload =
          judge::lms::name_reader_for({.files = {{{list}, content}, {{"submission_1", "a.c"}}}})
              .read("submission_1");
      if (upload ? upload->student.id.empty() : list.ends_with(".yml")) std::abort();
    } catch (const judge::UserError&) {
      continue;
    }
  }
  return 0;
}
