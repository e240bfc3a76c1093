#include "report/merge.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "cli/adjustments_option.hpp"
#include "cli/command.hpp"
#include "cli/common.hpp"
#include "cli/outputs.hpp"
#include "cli/terminal.hpp"
#include "report/json/reader.hpp"
#include "support/text.hpp"

namespace judge::cli {
namespace {

// A file with only the latest decision would silently undo all the earlier ones.
void warn_of_dropped_entries(const std::vector<Adjustment>& stored,
                             const std::vector<Adjustment>& given) {
  std::set<std::string> students;
  for (const Adjustment& entry : stored) {
    students.insert(entry.student);
    students.insert(entry.group.begin(), entry.group.end());
  }
  students.erase("");
  for (const Adjustment& entry : given) {
    students.erase(entry.student);
    for (const std::string& member : entry.group) students.erase(member);
  }
  if (students.empty()) return;
  print_warnings(
      {{.what = "the stored adjustments of these students no longer apply: " +
                printable(join({students.begin(), students.end()}, ", ")),
        .fix = "keep all entries in the one file, because it replaces the stored ones"}});
}

class MergeCommand : public Command {
 public:
  CLI::App* declare(CLI::App& app) override {
    auto* command = app.add_subcommand(
        "merge", "Join the reports of shards, or render one report in another format");
    command->add_option("reports", files_, "Reports that `judge grade` wrote as JSON")
        ->type_name("REPORT.json")
        ->required();
    course_.add_to(*command);
    adjustments_.add_to(*command);
    outputs_.add_to(*command);
    command->footer(
        "Examples:\n"
        "  judge merge shard-*.json --report class.json --report grades.csv\n"
        "  judge merge class.json --report class.html --feedback feedback/\n"
        "  judge merge class.json --adjustments adjustments.yaml --gradebook grades.csv");
    return command;
  }

  ExitCode run() override {
    outputs_.check_options();
    std::vector<report::ReportFile> parts;
    std::vector<Adjustment> stored;
    parts.reserve(files_.size());
    for (const auto& file : files_) {
      parts.push_back({file, report::read_report(file)});
      if (!adjustments_.given()) continue;
      for (const Adjustment& entry : std::exchange(parts.back().report.adjustments, {})) {
        stored.push_back(entry);
      }
    }
    if (parts.size() > 1 && std::ranges::any_of(parts, [](const auto& part) {
          return part.report.similarity.has_value();
        })) {
      print_warnings({{.what = "the similar pairs are left out, since each report has only its own",
                       .fix = "run `judge similar` on the whole class"}});
    }
    auto merged = report::merge(std::move(parts));
    outputs_.open_sheet(merged, course_.encoding());
    if (adjustments_.given()) {
      set_adjustments(merged, adjustments_.read(merged.timezone, course_.encoding()),
                      {.without_course = true});
      warn_of_dropped_entries(stored, merged.adjustments);
      if (merged.similarity) {
        print_warnings(
            {{.what = "the similar pairs take no account of groups that were added since",
              .fix = "give the adjustments to `judge similar` to compare again"}});
      }
    }
    return outputs_.write(merged).exit_code;
  }

 private:
  std::vector<std::string> files_;
  CourseOption course_;  // Merging needs no course, so only its --encoding is used.
  AdjustmentsOption adjustments_;
  Outputs outputs_;
};

}  // namespace

std::unique_ptr<Command> merge_command() { return std::make_unique<MergeCommand>(); }

}  // namespace judge::cli
