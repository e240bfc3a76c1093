#include "explain/input_pool.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <set>
#include <span>
#include <utility>

#include "course/loader.hpp"
#include "explain/variation.hpp"
#include "grade/cutoff.hpp"
#include "support/text.hpp"

namespace judge::explain {
namespace {

constexpr std::uint64_t largest_to_vary = 8 << 10;
constexpr std::uint64_t largest_to_respace = 64 << 10;
constexpr std::uint64_t most_bytes_remembered = 64 << 20;

// The same for two inputs that differ only in their spacing.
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
      // Any other line could only repeat its case.
      const bool is_seeded = contains(item.generate_line, "{seed}");
      if (is_seeded && std::ranges::count(lines, item.generate_line) == 0) {
        lines.push_back(item.generate_line);
      }
    }
  }
  return lines;
}

// An input is legal if some set could hold it. Sets that ask nothing special come first.
std::vector<const TestSet*> sets_with_distinct_rules(const Problem& problem) {
  std::map<std::vector<std::string>, const TestSet*> by_arguments;
  for (const TestSet& set : problem.sets) by_arguments.try_emplace(set.validator_args, &set);
  std::vector<const TestSet*> sets;
  sets.reserve(by_arguments.size());
  for (const auto& [arguments, set] : by_arguments) sets.push_back(set);
  return sets;
}

// Out of 16 rounds, how many a generator line takes part in: large inputs cost more and say less.
std::size_t share_for(std::uint64_t bytes) {
  return bytes <= 1024 ? 16 : bytes <= 32 << 10 ? 4 : 1;
}

}  // namespace

struct InputPool::State {
  void survey_cases() {
    for (const grade::ExamCase& item : exam.cases()) {
      if (item.written->seed) used_seeds.insert(*item.written->seed);
      if (item.set->hidden) hidden.insert(identity_of(item.question.input));
    }
    for (const grade::ExamCase& item : exam.cases()) {
      if (item.set->hidden) continue;
      hidden.erase(identity_of(item.question.input));
      const bool can_vary = !exam.problem().validators.empty();
      if (can_vary && item.question.input.size() <= largest_to_vary)
        visible.push_back(item.question.input);
    }
  }

  // Arguments mostly narrow what is legal, and asking under each again would slow every search. So
  // beside a set without any, only those stay whose largest case shows that they allow more.
  void drop_narrower_rules() {
    const std::lock_guard lock{planning};
    if (std::exchange(rules_are_settled, true)) return;
    if (rules.empty() || !rules.front()->validator_args.empty()) return;
    std::vector<const TestSet*> wider{rules.front()};
    for (const TestSet* set : std::span{rules}.subspan(1)) {
      Blob largest;
      for (const grade::ExamCase& item : exam.cases()) {
        const Blob& input = item.question.input;
        if (item.set->validator_args == set->validator_args && input.size() > largest.size())
          largest = input;
      }
      if (exam.examiner().objection_to(largest)) wider.push_back(set);
    }
    rules = std::move(wider);
  }

  // Runs programs of the course; nothing if one fails or time runs out.
  template <typename Work>
  auto guarded(const Deadline& deadline, const Work& work) -> decltype(work()) {
    try {
      const grade::Cutoff cutoff{deadline.moment()};
      return work();
    } catch (const grade::OutOfTime&) {
      return {};
    } catch (const grade::ToolFailure& failure) {
      note_trouble(fmt::format("{} on a fresh input", failure.what()));
      return {};
    }
  }

  void note_trouble(std::string what) {
    const std::lock_guard lock{mutex};
    if (!trouble) trouble = std::move(what);
  }

  std::optional<Blob> generate(const std::string& line, Random& random, const Deadline& deadline) {
    std::uint32_t fresh = 0;
    do {
      fresh = static_cast<std::uint32_t>(random.below(std::size_t{1} << 31));
    } while (used_seeds.contains(fresh));
    return guarded(deadline, [&]() -> std::optional<Blob> {
      return exam.examiner().generate(course::generator_arguments(line, fresh));
    });
  }

  std::uint64_t usual_size(const std::string& line, const Deadline& deadline) {
    for (const grade::ExamCase& item : exam.cases()) {
      if (item.written->generate_line == line) return item.question.input.size();
    }
    Random random{0};
    const auto sample = generate(line, random, deadline);
    return sample ? sample->size() : most_bytes_remembered;
  }

  // The order in which the generator lines take turns.
  const std::vector<std::size_t>& turns(const Deadline& deadline) {
    const std::lock_guard lock{planning};
    if (!planned_turns.empty()) return planned_turns;
    while (sample_sizes.size() < lines.size()) {
      const std::uint64_t size = usual_size(lines[sample_sizes.size()], deadline);
      if (deadline.passed()) return no_turns;
      sample_sizes.push_back(size);
    }
    auto order = indexes_below(lines.size());
    std::ranges::stable_sort(order, {}, [&](std::size_t line) { return sample_sizes[line]; });
    // Small inputs have a few rounds to themselves.
    for (std::size_t round = 13; round < 13 + 16; ++round) {
      for (const std::size_t line : order) {
        if (round % (16 / share_for(sample_sizes[line])) == 0) planned_turns.push_back(line);
      }
    }
    return planned_turns;
  }

  std::optional<grade::Question> question_for(const Blob& input, const Deadline& deadline) {
    if (hidden.contains(identity_of(input))) return {};
    return guarded(deadline, [&]() -> std::optional<grade::Question> {
      for (const TestSet* set : rules) {
        if (exam.examiner().objection_to(input, set->validator_args)) continue;
        return grade::Question{input, exam.examiner().answer(input), set->checker_args};
      }
      return {};
    });
  }

