#include "course/load/secrets.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::course {
namespace {

// The reference, and the YAML files of hidden sets.
std::set<fs::path> files_with_answers(const Problem& problem) {
  std::set<fs::path> files;
  for (const TestSet& set : problem.sets) {
    if (set.hidden) files.insert(set.where.file);
  }
  if (problem.reference) files.insert(*problem.reference);
  return files;
}

}  // namespace

void report_given_secrets(const Problem& problem, const SetContext& context, Mistakes& mistakes) {
  std::error_code missing;
  std::set<fs::path> reported;
  for (const GivenFolder& folder : context.given_folders) {
    if (!reported.insert(folder.path / (folder.by_hidden_set ? "hidden" : "visible")).second)
      continue;
    std::set<fs::path> secrets = files_with_answers(problem);
    for (const fs::path& file : context.hidden_files) {
      if (!folder.by_hidden_set && !context.visible_files.contains(file)) secrets.insert(file);
    }
    const fs::path real = fs::canonical(folder.path, missing);
    const auto exposed = std::ranges::find_if(secrets, [&](const fs::path& file) {
      return is_within(file, folder.path) || is_within(fs::canonical(file, missing), real);
    });
    if (exposed == secrets.end()) continue;
    mistakes.add(
        {folder.where,
         fmt::format("every submission would get this folder, and it holds {}",
                     *exposed == problem.reference ? "the reference" : "a file of a hidden set"),
         "keep what submissions may read in a folder of its own"});
  }
}

void warn_of_readable_secrets(const Course& course, const Problem& problem, SetContext& context) {
  std::set<fs::path> secrets = files_with_answers(problem);
  secrets.insert(context.hidden_files.begin(), context.hidden_files.end());
  for (const auto& [id, language] : course.languages) {
    for (const std::string& written : language.readable.value_or(std::vector<std::string>{})) {
      std::error_code missing;
      const fs::path folder = fs::canonical(course.folder / written, missing);
      if (missing) continue;
      // The sandbox leaves the course out of a folder that holds it.
      const fs::path own = fs::canonical(course.folder, missing);
      const auto exposed = std::ranges::find_if(secrets, [&](const fs::path& file) {
        const fs::path real = fs::canonical(file, missing);
        return is_within(real, folder) && !(is_within(own, folder) && is_within(real, own));
      });
      if (exposed == secrets.end()) continue;
      context.warnings.push_back(
          {{*exposed},
           fmt::format("every submission can read this secret file, since {} is `readable`",
                       printable(written)),
           "move the file, or list a smaller folder in course.yaml"});
      return;
    }
  }
}

}  // namespace judge::course
