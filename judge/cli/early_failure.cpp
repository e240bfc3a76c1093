#include "cli/early_failure.hpp"

#include <chrono>

#include "cli/terminal.hpp"
#include "report/common/labels.hpp"
#include "report/terminal/details.hpp"
#include "report/terminal/paint.hpp"
#include "support/error.hpp"

namespace judge::cli {

void EarlyFailure::show_soon(const CaseResult& failed) {
  timer_ = std::jthread{[this, failed](const std::stop_token& stop) {
    std::unique_lock lock{mutex_};
    constexpr std::chrono::milliseconds moment{150};
    if (stopping_.wait_for(lock, stop, moment, [&] { return stop.stop_requested(); })) return;
    try {
      const report::Style style = output_style();
      const bool is_hidden = !failed.evidence && failed.message.empty();
      const auto note = std::string{is_hidden ? "The case is hidden. " : ""} + "Grading goes on.";
      print(report::draw_case(style, failed) + "  " +
            report::paint(style, report::Colour::dim, note) + "\n\n");
      shown_ = report::label_of(failed);
    } catch (const JudgeError&) {
      return;  // Printing the report will fail too, and that is reported.
    }
  }};
}

std::string EarlyFailure::finish() {
  timer_ = {};
  return shown_;
}

}  // namespace judge::cli
