#include "course/mistakes.hpp"

#include <algorithm>
#include <tuple>

namespace judge::course {
namespace {

constexpr std::size_t most_mistakes_shown = 100;

}  // namespace

void Mistakes::add(Diagnostic mistake) {
  ++count_;
  // A value is read again for each alias to it, which would repeat its mistakes.
  const auto same = [&](const Diagnostic& other) {
    return other.where.line == mistake.where.line && other.what == mistake.what &&
           other.where.file == mistake.where.file;
  };
  if (kept_.size() <= most_mistakes_shown && std::ranges::none_of(kept_, same)) {
    kept_.push_back(std::move(mistake));
  }
}

void Mistakes::add_all(const UserError& error) {
  for (const Diagnostic& mistake : error.diagnostics()) add(mistake);
}

void Mistakes::throw_if_any() const {
  if (kept_.empty()) return;
  std::vector<Diagnostic> shown = kept_;
  const bool cut = shown.size() > most_mistakes_shown;
  if (cut) shown.pop_back();
  std::ranges::stable_sort(shown, {}, [](const Diagnostic& mistake) {
    return std::tie(mistake.where.file, mistake.where.line);
  });
  if (cut) {
    shown.push_back({{}, "there are more mistakes than these", "correct them and run this again"});
  }
  throw UserError{std::move(shown)};
}

}  // namespace judge::course
