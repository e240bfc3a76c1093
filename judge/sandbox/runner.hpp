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

// Asks the kernel, by making each layer's system call. Cheap: it starts no process.
std::vector<Layer> probe_layers();

// A small helper process that starts programs, one request at a time. It is started on first use,
// and again if it dies. A failure of the machine or the sandbox, as opposed to one of the program,
// throws JudgeError; so does a missing layer under Policy::required.
class Runner {
 public:
  explicit Runner(Policy policy = Policy::required);
  ~Runner();

  Outcome run(const Request& request);
  Dialogue converse(const Request& submission, const Request& interactor);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace judge::sandbox
