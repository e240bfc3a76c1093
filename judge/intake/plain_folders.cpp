#include "intake/plain_folders.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "intake/archive.hpp"
#include "intake/clutter.hpp"

namespace judge::intake {
namespace {

using Owners = std::vector<std::optional<PlainOwner>>;

bool is_generic_name(const std::string& name) {
  static const std::set<std::string> names{"main",     "src",       "source",     "sources",
                                           "solution", "solutions", "submission", "submissions",
                                           "code",     "program",   "소스"};
  return names.contains(squash(name));
}

std::string without_filler(std::string_view text) {
  const std::vector<Word> words = words_in(text);
  const auto telling = [](const Word& word) { return !is_filler(word.text); };
  const auto first = std::ranges::find_if(words, telling);
  if (first == words.end()) return "";
  // A number after a name stays: it may be all that tells two namesakes apart.
  const auto last = std::find_if(words.rbegin(), words.rend(), [&](const Word& word) {
    return telling(word) || is_number(word.text);
  });
  return std::string{text.substr(first->begin, last->end - first->begin)};
}

// What is left of "s001_coins_v2" or "coins-s001".
std::string name_beside(std::string_view name, const std::vector<Mention>& mentions) {
  const std::string before = without_filler(name.substr(0, mentions.front().begin));
  return before.empty() ? without_filler(name.substr(mentions.back().end)) : before;
}

// Reads the paths that start with `prefix`, taking what comes next as the top of a class.
class Level {
 public:
  Level(const std::vector<const FoundFile*>& files, std::vector<std::string> prefix,
        const PlainRoot& parent, const ProblemNames& problems)
      : files_{files}, prefix_{std::move(prefix)}, parent_{parent}, problems_{problems} {
    for (const FoundFile* file : files_) {
      if (!file->is_source() || !holds(*file)) continue;
      const std::string top = stem_at(file->parts, depth());
      auto& below = owners_below_[top];
      if (file->parts.size() == depth() + 1) continue;
      folders_.insert(file->parts[depth()]);
      if (problems_.mentions(top).empty()) continue;
      if (const auto owner = within_problem(file->parts, depth() + 1, top)) below.insert(owner->id);
    }
    const auto mentioning = std::ranges::count_if(
        owners_below_, [&](const auto& top) { return !problems_.mentions(top.first).empty(); });
    mostly_problems_ = static_cast<std::size_t>(mentioning) * 2 > owners_below_.size();
  }

  [[nodiscard]] Owners read() const {
    Owners owners;
    owners.reserve(files_.size());
    for (const FoundFile* file : files_) {
      owners.push_back(holds(*file) ? owner_of(file->parts) : std::nullopt);
    }
    if (folders_.size() != 1 || depth() == deepest_wrapper) return owners;

    // One folder around everything is either a class of one, or what was zipped.
    std::vector<std::string> prefix = prefix_;
    prefix.push_back(*folders_.begin());
    const bool archive = is_archive_name(prefix.back());
    const PlainRoot wrapper{std::string{archive ? without_extension(prefix.back()) : prefix.back()},
                            parent_.archive || archive};
    const Owners inner = Level{files_, prefix, wrapper, problems_}.read();
    if (!wraps_class(wrapper, inner, count_students(owners))) return owners;
    for (std::size_t i = 0; i < files_.size(); ++i) {
      if (starts_with(*files_[i], prefix)) owners[i] = inner[i];
    }
    return owners;
  }

 private:
  static constexpr std::size_t deepest_wrapper = 4;

  [[nodiscard]] std::size_t depth() const { return prefix_.size(); }
  static bool starts_with(const FoundFile& file, const std::vector<std::string>& prefix) {
    return file.parts.size() > prefix.size() &&
           std::equal(prefix.begin(), prefix.end(), file.parts.begin());
  }
  [[nodiscard]] bool holds(const FoundFile& file) const { return starts_with(file, prefix_); }

  [[nodiscard]] std::size_t count_students(const Owners& owners) const {
    std::set<std::string> ids;
    for (std::size_t i = 0; i < files_.size(); ++i) {
      if (const auto& owner = owners[i]; owner && files_[i]->is_source()) ids.insert(owner->id);
    }
    return ids.size();
  }

