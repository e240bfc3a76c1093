#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "model/file_set.hpp"
#include "model/limits.hpp"
#include "support/blob.hpp"

namespace judge::sandbox {

// Decides which system calls a program may make.
enum class Role {
  submission,  // May start threads, but not a process.
  tool,        // A validator, generator, checker or interactor.
  compiler,    // May also start processes.
};

// Whose code it is. This matters only when the judge is root and the kernel has no Landlock.
// Students' code then runs as a separate user, while the course's programs keep the judge's user so
// that they can read the course.
enum class Origin { student, course };

// How many words at the start of a request's `argv` and `environment` are the same in every run of
// its program.
struct SharedWords {
  std::uint32_t arguments = 0;
  std::uint32_t variables = 0;
};

struct Request {
  Role role = Role::submission;
  Origin origin = Origin::student;  // A tool is always the course's.
  bool sanitized = false;  // It was built with ASan, which reserves terabytes of addresses.
  std::vector<std::string> argv{};         // argv[0] is an absolute path.
  std::vector<std::string> environment{};  // "NAME=value"; nothing else is passed on.
  std::filesystem::path working_folder{};
  // The files and folders that it may read and execute, in addition to /dev/null. Paths that do not
  // exist are ignored.
  std::vector<std::filesystem::path> readable{};
  std::vector<std::filesystem::path> listable{};  // Folders in which it may see only the names.
  // One folder. A submission's must be its working folder. That starts with `files` alone, and may
  // grow by the output limit, by max_new_files and by max_new_folders.
  std::optional<std::filesystem::path> writable{};
  FileSet files{};
  // For a compiler that is a project's build, and so may do anything that a script can. Its memory
  // is that of all its processes, and its working folder may hold the output limit,
  // max_project_files and max_project_folders. Changing a file's mode or date seems to work, and
  // does nothing.
  bool builds_project = false;
  // A compiler's time is that of all its processes, and its memory that of the largest.
  Limits limits{};
  // How long it may sleep or wait, if not what `limits` say. Waiting for a busy CPU never counts.
  std::optional<Duration> idle_limit{};
  // After this much real time it is stopped with Ending::idle_limit. That depends on the machine's
  // load, so use it for the budget of a search and never for a verdict.
  std::optional<Duration> wall_limit{};
  Blob input{};
  // Set if the shared words start an interpreter that can be a fork server, as described in
  // runner/fork_server.hpp. That only saves time, so the sandbox is free to start it as usual.
  // Requests with the same shared words must have the same `readable`.
  std::optional<SharedWords> forkable{};
};

enum class Ending {
  exited,
  signalled,
  time_limit,  // It used too much CPU time. It is stopped at 10% over the limit.
  idle_limit,
  memory_limit,  // It used too much memory, or asked for one block far over the limit.
  output_limit,  // On standard output, on standard error or in a file.
};

// These are low enough that a flood reaches them before it runs out of time, even on a slow disk.
inline constexpr std::uint64_t max_new_files = 500;
inline constexpr std::uint64_t max_new_folders = 100;
inline constexpr std::uint64_t max_project_files = 5000;
inline constexpr std::uint64_t max_project_folders = 500;

// What a submission put too much of into its folder.
enum class FolderExcess { none, bytes, files, folders };

struct Outcome {
  Ending ending = Ending::exited;
  FolderExcess excess = FolderExcess::none;  // Only with Ending::output_limit.
  int exit_code = 0;                         // If it exited.
  int signal = 0;               // The signal that ended it, unless the sandbox sent that signal.
  bool stack_overflow = false;  // It went over the memory limit, mostly with its stack.
  bool huge_arrays = false;     // Its static data alone is far beyond the memory limit.
  Usage usage{};
  Blob output{};
  std::string errors{};  // Standard error: its start and its end, 64 KB at most (compilers: 4 MB).
  // If this machine may have refused the program memory, a thread or room on disk, this names the
  // limit and how to lift it. A failure or a wrong output then says nothing about the program.
  std::string host_limit{};

  [[nodiscard]] bool succeeded() const { return ending == Ending::exited && exit_code == 0; }
};

// Two programs, each one's standard output joined to the other's standard input.
struct Dialogue {
  Outcome submission{};  // Its `output` is the start of what it sent.
  Outcome interactor{};
  bool interactor_ended_first = false;
};

// Returns a phrase to put after a program's name, such as "exited with code 3".
std::string describe(const Outcome& outcome);
// Returns, say, "made more than 100 folders". `limit` is the output limit.
std::string describe(FolderExcess excess, Bytes limit);
// Returns, say, "SIGTERM (terminated)".
std::string describe_signal(int number);

}  // namespace judge::sandbox
