#include "intake/folder_owners.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "archive/archive.hpp"
#include "intake/path_names.hpp"
#include "intake/tool_files.hpp"
#include "lms/text.hpp"

namespace judge::intake {
namespace {

using Owners = std::vector<std::optional<FolderOwner>>;

// Removes filler words from both ends: "hw1_s001_final" gives "s001".
std::string without_filler(std::string_view text) {
  const std::vector<Word> words = split_words(text);
  const auto is_significant = [](const Word& word) { return !is_filler_word(word.text); };
  const auto first = std::ranges::find_if(words, is_significant);
  if (first == words.end()) return "";
  // A number after a name stays, since it may be all that tells two students of that name apart.
  const auto last = std::find_if(words.rbegin(), words.rend(), [&](const Word& word) {
    return is_significant(word) || lms::is_number(word.text);
  });
  return std::string{text.substr(first->begin, last->end - first->begin)};
}

// Returns "s001" for "s001_coins_v2" and for "coins-s001".
std::string name_beside_problem(std::string_view name, const std::vector<Mention>& mentions) {
  const std::string before = without_filler(name.substr(0, mentions.front().begin));
  return before.empty() ? without_filler(name.substr(mentions.back().end)) : before;
}

// Finds the owners of the files below `prefix`, on the assumption that this folder holds the class.
class FolderLevel {
 public:
  FolderLevel(const std::vector<const FoundFile*>& files, std::vector<std::string> prefix,
              const ClassFolder& parent, const ProblemNames& problems)
      : files_{files}, prefix_{std::move(prefix)}, parent_{parent}, problems_{problems} {
    std::map<std::string, std::set<std::string>> numbers;
    for (const FoundFile* file : files_) {
      if (!file->is_source() || !is_inside(*file)) continue;
      const std::string top = stem_at(file->parts, depth());
      auto& below = owners_below_[top];
      if (const auto number = number_before_problem(top, problems_); !number.empty()) {
        numbers[problems_.mentions(top).front().problem].insert(number);
      }
      if (file->parts.size() == depth() + 1) continue;
      folders_.insert(file->parts[depth()]);
      if (problems_.mentions(top).empty()) continue;
      if (const auto owner = first_owner_from(file->parts, depth() + 1, top)) {
        below.insert(owner->id);
      }
    }
    const auto mentioning = std::ranges::count_if(
        owners_below_, [&](const auto& top) { return !problems_.mentions(top.first).empty(); });
    mostly_problems_ = static_cast<std::size_t>(mentioning) * 2 > owners_below_.size();
    numbers_are_students_ =
        std::ranges::any_of(numbers, [](const auto& each) { return each.second.size() > 1; });
  }

  [[nodiscard]] Owners read() const {
    Owners owners;
    owners.reserve(files_.size());
    for (const FoundFile* file : files_) {
      owners.push_back(is_inside(*file) ? owner_of(file->parts) : std::nullopt);
    }
    if (folders_.size() != 1 || depth() == deepest_wrapper) return owners;

    // A single folder is either the only student's, or one that zipping put around the class.
    std::vector<std::string> prefix = prefix_;
    prefix.push_back(*folders_.begin());
    const bool archive = archive::is_archive_name(prefix.back());
    const ClassFolder wrapper{
        std::string{archive ? archive::without_extension(prefix.back()) : prefix.back()},
        parent_.archive || archive};
    const Owners inner = FolderLevel{files_, prefix, wrapper, problems_}.read();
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
  [[nodiscard]] bool is_inside(const FoundFile& file) const { return starts_with(file, prefix_); }

  [[nodiscard]] std::size_t count_students(const Owners& owners) const {
    std::set<std::string> ids;
    for (std::size_t i = 0; i < files_.size(); ++i) {
      if (const auto& owner = owners[i]; owner && files_[i]->is_source()) ids.insert(owner->id);
    }
    return ids.size();
  }

  [[nodiscard]] bool wraps_class(const ClassFolder& wrapper, const Owners& inner,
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
      // A file such as src/main.c shows that the names beside it are those of modules.
      const auto& parts = files_[i]->parts;
      const bool starts_project = files_[i]->is_source() && !inner[i] &&
                                  parts.size() > depth() + 2 && parts[depth() + 1] == "src";
      if (starts_project) return false;
    }
    return true;
  }

