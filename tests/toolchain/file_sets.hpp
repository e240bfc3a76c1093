#pragma once

#include <map>
#include <string>

#include "toolchain/rig.hpp"

namespace judge::toolchain {

using Texts = std::map<std::string, std::string>;  // By the names of their files.

inline FileSet files_of(const Texts& texts) {
  FileSet::Files files;
  for (const auto& [name, text] : texts) files.emplace(name, Blob::from_text(text));
  return FileSet{std::move(files)};
}

inline Source handed_in(const std::string& language, const std::string& entry, const Texts& own,
                        const Texts& provided = {}) {
  return {.file_name = entry,
          .language = language,
          .files = files_of(own),
          .provided = files_of(provided)};
}

inline std::string log_of(Rig& rig, const Source& source) {
  const Build build = rig.toolchain().build(rig.runner, source);
  return build.program ? "it compiles" : build.refusal + build.log;
}

}  // namespace judge::toolchain
