// The bundled problems' own programs, built with a plain compiler so that the judge plays no part.
#pragma once

#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "harness/harness.hpp"
#include "support/files.hpp"

namespace judge::test {

inline std::vector<std::string> lines_in(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream{text};
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

inline fs::path problem_file(const std::string& id, const fs::path& name) {
  return repository() / "problems" / id / name;
}

class Program {
 public:
  explicit Program(const fs::path& source, const std::string& compiler = "g++") {
    const Finished built = run({compiler, "-std=c++17", "-O1", "-static", "-Wall", "-Wextra",
                                "-Werror", source.string(), "-o", path()});
    if (built.exit_code != 0) throw std::runtime_error(built.err);
  }

  [[nodiscard]] std::string path() const { return (folder_ / "program").string(); }

  // One output for each input. A shell starts thousands of runs faster than the harness does.
  [[nodiscard]] std::vector<std::string> on_inputs(const std::vector<std::string>& inputs) const {
    return run_each(R"(printf %s "$item" | "$0")", inputs);
  }

  // One output for each line of arguments.
  [[nodiscard]] std::vector<std::string> on_arguments(const std::vector<std::string>& lines) const {
    return run_each(R"("$0" $item)", lines);
  }

 private:
  [[nodiscard]] std::vector<std::string> run_each(const std::string& command,
                                                  const std::vector<std::string>& items) const {
    const std::string loop =
        "for item; do " + command + R"( || { echo "on $item" >&2; exit 1; }; printf @; done)";
    std::vector<std::string> argv{"sh", "-c", loop, path()};
    argv.insert(argv.end(), items.begin(), items.end());
    const Finished finished = run(argv);
    if (finished.exit_code != 0) throw std::runtime_error(finished.err);

    std::vector<std::string> outputs;
    std::istringstream stream{finished.out};
    for (std::string output; std::getline(stream, output, '@');) outputs.push_back(output);
    if (outputs.size() != items.size()) throw std::runtime_error("a run's output is missing");
    return outputs;
  }

  Folder folder_;
};

inline Program reference_of(const std::string& id) {
  return Program{repository() / "reference" / (id + ".cpp")};
}

inline Program validator_of(const std::string& id) {
  return Program{problem_file(id, "validator.cpp")};
}

inline Program generator_of(const std::string& id, const std::string& compiler = "g++") {
  return Program{problem_file(id, "generator.cpp"), compiler};
}

// Each line of generator arguments, followed by each seed from 1 to `seeds`.
inline std::vector<std::string> with_seeds(const std::vector<std::string>& lines, int seeds) {
  std::vector<std::string> seeded;
  for (const std::string& line : lines) {
    for (int seed = 1; seed <= seeds; ++seed) seeded.push_back(line + " " + std::to_string(seed));
  }
  return seeded;
}

}  // namespace judge::test
