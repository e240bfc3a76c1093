#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <string>

#include "course/load/reader.hpp"

namespace judge::course {

// What `void:` says about the cases of one entry, of which `count` makes several.
struct Voids {
  std::optional<std::string> reason{};  // If this is set, all of them are void.
  std::set<std::size_t> numbers{};      // Within the entry, from 1.

  // The value for Case::void_reason.
  [[nodiscard]] std::optional<std::string> reason_for(std::size_t number) const {
    return numbers.contains(number) ? std::optional{std::string{}} : reason;
  }
};

// `count` is nothing if the entry has no such key.
Voids read_voids(Reader& reader, const Field* field, std::optional<std::size_t> count);

}  // namespace judge::course
