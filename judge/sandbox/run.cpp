#include "sandbox/run.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>

#include "sandbox/host_limits.hpp"
#include "sandbox/own_folder.hpp"
#include "sandbox/resource_limits.hpp"
#include "sandbox/static_size.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::sandbox {
namespace {

// Debugging lines should not fail a right answer just because its output limit is small.
constexpr Bytes min_stderr_limit = mebibytes(64);

OpenGuard open_guard(const Request& request, const JobContext& context) {
  if (context.kernel.landlock_abi >= 3) return OpenGuard::none;
  if (context.kernel.landlock_abi > 0) return OpenGuard::truncation;
  const bool writes = request.role != Role::submission || has_own_folder(request);
  const bool unguarded = request.origin == Origin::student && context.separate_user == 0;
  return unguarded && !writes ? OpenGuard::writing : OpenGuard::none;
}

// Copying a larger input for a forked program would cost much of what the fork saves.
constexpr Bytes largest_input_to_fork_for = mebibytes(4);

// A copy of a fork server can only give up rights, so it cannot get a folder to write in. Traps
// must see the interpreter start. Without both layers, a copy could reach into its server.
bool uses_fork_server(const Request& request, const Kernel& kernel, const Traps& traps) {
  return request.forkable && request.role == Role::submission && !request.writable &&
         traps == Traps{} && kernel.landlock_abi > 0 && kernel.seccomp &&
         request.input.size() <= largest_input_to_fork_for.count;
}

// Returns a regular file, so that a program may seek in it, map it, or leave it unread. The blob's
// own file is used only if the sandbox can keep the program from reopening it for writing, and can
// let it reopen it for reading. Otherwise the input is copied into a sealed file in memory.
Descriptor open_input(const Blob& input, const Kernel& kernel, bool forked) {
  if (!input.in_memory() && kernel.landlock_abi > 0 && kernel.seccomp && !forked) {
    return open_for_reading(input.file());
  }
  Descriptor copy{::memfd_create("input", MFD_CLOEXEC | MFD_ALLOW_SEALING)};
  if (!copy) throw_errno("hold a program's input");
  BlobReader reader{input};
  for (auto piece = reader.next(); !piece.empty(); piece = reader.next()) {
    write_all(copy.get(), piece);
  }
  constexpr int seals = F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK | F_SEAL_SEAL;
  if (::fcntl(copy.get(), F_ADD_SEALS, seals) != 0 || ::fchmod(copy.get(), 0444) != 0 ||
      ::lseek(copy.get(), 0, SEEK_SET) != 0) {
    throw_errno("seal a program's input");
  }
  return copy;
}

template <typename Item>
std::uint32_t append_items(std::string& payload, const std::vector<Item>& items) {
  const auto* bytes = reinterpret_cast<const char*>(items.data());
  payload.append(bytes, bytes + items.size() * sizeof(Item));
  return static_cast<std::uint32_t>(items.size());
}

// Returns the working folder, the arguments and the environment, each ended by a zero byte.
std::vector<char> text_of(const Request& request) {
  std::vector<char> text;
  const auto add = [&](const std::string& word) {
    if (word.find('\0') != std::string::npos) {
      throw JudgeError{"cannot pass a zero byte to a program, in " + printable(word)};
    }
    text.insert(text.end(), word.c_str(), word.c_str() + word.size() + 1);
  };
  add(request.working_folder.empty() ? "/" : request.working_folder.native());
  std::ranges::for_each(request.argv, add);
  std::ranges::for_each(request.environment, add);
  return text;
}

}  // namespace

JobContext::JobContext(const Kernel& offered) : kernel{offered}, rules{offered.landlock_abi} {
  if (kernel.landlock_abi == 0 && ::geteuid() == 0) separate_user = unused_id();
}