  [[nodiscard]] bool wraps_class(const PlainRoot& wrapper, const Owners& inner,
                                 std::size_t students_without) const {
    const std::size_t students = count_students(inner);
    if (students == 0) return false;
    if (wrapper.name == parent_.name || is_generic_name(wrapper.name)) return true;
    if (students < 2 || students <= students_without) return false;
    // Loose files in a folder on disk are more likely one student's attempts than a class.
    for (std::size_t i = 0; i < files_.size(); ++i) {
      const bool loose =
          files_[i]->is_source() && inner[i] && files_[i]->parts.size() == depth() + 2;
      if (loose && !wrapper.archive) return false;
    }
    return true;
  }

  [[nodiscard]] std::optional<PlainOwner> owner_of(const std::vector<std::string>& parts) const {
    if (clutter_kind({parts[depth()]})) return std::nullopt;
    const std::string top = stem_at(parts, depth());
    if (!problems_.mentions(parent_.name).empty() && !mostly_problems_) {
      return within_problem(parts, depth(), parent_.name);
    }
    const auto mentions = problems_.mentions(top);
    if (mentions.empty()) return within_problem(parts, depth(), "");
    const std::string beside = name_beside(top, mentions);
    if (parts.size() > depth() + 1) {
      const auto below = owners_below_.find(top);
      const bool holds_class = below != owners_below_.end() && below->second.size() > 1;
      if (holds_class || (beside.empty() && (mostly_problems_ || below == owners_below_.end()))) {
        return within_problem(parts, depth() + 1, top);
      }
      // A student whose number happens to be a problem's alias.
      if (!mostly_problems_) return PlainOwner{top, depth()};
    }
    return beside.empty() ? std::nullopt : std::optional{PlainOwner{beside, depth(), false}};
  }

  // The first name from `start` on that is neither generic nor that of a problem.
  [[nodiscard]] std::optional<PlainOwner> within_problem(const std::vector<std::string>& parts,
                                                         std::size_t start,
                                                         const std::string& folder) const {
    for (std::size_t i = start; i < parts.size(); ++i) {
      const std::string name = stem_at(parts, i);
      if (clutter_kind({parts[i]})) break;
      if (is_generic_name(name)) continue;
      const auto mentions = problems_.mentions(name);
      if (mentions.empty() || is_chance(name, mentions.front(), folder)) return PlainOwner{name, i};
      const std::string beside = name_beside(name, mentions);
      if (!beside.empty()) return PlainOwner{beside, i, false};
    }
    return std::nullopt;
  }

  // In one problem's folder, "1000" and "s1000" are students even if another problem is called so.
  [[nodiscard]] bool is_chance(const std::string& name, const Mention& mention,
                               const std::string& folder) const {
    const auto problems = problems_.first_mentioned({folder});
    return !problems.empty() && !problems.contains(mention.problem) &&
           (is_number(name) || problems_.mentions(name, Cut::at_separators).empty());
  }

  const std::vector<const FoundFile*>& files_;
  std::vector<std::string> prefix_;
  const PlainRoot& parent_;
  const ProblemNames& problems_;
  std::map<std::string, std::set<std::string>> owners_below_;  // Each top name that has sources.
  std::set<std::string> folders_;
  bool mostly_problems_ = false;
};

}  // namespace

bool is_filler(const std::string& word) {
  static const std::set<std::string> words{
      "boj",  "baekjoon", "백준",  "번",   "문제",   "과제",   "problem", "prob",      "task",
      "hw",   "homework", "lab",   "week", "final",  "old",    "new",     "copy",      "복사본",
      "최종", "fix",      "fixed", "sol",  "answer", "backup", "draft",   "assignment"};
  const std::string letters = word.substr(0, word.find_last_not_of("0123456789") + 1);
  const bool counter = word.size() <= 2 && (letters.empty() || letters == "v");
  return counter || words.contains(letters) || is_generic_name(letters);
}

std::string stem_at(const std::vector<std::string>& parts, std::size_t index) {
  const std::string& name = parts[index];
  const bool has_extension = index + 1 == parts.size() || is_archive_name(name);
  return has_extension ? std::string{without_extension(name)} : name;
}

std::vector<std::string> stems_upward(const std::vector<std::string>& parts) {
  std::vector<std::string> stems;
  for (std::size_t i = parts.size(); i-- > 0;) stems.push_back(stem_at(parts, i));
  return stems;
}

Owners find_plain_owners(const std::vector<const FoundFile*>& files, const PlainRoot& root,
                         const ProblemNames& problems) {
  return Level{files, {}, root, problems}.read();
}

}  // namespace judge::intake
