#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "syntax/family.hpp"

namespace judge::syntax {

// What a source uses: its tokens as the compiler reads them, with those of macros, f-strings and
// the names of included files. Comments, literals and what is under `#if 0` are never a use.
class Uses {
 public:
  // Whether to count a branch of #if that seems not to be compiled. Only the compiler can be sure.
  enum class Branches { all, compiled };

  Uses(std::string_view source, Family family);

  // The first line that has the tokens of `phrase` in a row, such as those of "std::sort".
  [[nodiscard]] std::optional<int> find(std::string_view phrase, Branches branches) const;
  // The names in its #include lines.
  [[nodiscard]] const std::vector<std::string>& included() const { return included_; }

 private:
  struct Use {
    std::string text{};  // Empty for a literal.
    int line = 0;
    bool compiled = true;
  };

  Family family_;
  std::vector<Use> uses_;
  std::vector<std::string> included_;
};

}  // namespace judge::syntax
