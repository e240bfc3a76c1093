#pragma once

#include <string>

#include "grade/sanitizers/report.hpp"
#include "sandbox/request.hpp"

// A case of a `memory_check` set runs twice. The usual build is judged as on any case, so that the
// limits keep their meaning. A build in BuildMode::memory_checked then looks only at its memory.
namespace judge::grade {

struct MemoryCheck {
  enum class Result {
    clean,
    leak,
    bad_access,  // Or any other end that comes before the search for leaks.
    too_costly,  // It ran out of space even with the room that the sanitizers get.
    not_compiled,
  };

  Result result = Result::clean;
  std::string message{};  // It starts with the file and the line, if those are known.
  bool names_line = false;
};

// Reads the second run. Throws JudgeError if the sanitizers could not do their work in time.
MemoryCheck read_memory_check(const sandbox::Outcome& outcome, const OwnSources& sources);

}  // namespace judge::grade
