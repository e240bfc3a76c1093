#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "sandbox/request.hpp"
#include "toolchain/unit.hpp"

// Reading a compiler's failure: only one that the source caused may cost a student marks.
namespace judge::toolchain {

enum class Blame { source, machine, unclear };

Blame blame_for(const sandbox::Outcome& outcome, std::string_view log, const Unit& unit);

// For Blame::machine: what happened, in one line.
std::string machine_trouble(const sandbox::Outcome& outcome, std::string_view log);

// A line for the end of the log, if the compiler's own messages do not say why it stopped.
std::string note_on_ending(const sandbox::Outcome& outcome, std::string_view log,
                           const Limits& limits);

// GCC's messages, without the step through `header` in each chain of includes.
std::string without_mention_of(std::string_view log, const std::filesystem::path& header);

}  // namespace judge::toolchain
