#include "course/load/set_order.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "course/load/reader.hpp"
#include "support/text.hpp"

namespace judge::course {
namespace {

bool report_unknown_needs(const std::vector<TestSet>& sets, Mistakes& mistakes) {
  const std::size_t before = mistakes.count();
  Names names;
  for (const TestSet& set : sets) names.push_back(set.name);
  for (const TestSet& set : sets) {
    for (const std::string& needed : set.needs) {
      if (std::ranges::count(names, needed) > 0) continue;
      mistakes.add({set.where, fmt::format("needs: there is no set \"{}\"", printable(needed)),
                    suggest(needed, names)});
    }
  }
  return mistakes.count() > before;
}

}  // namespace

void order_sets(std::vector<TestSet>& sets, Mistakes& mistakes) {
  std::ranges::stable_sort(sets, {}, [](const TestSet& set) {
    return set.name == "samples" ? 0 : set.name == "main" ? 1 : 2;
  });
  // A set whose file has a mistake may be missing here.
  if (mistakes.count() > 0 || report_unknown_needs(sets, mistakes)) return;
  for (auto next = sets.begin(); next != sets.end(); ++next) {
    const auto is_placed = [&](const std::string& name) {
      return std::ranges::count(sets.begin(), next, name, &TestSet::name) > 0;
    };
    const auto ready = std::find_if(next, sets.end(), [&](const TestSet& set) {
      return std::ranges::all_of(set.needs, is_placed);
    });
    if (ready == sets.end()) {
      Names waiting;
      for (auto set = next; set != sets.end(); ++set) waiting.push_back(printable(set->name));
      return mistakes.add(
          {next->where,
           fmt::format("needs goes in a circle, so {} could never run", join(waiting, ", ")),
           "a set cannot need itself, or a set that needs it"});
    }
    std::rotate(next, ready, ready + 1);
  }
}

}  // namespace judge::course
