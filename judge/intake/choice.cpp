#include "intake/choice.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <set>
#include <tuple>
#include <utility>

#include "intake/archive.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"

namespace judge::intake {
namespace {

// What speaks for a file, the weightiest first; more is better. docs/classes.md has this list.
struct Merit {
  std::string attempt{};
  bool has_text = false;
  bool named_for_problem = false;
  bool is_program = false;
  long long version = 0;
  bool named_exactly = false;
  long long upload = 0;
  long long nearness = 0;

  [[nodiscard]] auto rank() const {
    return std::tie(attempt, has_text, named_for_problem, is_program, version, named_exactly,
                    upload, nearness);
  }
};

bool is_whole_program(const Claim& claim, const std::string& text) {
  static const std::set<std::string> need_main{".c", ".cc", ".cpp", ".cxx", ".c++", ".java", ".rs"};
  const std::string extension = claim.file_name.substr(without_extension(claim.file_name).size());
  if (!need_main.contains(ascii_lower(extension))) return true;
  for (auto at = text.find("main"); at != std::string::npos; at = text.find("main", at + 1)) {
    const bool starts_word = at == 0 || !is_letter(text[at - 1]);
    if (starts_word && trim(std::string_view{text}.substr(at + 4, 16)).starts_with('('))
      return true;
  }
  return false;
}

// The number that ends "coins-1", "coins (2)" or "coins_v3", unless it is the problem's own.
long long version_in(const std::string& stem, const ProblemNames& problems) {
  const std::vector<Word> words = words_in(stem);
  if (words.size() < 2) return 0;
  const auto mentions = problems.mentions(stem);
  if (!mentions.empty() && mentions.back().end == words.back().end) return 0;
  std::string_view last = words.back().text;
  if (last.starts_with('v')) last.remove_prefix(1);
  return last.size() <= 2 ? parse_integer(last).value_or(0) : 0;
}

Merit merit_of(const Claim& claim, const ProblemNames& problems) {
  const std::string stem{without_extension(claim.file_name)};
  const std::string text = to_utf8(claim.file.content.text());
  Merit merit{.attempt = claim.attempt,
              .has_text = !trim(text).empty(),
              .named_for_problem = claim.named_for_problem,
              .is_program = is_whole_program(claim, text),
              .named_exactly = problems.is_name(stem),
              .upload = claim.upload,
              .nearness = -std::ssize(claim.file.parts)};
  // A student's zip or folder is renumbered as a file is.
  for (const std::string& clue : claim.clues) {
    merit.version = std::max(merit.version, version_in(clue, problems));
  }
  return merit;
}

std::string_view why_better(const Merit& best, const Merit& other) {
  if (best.attempt != other.attempt) return "is from the latest attempt";
  if (best.has_text != other.has_text) return "is not empty";
  if (best.named_for_problem != other.named_for_problem) return "is named for the problem";
  if (best.is_program != other.is_program) return "is a whole program";
  if (best.version != other.version) return "has the highest version number";
  if (best.named_exactly != other.named_exactly) return "has the problem's exact name";
  if (best.upload != other.upload) return "was uploaded last";
  if (best.nearness != other.nearness) return "is nearest the top folder";
  return "is first by name";
}

}  // namespace

void choose_among(const std::vector<Claim*>& rivals, const ProblemNames& problems) {
  if (rivals.size() < 2) return;
  std::vector<std::pair<Merit, Claim*>> ranked;
  ranked.reserve(rivals.size());
  for (Claim* claim : rivals) ranked.emplace_back(merit_of(*claim, problems), claim);
  std::ranges::stable_sort(ranked, [](const auto& a, const auto& b) {
    if (a.first.rank() != b.first.rank()) return a.first.rank() > b.first.rank();
    // As paths, so that "s001/" comes before "s001-old/".
    const auto name_of = [](const Claim* claim) {
      return std::pair{claim->file_name, std::filesystem::path{claim->file.path}};
    };
    return name_of(a.second) < name_of(b.second);
  });
  const auto& [best, winner] = ranked.front();
  if (!winner->note.empty()) winner->note += "; ";
  winner->note += fmt::format("{} counts among {} files: it {}", winner->file_name, ranked.size(),
                              why_better(best, ranked[1].first));
  for (auto loser = ranked.begin() + 1; loser != ranked.end(); ++loser) {
    loser->second->file.refusal =
        fmt::format("{} counts instead: it {}", winner->file.path, why_better(best, loser->first));
  }
}

}  // namespace judge::intake
