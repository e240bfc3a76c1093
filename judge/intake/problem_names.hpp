#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "intake/path_names.hpp"
#include "model/problem.hpp"

namespace judge::intake {

// A place in a name where one or more words spell a problem's id or alias.
struct Mention {
  std::string problem{};
  std::size_t begin = 0;
  std::size_t end = 0;
};

class ProblemNames {
 public:
  explicit ProblemNames(const std::vector<ProblemName>& problems);

  // Returns the mentions from left to right. One that lies within a longer one is left out, so
  // "two-sum" does not mention "sum".
  [[nodiscard]] std::vector<Mention> mentions(std::string_view name, WordBreak breaks) const;
  // Returns the mentions made of whole words, or if there are none, those inside words.
  [[nodiscard]] std::vector<Mention> mentions(std::string_view name) const;
  // Whether the whole name is a problem's id or alias.
  [[nodiscard]] bool is_name(std::string_view name) const;

  // Finds the first name that mentions a problem, and returns all the problems that it mentions.
  [[nodiscard]] std::set<std::string> first_mentioned(const std::vector<std::string>& names) const;

 private:
  std::multimap<std::string, std::string> problems_by_key_;
  std::size_t longest_key_ = 0;
};

// Removes what a browser adds to a second download: "coins (2)" gives "coins".
std::string_view without_copy_number(std::string_view stem);

// Returns a list for an error message, such as "coin-change (or coins), two-sum".
std::string list_choices(const std::vector<ProblemName>& problems);

}  // namespace judge::intake
