#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace judge::author {

struct CreatedFile {
  std::filesystem::path path{};
  std::string purpose{};
};

// Writes a small problem that verifies, and a course around it if `course_folder` holds none.
// Throws UserError, having written nothing, rather than overwrite a file.
std::vector<CreatedFile> new_problem(const std::filesystem::path& course_folder,
                                     const std::string& id, const std::string& kind,
                                     const std::string& language);

// Throws UserError unless a problem of that id can be added to the folder, which need not exist.
// `remedy` tells how to choose another id.
void check_id_is_free(const std::filesystem::path& course_folder, const std::string& id,
                      const std::string& remedy);

// Returns the files reference/<id>.* of a course.
std::vector<std::filesystem::path> references_for(const std::filesystem::path& course_folder,
                                                  const std::string& id);

}  // namespace judge::author
