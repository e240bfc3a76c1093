#include "course/write_set.hpp"

#include <fmt/format.h>

#include "course/yaml.hpp"
#include "course/yaml_text.hpp"
#include "support/files.hpp"

namespace judge::course {
namespace {

std::vector<Entry> set_settings(const TestSet& set) {
  std::vector<Entry> entries;
  if (set.weight != static_cast<double>(set.cases.size())) {
    entries.push_back({"weight", fmt::format("{}", set.weight)});
  }
  if (set.scoring == TestSet::Scoring::all) entries.push_back({"scoring", "all"});
  if (set.hidden) entries.push_back({"hidden", "true"});
  if (!set.validator_args.empty()) {
    entries.push_back({"validator_args", spell_list(set.validator_args)});
  }
  if (!set.checker_args.empty()) entries.push_back({"checker_args", spell_list(set.checker_args)});
  return entries;
}

}  // namespace

void write_set(const TestSet& set, const fs::path& folder) {
  std::string text = block_map(set_settings(set)) + "cases:\n";
  std::size_t number = 0;
  const auto data_entry = [&](const std::string& key, const Blob& data, const char* extension) {
    // Text in the YAML would gain a final newline.
    const bool whole_lines = data.size() == 0 || data.slice(data.size() - 1, 1) == "\n";
    if (whole_lines && fits_inline(data) && text.size() < yaml::max_file_bytes / 4) {
      return rows_entry(key, data.text());
    }
    const std::string name = fmt::format("{}/{}.{}", set.name, number, extension);
    fs::create_directories(folder / set.name);
    data.save_to(folder / name);
    return Entry{key + "_file", spell_text(name)};
  };

  for (const Case& one : set.cases) {
    std::vector<Entry> entries;
    if (one.name != std::to_string(++number) && !one.name.empty()) {
      entries.push_back({"name", spell_text(one.name)});
    }
    entries.push_back(one.input ? data_entry("input", *one.input, "in")
                                : Entry{"generate", spell_text(one.generate_line)});
    if (one.output) entries.push_back(data_entry("output", *one.output, "out"));
    text += block_item(entries, 2);
  }
  write_file(folder / (set.name + ".yaml"), text);
}

}  // namespace judge::course
