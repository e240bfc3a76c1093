#include "cli/terminal.hpp"

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <mutex>
#include <utility>

#include "report/common/escape.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::cli {
namespace {

using namespace std::literals;

constexpr std::size_t most_diagnostics_shown = 100;

bool is_terminal(int fd) { return ::isatty(fd) == 1 && environment_variable("TERM") != "dumb"; }

// A terminal with no locale set, as in a container, nearly always shows UTF-8 all the same.
bool shows_unicode() {
  for (const char* name : {"LC_ALL", "LC_CTYPE", "LANG"}) {
    if (const auto locale = environment_variable(name)) {
      return contains(ascii_lower(*locale), "utf");
    }
  }
  return true;
}

report::Style style_of(int fd) {
  report::Style style{.colour = is_terminal(fd) && !environment_variable("NO_COLOR"),
                      .unicode = shows_unicode()};
  winsize size{};
  if (::ioctl(fd, TIOCGWINSZ, &size) == 0 && size.ws_col > 0) {
    style.width = std::max<std::size_t>(size.ws_col, 40);
  }
  return style;
}

void write_if_possible(int fd, std::string_view text) {
  try {
    write_all(fd, text);
  } catch (const JudgeError&) {
    // Standard error is closed, so this cannot be reported.
  }
}

class ProgressBar {
 public:
  void draw(std::string_view step, std::size_t done, std::size_t total) {
    if (!enabled_) return;
    const std::lock_guard lock{mutex_};
    const auto now = std::chrono::steady_clock::now();
    // The start of a step is always drawn, since its next update may be seconds away.
    if (now < next_draw_ && done > 0) return;
    next_draw_ = now + 80ms;

    const auto style = style_of(STDERR_FILENO);
    constexpr std::size_t cells = 20;
    std::string line{clip(printable(step), style.width > 45 ? style.width - 40 : 5)};
    if (total > 1) {
      line += "  ";
      for (std::size_t cell = 0; cell < cells; ++cell) {
        const bool filled = cell < cells * done / total;
        line += style.unicode ? (filled ? "█" : "░") : (filled ? "#" : "-");
      }
      line += fmt::format("  {}/{}", done, total);
    }
    write_if_possible(STDERR_FILENO, "\r\x1b[K" + line);
    visible_ = true;
  }

  void erase() {
    const std::lock_guard lock{mutex_};
    if (std::exchange(visible_, false)) write_if_possible(STDERR_FILENO, "\r\x1b[K");
  }

 private:
  bool enabled_ = is_terminal(STDERR_FILENO);
  bool visible_ = false;
  std::mutex mutex_;
  std::chrono::steady_clock::time_point next_draw_ = std::chrono::steady_clock::now() + 200ms;
};

ProgressBar& progress_bar() {
  static ProgressBar bar;
  return bar;
}

template <typename Prefix>
void print_list(const std::vector<Diagnostic>& diagnostics, const Prefix& prefix_of) {
  const auto shown = std::min(diagnostics.size(), most_diagnostics_shown);
  std::string text;
  for (std::size_t index = 0; index < shown; ++index) {
    text += escaped(prefix_of(diagnostics[index]) + to_string(diagnostics[index]));
  }
  if (shown < diagnostics.size()) text += fmt::format("and {} more\n", diagnostics.size() - shown);
  print_error(text);
}

}  // namespace

report::Style output_style() { return style_of(STDOUT_FILENO); }

bool output_is_terminal() { return is_terminal(STDOUT_FILENO); }

void print(std::string_view text) { print_bytes(report::escape_ci_commands(text)); }

void print_bytes(std::string_view text) {
  progress_bar().erase();
  while (!text.empty()) {
    const auto count = ::write(STDOUT_FILENO, text.data(), text.size());
    if (count < 0 && errno == EPIPE) return;  // As under `| head`: the reader has had enough.
    if (count < 0 && errno != EINTR) throw_errno("write to standard output");
    if (count > 0) text.remove_prefix(static_cast<std::size_t>(count));
  }
}

void print_error(std::string_view text) {
  progress_bar().erase();
  write_if_possible(STDERR_FILENO, report::escape_ci_commands(text));
}

void print_whole(const Blob& data) {
  if (::isatty(STDOUT_FILENO) == 1) return print(escaped(data.text()));
  data.for_each_piece(print_bytes);
}

std::string escaped(std::string_view text) {
  return printable(text) + (text.empty() || text.ends_with('\n') ? "" : "\n");
}

void print_diagnostics(const std::vector<Diagnostic>& diagnostics) {
  print_list(diagnostics,
             [](const Diagnostic& one) { return one.where.file.empty() ? "judge: " : ""; });
}

void print_warnings(const std::vector<Diagnostic>& warnings) {
  print_list(warnings, [](const Diagnostic&) { return "warning: "; });
}

void show_progress(std::string_view step, std::size_t done, std::size_t total) {
  progress_bar().draw(step, done, total);
}

}  // namespace judge::cli
