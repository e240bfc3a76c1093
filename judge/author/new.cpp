#include "author/new.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "author/assets.hpp"
#include "author/templates.hpp"
#include "course/folders.hpp"
#include "course/loader.hpp"
#include "course/writer.hpp"
#include "course/yaml/spelling.hpp"
#include "support/encoding.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::author {
namespace {

std::string random_secret() {
  std::random_device random;
  return fmt::format("{:08x}-{:08x}-{:08x}-{:08x}", random(), random(), random(), random());
}

// Students' file names are matched to problems in this form: "Coin_Change" gives "coinchange".
std::string match_key(const std::string& name) {
  std::string folded = fold_case(name);
  std::erase_if(folded, [](char c) { return c == '-' || c == '_' || c == ' '; });
  return folded;
}

}  // namespace

void check_id_is_free(const fs::path& course_folder, const std::string& id,
                      const std::string& remedy) {
  if (!course::is_plain_name(id)) {
    const std::string plain = course::plain_name(id);
    throw UserError{fmt::format("\"{}\" cannot be a problem's id", printable(id)),
                    fmt::format("{}, of letters, digits, - and _, such as {}", remedy,
                                plain.empty() ? "coin-change" : plain)};
  }
  const fs::path problems = course_folder / "problems";
  for (const fs::path& folder : {course_folder, problems}) {
    if (fs::exists(fs::symlink_status(folder)) && !course::is_folder(folder)) {
      throw UserError{{folder}, "this is not a folder", "move it, or name a course with -C DIR"};
    }
  }
  if (fs::exists(fs::symlink_status(problems / id))) {
    throw UserError{{problems / id}, "this already exists, and is never overwritten", remedy};
  }
  if (!course::is_folder(problems)) return;
  std::vector<Diagnostic> ignored;
  for (ProblemName other :
       course::load_problem_names(course::load_course(course_folder, ignored))) {
    other.aliases.push_back(other.id);
    if (std::ranges::count(other.aliases, match_key(id), match_key) == 0) continue;
    throw UserError{fmt::format("\"{}\" already names the problem {}", id, other.id), remedy};
  }
}

std::vector<fs::path> references_for(const fs::path& course_folder, const std::string& id) {
  auto files = course::entries_of(course_folder / "reference");
  std::erase_if(files, [&](const fs::path& file) { return file.stem() != id; });
  return files;
}

std::vector<CreatedFile> new_problem(const fs::path& course_folder, const std::string& id,
                                     const std::string& kind, const std::string& language) {
  auto files = template_files(ascii_lower(kind), ascii_lower(language));
  check_id_is_free(course_folder, id, "choose another id");
  if (const auto found = references_for(course_folder, id); !found.empty()) {
    throw UserError{{found.front()},
                    "this already exists, and is never overwritten",
                    "move it aside until the problem is made, or choose another id"};
  }
  course::Mistakes ignored;
  const bool starts_course = !course::is_folder(course_folder / "problems") &&
                             !course::find_yaml(course_folder, "course", ignored);

  const fs::path folder = course_folder / "problems" / id;
  std::error_code error;
  if (!fs::create_directories(folder, error)) {
    throw UserError{{folder},
                    "cannot create this folder: " + (error ? error.message() : "it exists"),
                    "name a folder that you can write to with -C DIR"};
  }

  if (starts_course) {
    files.push_back(
        {"course.yaml", "the course's settings", std::string{asset("new/course.yaml")}});
  }
  std::vector<CreatedFile> created;
  for (const TemplateFile& file : files) {
    std::string text = replace_all(file.text, "@id@", id);
    text = replace_all(text, "@title@", course::spell_text(id));
    created.push_back({course_folder / replace_all(file.path, "@id@", id), file.purpose});
    write_file(created.back().path, replace_all(text, "@secret@", random_secret()));
  }
  return created;
}

}  // namespace judge::author
