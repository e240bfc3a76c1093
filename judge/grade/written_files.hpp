#pragma once

#include <optional>
#include <string>

#include "compare/compare.hpp"
#include "model/comparison.hpp"
#include "model/file_set.hpp"

namespace judge::grade {

struct WrongFile {
  std::string name{};
  Blob expected{};
  Blob written{};
  std::string message{};  // It names the file.
  std::optional<Difference> difference{};
};

// The first of the `expected` files that a run did not write, or wrote wrongly. Text is compared by
// the rule, but always as a whole. Anything else, such as a picture, is compared byte by byte.
std::optional<WrongFile> find_wrong_file(const Comparison& rule, const FileSet& expected,
                                         const FileSet& written);

// "did not write result.txt"
std::string missing_file_message(const std::string& name);

}  // namespace judge::grade
