#include "explain/stress/searchable.hpp"

#include <algorithm>
#include <set>

#include "support/text.hpp"

namespace judge::explain {

bool is_searchable(const TestSet& set) {
  return set.provided.empty() && std::ranges::any_of(set.cases, &Case::is_plain);
}

bool is_searchable(const Problem& problem) {
  return std::ranges::any_of(problem.sets, [](const TestSet& set) { return is_searchable(set); });
}

bool is_searchable(const grade::PreparedCase& item) {
  return item.written->is_plain() && !item.data.harness;
}

std::string unsearched_kinds(const Problem& problem) {
  std::vector<std::string> kinds;
  const auto note = [&](bool used, const char* kind) {
    if (used && std::ranges::count(kinds, kind) == 0) kinds.emplace_back(kind);
  };
  for (const TestSet& set : problem.sets) {
    note(!set.provided.empty(), "a set's own provided files");
    note(set.memory_check, "a memory check");
    for (const Case& one : set.cases) {
      note(!one.code.empty(), "code");
      note(one.unit.has_value(), "unit tests");
      note(!one.args.empty(), "arguments");
      note(!one.files.empty() || !one.writes.empty(), "files");
      note(one.exit_code.has_value(), "an exit code");
      note(one.matches.has_value(), "a pattern");
      note(!one.runs_program(), "rules for the source");
    }
  }
  if (kinds.size() < 2) return join(kinds, "");
  return join({kinds.begin(), kinds.end() - 1}, ", ") + " or " + kinds.back();
}

Digest digest_of_contents(const toolchain::Source& source) {
  std::set<Digest> contents;
  for (const auto& [name, content] : source.files) contents.insert(content.digest());
  return digest_of(join({contents.begin(), contents.end()}, ""));
}

}  // namespace judge::explain
