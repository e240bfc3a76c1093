#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>

#include "cli/commands.hpp"
#include "cli/common.hpp"
#include "cli/json.hpp"
#include "cli/terminal.hpp"
#include "grade/exam.hpp"
#include "report/paint.hpp"
#include "report/reflow.hpp"
#include "support/encoding.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::cli {
namespace {

constexpr std::size_t most_bytes_shown = 1 << 20;
constexpr std::size_t lines_shown_in_a_set = 12;
constexpr std::size_t lines_shown_of_one_case = 200;

struct ShownCase {
  std::size_t number = 0;
  std::string name{};
  std::optional<grade::Question> question{};  // Nothing if it is hidden.
};

std::string statement_of(const Problem& problem) {
  return problem.statement ? to_lf(to_utf8(read_file(*problem.statement))) : "";
}

std::string problem_overview(const report::Style& style, const Problem& problem) {
  const auto facts = report::dotted(
      style, {problem.title, to_string(problem.limits.time), to_string(problem.limits.memory),
              report::format_score(problem.points) + " points"});
  const auto statement = ::isatty(STDOUT_FILENO) == 1 ? report::reflow(style, statement_of(problem))
                                                      : escaped(statement_of(problem));
  return statement + (statement.empty() ? "" : "\n") +
         report::paint(style, report::Ink::bold, facts) + "\n\n" + table_of_sets(style, problem) +
         "\n" +
         escaped(fmt::format("See a set's cases with: judge show {} {}", problem.id,
                             problem.sets.front().name));
}

const TestSet& find_set(const Problem& problem, const std::string& name) {
  std::vector<std::string> names;
  for (const auto& set : problem.sets) {
    if (set.name == name) return set;
    names.push_back(set.name);
  }
  throw UserError{fmt::format("{} has no set \"{}\"", problem.id, name),
                  "choose one of: " + join(names, ", ")};
}

// A hidden case goes by its number alone, or a guess at its name could be confirmed.
std::size_t find_case(const TestSet& set, const std::string& name, bool secret) {
  const auto named = std::ranges::find(set.cases, name, &Case::name);
  if (!secret && named != set.cases.end())
    return static_cast<std::size_t>(named - set.cases.begin());
  const auto number = parse_integer(name).value_or(0);
  if (number >= 1 && number <= std::ssize(set.cases)) return static_cast<std::size_t>(number - 1);
  throw UserError{fmt::format("the set {} has no case \"{}\"", set.name, name),
                  fmt::format("give a number from 1 to {}{}", set.cases.size(),
                              secret ? "" : ", or a case's name")};
}

Json cases_as_json(const std::vector<ShownCase>& cases) {
  auto list = Json::array();
  for (const auto& [number, name, question] : cases) {
    Json item{{"number", number}, {"name", name}};
    if (question) {
      item["input"] = question->input.slice(0, most_bytes_shown);
      item["expected"] = question->answer.slice(0, most_bytes_shown);
      item["truncated"] =
          std::max(question->input.size(), question->answer.size()) > most_bytes_shown;
    }
    list.push_back(std::move(item));
  }
  return list;
}

std::string cases_as_text(const report::Style& style, const TestSet& set,
                          const std::vector<ShownCase>& cases) {
  if (!cases.front().question) {
    return escaped(fmt::format("The set {} has {} and is hidden. --reveal shows it.", set.name,
                               plural(set.cases.size(), "case")));
  }
  const auto lines = cases.size() == 1 ? lines_shown_of_one_case : lines_shown_in_a_set;
  std::string text;
  for (const auto& [number, name, question] : cases) {
    if (!question) continue;
    auto heading = fmt::format("{}/{}", set.name, number);
    if (name != std::to_string(number)) heading += ": " + name;
    text += (text.empty() ? "" : "\n") + report::paint(style, report::Ink::bold, heading) + "\n";
    text += report::text_block(style, "Input", question->input.slice(0, most_bytes_shown), lines);
    text += report::text_block(style, "Answer", question->answer.slice(0, most_bytes_shown), lines);
  }
  return text;
}

class ShowCommand : public Command {
 public:
  CLI::App* declare(CLI::App& app) override {
    auto* command =
        app.add_subcommand("show", "Show a problem's statement, or cases with their answers");
    command->add_option("PROBLEM", problem_, "The problem's id or alias")
        ->required()
        ->type_name("");
    command->add_option("SET", target_, "A set, or SET/CASE with a case's number or name")
        ->type_name("");
    command->add_flag("--reveal", reveal_, "Show hidden cases like any other");
    course_.add_to(*command);
    run_.add_to(*command);
    json_.add_to(*command);
    command->footer("Examples:\n  judge show coin-change\n  judge show coin-change samples/2");
    return command;
  }

  ExitCode run() override {
    const auto course = course_.open();
    const auto problem = load_named_problem(course, problem_);
    if (target_.empty()) {
      show_problem(course, problem);
    } else {
      show_cases(course, problem);
    }
    return ExitCode::success;
  }

 private:
  void show_problem(const Course& course, const Problem& problem) const {
    const auto style = output_style();
    if (!json_.wanted()) {
      return print(course_heading(style, course) + "\n" + problem_overview(style, problem));
    }
    Json shown{{"format", 1}};
    shown.update(json_of(problem));
    shown["statement"] = statement_of(problem);
    print_json(shown);
  }

  void show_cases(const Course& course, const Problem& problem) const {
    const auto slash = target_.find('/');
    auto set = find_set(problem, target_.substr(0, slash));
    const bool secret = set.hidden && !reveal_;
    auto part = problem;
    part.sets = {set};
    std::size_t first = 0;
    if (slash != std::string::npos) {
      first = find_case(set, target_.substr(slash + 1), secret);
      part.sets.front().cases = {set.cases[first]};
    }

    std::vector<ShownCase> cases;
    for (const auto& written : part.sets.front().cases) {
      const auto number = first + cases.size() + 1;
      cases.push_back({number, secret ? std::to_string(number) : written.name});
    }
    if (!secret) {
      const auto workspace = run_.workspace(course);
      const grade::Exam exam{*workspace, std::move(part), grade::Secrecy::reveal};
      for (const auto& item : exam.cases()) cases[item.number - 1].question = item.question;
    }

    const auto style = output_style();
    if (!json_.wanted()) {
      return print(course_heading(style, course) + "\n" + cases_as_text(style, set, cases));
    }
    print_json({{"format", 1},
                {"problem", problem.id},
                {"set", set.name},
                {"hidden", set.hidden},
                {"cases", cases_as_json(cases)}});
  }

  CourseOption course_;
  RunOptions run_;
  JsonOption json_;
  std::string problem_;
  std::string target_;
  bool reveal_ = false;
};

}  // namespace

std::unique_ptr<Command> show_command() { return std::make_unique<ShowCommand>(); }

}  // namespace judge::cli
