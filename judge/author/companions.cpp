#include "author/companions.hpp"

#include <algorithm>

#include "support/files.hpp"
#include "toolchain/dependencies.hpp"

namespace judge::author {

course::Companions companions_in(const Course& course) {
  return [languages = toolchain::languages_of(course), course](const fs::path& file) {
    const auto language = std::ranges::find_if(
        languages, [&](const toolchain::Language& known) { return known.has_extension_of(file); });
    std::vector<fs::path> names;
    if (language == languages.end() || fs::is_directory(file)) return names;
    const std::string entry = file.filename();
    const toolchain::Source source{
        entry, language->id, {entry, Blob::from_file(file)}, file.parent_path()};
    for (const auto& found : toolchain::files_with_dependencies(source, *language, course)) {
      if (found.first != entry) names.push_back(found.first);
    }
    return names;
  };
}

}  // namespace judge::author