  // Earlier inputs are varied again, so that the list drifts far from the cases it started with.
  Blob parent_for(std::size_t index, Random& random, const Deadline& deadline) {
    constexpr std::size_t lag = 16;
    for (int tries = 0; index > lag && tries < 6 && (visible.empty() || !random.one_in(6));
         ++tries) {
      const std::size_t span = random.one_in(2) ? index - lag : std::min(index - lag, 4 * lag);
      const auto earlier = at(index - lag - 1 - random.below(span), deadline);
      if (earlier && earlier->input.size() <= largest_to_vary) return earlier->input;
    }
    return visible.empty() ? Blob{} : random.pick(visible);
  }

  // Which of the generator's turns this index is, or nothing for a variation.
  [[nodiscard]] std::optional<std::size_t> turn_at(std::size_t index) const {
    if (exam.problem().validators.empty()) return index;
    if (lines.empty()) return {};
    // Where the generator makes only large inputs, small ones are the better bet.
    if (!visible.empty() && std::ranges::min(sample_sizes) > largest_to_vary) {
      return index % 16 == 15 ? std::optional{index / 16} : std::nullopt;
    }
    return index % 3 == 2 ? std::nullopt : std::optional{index - index / 3};
  }

  std::optional<grade::Question> make(std::size_t index, const Deadline& deadline) {
    Random random{seed, index};
    const auto& order = turns(deadline);
    if (order.empty() && !lines.empty()) return {};
    const auto turn = turn_at(index);
    if (!turn) {
      const Blob parent = parent_for(index, random, deadline);
      if (parent.size() == 0) return {};
      const std::string text = text_of(vary(parse_document(parent.text()), random));
      return question_for(Blob::from_text(text), deadline);
    }
    const auto input = generate(lines[order[*turn % order.size()]], random, deadline);
    if (!input || hidden.contains(identity_of(*input))) return {};
    auto question = question_for(*input, deadline);
    if (!question && !deadline.passed())
      note_trouble("the generator made an input that is illegal");
    return question;
  }

  std::optional<grade::Question> at(std::size_t index, const Deadline& deadline) {
    if (deadline.passed()) return {};
    if (const std::lock_guard lock{mutex}; known.contains(index)) return known[index];
    auto question = make(index, deadline);
    if (deadline.passed()) return {};
    const std::uint64_t bytes = question ? question->input.size() + question->answer.size() : 0;
    const std::lock_guard lock{mutex};
    if (bytes <= largest_to_vary || bytes_remembered + bytes <= most_bytes_remembered) {
      known.emplace(index, question);
      bytes_remembered += bytes;
    }
    return question;
  }

  grade::Workspace& workspace;
  grade::Exam& exam;
  std::uint32_t seed = 0;
  std::vector<std::string> lines = generator_lines(exam.problem());
  std::vector<const TestSet*> rules = sets_with_distinct_rules(exam.problem());
  std::set<std::uint32_t> used_seeds{};
  std::set<Digest> hidden{};
  std::vector<Blob> visible{};

  std::mutex planning{};
  bool rules_are_settled = false;
  std::vector<std::uint64_t> sample_sizes{};
  std::vector<std::size_t> planned_turns{};
  const std::vector<std::size_t> no_turns{};

  std::mutex mutex{};
  std::map<std::size_t, std::optional<grade::Question>> known{};
  std::uint64_t bytes_remembered = 0;
  std::optional<std::string> trouble{};
};

InputPool::InputPool(grade::Workspace& workspace, grade::Exam& exam, std::uint32_t seed)
    : state_{new State{workspace, exam, seed}} {
  state_->survey_cases();
}

InputPool::~InputPool() = default;

grade::Workspace& InputPool::workspace() const { return state_->workspace; }
grade::Exam& InputPool::exam() const { return state_->exam; }
std::uint32_t InputPool::seed() const { return state_->seed; }

bool InputPool::has_answers() const {
  const Problem& problem = state_->exam.problem();
  return problem.reference || problem.comparison.interactor;
}

std::optional<std::string> InputPool::obstacle() const {
  const Problem& problem = state_->exam.problem();
  if (!has_answers()) return "the problem has no reference solution to answer new inputs";
  if (!state_->lines.empty() || !state_->visible.empty()) return {};
  if (!problem.validators.empty()) {
    return "the problem has no generator line with {seed}, and no small visible case to vary";
  }
  return "the problem has no generator line with {seed}, and no validator to check variations";
}

std::optional<std::string> InputPool::trouble() const {
  const std::lock_guard lock{state_->mutex};
  return state_->trouble;
}

void InputPool::note_trouble(std::string what) { state_->note_trouble(std::move(what)); }

void InputPool::build_programs() {
  const Problem& problem = state_->exam.problem();
  std::vector<std::filesystem::path> sources;
  if (problem.reference && !problem.comparison.interactor) sources.push_back(*problem.reference);
  if (problem.generator && !state_->lines.empty()) sources.push_back(*problem.generator);
  for (const Tool& validator : problem.validators) sources.push_back(validator.source);
  state_->workspace.workers.for_each(
      sources.size(), [&](std::size_t i) { state_->exam.examiner().program(sources[i]); });
  state_->drop_narrower_rules();
}

std::optional<grade::Question> InputPool::at(std::size_t index, const Deadline& deadline) {
  return obstacle() ? std::nullopt : state_->at(index, deadline);
}

std::optional<grade::Question> InputPool::question_for(const Blob& input,
                                                       const Deadline& deadline) {
  return state_->question_for(input, deadline);
}

}  // namespace judge::explain
