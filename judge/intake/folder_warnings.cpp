#include "intake/folder_warnings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <map>
#include <set>

#include "intake/file_kinds.hpp"
#include "intake/needed_files.hpp"
#include "intake/own_files.hpp"
#include "intake/project_folders.hpp"
#include "support/text.hpp"

namespace judge::intake {
namespace {

using Files = std::vector<const Candidate*>;

// Whether the file is graded although nothing in its path names a student.
bool has_no_student(const Candidate& file) {
  return file.file.is_source() && file.student.lms == Lms::none && file.has_folders_name;
}

// Returns whether it warned.
bool warn_of_split_program(const Files& files, const Options& options,
                           std::vector<Diagnostic>& warnings) {
  std::deque<OwnFile> read;
  FileTree tree;
  for (const Candidate* file : files) {
    const std::string path = join(file->file.parts, "/");
    tree[path] = &read.emplace_back(read_own_file(path, file->file.content, options));
    read.back().candidate = file;
  }
  for (const OwnFile& file : read) {
    const Candidate& user = *file.candidate;
    if (!file.is_program() || !(user.on_command_line || has_no_student(user))) continue;
    for (const auto& [path, part] : needed_files(tree, {file.path}).files) {
      if (part == &file ||
          (!user.on_command_line && part->candidate->student.id == user.student.id)) {
        continue;
      }
      warnings.push_back(
          {{user.file.path},
           fmt::format("this needs {}, but is graded without it, since {}",
                       printable(name_of(path)),
                       user.on_command_line ? "each file that is named is graded alone"
                                            : "the folder is taken for a class"),
           "if the files are all one student's, name their folder and add --student ID"});
      return true;
    }
  }
  return false;
}

void warn_of_class_in_project(const Candidate& loose, const Files& files, const Options& options,
                              std::vector<Diagnostic>& warnings) {
  std::vector<std::string> paths;
  paths.reserve(files.size());
  for (const Candidate* file : files) paths.push_back(original_path(*file));
  std::vector<std::string> inner = paths;
  std::erase_if(inner, [](const std::string& path) { return folder_of(path).empty(); });
  const ProjectFolders all{paths, problems_graded(options)};
  const ProjectFolders below{inner, problems_graded(options)};
  std::set<std::string> folders;
  for (const std::string& path : inner) {
    const auto outer = all.around(path);
    if (outer && outer->empty()) folders.insert(below.around(path).value_or(""));
  }
  folders.erase("");
  if (folders.size() < 2) return;
  warnings.push_back(
      {{loose.file.path},
       fmt::format("the folder with this file is taken for one student's, though {} in it have the "
                   "required files too",
                   plural(folders.size(), "folder")),
       "if it is a class, move its own files away, or add --layout '{student}/*'"});
}

}  // namespace

void warn_of_misread_folders(const std::vector<Candidate>& candidates, const Options& options,
                             std::vector<Diagnostic>& warnings) {
  std::map<std::size_t, Files> roots;
  for (const Candidate& candidate : candidates) {
    if (candidate.file.is_whole) roots[candidate.root].push_back(&candidate);
  }
  const auto graded = problems_graded(options);
  const auto lists_files = [&](const Candidate* file) {
    const auto problem = std::ranges::find(graded, file->problem, &ProblemName::id);
    return problem != graded.end() && !(*problem)->files.empty();
  };
  for (const auto& [root, files] : roots) {
    const auto loose = std::ranges::find_if(files, [](const Candidate* file) {
      return file->on_command_line || has_no_student(*file);
    });
    if (files.size() < 2 || loose == files.end() || (root > 0 && options.student)) continue;
    if (!lists_files(*loose)) {
      if (warn_of_split_program(files, options, warnings)) return;
    } else if (root > 0) {
      warn_of_class_in_project(**loose, files, options, warnings);
    }
  }
}

}  // namespace judge::intake