Run::Run(const Request& request, JobContext& context, const Traps& traps)
    : request_{request},
      context_{context},
      traps_{traps},
      forked_{uses_fork_server(request, context.kernel, traps)},
      input_{open_input(request.input, context.kernel, forked_)},
      // A compiler's messages say which of many `code` cases it rejects, so more of them are kept.
      errors_{request.role == Role::compiler ? HeadAndTail{2'000'000} : HeadAndTail{}},
      captures_{Capture{request.limits.output, [this](auto bytes) { output_.write(bytes); }},
                Capture{std::max(request.limits.output, min_stderr_limit),
                        [this](auto bytes) { errors_.append(bytes); }}} {
  if (request.argv.empty()) throw JudgeError{"cannot run an empty command"};
  if (has_own_folder(request)) {
    if (request.writable != request.working_folder) {
      throw JudgeError{"a submission can write only in its working folder"};
    }
    reset_own_folder(request);
  }
  if (context.separate_user != 0 && request.origin == Origin::student &&
      request.role != Role::tool) {
    access_.emplace(request);
  }
}

protocol::Job Run::encode(std::string& payload, std::vector<int>& descriptors) {
  const Limits& limits = request_.limits;
  protocol::Job job{
      .time_us = limits.time.count(),
      .idle_us = request_.idle_limit.value_or(2 * limits.time + limits.extra_idle).count(),
      .wall_us = request_.wall_limit.value_or(Duration{}).count(),
      .memory_bytes = limits.memory.count,
      .stack_bytes = stack_limit(request_).count,
      .file_bytes = file_limit(request_).count,
      .output_bytes = limits.output.count,
      .folder_limit = own_folder_limit(request_),
      .user = access_ ? context_.separate_user : 0,
      .limits_folder = has_own_folder(request_) || request_.builds_project,
      .has_rules = context_.kernel.landlock_abi > 0,
      .starts_processes = request_.role == Role::compiler || !context_.kernel.seccomp,
      .shared = request_.forkable.value_or(SharedWords{}),
      .argument_count = static_cast<std::uint32_t>(request_.argv.size())};
  if (context_.kernel.seccomp) {
    FilterProfile profile{request_.role, job.limits_folder, open_guard(request_, context_),
                          request_.sanitized ? Bytes{} : largest_allocation(request_), traps_};
    job.filter_length = append_items(payload, restrictions_for(profile));
    profile.is_fork_server = true;
    if (forked_) job.server_filter_length = append_items(payload, restrictions_for(profile));
  }
  if (access_) job.group_count = append_items(payload, access_->groups());
  job.text_bytes = append_items(payload, text_of(request_));

  descriptors.insert(descriptors.end(),
                     {input_.get(), captures_[0].writer(), captures_[1].writer()});
  if (job.has_rules) descriptors.push_back(context_.rules.ruleset_for(request_));
  return job;
}

bool Run::overflowed() const { return std::ranges::any_of(captures_, &Capture::overflowed); }

Outcome Run::finish(const protocol::JobReport& report) {
  for (Capture& capture : captures_) {
    while (!capture.overflowed() && capture.read_some()) {
    }
  }
  Outcome outcome{
      .ending = overflowed() ? Ending::output_limit : report.ending,
      .excess = report.excess,
      .usage = {Duration{report.cpu_us}, Duration{report.wall_us}, Bytes{report.memory_bytes}},
      .output = output_.finish(),
      .errors = errors_.text()};
  if (WIFEXITED(report.wait_status)) outcome.exit_code = WEXITSTATUS(report.wait_status);
  if (outcome.ending == Ending::signalled) outcome.signal = WTERMSIG(report.wait_status);
  // A stack can grow to its end, and crash there, between two samples.
  const bool crashed = WIFSIGNALED(report.wait_status) && WTERMSIG(report.wait_status) == SIGSEGV;
  outcome.stack_overflow = outcome.ending == Ending::memory_limit &&
                           (report.stack_bytes > request_.limits.memory.count / 2 ||
                            (crashed && outcome.usage.memory >= stack_limit(request_)));

  // The kernel crashes a program whose static arrays it cannot map, and what it can map depends on
  // the machine. So arrays over this size always count as too much memory.
  if (static_size(request_.argv[0]) > largest_allocation(request_)) {
    outcome.ending = Ending::memory_limit;
    outcome.signal = 0;
    outcome.huge_arrays = true;
  }
  throw_if_host_limit_was_hit(request_, outcome);
  if (has_own_folder(request_)) outcome.host_limit = check_room_on_disk(request_, outcome);
  return outcome;
}

}  // namespace judge::sandbox
