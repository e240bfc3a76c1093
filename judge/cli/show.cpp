#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <set>

#include "author/listed_tests.hpp"
#include "cli/case_view.hpp"
#include "cli/command.hpp"
#include "cli/common.hpp"
#include "cli/json.hpp"
#include "cli/terminal.hpp"
#include "course/loader.hpp"
#include "grade/prepared_problem.hpp"
#include "model/score.hpp"
#include "report/terminal/paint.hpp"
#include "report/terminal/reflow.hpp"
#include "support/text.hpp"

namespace judge::cli {
namespace {

constexpr std::size_t lines_shown_in_a_set = 12;
constexpr std::size_t lines_shown_of_one_case = 200;

struct ShownCase {
  std::size_t number = 0;
  std::string name{};
  std::optional<CaseContent> data{};         // Nothing if it is hidden or void.
  std::optional<std::string> void_reason{};  // Empty if it is hidden.
};

std::string void_cases_line(const report::Style& style, const Problem& problem) {
  std::vector<std::string> labels;
  for (const auto& set : problem.sets) {
    for (std::size_t index = 0; index < set.cases.size(); ++index) {
      if (set.cases[index].is_void()) labels.push_back(fmt::format("{}/{}", set.name, index + 1));
    }
  }
  return labels.empty() ? "" : report::paragraph(style, "Void: ", join(labels, ", "));
}

std::string handing_in(const report::Style& style, const Problem& problem) {
  std::set<std::string> provided;
  for (const auto& [language, folder] : problem.provided.values) {
    for (const auto& [name, content] : folder.files) provided.insert(name);
  }
  const auto line = [&](std::string_view label, const std::string& value) {
    return value.empty() ? "" : report::paragraph(style, label, value);
  };
  return line("Hand in: ", join(problem.files, ", ")) +
         line("Provided: ", join({provided.begin(), provided.end()}, ", ")) +
         line("Built with: ", problem.build ? problem.build->command : "") +
         line("Reads: ", problem.io.input) + line("Writes: ", problem.io.output);
}

std::string problem_overview(const report::Style& style, const Problem& problem,
                             const std::string& markdown) {
  const auto facts = report::join_with_dots(
      style, {problem.title, to_string(problem.limits.time), to_string(problem.limits.memory),
              format_score(problem.points) + " points"});
  const auto statement =
      ::isatty(STDOUT_FILENO) == 1 ? report::reflow(style, markdown) : escaped(markdown);
  return statement + (statement.empty() ? "" : "\n") +
         report::paint(style, report::Colour::bold, facts) + "\n" + handing_in(style, problem) +
         "\n" + table_of_sets(style, problem) + void_cases_line(style, problem) + "\n" +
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

// A secret case can be found only by its number, so that nobody can confirm a guess at its name.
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

Json cases_as_json(const TestSet& set, const std::vector<ShownCase>& cases) {
  auto list = Json::array();
  for (const auto& [number, name, data, void_reason] : cases) {
    Json item{{"number", number}, {"name", name}};
    if (void_reason) item["void"] = true;
    if (void_reason && !void_reason->empty()) item["reason"] = *void_reason;
    if (data) item.update(case_as_json(set.cases[number - 1], *data));
    list.push_back(std::move(item));
  }
  return list;
}

std::string cases_as_text(const report::Style& style, const TestSet& set,
                          const std::vector<ShownCase>& cases, bool secret) {
  if (secret) {
    return escaped(fmt::format("The set {} has {} and is hidden. --reveal shows it.", set.name,
                               plural(set.cases.size(), "case")));
  }
  const auto lines = cases.size() == 1 ? lines_shown_of_one_case : lines_shown_in_a_set;
  bool cut = false;
  std::string text;
  for (const auto& [number, name, data, void_reason] : cases) {
    auto heading = fmt::format("{}/{}", set.name, number);
    if (name != std::to_string(number)) heading += ": " + name;
    text += (text.empty() ? "" : "\n") + report::paint(style, report::Colour::bold, heading) + "\n";
    if (void_reason) {
      text +=
          report::paragraph(style, "  ", void_reason->empty() ? "Void" : "Void: " + *void_reason);
    }
    if (!data) continue;
    const DrawnCase drawn = draw_case(style, set.cases[number - 1], *data, lines);
    text += drawn.text;
    cut = cut || drawn.cut;
  }
  if (cut) text += "\nAdd --input or --answer to SET/CASE to get the whole text.\n";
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
    auto* input = command->add_flag("--input", input_, "Print only one case's whole input");
    command->add_flag("--answer", answer_, "Print only one case's whole answer")->excludes(input);
    course_.add_to(*command);
    run_.add_to(*command);
    json_.add_to(*command);
    command->footer(
        "Examples:\n  judge show coin-change\n  judge show coin-change samples/2\n"
        "  judge show coin-change samples/2 --input > input.txt");
    return command;
  }

  ExitCode run() override {
    const auto course = course_.open();
    auto problem = load_named_problem(course, problem_);
    if (author::has_unlisted_tests(problem)) {
      problem = author::with_tests_listed(*run_.workspace(course), std::move(problem), secrecy());
    }
    if (wants_data() && (json_.wanted() || !contains(target_, "/"))) {
      throw UserError{"--input and --answer print the bytes of one case",
                      fmt::format("name the case and give no --format, as in `judge show {} {}/1 "
                                  "--input`",
                                  problem.id, problem.sets.front().name)};
    }
    if (target_.empty()) {
      show_problem(course, problem);
    } else {
      show_cases(course, problem);
    }
    return ExitCode::success;
  }

 private:
  [[nodiscard]] Secrecy secrecy() const { return reveal_ ? Secrecy::reveal : Secrecy::keep; }
  [[nodiscard]] bool wants_data() const { return input_ || answer_; }

  void show_data(const TestSet& set, const ShownCase& shown, bool secret) const {
    if (secret) {
      throw UserError{fmt::format("the set {} is hidden", set.name), "add --reveal to show it"};
    }
    if (!shown.data) {
      throw UserError{
          fmt::format("case {}/{} is void, so it is not prepared", set.name, shown.number),
          "remove its `void:` to get its data"};
    }
    print_whole(input_ ? shown.data->input : shown.data->answer.value_or(Blob{}));
  }

  void show_problem(const Course& course, const Problem& problem) const {
    const auto style = output_style();
    const auto statement = course::read_statement(course, problem);
    if (!json_.wanted()) {
      return print(course_heading(style, course) + "\n" +
                   problem_overview(style, problem, statement));
    }
    Json shown{{"format", 1}};
    shown.update(json_of(problem));
    shown["statement"] = statement;
    print_json(shown);
  }

  void show_cases(const Course& course, const Problem& problem) const {
    const auto slash = target_.find('/');
    auto set = find_set(problem, target_.substr(0, slash));
    const bool secret = is_secret(set, secrecy());
    auto part = problem;
    part.sets = {set};
    std::size_t first = 0;
    if (slash != std::string::npos) {
      first = find_case(set, target_.substr(slash + 1), secret);
      part.sets.front().cases = {set.cases[first]};
    }

    std::vector<ShownCase> cases;
    for (auto number = first + 1; cases.size() < part.sets.front().cases.size(); ++number) {
      cases.push_back({number, shown_name(set, number, secrecy())});
      const Case& written = set.cases[number - 1];
      if (written.is_void()) cases.back().void_reason = secret ? "" : written.void_reason;
    }
    if (!secret) {
      const auto workspace = run_.workspace(course);
      lint_problems(*workspace, {part});
      const grade::PreparedProblem prepared{*workspace, std::move(part), Secrecy::reveal};
      for (const auto& item : prepared.cases()) {
        const grade::CaseData& data = item.data;
        cases[item.number - 1].data = {data.input, data.answer, data.written, data.io};
      }
    }
    if (wants_data()) return show_data(set, cases.front(), secret);

    const auto style = output_style();
    if (!json_.wanted()) {
      return print(course_heading(style, course) + "\n" + cases_as_text(style, set, cases, secret));
    }
    print_json({{"format", 1},
                {"problem", problem.id},
                {"set", set.name},
                {"hidden", set.hidden},
                {"cases", cases_as_json(set, cases)}});
  }

  CourseOption course_;
  RunOptions run_;
  JsonOption json_;
  std::string problem_;
  std::string target_;
  bool reveal_ = false;
  bool input_ = false;
  bool answer_ = false;
};

}  // namespace

std::unique_ptr<Command> show_command() { return std::make_unique<ShowCommand>(); }

}  // namespace judge::cli
