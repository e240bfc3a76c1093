#pragma once

#include <map>
#include <string>
#include <vector>

#include "model/submission.hpp"
#include "serve/classroom/settings.hpp"

namespace judge::serve {

inline const std::string staff_id = "staff";
inline const std::string local_id = "local";  // The one person of a server without a roster.

struct Person {
  Student student{};
  bool is_staff = false;
  bool is_graded = true;
};

// Everybody who may sign in, by id. `encoding` is the course's. Throws UserError.
std::map<std::string, Person> read_people(const Settings& settings, const std::string& encoding,
                                          std::vector<Diagnostic>& warnings);

}  // namespace judge::serve
