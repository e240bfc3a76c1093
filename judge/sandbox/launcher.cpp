// This is the only file that includes Boost.Process, whose headers differ between versions.
#include "sandbox/launcher.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <boost/asio/io_context.hpp>
#include <boost/process/v2/default_launcher.hpp>
#include <boost/process/v2/process.hpp>
#include <string>
#include <vector>

#ifdef BOOST_PROCESS_V2_SEPARATE_COMPILATION
#include <boost/process/v2/src.hpp>
#endif

#include "support/error.hpp"

namespace judge::sandbox {
namespace {

namespace process = boost::process::v2;
using boost::system::error_code;

// Hooks that Boost.Process calls to clear the environment and connect the socket.
struct RunnerSetup {
  int socket;

  template <typename Launcher, typename... Ignored>
  error_code on_setup(Launcher& launcher, Ignored&&... /*unused*/) const {
    static constexpr std::array<const char*, 1> empty{};
    launcher.env = empty.data();
    return {};
  }

  // Standard output and error have to be open, or a later descriptor would take their numbers.
  template <typename... Ignored>
  error_code on_exec_setup(Ignored&&... /*unused*/) const {
    const bool done = ::dup2(socket, STDIN_FILENO) >= 0 && ::fcntl(STDIN_FILENO, F_SETFD, 0) == 0 &&
                      ::dup2(STDIN_FILENO, STDOUT_FILENO) >= 0 &&
                      ::dup2(STDIN_FILENO, STDERR_FILENO) >= 0;
    return done ? error_code{} : error_code{errno, boost::system::system_category()};
  }

  // Boost would call exit(), and run the judge's destructors in this copy of it.
  template <typename... Ignored>
  void on_exec_error(Ignored&&... /*unused*/) const {
    ::_exit(127);
  }
};

}  // namespace

pid_t launch(const std::filesystem::path& program, int socket) {
  boost::asio::io_context context;
  process::default_process_launcher launcher;
  error_code error;
  try {
    launcher(context.get_executor(), error, process::filesystem::path{program.native()},
             std::vector<std::string>{}, RunnerSetup{socket})
        .detach();
  } catch (const boost::system::system_error& failure) {
    // Where pidfd_open is missing, the process has started and only Boost's handle has failed.
    if (launcher.pid <= 0) error = failure.code();
  }
  if (error) throw JudgeError{"cannot start " + program.string() + ": " + error.message()};
  return launcher.pid;
}

}  // namespace judge::sandbox
