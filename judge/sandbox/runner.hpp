#pragma once

#include <memory>
#include <string>
#include <vector>

#include "sandbox/request.hpp"

namespace judge::sandbox {

enum class Policy { required, best_effort };

struct Layer {
  std::string name{};
  bool available = false;
  std::string detail{};  // What this kernel gives, or what to do to get the layer.
};

// What a kernel offers.
struct Kernel {
  int landlock_abi = 0;  // 0 without Landlock.
  bool seccomp = false;
};

// These ask the kernel, by making each layer's system call. Cheap: they start no process.
Kernel probe_kernel();
std::vector<Layer> probe_layers();

// A small helper process that starts programs, one request at a time. It is started on first use,
// and again if it dies. A failure of the machine or the sandbox, as opposed to one of the program,
// throws JudgeError; so does a missing layer under Policy::required.
class Runner {
 public:
  // It uses no more than `kernel` says there is.
  explicit Runner(Policy policy = Policy::required, Kernel kernel = probe_kernel());
  ~Runner();

  Outcome run(const Request& request);
  Dialogue converse(const Request& submission, const Request& interactor);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace judge::sandbox
