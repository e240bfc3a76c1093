#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "intake/problem_names.hpp"

namespace judge::intake {

struct LayoutMatch {
  std::string student{};
  std::string name{};
  std::string problem{};  // As the path spells it.
};

// A --layout pattern, such as "*/{student}/**/{problem}.*".
class Layout {
 public:
  // Throws UserError if the pattern is not valid.
  explicit Layout(std::string_view pattern);

  // The pattern must match the whole path or its first folders, with or without an extension.
  // Where it can match in several ways, one in which {problem} is a problem's name is preferred.
  [[nodiscard]] std::optional<LayoutMatch> match(std::string_view path,
                                                 const ProblemNames& problems) const;

 private:
  enum class Kind { text, student, name, problem, anything, folders };
  struct Piece {
    Kind kind = Kind::text;
    char letter = 0;
  };
  class Search;

  std::vector<Piece> pieces_;
};

}  // namespace judge::intake
