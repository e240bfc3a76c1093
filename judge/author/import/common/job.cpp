#include "author/import/common/job.hpp"

#include <fmt/format.h>

#include "support/encoding.hpp"
#include "support/files.hpp"
#include "toolchain/source_file.hpp"

namespace judge::author {

// A declared encoding may hold only for this import, so sources are converted from it, as the test
// data is. After a guess they keep their bytes, so that the right encoding can be declared later.
void stage_file(const ImportJob& job, const fs::path& from, const fs::path& to) {
  std::string content = read_file(from);
  const bool has_language = job.workspace.toolchain.language_of(from.filename()).has_value();
  if ((has_language || toolchain::is_header(from)) && !is_utf8(content)) {
    const std::string& declared = job.workspace.course.encoding;
    const auto family = has_language ? family_of(job, from) : syntax::Family::cpp;
    const auto source = toolchain::text_for_compiler(Blob::from_file(from), family, declared);
    if (!source.guessed_encoding.empty()) {
      job.package.warn_of_guess(from, source.guessed_encoding, "its string literals and names");
    } else if (!declared.empty()) {
      content = source.text;
    }
  }
  write_file(to, with_constants(std::move(content), job.constants));
}

fs::path place_for_solution(const ImportJob& job, const fs::path& name, const std::string& label) {
  const fs::path home = job.staged("submissions") / job.problem.id;
  fs::path place = home / name;
  for (int n = 1; fs::exists(place); ++n) {
    place = home / fmt::format("{}_{}{}{}", name.stem().string(), label,
                               n == 1 ? "" : std::to_string(n), name.extension().string());
  }
  return place;
}

std::string language_of(const ImportJob& job, const fs::path& program) {
  return job.workspace.toolchain.course_source(program).language;
}

syntax::Family family_of(const ImportJob& job, const fs::path& file) {
  return job.workspace.toolchain.language(language_of(job, file)).family;
}

void set_time_limit(const ImportJob& job, Duration limit) {
  Problem& problem = job.problem;
  problem.limits.time = limit;
  problem.language_limits.clear();
  for (const std::string& language : job.workspace.course.language_ids) {
    if (job.workspace.toolchain.limits_for(language, problem).time == limit) continue;
    problem.language_limits[language].time = limit;
  }
}

}  // namespace judge::author
