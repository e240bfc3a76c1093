#include "cli/early_failure.hpp"

#include <chrono>

#include "cli/terminal.hpp"
#include "report/common/labels.hpp"
#include "report/terminal/details.hpp"
#include "support/error.hpp"

namespace judge::cli {

void EarlyFailure::show_soon(const CaseResult& failed) {
  timer_ = std::jthread{[this, failed](const std::stop_token& stop) {
    std::unique_lock lock{mutex_};
    constexpr std::chrono::milliseconds moment{150};
    if (stopping_.wait_for(lock, stop, moment, [&] { return stop.stop_requested(); })) return;
    try {
      print(report::draw_case(output_style(), failed) + "\n");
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
