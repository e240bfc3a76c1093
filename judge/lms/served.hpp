#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/timestamp.hpp"

// The archive of `judge serve`: a folder for each submission, beside a list that says whose each
// is.
namespace judge::lms {

inline constexpr std::string_view served_list_name = "judge-submissions.json";

struct ServedSubmission {
  std::string folder{};
  std::string student{};
  std::string name{};
  std::string problem{};
  Timestamp handed_in{};
};

std::string write_served_list(const std::vector<ServedSubmission>& submissions);

}  // namespace judge::lms
