#include "model/lms.hpp"

#include <utility>

namespace judge {
namespace {

constexpr std::pair<Lms, std::string_view> lms_ids[] = {
    {Lms::none, ""},         {Lms::blackboard, "blackboard"}, {Lms::brightspace, "brightspace"},
    {Lms::canvas, "canvas"}, {Lms::gradescope, "gradescope"}, {Lms::moodle, "moodle"},
    {Lms::judge, "judge"},
};

}  // namespace

std::string_view id_of(Lms lms) {
  for (const auto& [known, id] : lms_ids) {
    if (known == lms) return id;
  }
  return "";
}

std::optional<Lms> parse_lms(std::string_view id) {
  for (const auto& [lms, known] : lms_ids) {
    if (known == id) return lms;
  }
  return std::nullopt;
}

}  // namespace judge
