#include <algorithm>

#include "cli/command.hpp"
#include "cli/common.hpp"
#include "cli/json.hpp"
#include "cli/terminal.hpp"
#include "report/terminal/paint.hpp"
#include "support/text.hpp"
#include "support/version.hpp"
#include "toolchain/checkup.hpp"

namespace judge::cli {
namespace {

using Checks = std::vector<toolchain::Check>;
using CheckStatus = toolchain::Check::Status;

std::size_t failures_in(const Checks& checks) {
  return static_cast<std::size_t>(
      std::ranges::count(checks, CheckStatus::fails, &toolchain::Check::status));
}

Json json_of_checks(const Checks& checks) {
  auto list = Json::array();
  for (const auto& check : checks) {
    const char* status = check.status == CheckStatus::works     ? "works"
                         : check.status == CheckStatus::untried ? "untried"
                                                                : "fails";
    list.push_back(
        {{"id", check.id}, {"name", check.name}, {"status", status}, {"detail", check.detail}});
    if (!check.version.empty()) list.back()["version"] = check.version;
  }
  return list;
}

std::string draw_checks(const report::Style& style, std::string_view title, const Checks& checks) {
  if (checks.empty()) return "";
  std::string text = "\n" + report::paint(style, report::Colour::bold, title) + "\n";
  for (const auto& check : checks) {
    const auto colour = check.status == CheckStatus::works     ? report::Colour::green
                        : check.status == CheckStatus::untried ? report::Colour::yellow
                                                               : report::Colour::red;
    constexpr std::size_t name_width = 13;
    const std::string padding(name_width - std::min(name_width, display_width(check.name)) + 1,
                              ' ');
    const std::string lead =
        "  " + report::tick({.unicode = style.unicode}, colour) + " " + check.name + padding;
    text += report::paragraph(style, lead,
                              report::join_with_dots(style, {check.version, check.detail}), colour);
  }
  return text;
}

std::string conclusion(const Checks& sandbox, const Checks& languages) {
  if (failures_in(sandbox) > 0) {
    return "The sandbox is not complete here. Until it is, --sandbox best-effort grades with less "
           "protection, which is fit only for programs that you trust.";
  }
  if (failures_in(languages) > 0) {
    return plural(failures_in(languages), "language") +
           " cannot be graded here: such files get JE.";
  }
  return sandbox.empty() ? "The languages work." : "Ready to grade.";
}

class DoctorCommand : public Command {
 public:
  CLI::App* declare(CLI::App& app) override {
    auto* command =
        app.add_subcommand("doctor", "Try the sandbox and each language on this machine");
    command->add_option("LANGUAGE", languages_, "Try only these languages. Default: all")
        ->type_name("");
    command->add_flag("--languages-only", languages_only_, "Do not try the sandbox");
    course_.add_to(*command);
    json_.add_to(*command);
    command->footer("Examples:\n  judge doctor\n  judge doctor cpp python --format json");
    return command;
  }

  ExitCode run() override {
    const Course course = open_if_any();
    const auto [languages, frameworks] =
        toolchain::check_languages(course, languages_, show_progress);
    const Checks sandbox = languages_only_ ? Checks{} : toolchain::check_sandbox();
    const bool healthy = failures_in(sandbox) + failures_in(languages) == 0;
    if (json_.wanted()) {
      print_json({{"format", 1},
                  {"judge", version()},
                  {"ok", healthy},
                  {"sandbox", languages_only_             ? "untried"
                              : failures_in(sandbox) == 0 ? "full"
                                                          : "partial"},
                  {"layers", json_of_checks(sandbox)},
                  {"languages", json_of_checks(languages)},
                  {"frameworks", json_of_checks(frameworks)}});
    } else {
      const auto style = output_style();
      print((course.folder.empty() ? "" : course_heading(style, course)) +
            draw_checks(style, "Sandbox", sandbox) + draw_checks(style, "Languages", languages) +
            draw_checks(style, "Unit tests", frameworks) + "\n" +
            report::paragraph(style, "", conclusion(sandbox, languages)));
    }
    return healthy ? ExitCode::success : ExitCode::failure;
  }

 private:
  // A machine can be examined before there is a course on it.
  [[nodiscard]] Course open_if_any() const {
    try {
      static_cast<void>(course_.folder());
    } catch (const UserError&) {
      if (!course_.given()) return {};
    }
    return course_.open();
  }

  std::vector<std::string> languages_;
  bool languages_only_ = false;
  CourseOption course_;
  JsonOption json_;
};

}  // namespace

std::unique_ptr<Command> doctor_command() { return std::make_unique<DoctorCommand>(); }

}  // namespace judge::cli
