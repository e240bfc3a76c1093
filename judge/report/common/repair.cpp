#include "report/common/repair.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "support/text.hpp"

namespace judge::report {

bool has_edits(const Repair& repair) {
  return std::ranges::all_of(repair.edits,
                             [](const RepairEdit& edit) { return edit.after.has_value(); });
}

std::string describe_repair(const SubmissionResult& submission, bool with_edits) {
  if (!submission.repair) return {};
  const Repair& repair = *submission.repair;
  const std::size_t visible =
      repair.inputs_passed - std::min(repair.new_inputs, repair.inputs_passed);
  std::vector<std::string> passed;
  if (visible > 0)
    passed.push_back(visible == 1 ? "the one visible case"
                                  : fmt::format("all {} visible cases", visible));
  if (repair.new_inputs > 0) passed.push_back(plural(repair.new_inputs, "new input"));
  const bool is_one = repair.edits.size() == 1;
  const char* start = with_edits ? (is_one ? "With this edit" : "With these edits")
                      : is_one   ? "Look at this line. With a small change to it"
                                 : "Look at these lines. With small changes to them";
  return fmt::format("{}, the program passes {}.{}", start, join(passed, " and "),
                     repair.new_inputs > 0 ? ""
                                           : " There were no new inputs to try, so this may not be "
                                             "the real mistake, or not the only one.");
}

std::vector<RepairRow> repair_rows(const SubmissionResult& submission, bool with_edits) {
  constexpr std::size_t longest_code = 400;
  std::vector<RepairRow> rows;
  if (!submission.repair) return rows;
  for (const RepairEdit& edit : submission.repair->edits) {
    const auto place =
        (submission.files.size() > 1 ? edit.file + ":" : "") + std::to_string(edit.line);
    const std::string after = with_edits ? edit.after.value_or("") : "";
    const std::size_t indent =
        std::min(edit.before.find_first_not_of(" \t"), after.find_first_not_of(" \t"));
    const auto code_of_line = [&](std::string_view line) {
      const auto shown = clip(line.substr(std::min(indent, line.size())), longest_code);
      return std::string{shown} + (indent + shown.size() < line.size() ? "..." : "");
    };
    if (!trim(edit.before).empty()) {
      rows.push_back({place, with_edits ? "- " : "", code_of_line(edit.before)});
    } else if (!with_edits) {
      rows.push_back({place, "", "(something is missing here)"});
    }
    if (!trim(after).empty()) rows.push_back({place, "+ ", code_of_line(after)});
  }
  return rows;
}

}  // namespace judge::report
