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
  std::string problem{};  // As it stands in the path.
};

// A --layout pattern, such as "*/{student}/**/{problem}.*".
class Layout {
 public:
  // Throws UserError.
  explicit Layout(std::string_view pattern);

  // The pattern has to fit the path, or the folders that it starts with; an extension at the end
  // may be left over. Where there is a choice, {problem} takes a problem's name.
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
