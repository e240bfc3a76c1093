#pragma once

#include <optional>
#include <string>

#include "cli/json.hpp"
#include "model/problem.hpp"
#include "report/common/style.hpp"

// Shows one case of a course, for `judge show` and `judge add`.
namespace judge::cli {

// What a case has once it is prepared.
struct CaseContent {
  Blob input{};
  std::optional<Blob> answer{};
  FileSet written{};
  StreamFiles io{};
};

struct DrawnCase {
  std::string text{};
  bool cut = false;  // A part of its input or answer is left out.
};

DrawnCase draw_case(const report::Style& style, const Case& written, const CaseContent& content,
                    std::size_t most_lines = 12);
Json case_as_json(const Case& written, const CaseContent& content);

}  // namespace judge::cli
