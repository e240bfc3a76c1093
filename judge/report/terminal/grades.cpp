#include "report/terminal/grades.hpp"

#include <fmt/format.h>

#include <map>
#include <utility>
#include <vector>

#include "model/score.hpp"
#include "report/common/labels.hpp"
#include "report/terminal/paint.hpp"
#include "support/text.hpp"

namespace judge::report {

std::string draw_doubts(const Style& style, const Grades& grades) {
  // A doubt that many students share, such as that of an anonymous download, is shown once.
  std::vector<std::pair<const gradebook::Doubt*, std::vector<std::string>>> doubts;
  std::map<std::pair<std::string_view, std::string_view>, std::size_t> indexes;
  const auto add = [&](const gradebook::Doubt& doubt, const std::string& who) {
    const auto [found, is_new] = indexes.try_emplace({doubt.what, doubt.fix}, doubts.size());
    if (is_new) doubts.emplace_back(&doubt, std::vector<std::string>{});
    if (!who.empty()) doubts[found->second].second.push_back(who);
  };
  for (const auto& doubt : grades.doubts) add(doubt, "");
  for (const auto& grade : grades.all) {
    for (const auto& doubt : grade.doubts) add(doubt, grade.has_owner() ? grade.label() : "");
  }
  if (doubts.empty()) return {};
  auto text = paint(style, Colour::yellow, "Doubts: these grades are provisional") + "\n";
  bool has_lines = false;
  for (const auto& [doubt, students] : doubts) {
    std::string who = students.empty() ? "" : students.front() + ": ";
    if (students.size() > 1)
      who = fmt::format("{} and {} more: ", students[0], students.size() - 1);
    text += paragraph(style, "  ", who + doubt->what, Colour::plain);
    text += doubt->fix_is_line() ? "    " + paint(style, Colour::bold, doubt->fix) + "\n"
                                 : paragraph(style, "    fix: ", doubt->fix, Colour::plain);
    has_lines |= doubt->fix_is_line();
  }
  if (!has_lines) return text;
  return text + paragraph(style, "",
                          "To settle a doubt, check its line and add it to the file that you give "
                          "to --adjustments.");
}

std::string draw_notices(const Style& style, const Grades& grades) {
  std::string text;
  for (const auto& grade : grades.all) {
    for (const auto& doubt : grade.doubts) {
      if (!doubt.notice.empty()) text += paragraph(style, "Not final: ", doubt.notice);
    }
  }
  return text;
}

std::string draw_adjustments(const Style& style, const Grades& grades) {
  std::string text;
  // In group work, a whole class has the same note and nothing else.
  std::map<std::string, std::vector<std::string>> in_groups;
  for (const auto& grade : grades.all) {
    if (grade.changes.empty()) continue;
    if (grade.changes.size() == 1 && grade.changes[0].kind == gradebook::Change::Kind::group) {
      in_groups[describe(grade.changes[0])].push_back(grade.student().id);
      continue;
    }
    const std::string earned = grade.earned.score ? format_score(*grade.earned.score) : "no score";
    text += paragraph(style, "  ",
                      fmt::format("{}: {} ({} from the tests)", grade.label(),
                                  grade.excused ? "excused" : format_points(grade.total), earned));
    for (const auto& change : grade.changes) text += paragraph(style, "    ", describe(change));
  }
  for (const auto& [note, students] : in_groups) {
    text += paragraph(style, "  ", fmt::format("{} ({})", note, join(students, ", ")));
  }
  return text.empty() ? "" : paint(style, Colour::bold, "Adjusted grades") + "\n" + text;
}

}  // namespace judge::report
