#pragma once

#include <optional>
#include <string>

#include "model/similarity.hpp"
#include "report/json/fields.hpp"

namespace judge::report {

// The whole output of `judge similar --format json`.
std::string similarity_as_json(const Similarity& similarity);

// Adds the same members to a report that is still open, and the sources that its page needs.
void append_similarity(std::string& text, const Similarity& similarity);
// Returns nothing for a report that has none. Throws BadReport.
std::optional<Similarity> read_similarity(const Fields& report);

}  // namespace judge::report
