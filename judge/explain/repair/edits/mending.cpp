#include "explain/repair/edits/mending.hpp"

#include <algorithm>

#include "explain/repair/edits/output_difference.hpp"
#include "support/text.hpp"

namespace judge::explain {
namespace {

constexpr std::size_t most_places = 6;  // In one output, for each way of mending a literal.

class LiteralMender {
 public:
  LiteralMender(const StringLiteral& literal, const WrongOutput& wrong)
      : literal_{literal}, wrong_{wrong}, expected_{split_at_numbers(wrong.expected)} {}

  std::vector<StringLiteral> run() {
    change_ends();
    apply_hunks();
    if (literal_.fields.empty()) {
      copy_expected_texts();
    } else {
      copy_expected_layout();
    }
    // Text that the expected output does not have cannot be right.
    std::erase_if(found_, [&](const StringLiteral& mended) {
      return std::ranges::any_of(mended.texts, [&](const std::string& text) {
        return std::ranges::count(literal_.texts, text) == 0 &&
               !contains(wrong_.expected, trim(text));
      });
    });
    return std::move(found_);
  }

 private:
  std::vector<std::string>& next_texts() { return found_.emplace_back(literal_).texts; }

  void change_ends() {
    const std::string& first = literal_.texts.front();
    const std::string& last = literal_.texts.back();
    const auto bare = last.substr(0, last.find_last_not_of(" \t\n") + 1);
    for (const char* end : {"\n", " ", ""}) {
      next_texts().back() = bare + end;
      auto& texts = next_texts();
      std::ranges::fill(texts, " ");
      texts.front() = "";
      texts.back() = end;
    }
    next_texts().front() = first.substr(std::min(first.find_first_not_of(" \t\n"), first.size()));
    next_texts().front() = "";
  }

  // Returns whether the text has the place.
  static bool apply(std::string& text, const OutputPieces& place, const OutputPieces& replacement) {
    OutputPieces pieces = pieces_of(text);
    const auto match = std::search(pieces.begin(), pieces.end(), place.begin(), place.end());
    if (place.empty() || match == pieces.end()) return false;
    pieces.insert(pieces.erase(match, match + std::ssize(place)), replacement.begin(),
                  replacement.end());
    text = join(pieces, "");
    return true;
  }

  static OutputPieces joined(OutputPieces first, const OutputPieces& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
  }

  // The pieces around a hunk tell its place best, but they may come from another statement.
  static bool apply(std::string& text, const Hunk& hunk) {
    return apply(text, joined(joined(hunk.before, hunk.removed), hunk.after),
                 joined(joined(hunk.before, hunk.added), hunk.after)) ||
           apply(text, joined(hunk.before, hunk.removed), joined(hunk.before, hunk.added)) ||
           apply(text, joined(hunk.removed, hunk.after), joined(hunk.added, hunk.after)) ||
           apply(text, hunk.removed, hunk.added);
  }

  void apply_hunks() {
    auto hunks = hunks_between(wrong_.output, wrong_.expected);
    hunks.resize(std::min(hunks.size(), most_places));
    StringLiteral with_all = literal_;
    for (const Hunk& hunk : hunks) {
      for (std::size_t index = 0; index < literal_.texts.size(); ++index) {
        apply(with_all.texts[index], hunk);
        apply(next_texts()[index], hunk);
      }
      if (!hunk.removed.empty()) continue;
      next_texts().front().insert(0, join(hunk.added, ""));
      next_texts().back() += join(hunk.added, "");
    }
    found_.push_back(std::move(with_all));
  }

  // The index of the first expected text that the output does not have in the same place.
  [[nodiscard]] std::size_t first_wrong_text() const {
    const auto printed = split_at_numbers(wrong_.output).texts;
    const auto index =
        std::ranges::mismatch(expected_.texts, printed).in1 - expected_.texts.begin();
    return std::min(static_cast<std::size_t>(index), expected_.texts.size() - 1);
  }

  void copy_expected_texts() {
    const auto add_lines = [&](std::string_view text) {
      auto lines = split_at(text, '\n');
      lines.resize(std::min(lines.size(), most_places));
      for (const auto line : lines) {
        if (line.empty()) continue;
        next_texts().front() = line;
        next_texts().front() = std::string{line} + "\n";
      }
    };
    const std::size_t first = first_wrong_text();
    for (auto index = first; index < std::min(expected_.texts.size(), first + 3); ++index) {
      add_lines(expected_.texts[index]);
      next_texts().front() = expected_.texts[index];
    }
    // A fixed answer such as "-1" is one of the numbers.
    if (std::ranges::any_of(literal_.all_text(), is_digit)) add_lines(wrong_.expected);
  }

  // Takes each run of as many numbers as there are fields, with the text between and around them.
  void copy_expected_layout() {
    const std::size_t count = literal_.fields.size();
    const std::size_t start = std::max(first_wrong_text(), count) - count;
    for (auto first = start;
         first < start + most_places && first + count <= expected_.numbers.size(); ++first) {
      StringLiteral mended = literal_;
      std::string padded;
      for (std::size_t index = 0; index < count; ++index) {
        const std::string& number = expected_.numbers[first + index];
        mended.fields[index] = field_like(literal_.fields[index], number);
        if (number.size() > 1 && number.front() == '0' && is_digit(number[1])) padded = number;
      }
      // In "01:20" the second number is padded too, though that does not show.
      for (std::size_t index = 0; index < count; ++index) {
        if (expected_.numbers[first + index].size() != padded.size()) continue;
        mended.fields[index] = field_like(literal_.fields[index], padded);
      }
      found_.push_back(mended);
      for (std::size_t index = 1; index < count; ++index)
        mended.texts[index] = expected_.texts[first + index];
      const std::string& lead = expected_.texts[first];
      const std::string& trail = expected_.texts[first + count];
      const auto line_end = std::min(trail.find('\n'), trail.size());
      for (const auto& before : {lead.substr(lead.rfind('\n') + 1), literal_.texts.front(), lead}) {
        for (const auto& after : {trail.substr(0, line_end + 1), trail.substr(0, line_end),
                                  literal_.texts.back(), trail}) {
          mended.texts.front() = before;
          mended.texts.back() = after;
          found_.push_back(mended);
        }
      }
    }
  }

  const StringLiteral& literal_;
  const WrongOutput& wrong_;
  NumberedText expected_;
  std::vector<StringLiteral> found_;
};

}  // namespace

std::vector<StringLiteral> mend_literal(const StringLiteral& literal, const WrongOutput& wrong) {
  return LiteralMender{literal, wrong}.run();
}

}  // namespace judge::explain
