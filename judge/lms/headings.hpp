#pragma once

#include <string>
#include <vector>

#include "lms/table.hpp"

namespace judge::lms {

// The columns whose headings are well known, such as "NetID" and "Full name".
struct KnownColumns {
  ColumnList ids{};        // The preferred one comes first.
  ColumnList addresses{};  // Of e-mail.
  ColumnList names{};      // A full name, or the parts of one in order.

  [[nodiscard]] std::size_t size() const { return ids.size() + addresses.size() + names.size(); }
};

KnownColumns known_columns(const std::vector<std::string>& headings);

// Returns whether the two differ only in case and in the spaces around them.
bool same_heading(const std::string& one, const std::string& other);

// Returns whether this is a label such as "Points Possible". "Max" is not, since it is also a name.
bool names_a_maximum(const std::string& text);

// Returns whether one word of the heading speaks of an id, as in "Canvas User ID".
bool has_id_word(const std::string& heading);

}  // namespace judge::lms
