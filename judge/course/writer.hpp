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

enum class Visibility {
  as_it_is,  // A new set is visible.
  hidden,    // A new set is hidden; a visible one is refused.
};

struct Appended {
  std::filesystem::path file{};
  // One for each new case: its name in the set, or nothing if the set had it already.
  std::vector<std::optional<std::string>> names{};
};

// Whether a text can name a problem or a set: a short file name that needs no quoting in a shell.
bool is_plain_name(std::string_view name);
// Makes such a name in lower case: "Two Sum" gives "two-sum". The result may be empty.
std::string plain_name(std::string_view text);

// Covers what a case gives a program, so two cases with the same digest are duplicates. `input` is
// the case's own, or what the generator made for it.
Digest digest_of_given(const Case& one, const Blob& input);

// Appends to a set of the problem, and creates the set if need be. Each case needs an `input`, and
// may lack a name. If the set has its name already, a number is added. The file keeps every byte
// that it had, and is replaced atomically after the new text has been read back, so several
// processes may append at once. `encoding` is the course's. Throws UserError, having changed
// nothing, if the set cannot take the cases.
Appended append_cases(const Problem& problem, const std::string& set,
                      const std::vector<Case>& cases, Visibility visibility,
                      const std::string& encoding);

// Returns the files that a program includes or imports, as paths relative to its folder.
using Companions = std::function<std::vector<std::filesystem::path>(const std::filesystem::path&)>;

// Writes problems/<id>/ below `course_folder`, so that loading it gives the same problem. It copies
// the files that `problem` names: the statement, the programs with their companions, and sample
// submissions. To leave a file out, clear its field. Generated cases keep their seeds if the course
// keeps its secret.
void write_problem(const Problem& problem, const std::filesystem::path& course_folder,
                   const Companions& companions);

// Writes course.yaml into `folder`, unless every setting has its default. It leaves out the time
// zone and the deadlines: a pack gives no penalties, and its machine may not know the zone.
void write_course(const Course& course, const std::filesystem::path& folder);

}  // namespace judge::course
