#include "similarity/same_outputs.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <string_view>
#include <tuple>

#include "support/text.hpp"

namespace judge::similarity {

SameOutputs rare_wrong_outputs(const std::vector<Program>& programs, std::size_t class_size) {
  // A unit test or an exit code can fail in many ways with one output, so the message counts too.
  using Key = std::tuple<std::string_view, std::size_t, std::string_view, std::string_view>;
  std::map<Key, std::vector<std::size_t>> givers;
  for (std::size_t index = 0; index < programs.size(); ++index) {
    for (const CaseResult& one : programs[index].result->cases) {
      // Printing nothing is what every unfinished program does.
      if (one.verdict != Verdict::wrong_answer || !one.evidence ||
          trim(one.evidence->output.text).empty()) {
        continue;
      }
      givers[{one.set, one.number, one.evidence->output_digest, one.message}].push_back(index);
    }
  }

  const std::size_t few = std::clamp<std::size_t>(class_size / 4, 2, 10);
  SameOutputs found;
  for (const auto& [key, indexes] : givers) {
    std::set<std::size_t> owners;
    for (const std::size_t index : indexes) owners.insert(programs[index].owner);
    if (owners.size() > few) continue;
    const SameOutput same{fmt::format("{}/{}", std::get<0>(key), std::get<1>(key)), owners.size()};
    for (const std::size_t a : indexes) {
      for (const std::size_t b : indexes) {
        if (programs[a].owner < programs[b].owner) found[{a, b}].push_back(same);
      }
    }
  }
  return found;
}

}  // namespace judge::similarity
