#include "intake/layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "archive/archive.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace judge::intake {
namespace {

constexpr std::size_t longest_pattern = 256;
constexpr std::size_t longest_matched_path = 1024;

[[noreturn]] void reject_layout(const std::string& what) {
  throw UserError{"--layout " + what,
                  "build it from {student}, {problem}, {name}, * and **/, as in "
                  "'*/{student}/{problem}.*'"};
}

}  // namespace

// Matches by backtracking. It remembers what it has tried, so no pattern takes exponential time.
class Layout::Search {
 public:
  // If `problems` is null, {problem} matches any text.
  Search(const std::vector<Piece>& pieces, std::string_view path, const ProblemNames* problems)
      : pieces_{pieces},
        path_{path},
        problems_{problems},
        tried_((pieces.size() + 1) * (path.size() + 1)) {}

  std::optional<LayoutMatch> run() { return fits(0, 0) ? std::optional{found_} : std::nullopt; }

 private:
  [[nodiscard]] std::size_t part_end(std::size_t at) const {
    return std::min(path_.find('/', at), path_.size());
  }

  // Returns where the extension of a file or an archive starts, or where a folder's name ends.
  [[nodiscard]] std::size_t stem_end(std::size_t at) const {
    const std::size_t end = part_end(at);
    const std::string_view name = path_.substr(at, end - at);
    return end == path_.size() || archive::is_archive_name(name)
               ? at + archive::without_extension(name).size()
               : end;
  }

  bool fits(std::size_t index, std::size_t at) {
    if (index == pieces_.size()) return stem_end(at) == at;
    auto tried = tried_[index * (path_.size() + 1) + at];
    if (tried) return false;
    tried = true;
    const Piece& piece = pieces_[index];
    if (piece.kind == Kind::folders) {
      return fits(index + 1, at) || (part_end(at) < path_.size() && fits(index, part_end(at) + 1));
    }
    if (piece.kind != Kind::text) return fits_field(index, at);
    if (piece.letter == '/' && stem_end(at) == at) at = part_end(at);
    return at < path_.size() && same_letter(path_[at], piece.letter) && fits(index + 1, at + 1);
  }

  bool fits_field(std::size_t index, std::size_t at) {
    const Kind kind = pieces_[index].kind;
    for (std::size_t end = kind == Kind::anything ? at : at + 1; end <= part_end(at); ++end) {
      const std::string_view text = path_.substr(at, end - at);
      if (kind == Kind::problem && problems_ != nullptr && !problems_->is_name(text)) continue;
      if (!fits(index + 1, end)) continue;
      if (kind == Kind::student) found_.student = text;
      if (kind == Kind::name) found_.name = text;
      if (kind == Kind::problem) found_.problem = text;
      return true;
    }
    return false;
  }

  static bool same_letter(char a, char b) { return a == b || (is_letter(a) && (a ^ b) == 0x20); }

  const std::vector<Piece>& pieces_;
  std::string_view path_;
  const ProblemNames* problems_;
  std::vector<bool> tried_;
  LayoutMatch found_;
};

Layout::Layout(std::string_view pattern) {
  if (pattern.size() > longest_pattern) reject_layout("is too long");
  std::string text = compose(pattern);
  for (const auto& [from, to] : {std::pair{"\\", "/"}, {"<", "{"}, {">", "}"}}) {
    text = replace_all(text, from, to);
  }
  if (text.ends_with(".ext")) text.replace(text.size() - 3, 3, "*");
  std::string_view rest = text;
  if (rest.starts_with("./")) rest.remove_prefix(2);
  while (rest.ends_with('/')) rest.remove_suffix(1);

  const std::map<std::string_view, Kind, std::greater<>> wildcards{
      {"{student}", Kind::student}, {"{problem}", Kind::problem}, {"{name}", Kind::name},
      {"{ext}", Kind::anything},    {"**/", Kind::folders},       {"*", Kind::anything}};
  while (!rest.empty()) {
    const auto wildcard = std::ranges::find_if(
        wildcards, [&](const auto& each) { return rest.starts_with(each.first); });
    if (wildcard == wildcards.end() && rest.front() == '{') {
      const std::string_view unknown = rest.substr(0, std::min(rest.find('}'), rest.size()) + 1);
      reject_layout(fmt::format("has an unknown field \"{}\"", printable(unknown)));
    }
    pieces_.push_back(wildcard == wildcards.end() ? Piece{Kind::text, rest.front()}
                                                  : Piece{wildcard->second});
    rest.remove_prefix(wildcard == wildcards.end() ? 1 : wildcard->first.size());
  }
  if (!contains(text, "{student}") && !contains(text, "{problem}")) {
    reject_layout("has neither {student} nor {problem}");
  }
}

std::optional<LayoutMatch> Layout::match(std::string_view path,
                                         const ProblemNames& problems) const {
  if (path.size() > longest_matched_path) return std::nullopt;
  auto found = Search{pieces_, path, &problems}.run();
  return found ? found : Search{pieces_, path, nullptr}.run();
}

}  // namespace judge::intake
