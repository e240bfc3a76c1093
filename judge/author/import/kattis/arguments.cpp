#include <fmt/format.h>

#include <algorithm>

#include "author/import/kattis/steps.hpp"
#include "course/quantities.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::author::kattis {
namespace {

template <typename Item>
bool all_equal(const std::vector<Item>& items) {
  return std::ranges::adjacent_find(items, std::not_equal_to{}) == items.end();
}

Words input_arguments(const Settings& group, const std::string& validator) {
  const std::string key =
      group.has("input_validator_args") ? "input_validator_args" : "input_validator_flags";
  const std::string stem = fs::path{validator}.stem();
  if (group.has(key + ".flags")) {
    const std::string name = group.text(key + ".name");
    return name == validator || name == stem ? group.words(key + ".flags") : Words{};
  }
  for (const std::string& name : group.keys(key)) {
    if (name == validator || name == stem) return group.words(fmt::format("{}.{}", key, name));
  }
  return group.words(key);
}

// A package can give each validator different arguments in each group. A course can give them only
// to a validator for all sets, or to a set for all validators, so some validators may be left out.
void apply_input_arguments(Job& job) {
  auto& validators = job.problem.validators;
  std::vector<std::vector<Words>> by_validator;
  for (const std::string& name : job.validator_names) {
    auto& by_set = by_validator.emplace_back();
    for (const Settings& group : job.set_settings) by_set.push_back(input_arguments(group, name));
  }
  if (validators.empty()) return;
  if (!all_equal(by_validator) && std::ranges::all_of(by_validator, all_equal<Words>)) {
    for (std::size_t i = 0; i < validators.size(); ++i)
      validators[i].args = by_validator[i].front();
    return;
  }
  const std::vector<Words> kept = *std::ranges::find_if(by_validator, [&](const auto& by_set) {
    return all_equal(by_validator) || !all_equal(by_set);
  });
  for (std::size_t i = 0; i < kept.size(); ++i) job.problem.sets[i].validator_args = kept[i];
  for (std::size_t i = validators.size(); i-- > 0;) {
    if (by_validator[i] == kept) continue;
    job.leave("the input validator " + job.validator_names[i],
              "it needs other arguments than the rest, and a set gives all the same");
    validators.erase(validators.begin() + static_cast<std::ptrdiff_t>(i));
    job.validator_names.erase(job.validator_names.begin() + static_cast<std::ptrdiff_t>(i));
  }
}

Comparison default_validator(const Job& job, const Words& flags) {
  Comparison rule{.ignore_case = true};
  for (std::size_t i = 0; i < flags.size(); ++i) {
    const std::string& flag = flags[i];
    const bool absolute = flag == "float_tolerance" || flag == "float_absolute_tolerance";
    const bool relative = flag == "float_tolerance" || flag == "float_relative_tolerance";
    if (absolute || relative) {
      const auto tolerance = course::parse_number(++i < flags.size() ? flags[i] : "");
      if (!tolerance || *tolerance < 0) {
        throw UserError{job.package.where(job.package.root()),
                        fmt::format("the flag {} is not followed by a tolerance", flag),
                        fmt::format("write it as `{} 1e-6` in the package", flag)};
      }
      if (absolute) rule.absolute = tolerance;
      if (relative) rule.relative = tolerance;
    } else if (flag == "case_sensitive") {
      rule.ignore_case = false;
    } else if (flag == "space_change_sensitive") {
      rule.mode = Comparison::Mode::exact;
    } else {
      job.leave("the flag " + flag, "the default output validator has no such flag");
    }
  }
  if (rule.mode == Comparison::Mode::exact && (rule.absolute || rule.relative)) {
    rule.mode = Comparison::Mode::lines;
    job.leave("part of space_change_sensitive",
              "with a tolerance, spaces at line ends are ignored");
  }
  return rule;
}

// The legacy format also allows a validator's name, alone or in a map with its flags.
Words output_arguments(const Job& job, const Settings& group) {
  if (group.has("output_validator_args")) return group.words("output_validator_args");
  const std::string key = "output_validator_flags";
  for (const std::string& inner : group.keys(key)) {
    if (inner == "name" || inner == "flags") continue;
    throw UserError{group.where(fmt::format("{}.{}", key, inner)),
                    fmt::format("{} has the unknown key {}", key, inner),
                    "write a string of flags, or a map with `name` and `flags`"};
  }
  if (!group.keys(key).empty()) return group.words(key + ".flags");
  return output_validator_named_by(job, group).empty() ? group.words(key) : Words{};
}

void apply_output_arguments(Job& job) {
  auto& sets = job.problem.sets;
  std::vector<Words> by_set;
  for (const Settings& group : job.set_settings) {
    Words& flags = by_set.emplace_back(job.settings.words("validator_flags"));
    const Words own = output_arguments(job, group);
    flags.insert(flags.end(), own.begin(), own.end());
  }
  Comparison& rule = job.problem.comparison;
  if (auto& tool = rule.interactor ? rule.interactor : rule.checker) {
    if (all_equal(by_set)) {
      tool->args = by_set.front();
      return;
    }
    for (std::size_t i = 0; i < sets.size(); ++i) sets[i].checker_args = by_set[i];
    return;
  }
  const auto largest = std::ranges::max_element(sets, {}, [](const TestSet& set) {
    return std::pair{set.hidden, set.cases.size()};
  });
  const Words& flags = by_set[static_cast<std::size_t>(largest - sets.begin())];
  rule = default_validator(job, flags);
  for (std::size_t i = 0; i < sets.size(); ++i) {
    if (by_set[i] != flags) sets[i].comparison = default_validator(job, by_set[i]);
  }
}

void note_what_validators_lack(const Job& job) {
  const auto has_more_than_input = [](const TestSet& set) {
    return !std::ranges::all_of(set.cases, &Case::is_plain);
  };
  if (job.problem.validators.empty() ||
      std::ranges::none_of(job.problem.sets, has_more_than_input)) {
    return;
  }
  job.leave("the checking of args and .files", "an input validator gets only a case's input");
}

}  // namespace

void apply_arguments(Job& job) {
  apply_input_arguments(job);
  apply_output_arguments(job);
  note_what_validators_lack(job);
}

}  // namespace judge::author::kattis
