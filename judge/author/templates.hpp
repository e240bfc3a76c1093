#pragma once

#include <string>
#include <vector>

namespace judge::author {

// A file that `judge new` writes. Its path and text may hold @id@ and @title@.
struct TemplateFile {
  std::string path{};  // From the course's folder.
  std::string purpose{};
  std::string text{};
};

const std::vector<std::string>& template_kinds();

// The files of a small problem of that kind, the most important first. Throws UserError if there
// is no such kind, or it is not written in that language.
std::vector<TemplateFile> template_files(const std::string& kind, const std::string& language);

}  // namespace judge::author
