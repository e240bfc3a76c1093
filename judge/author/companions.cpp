#include "author/companions.hpp"

#include <algorithm>

#include "support/files.hpp"
#include "support/text.hpp"
#include "toolchain/companions.hpp"

namespace judge::author {

course::Companions companions_in(const Course& course) {
  return [languages = toolchain::languages_of(course), top = course.folder](const fs::path& file) {
    const std::string extension = ascii_lower(file.extension().string());
    const auto language = std::ranges::find_if(languages, [&](const toolchain::Language& known) {
      return std::ranges::count(known.extensions, extension) > 0;
    });
    std::vector<fs::path> names;
    if (language == languages.end()) return names;
    const toolchain::Source source{.file_name = file.filename(), .folder = file.parent_path()};
    const std::string text = toolchain::source_text(Blob::from_file(file));
    for (const auto& found : toolchain::companions_of(source, text, *language, top)) {
      names.push_back(found.first);
    }
    return names;
  };
}

}  // namespace judge::author
