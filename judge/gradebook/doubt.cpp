#include "gradebook/doubt.hpp"

#include <vector>

#include "course/yaml/spelling.hpp"
#include "model/score.hpp"
#include "support/text.hpp"

namespace judge::gradebook {

std::string fix_line(const Adjustment& entry, const std::string& assignment) {
  std::vector<std::string> parts;
  const auto add_text = [&](const std::string& key, const std::string& text) {
    if (!text.empty()) parts.push_back(key + ": " + course::spell_text(text));
  };
  add_text("student", entry.student);
  if (!entry.group.empty()) parts.push_back("group: " + course::spell_list(entry.group));
  add_text("assignment", assignment);
  add_text("problem", entry.problem);
  add_text("file", entry.file);
  if (entry.ignore) parts.emplace_back("ignore: true");
  if (const auto& time = entry.handed_in) {
    parts.push_back("handed_in: " + (time->offset ? to_iso(*time) : to_string(*time)));
  }
  if (entry.score) parts.push_back("score: " + format_score(*entry.score));
  if (entry.add) parts.push_back("add: " + format_score(*entry.add));
  if (entry.excused) parts.emplace_back("excused: true");
  add_text("why", entry.why);
  return "- {" + join(parts, ", ") + "}";
}

}  // namespace judge::gradebook
