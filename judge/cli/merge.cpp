#include "report/merge.hpp"

#include "cli/commands.hpp"
#include "cli/common.hpp"
#include "cli/outputs.hpp"

namespace judge::cli {
namespace {

class MergeCommand : public Command {
 public:
  CLI::App* declare(CLI::App& app) override {
    auto* command = app.add_subcommand(
        "merge", "Join the reports of shards, or render one report in another format");
    command->add_option("reports", files_, "Reports that `judge grade` wrote as JSON")
        ->type_name("REPORT.json")
        ->required();
    course_.add_to(*command);
    outputs_.add_to(*command);
    command->footer(
        "Examples:\n"
        "  judge merge shard-*.json --report class.json --report grades.csv\n"
        "  judge merge class.json --report class.html --feedback feedback/");
    return command;
  }

  ExitCode run() override {
    outputs_.check();
    std::vector<report::Part> parts;
    parts.reserve(files_.size());
    for (const auto& file : files_) parts.push_back({file, report::read_report(file)});
    const auto merged = report::merge(std::move(parts));
    outputs_.write(merged);
    return outputs_.exit_code(merged);
  }

 private:
  std::vector<std::string> files_;
  CourseOption course_;  // Taken like everywhere else, though a report needs no course.
  Outputs outputs_;
};

}  // namespace

std::unique_ptr<Command> merge_command() { return std::make_unique<MergeCommand>(); }

}  // namespace judge::cli
