#include "syntax/code.hpp"

#include <algorithm>
#include <set>

#include "support/text.hpp"

namespace judge::syntax {
namespace {

// Tracks which branches of #if, #ifdef and #else are compiled. It understands the conditions that
// solutions use: names, numbers, `defined`, `!`, `&&` and `||`.
class Conditionals {
 public:
  [[nodiscard]] bool live() const { return levels_.empty() || levels_.back().live; }

  void follow(const Token& directive) {
    const auto words = scan_directive(directive);
    if (words.empty()) return;
    const auto& name = words[0];
    if (name.is({"if", "ifdef", "ifndef"})) levels_.push_back({.settled = !live()});
    if (name.is({"define"}) && words.size() > 1 && live()) defined_.insert(words[1].text);
    if (name.is({"undef"}) && words.size() > 1 && live()) defined_.erase(words[1].text);
    if (levels_.empty()) return;
    if (name.is({"endif"})) {
      levels_.pop_back();
    } else if (name.is({"if", "ifdef", "ifndef", "elif", "else"})) {
      auto& level = levels_.back();
      level.live = !level.settled && (name.is({"else"}) || holds(words) != name.is({"ifndef"}));
      level.settled = level.settled || level.live;
    }
  }

 private:
  struct Level {
    bool live = false;
    bool settled = false;  // No later branch can be taken.
  };

  [[nodiscard]] bool holds(const std::vector<Token>& words) const {
    bool all = true;
    bool negated = false;
    for (std::size_t i = 1; i < words.size(); ++i) {
      const auto& word = words[i];
      if (word.is({"||"})) {
        if (all) return true;
        all = true;
      } else if (word.is({"!"})) {
        negated = !negated;
      } else if (word.kind != Token::Kind::symbol && !word.is({"defined"})) {
        const bool value =
            word.kind == Token::Kind::number ? word.text != "0" : defined_.contains(word.text);
        all = all && value != negated;
        negated = false;
      }
    }
    return all;
  }

  std::vector<Level> levels_;
  std::set<std::string_view> defined_{"ONLINE_JUDGE", "BOJ",      "__GNUC__",
                                      "__linux__",    "__unix__", "__cplusplus"};
};

}  // namespace

Code::Code(std::string_view source, Family family) : source_{source}, family_{family} {
  Conditionals conditionals;
  for (const auto& token : scan(source, family)) {
    if (conditionals.live()) tokens_.push_back(token);
    if (token.kind == Token::Kind::directive) conditionals.follow(token);
  }
  match_brackets();
}

void Code::match_brackets() {
  partners_.assign(size(), size());
  enclosing_.assign(size(), size());
  std::vector<std::size_t> open;
  for (std::size_t i = 0; i < size(); ++i) {
    if (tokens_[i].is({")", "]", "}"}) && !open.empty()) {
      partners_[i] = open.back();
      partners_[open.back()] = i;
      open.pop_back();
    }
    if (!open.empty()) enclosing_[i] = open.back();
    if (tokens_[i].is({"(", "[", "{"})) open.push_back(i);
  }
}

const Token& Code::operator[](std::size_t index) const {
  static constexpr Token nothing{};
  return index < size() ? tokens_[index] : nothing;
}

std::size_t Code::partner(std::size_t index) const {
  return index < size() ? partners_[index] : size();
}

std::size_t Code::enclosing(std::size_t index) const {
  return index < size() ? enclosing_[index] : size();
}

std::optional<std::size_t> Code::find(Spellings choices, std::size_t from, std::size_t to) const {
  for (auto i = from; i < std::min(to, size()); ++i) {
    if (tokens_[i].is(choices)) return i;
  }
  return std::nullopt;
}

std::string_view Code::text(std::size_t first, std::size_t last) const {
  if (first > last || last >= size()) return {};
  return source_.substr(tokens_[first].offset, tokens_[last].end() - tokens_[first].offset);
}

bool Code::starts_line(std::size_t index) const {
  if (index == 0 || index >= size()) return true;
  if (enclosing(index) != size() || partner(index) < index) return false;
  const auto gap_start = tokens_[index - 1].end();
  const auto gap = source_.substr(gap_start, tokens_[index].offset - gap_start);
  return contains(gap, "\n") && !trim(gap).starts_with('\\');
}

std::size_t Code::column(std::size_t index) const {
  const auto offset = (*this)[index].offset;
  return offset - (source_.rfind('\n', offset) + 1);
}

std::size_t Code::block_end(std::size_t header) const {
  const auto indent = column(header);
  auto index = header + 1;
  while (index < size() && !(starts_line(index) && column(index) <= indent)) ++index;
  return index;
}

}  // namespace judge::syntax
