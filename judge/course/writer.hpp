#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/course.hpp"
#include "model/problem.hpp"

namespace judge::course {

struct NewCase {
  std::string name{};  // May be empty. One that the set already has gets a number after it.
  Blob input{};
};

enum class Visibility {
  as_it_is,  // A new set is visible.
  hidden,    // A new set is hidden; a visible one is refused.
};

struct Appended {
  std::filesystem::path file{};
  // One for each new case: its name in the set, or nothing if the set had that input already.
  std::vector<std::optional<std::string>> names{};
};

// Whether a text can name a problem or a set: a short file name that needs no quoting in a shell.
bool is_plain_name(std::string_view name);
// The nearest such name, in lower case. May be empty.
std::string plain_name(std::string_view text);

// Appends to a set of the problem, creating it if need be. Every byte that the file had stays, and
// it is replaced at once, and only after the new text has been read back. Safe for several
// processes. Throws UserError, having changed nothing, if the set cannot take the cases.
Appended append_cases(const Problem& problem, const std::string& set,
                      const std::vector<NewCase>& cases,
                      Visibility visibility = Visibility::as_it_is);

// The files that a program includes or imports, by their paths from its folder.
using Companions = std::function<std::vector<std::filesystem::path>(const std::filesystem::path&)>;

// Writes problems/<id>/ below `course_folder`, so that loading it gives the same problem, and
// copies all that the value names: statement, programs, the files that those include, and sample
// submissions. Nothing else is copied, so clear a field to leave its file out. Generated cases
// keep their seeds if the course keeps its secret.
void write_problem(const Problem& problem, const std::filesystem::path& course_folder,
                   const Companions& companions);

// Writes course.yaml into `folder`, unless there is nothing to say.
void write_course(const Course& course, const std::filesystem::path& folder);

}  // namespace judge::course
