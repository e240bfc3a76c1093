// Each line of the input names a file in a zip. However odd the names, every file is either graded
// or listed, and a student's second file for a problem is marked as a rival.
#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <set>

#include "../harness/zip.hpp"
#include "archive/names.hpp"
#include "intake/intake.hpp"
#include "intake/tool_files.hpp"
#include "support/files.hpp"
#include "support/scratch.hpp"
#include "support/text.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace judge;
  std::vector<test::ZipEntry> entries;
  for (const auto line : split_lines({reinterpret_cast<const char*>(data), size})) {
    const std::string name = std::string{line} + ".cpp";
    // A "\" that is half of a character only makes this leave out a name that it could keep.
    const auto parts = archive::parse_entry_name(name).parts;
    const bool listed_as_one = std::ranges::any_of(parts, intake::is_large_tool_folder);
    if (!listed_as_one && line.find('\0') == std::string_view::npos) entries.push_back({name, "x"});
  }
  if (entries.empty()) return 0;
  const fs::path zip = scratch_root() / "class.zip";
  write_file(zip, test::zip_of(entries));
  const auto found =
      intake::collect({.paths = {zip},
                       .problems = {{"coin-change", "", {"1000"}}, {"sum", "", {}}},
                       .is_source = [](const std::string&) { return true; },
                       .describe = [](const std::string&, const Blob&) { return "a file"; }});
  std::set<std::pair<std::string, std::string>> graded;
  std::size_t files = found.skipped.size();
  for (const Submission& each : found.submissions) {
    files += each.handed_in() ? 1 : 0;
    const bool is_first = graded.emplace(each.student.id, each.problem).second;
    if (!is_first && each.role != Role::rival) std::abort();
  }
  if (files != entries.size()) std::abort();
  return 0;
}
