#include <algorithm>

#include "author/import/kattis/steps.hpp"
#include "course/folders.hpp"
#include "support/files.hpp"

namespace judge::author::kattis {
namespace {

ProvidedFolder stage_included(const Job& job, const fs::path& folder) {
  const fs::path place = job.problem.folder / "include" / folder.filename();
  for (const fs::path& file : job.package.files(folder)) {
    stage_file(job, file, place / file.lexically_relative(folder));
  }
  return {place, FileSet::read_from(place)};
}

}  // namespace

void read_included_files(Job& job) {
  const Words& languages = job.workspace.course.language_ids;
  auto& provided = job.problem.provided.values;
  std::optional<ProvidedFolder> for_others;
  Words left;
  for (const fs::path& folder : job.package.entries(job.at("include"))) {
    const std::string name = folder.filename();
    const std::string id = name == "python3" ? "python" : name;
    const bool is_known = name == "default" || std::ranges::count(languages, id) > 0;
    if (!is_known || !course::is_folder(folder)) {
      left.push_back(job.package.name_of(folder));
    } else if (!job.package.files(folder).empty()) {
      (name == "default" ? for_others.emplace() : provided[id]) = stage_included(job, folder);
    }
  }
  if (!left.empty()) job.leave(some_of(left), "not a folder for a language of the course");
  if (for_others && provided.empty()) {
    provided[Provided::any] = *for_others;
  } else if (for_others) {
    for (const std::string& id :
         job.problem.languages.empty() ? languages : job.problem.languages) {
      if (job.problem.provided.find(id) == nullptr) provided[id] = *for_others;
    }
  }
  if (provided.empty()) return;
  job.note(
      "The files in include/ are provided to every submission. If they know a student's file by "
      "its name, list that under `files:` in problem.yaml.");
}

}  // namespace judge::author::kattis
