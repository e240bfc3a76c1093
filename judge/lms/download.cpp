#include "lms/download.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "lms/format.hpp"
#include "lms/served.hpp"

namespace judge::lms {

Student lms_student(Lms lms, std::string_view id, std::string_view name, std::string_view prefix) {
  return {.id = std::string{id},
          .name = std::string{name},
          .lms = lms,
          .upload_prefix = std::string{prefix} + '_',
          .lms_id = std::string{id}};
}

bool is_lms_file(std::string_view file_name) {
  return file_name == "submission_metadata.yml" || file_name == "index.html" ||
         file_name == served_list_name;
}

NameReader name_reader_for(const Download& download) {
  struct Tally {
    NameReader reader{};
    std::set<std::string> students{};
  };
  std::array<Tally, formats.size()> tallies;
  for (std::size_t i = 0; i < formats.size(); ++i) {
    tallies[i].reader = formats[i]->name_reader(download);
  }
  for (const Download::File& file : download.files) {
    // Only the outermost name that fits an LMS counts. The names inside it are the student's.
    bool fits = false;
    for (auto part = file.parts.begin(); !fits && part != file.parts.end(); ++part) {
      for (Tally& tally : tallies) {
        const auto name = tally.reader.read(*part);
        if (name) tally.students.insert(name->student.id);
        fits = fits || name.has_value();
      }
    }
  }
  const auto student_count = [](const Tally& tally) { return tally.students.size(); };
  return std::ranges::max_element(tallies, {}, student_count)->reader;
}

std::optional<UploadName> read_upload_name(std::string_view name) {
  for (const Format* format : formats) {
    if (auto upload = format->name_reader({}).read(name)) return upload;
  }
  return std::nullopt;
}

}  // namespace judge::lms
