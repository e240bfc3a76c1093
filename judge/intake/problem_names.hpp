#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "intake/words.hpp"
#include "model/problem.hpp"

namespace judge::intake {

// A problem's id or alias, as a word or a run of words in a longer name.
struct Mention {
  std::string problem{};
  std::size_t begin = 0;
  std::size_t end = 0;
};

class ProblemNames {
 public:
  explicit ProblemNames(const std::vector<ProblemName>& problems);

  // From left to right. One that lies within a longer one does not count: "two-sum" is not "sum".
  [[nodiscard]] std::vector<Mention> mentions(std::string_view name, Cut cut) const;
  // Those of whole words if there are any, else those of parts of words.
  [[nodiscard]] std::vector<Mention> mentions(std::string_view name) const;
  // Whether it is an id or alias and nothing more.
  [[nodiscard]] bool is_name(std::string_view name) const;

  // The problems that the first name to mention any does mention.
  [[nodiscard]] std::set<std::string> first_mentioned(const std::vector<std::string>& names) const;

 private:
  std::multimap<std::string, std::string> problems_by_key_;
  std::size_t longest_key_ = 0;
};

// "coin-change (or coins), two-sum", for an error's fix.
std::string list_choices(const std::vector<ProblemName>& problems);

}  // namespace judge::intake
