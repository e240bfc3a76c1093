#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/submission.hpp"
#include "model/timestamp.hpp"
#include "support/blob.hpp"
#include "support/error.hpp"

namespace judge::lms {

// A folder or archive that may be an LMS's download of a class's work.
struct Download {
  struct File {
    std::vector<std::string> parts{};  // Its path inside the download.
    Blob content{};                    // Only that of a receipt or of an LMS's own file is read.
  };
  std::filesystem::path path{};
  std::string encoding{};  // The declared one, or empty.
  std::vector<File> files{};
};

// What an LMS wrote into the name of a file or folder.
struct UploadName {
  Student student{};
  bool late = false;
  std::optional<Timestamp> handed_in{};
  long long upload = 0;      // The LMS's number for the file, if any. A later one is higher.
  std::string assignment{};  // The assignment's title, if the name has it.
  std::string original{};    // The student's own name for the file. A folder or receipt has none.
  std::string problem{};     // The id of the problem, if the download says for certain.
  bool is_receipt = false;
};

// `prefix` is the start of the name, up to the "_" before the student's own name for the file.
Student lms_student(Lms lms, std::string_view id, std::string_view name, std::string_view prefix);

// Returns whether an LMS adds a file of this name at the top of its download. Such a file is
// nobody's work, and name_reader_for() needs its whole content.
bool is_lms_file(std::string_view file_name);

// Reads names in the way of one LMS.
struct NameReader {
  // Returns nothing for a name of another shape.
  std::function<std::optional<UploadName>(std::string_view name)> read{};
  std::vector<Diagnostic> warnings{};
};

// Returns the reader of the LMS that finds the most students in the download. A student chooses the
// end of a name, and could imitate another LMS's prefix with a classmate's id in it. So one LMS
// reads the whole download. Throws UserError if the LMS's own list of the submissions is damaged.
NameReader name_reader_for(const Download& download);

// Reads a name that is not part of a download, as the first LMS that it fits.
std::optional<UploadName> read_upload_name(std::string_view name);

}  // namespace judge::lms
