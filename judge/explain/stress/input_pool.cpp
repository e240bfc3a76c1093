#include "explain/stress/input_pool.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <utility>

#include "course/loader.hpp"
#include "explain/stress/reference_answer.hpp"
#include "explain/stress/searchable.hpp"
#include "support/text.hpp"

namespace judge::explain {
namespace {

constexpr std::uint64_t largest_to_vary = 8 << 10;
constexpr std::uint64_t longest_short_case = 128;
constexpr std::uint64_t largest_to_respace = 64 << 10;
constexpr std::uint64_t most_bytes_remembered = 64 << 20;

// A digest that is equal for two inputs that differ only in their spacing.
Digest identity_of(const Blob& input) {
  if (input.size() > largest_to_respace) return input.digest();
  const std::string text = input.text();
  Hasher hasher;
  for (const std::string_view token : split_tokens(text)) hasher.add(token);
  return hasher.finish();
}

std::vector<std::string> generator_lines(const Problem& problem) {
  if (!problem.generator || !problem.stress.empty()) return problem.stress;
  std::vector<std::string> lines;
  for (const TestSet& set : problem.sets) {
    for (const Case& item : set.cases) {
      // A line without {seed} would only give the same input again, and a void one may be broken.
      const bool is_seeded = contains(item.generate_line, "{seed}");
      if (is_seeded && item.is_plain() && is_searchable(set) && !item.is_void() &&
          std::ranges::count(lines, item.generate_line) == 0) {
        lines.push_back(item.generate_line);
      }
    }
  }
  return lines;
}

// One set for each different `validator_args`, and first the one without any. An input is legal if
// the validators accept it with the arguments of any of these.
std::vector<const TestSet*> sets_with_distinct_rules(const Problem& problem) {
  std::map<std::vector<std::string>, const TestSet*> by_arguments;
  for (const TestSet& set : problem.sets) {
    if (is_searchable(set)) by_arguments.try_emplace(set.validator_args, &set);
  }
  std::vector<const TestSet*> sets;
  sets.reserve(by_arguments.size());
  for (const auto& [arguments, set] : by_arguments) sets.push_back(set);
  return sets;
}

// How many of every 16 rounds a generator line takes part in, given the size of its inputs. Large
// inputs take longer to run and are harder to read.
std::size_t share_for(std::uint64_t bytes) {
  return bytes <= 1024 ? 16 : bytes <= 32 << 10 ? 4 : 1;
}

// Words that name an input. A short one is quoted, so that the author can try it.
std::string on_input(const Blob& input) {
  constexpr std::uint64_t longest_quoted = 80;
  if (input.size() == 0) return "";
  if (input.size() > longest_quoted) return " on an input of " + to_string(Bytes{input.size()});
  return fmt::format(" on the input \"{}\"", replace_all(printable(input.text()), "\n", "\\n"));
}

}  // namespace

// Calls `work`, which runs programs of the course on `input`, each for at most `limit`. Gives
// nothing if one fails or time runs out.
template <typename Work>
auto InputPool::unless_it_fails(const Blob& input, const Deadline& deadline, Duration limit,
                                const Work& work) -> decltype(work(deadline)) {
  try {
    return work(deadline.with_run_limit(limit));
  } catch (const OutOfTime&) {
    return {};
  } catch (const grade::ToolFailure& failure) {
    if (!deadline.passed()) note_trouble(failure.what(), input);
    return {};
  }
}

// The same for work that a generator line causes, under the limit that this line has earned.
template <typename Work>
auto InputPool::for_line(const std::string& line, const Blob& input, const Deadline& deadline,
                         const Work& work) -> decltype(work(deadline)) {
  const auto limit = run_limits_.for_line(line);
  if (!limit) return {};
  const Stopwatch watch;
  auto result = unless_it_fails(input, deadline, *limit, work);
  if (result) {
    run_limits_.record_success(line, watch.elapsed());
  } else if (watch.elapsed() >= *limit && !deadline.passed()) {
    run_limits_.record_timeout(line);
  }
  return result;
}

InputPool::InputPool(grade::Workspace& workspace, grade::PreparedProblem& prepared,
                     std::uint32_t seed, Duration budget)
    : workspace_{workspace},
      prepared_{prepared},
      problem_{prepared.problem()},
      seed_{seed},
      lines_{generator_lines(problem_)},
      run_limits_{budget},
      right_programs_{workspace, prepared},
      rules_{sets_with_distinct_rules(problem_)} {
  for (const grade::PreparedCase& item : prepared.cases()) {
    if (is_secret(*item.set)) barred_.insert(identity_of(item.data.input));
  }
  // The input of a void case was judged unfair, so it is no more to be found than a hidden one.
  for (const TestSet& set : problem_.sets) {
    for (const Case& item : set.cases) {
      if (item.seed) used_seeds_.insert(*item.seed);
      if (item.is_void() && item.input) barred_.insert(identity_of(*item.input));
    }
  }
  for (const grade::PreparedCase& item : prepared.cases()) {
    if (is_secret(*item.set)) continue;
    barred_.erase(identity_of(item.data.input));
    const bool can_vary = !problem_.validators.empty() && item.data.input.size() <= largest_to_vary;
    if (can_vary && item.written->is_plain() && is_searchable(*item.set))
      visible_.push_back(item.data.input);
  }
}

std::optional<std::string> InputPool::obstacle() const {
  if (!is_searchable(problem_)) {
    return "a search varies only a program's input, and these cases have " +
           unsearched_kinds(problem_);
  }
  if (!has_answers()) return "the problem has no reference solution to answer new inputs";
  if (!lines_.empty() || !visible_.empty()) return {};
  if (!problem_.validators.empty()) {
    return "the problem has no generator line with {seed}, and no small visible case to vary";
  }
  return "the problem has no generator line with {seed}, and no validator to check variations";
}

std::optional<std::string> InputPool::trouble() const {
  constexpr std::size_t most_named = 4;
  const std::lock_guard lock{mutex_};
  if (troubles_.empty()) return {};
  std::vector<std::string> parts;
  for (const auto& [what, input] : troubles_) {
    if (parts.size() < most_named) parts.push_back(what + on_input(input));
  }
  return join(parts, "; ");
}

void InputPool::note_trouble(const std::string& what, const Blob& input) {
  const std::lock_guard lock{mutex_};
  Blob& smallest = troubles_.try_emplace(what, input).first->second;
  if (input.size() < smallest.size()) smallest = input;
}

void InputPool::build_programs() {
  std::vector<std::filesystem::path> sources;
  if (problem_.reference) sources.push_back(*problem_.reference);
  if (problem_.generator && !lines_.empty()) sources.push_back(*problem_.generator);
  for (const Tool& validator : problem_.validators) sources.push_back(validator.source);
  workspace_.workers.for_each(sources.size(),
                              [&](std::size_t i) { prepared_.tools().program(sources[i]); });
  drop_narrower_rules();
  run_limits_.time_validators(workspace_, prepared_);
}

// Validating each input under every set's arguments would slow the search, and arguments mostly
// allow less. So if some set has no arguments, another set is kept only if its largest case is
// illegal without its arguments.
void InputPool::drop_narrower_rules() {
  const std::lock_guard lock{planning_};
  if (std::exchange(rules_are_final_, true)) return;
  if (rules_.empty() || !rules_.front()->validator_args.empty()) return;
  std::vector<const TestSet*> wider{rules_.front()};
  for (const TestSet* set : std::span{rules_}.subspan(1)) {
    Blob largest;
    for (const grade::PreparedCase& item : prepared_.cases()) {
      const Blob& input = item.data.input;
      if (item.set->validator_args == set->validator_args && input.size() > largest.size())
        largest = input;
    }
    const auto is_legal = [&](const Deadline& limited) {
      return !prepared_.tools().reason_to_reject(largest, {}, limited);
    };
    // The case may be hidden, so a failure must not name it.
    if (!unless_it_fails({}, Deadline::never(), run_limits_.longest(), is_legal)) {
      wider.push_back(set);
    }
  }
  rules_ = std::move(wider);
}

bool InputPool::is_barred(const Blob& input) {
  std::call_once(void_cases_generated_, [this] {
    for (const TestSet& set : problem_.sets) {
      for (const Case& item : set.cases) {
        if (!item.is_void() || !item.generate) continue;
        try {
          barred_.insert(identity_of(prepared_.tools().generate(*item.generate)));
        } catch (const grade::ToolFailure&) {
          continue;  // The case may be void for this very reason, and it then has no input.
        }
      }
    }
  });
  return barred_.contains(identity_of(input));
}

std::optional<Blob> InputPool::generate(const std::string& line, Random& random,
                                        const Deadline& deadline) {
  std::uint32_t fresh = 0;
  do {
    fresh = static_cast<std::uint32_t>(random.below(std::size_t{1} << 31));
  } while (used_seeds_.contains(fresh));
  return for_line(line, {}, deadline, [&](const Deadline& limited) -> std::optional<Blob> {
    return prepared_.tools().generate(course::generator_arguments(line, fresh), limited);
  });
}

std::uint64_t InputPool::usual_size(const std::string& line, const Deadline& deadline) {
  for (const grade::PreparedCase& item : prepared_.cases()) {
    if (item.written->generate_line == line) return item.data.input.size();
  }
  Random random{0};
  const auto sample = generate(line, random, deadline);
  return sample ? sample->size() : most_bytes_remembered;
}

// Fills in `turns_` once. Returns false if time ran out first.
bool InputPool::plan_turns(const Deadline& deadline) {
  const std::lock_guard lock{planning_};
  if (!turns_.empty()) return true;
  while (sample_sizes_.size() < lines_.size()) {
    const std::uint64_t size = usual_size(lines_[sample_sizes_.size()], deadline);
    if (deadline.passed()) return false;
    sample_sizes_.push_back(size);
  }
  auto order = indexes_below(lines_.size());
  std::ranges::stable_sort(order, {}, [&](std::size_t line) { return sample_sizes_[line]; });
  // Starting at 13 leaves the first three rounds to the lines that make small inputs.
  for (std::size_t round = 13; round < 13 + 16; ++round) {
    for (const std::size_t line : order) {
      if (round % (16 / share_for(sample_sizes_[line])) == 0) turns_.push_back(line);
    }
  }
  return true;
}

// The set under whose validator_args the input is legal, or null.
const TestSet* InputPool::set_that_allows(const Blob& input, const Deadline& deadline) {
  const auto allows = [&](const TestSet* set) {
    return !prepared_.tools().reason_to_reject(input, set->validator_args, deadline);
  };
  const auto found = std::ranges::find_if(rules_, allows);
  return found == rules_.end() ? nullptr : *found;
}

std::optional<grade::CaseData> InputPool::answered(const Blob& input, const TestSet& set,
                                                   const Deadline& deadline) {
  return unless_it_fails(input, deadline, run_limits_.longest(), [&](const Deadline& limited) {
    auto data = grade::case_of(problem_, set, input);
    data.harness = nullptr;  // A search makes no memory check.
    return std::optional{with_accepted_answer(workspace_, prepared_, std::move(data), limited)};
  });
}

std::optional<grade::CaseData> InputPool::case_for(const Blob& input, const Deadline& deadline) {
  if (is_barred(input)) return {};
  // Variations and shrinking come back to the same short inputs, and a slow run should happen once.
  if (const std::lock_guard lock{mutex_}; short_inputs_.contains(input.digest())) {
    return short_inputs_[input.digest()];
  }
  const TestSet* set =
      unless_it_fails(input, deadline, run_limits_.for_variation(input.size()),
                      [&](const Deadline& limited) { return set_that_allows(input, limited); });
  auto data = set == nullptr ? std::nullopt : answered(input, *set, deadline);
  if (!deadline.passed() && input.size() + (data ? data->answer.size() : 0) <= longest_short_case) {
    const std::lock_guard lock{mutex_};
    short_inputs_.emplace(input.digest(), data);
  }
  return data;
}

// Picks the input to vary. It is usually an earlier input of the list, so that later inputs
// differ more and more from the visible cases.
Blob InputPool::parent_for(std::size_t index, Random& random, const Deadline& deadline) {
  constexpr std::size_t lag = 16;
  for (int tries = 0; index > lag && tries < 6 && (visible_.empty() || !random.one_in(6));
       ++tries) {
    const std::size_t span = random.one_in(2) ? index - lag : std::min(index - lag, 4 * lag);
    const auto earlier = at(index - lag - 1 - random.below(span), deadline);
    if (earlier && earlier->input.size() <= largest_to_vary) return earlier->input;
  }
  return visible_.empty() ? Blob{} : random.pick(visible_);
}

// Which of the generator's turns this index is, or nothing for a variation.
std::optional<std::size_t> InputPool::turn_at(std::size_t index) const {
  if (problem_.validators.empty()) return index;
  if (lines_.empty()) return {};
  // If the generator makes only large inputs, variations of small cases are more useful.
  if (!visible_.empty() && std::ranges::min(sample_sizes_) > largest_to_vary) {
    return index % 16 == 15 ? std::optional{index / 16} : std::nullopt;
  }
  return index % 3 == 2 ? std::nullopt : std::optional{index - index / 3};
}

std::optional<grade::CaseData> InputPool::make(std::size_t index, const Deadline& deadline) {
  if (!plan_turns(deadline)) return {};
  Random random{seed_, index};
  const auto turn = turn_at(index);
  if (!turn) {
    const Blob parent = parent_for(index, random, deadline);
    if (parent.size() == 0) return {};
    const std::string text = text_of(vary(parse_document(parent.text()), random));
    return case_for(Blob::from_text(text), deadline);
  }
  const std::string& line = lines_[turns_[*turn % turns_.size()]];
  const auto input = generate(line, random, deadline);
  if (!input || is_barred(*input)) return {};
  const TestSet* set = for_line(line, *input, deadline, [&](const Deadline& limited) {
    const TestSet* found = set_that_allows(*input, limited);
    if (found == nullptr) note_trouble("the generator made an input that is illegal");
    return found;
  });
  return set == nullptr ? std::nullopt : answered(*input, *set, deadline);
}

std::optional<grade::CaseData> InputPool::at(std::size_t index, const Deadline& deadline) {
  if (obstacle() || deadline.passed()) return {};
  if (const std::lock_guard lock{mutex_}; known_.contains(index)) return known_[index];
  auto data = make(index, deadline);
  if (deadline.passed()) return {};
  const std::uint64_t bytes = data ? data->input.size() + data->answer.size() : 0;
  const std::lock_guard lock{mutex_};
  if (bytes <= largest_to_vary || bytes_remembered_ + bytes <= most_bytes_remembered) {
    known_.emplace(index, data);
    bytes_remembered_ += bytes;
  }
  return data;
}

}  // namespace judge::explain
