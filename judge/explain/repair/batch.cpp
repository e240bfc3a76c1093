#include "explain/repair/batch.hpp"

#include <algorithm>
#include <filesystem>

#include "support/text.hpp"

namespace judge::explain {
namespace {

// The lines of a file that the compiler's messages blame.
std::set<long long> blamed_lines(std::string_view log, const std::filesystem::path& file) {
  const std::string start = file.filename().string() + ":";
  std::set<long long> lines;
  for (const auto message : split_lines(log)) {
    const auto at = message.find(start);
    if (at == std::string_view::npos || contains(message, " note: ") ||
        contains(message, " warning: "))
      continue;
    const auto rest = message.substr(at + start.size());
    if (const auto line = parse_integer(rest.substr(0, rest.find(':')))) lines.insert(*line);
  }
  return lines;
}

}  // namespace

Batch take_batch(std::list<const RankedEdit*>& waiting, syntax::Family family) {
  // A method of Java may have only 64 KB of code, and its runs cost more than its builds.
  const bool is_java = family == syntax::Family::java;
  const std::size_t most_edits = is_java ? 60 : family == syntax::Family::cpp ? 400 : 150;
  const std::size_t most_bytes = is_java ? 40 << 10 : 200 << 10;
  Batch batch{waiting.front()};
  waiting.pop_front();
  std::size_t bytes = batch.front()->combined_size.value_or(most_bytes);
  for (auto next = waiting.begin(); next != waiting.end() && batch.size() < most_edits;) {
    const std::size_t size = (*next)->combined_size.value_or(most_bytes);
    if ((*next)->file != batch.front()->file || bytes + size > most_bytes) {
      ++next;
      continue;
    }
    bytes += size;
    batch.push_back(*next);
    next = waiting.erase(next);
  }
  return batch;
}

std::vector<BuiltEdit> build_batch(const Trials& trials, const Draft& draft,
                                   const Diagnosis& diagnosis, Batch batch) {
  if (batch.empty()) return {};
  const std::size_t file = batch.front()->file;
  std::vector<Mutation> mutations;
  for (const RankedEdit* edit : batch) mutations.push_back(edit->candidate.mutation);
  const CombinedSource combined =
      batch.front()->combined_size
          ? combine_mutations(diagnosis.sources[file], mutations)
          : CombinedSource{mutate(draft.text(file), mutations.front()), {{}}};
  auto texts = draft.texts();
  texts[file] = combined.text;
  std::string log;
  std::vector<BuiltEdit> built;
  if (const std::shared_ptr solution = trials.build(draft.source_with(texts), log)) {
    for (std::size_t index = 0; index < batch.size(); ++index) {
      built.push_back({batch[index], solution, combined.variants[index].setting});
    }
    return built;
  }
  const auto blamed = blamed_lines(log, draft.name(file));
  Batch rest;
  for (std::size_t index = 0; index < batch.size(); ++index) {
    const auto line = blamed.lower_bound(combined.variants[index].first_line);
    if (line == blamed.end() || *line > combined.variants[index].last_line)
      rest.push_back(batch[index]);
  }
  if (rest.size() < batch.size()) return build_batch(trials, draft, diagnosis, std::move(rest));
  if (batch.size() == 1) {
    // Copying the statement may be what fails, so the edit is built as it is.
    if (!batch.front()->combined_size) return {};
    if (const std::shared_ptr plain =
            trials.build(draft.with(file, mutations.front()).source(), log)) {
      built.push_back({batch.front(), plain});
    }
    return built;
  }
  // The messages do not say which edit is at fault, as when Java misses an assignment later on.
  const auto middle = batch.begin() + std::ssize(batch) / 2;
  built = build_batch(trials, draft, diagnosis, {batch.begin(), middle});
  std::ranges::move(build_batch(trials, draft, diagnosis, {middle, batch.end()}),
                    std::back_inserter(built));
  return built;
}

}  // namespace judge::explain