  [[nodiscard]] std::optional<FolderOwner> owner_of(const std::vector<std::string>& parts) const {
    if (tool_file_kind({parts[depth()]})) return std::nullopt;
    const std::string top = stem_at(parts, depth());
    if (!problems_.mentions(parent_.name).empty() && !mostly_problems_) {
      return first_owner_from(parts, depth(), parent_.name);
    }
    const auto mentions = problems_.mentions(top);
    if (mentions.empty()) return first_owner_from(parts, depth(), "");
    std::string beside = name_beside_problem(top, mentions);
    if (beside.empty() && numbers_are_students_) beside = number_before_problem(top, problems_);
    if (parts.size() > depth() + 1) {
      const auto below = owners_below_.find(top);
      const bool holds_class = below != owners_below_.end() && below->second.size() > 1;
      if (holds_class || (beside.empty() && (mostly_problems_ || below == owners_below_.end()))) {
        return first_owner_from(parts, depth() + 1, top);
      }
      // This is a student whose number happens to be a problem's alias.
      if (!mostly_problems_) return FolderOwner{top, depth()};
    }
    return beside.empty() ? std::nullopt : std::optional{FolderOwner{beside, depth(), false}};
  }

  // Returns the first name from `start` on that is neither generic nor a problem's. `folder` is the
  // name of the problem's folder that the file is in, if any.
  [[nodiscard]] std::optional<FolderOwner> first_owner_from(const std::vector<std::string>& parts,
                                                            std::size_t start,
                                                            const std::string& folder) const {
    for (std::size_t i = start; i < parts.size(); ++i) {
      const std::string name = stem_at(parts, i);
      if (tool_file_kind({parts[i]})) break;
      if (is_generic_name(name)) continue;
      const auto mentions = problems_.mentions(name);
      if (mentions.empty() || is_coincidence(name, mentions.front(), folder)) {
        return FolderOwner{name, i};
      }
      const std::string beside = name_beside_problem(name, mentions);
      if (!beside.empty()) return FolderOwner{beside, i, false};
    }
    return std::nullopt;
  }

  // In one problem's folder, "1000" and "s1000" are students even if another problem is called so.
  [[nodiscard]] bool is_coincidence(const std::string& name, const Mention& mention,
                                    const std::string& folder) const {
    const auto problems = problems_.first_mentioned({folder});
    return !problems.empty() && !problems.contains(mention.problem) &&
           (lms::is_number(name) || problems_.mentions(name, WordBreak::at_separators).empty());
  }

  const std::vector<const FoundFile*>& files_;
  std::vector<std::string> prefix_;
  const ClassFolder& parent_;
  const ProblemNames& problems_;
  // Has a key for each name at this level that is or holds a source file. If the name mentions a
  // problem, the value is the owners that were found below it.
  std::map<std::string, std::set<std::string>> owners_below_;
  std::set<std::string> folders_;
  bool mostly_problems_ = false;  // Most names at this level mention a problem.
  // One problem has several numbers before it, so they are not the problems' own numbering.
  bool numbers_are_students_ = false;
};

}  // namespace

std::string number_before_problem(const std::string& name, const ProblemNames& problems) {
  const auto mentions = problems.mentions(name);
  if (mentions.empty()) return "";
  const auto words = split_words(name.substr(0, mentions.front().begin));
  return words.size() == 1 && lms::is_number(words[0].text) ? words[0].text : "";
}

Owners find_folder_owners(const std::vector<const FoundFile*>& files, const ClassFolder& root,
                          const ProblemNames& problems) {
  return FolderLevel{files, {}, root, problems}.read();
}

}  // namespace judge::intake
