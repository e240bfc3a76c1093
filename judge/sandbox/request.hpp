#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "model/limits.hpp"
#include "support/blob.hpp"

namespace judge::sandbox {

// Which system calls a program gets.
enum class Role {
  submission,  // Threads, but no new process and nothing writable.
  sanitized,   // A submission under ASan, which reserves terabytes and reads its own limits.
  tool,        // A validator, generator, checker or interactor: may also write `writable`.
  compiler,    // May also start processes.
};

// Whose code it is. Where root runs students' code as a separate user, for want of Landlock, the
// course's own programs stay with the judge's user, so that they can still read the course.
enum class Origin { student, course };

struct Request {
  Role role = Role::submission;
  Origin origin = Origin::student;         // A tool is always the course's.
  std::vector<std::string> argv{};         // argv[0] is an absolute path.
  std::vector<std::string> environment{};  // "NAME=value"; nothing else is passed on.
  std::filesystem::path working_folder{};
  // Files and folders that it may read and execute; beside them it gets only /dev/null.
  // Missing ones are passed over.
  std::vector<std::filesystem::path> readable{};
  std::vector<std::filesystem::path> listable{};    // Folders in which it may see only the names.
  std::optional<std::filesystem::path> writable{};  // One folder; not for a submission.
  // A compiler's time is that of all its processes, and its memory that of the largest.
  Limits limits{};
  // How long it may sleep or wait: by default twice the time limit plus a second. Waiting for a
  // busy CPU never counts.
  std::optional<Duration> idle_limit{};
  // Ends it as if idle, however busy it or the machine is. For budgets, never for a verdict.
  std::optional<Duration> wall_limit{};
  Blob input{};
};

enum class Ending {
  exited,
  signalled,
  time_limit,  // Stopped at a tenth over the limit, or ended by itself with more than the limit.
  idle_limit,
  memory_limit,  // Likewise, or an allocation was refused for its size.
  output_limit,  // On standard output, on standard error or in a file.
};

struct Outcome {
  Ending ending = Ending::exited;
  int exit_code = 0;            // If it exited.
  int signal = 0;               // If a signal that the sandbox did not send ended it.
  bool stack_overflow = false;  // It is over the memory limit, and mostly by its stack.
  bool huge_arrays = false;     // Its static data alone is far beyond the memory limit.
  Usage usage{};
  Blob output{};
  std::string errors{};  // Standard error: its start and its end, 64 KB at most.

  [[nodiscard]] bool succeeded() const { return ending == Ending::exited && exit_code == 0; }
};

// Two programs, each one's standard output joined to the other's standard input.
struct Dialogue {
  Outcome submission{};  // Its `output` is the start of what it sent.
  Outcome interactor{};
  bool interactor_ended_first = false;
};

// In words, to follow a program's name: "exited with code 3", "was killed by SIGSEGV (...)".
std::string describe(const Outcome& outcome);

}  // namespace judge::sandbox
