// Edits of what a program prints, from the difference between its output and the expected one.
#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "explain/repair/edits/edits.hpp"
#include "explain/repair/edits/literal.hpp"
#include "explain/repair/edits/output_difference.hpp"
#include "support/text.hpp"

namespace judge::explain {
namespace {

constexpr std::size_t most_places = 6;  // In one output, for each way of mending a literal.

std::string without_spacing(std::string text) {
  std::erase_if(text, is_space);
  return text;
}

Candidate::Copies copied_into(const std::string& old_text, const std::string& new_text) {
  const OutputPieces known = pieces_of(old_text);
  auto copies = Candidate::Copies::nothing;
  for (const std::string& piece : pieces_of(new_text)) {
    if (std::ranges::count(known, piece) > 0) continue;
    if (is_digit(piece.back())) return Candidate::Copies::numbers;
    const bool is_word = is_letter(piece.front()) || !is_ascii(piece);
    if (is_word && !closest(piece, known)) copies = Candidate::Copies::words;
  }
  return copies;
}

// Makes other versions of a literal, which would print more of what one case expects.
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
    const auto match = std::ranges::search(pieces, place);
    if (place.empty() || match.empty()) return false;
    pieces.insert(pieces.erase(match.begin(), match.end()), replacement.begin(), replacement.end());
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
    const std::size_t start = first_wrong_text() - std::min(first_wrong_text(), count);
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

class OutputEditor {
 public:
  OutputEditor(const SourceModel& source, const syntax::Span& statement,
               const std::vector<WrongOutput>& wrong)
      : source_{source}, code_{source.code}, statement_{statement}, wrong_{wrong} {}

  Candidates run() {
    if (source_.prints(statement_)) {
      add(source_.remove(statement_, "a prompt or a debugging line is removed"), 1.1);
    }
    add_line_break();
    for (auto at = statement_.first; at <= statement_.last; ++at) {
      if (source_.span_around(at) != &statement_) continue;
      mend_literal(at);
      edit_call(at);
    }
    return std::move(found_);
  }

 private:
  static constexpr const char* spacing_change = "a space or a line break is printed differently";
  static constexpr const char* number_change = "a number is printed in another format";

  void add(Mutation mutation, double likelihood) {
    found_.push_back({std::move(mutation), likelihood, Candidate::Kind::printing});
  }

  void mend_literal(std::size_t at) {
    const auto literal = read_literal(code_, at);
    const auto& function = code_[code_.enclosing(at) - 1];
    if (!literal || function.is({"scanf", "fscanf", "input", "split", "fopen", "open"})) return;
    // Only in Python and in a stream can a character become a string.
    if (code_[at].kind == syntax::Token::Kind::character && !code_[at - 1].is({"<<"})) return;
    std::set<std::string> seen{literal->spelling()};
    for (const WrongOutput& wrong : wrong_) {
      for (StringLiteral mended : LiteralMender{*literal, wrong}.run()) {
        if (code_[at].kind == syntax::Token::Kind::character) mended.quote = '"';
        if (!seen.insert(mended.spelling()).second) continue;
        add_mended(at, *literal, mended);
      }
      if (literal->fields.empty() || !function.is({"printf"})) continue;
      print_words_alone(at, *literal, wrong);
    }
  }

  void add_mended(std::size_t at, const StringLiteral& literal, const StringLiteral& mended) {
    const std::string text = without_spacing(mended.all_text());
    const bool same_words = text == without_spacing(literal.all_text());
    const char* change = mended.fields != literal.fields ? number_change
                         : same_words                    ? spacing_change
                                                         : "the text that is printed is changed";
    const auto size = static_cast<double>(edit_distance(literal.spelling(), mended.spelling()));
    add(source_.replace({at, at}, mended.spelling(), change), 0.5 + 0.5 / (1 + size));
    found_.back().copies = copied_into(literal.all_text(), mended.all_text());
    // To print another branch's answer is to undo a wrong condition, so that is mended first.
    if (!same_words && mended.fields.empty() && is_printed_elsewhere(text)) {
      found_.back().kind = Candidate::Kind::logic;
      found_.back().likelihood = 0.3;
    }
  }

  [[nodiscard]] bool is_printed_elsewhere(const std::string& text) const {
    for (std::size_t at = 0; at < code_.size() && !text.empty(); ++at) {
      const auto other = read_literal(code_, at);
      if (other && without_spacing(other->all_text()) == text) return true;
    }
    return false;
  }

  // For `printf("%d is prime\n", n)` where "yes" is expected.
  void print_words_alone(std::size_t at, StringLiteral literal, const WrongOutput& wrong) {
    const std::size_t close = code_.partner(at - 1);
    if (std::ranges::any_of(wrong.expected, is_digit) || split_lines(wrong.expected).size() != 1 ||
        without_spacing(literal.all_text()).empty() || close == code_.size() || close < at) {
      return;
    }
    literal.fields.clear();
    literal.texts = {wrong.expected};
    add(source_.replace({at, close - 1}, literal.spelling(), "the text that is printed is changed"),
        0.4);
    found_.back().copies = Candidate::Copies::words;
  }

  void edit_call(std::size_t at) {
    const auto& token = code_[at];
    const std::size_t close = code_.partner(at + 1);
    const auto swap_in = [&](const char* text) {
      add(source_.replace({at, at}, text, spacing_change), 0.8);
    };
    if (token.is({"endl"}) && code_[at - 1].is({"<<"})) swap_in(R"(" ")");
    if (token.is({"cout"})) edit_stream(at);
    if (!code_[at + 1].is({"("}) || close == code_.size() || close == at + 2) return;
    if (source_.is_java() && token.is({"print", "println"}))
      swap_in(token.is({"print"}) ? "println" : "print");
    if (source_.is_python() && token.is({"input"})) {
      add(source_.replace({at + 2, close - 1}, "", "a prompt or a debugging line is removed"), 1.1);
    }
    if (source_.is_python() && token.is({"print"})) {
      for (const char* option : {R"(, end="")", R"(, end=" ")", R"(, sep="")", R"(, sep="\n")"}) {
        add(source_.append(close - 1, option, spacing_change), 0.6);
      }
      if (code_[at + 2].kind == syntax::Token::Kind::word && contains(wrong_.front().output, "[")) {
        add(source_.prepend(at + 2, "*", "a list is printed without its brackets"), 0.8);
      }
    }
    if (token.is({"setprecision", "round"}) &&
        code_[close - 1].kind == syntax::Token::Kind::number) {
      for (const auto& number : split_at_numbers(wrong_.front().expected).numbers) {
        if (!contains(number, ".")) continue;
        const auto decimals = fmt::to_string(number.size() - number.find('.') - 1);
        add(source_.replace({close - 1, close - 1}, decimals, number_change), 0.8);
        if (token.is({"setprecision"}))
          add(source_.prepend(code_[at - 1].is({"::"}) ? at - 2 : at, "std::fixed << ",
                              number_change),
              0.7);
        break;
      }
    }
  }

  void edit_stream(std::size_t at) {
    if (statement_.kind != syntax::Span::Kind::simple || !code_[at + 1].is({"<<"})) return;
    for (const char* end : {R"( << "\n")", R"( << " ")"}) {
      add(source_.append(statement_.last - 1, end, spacing_change), 0.7);
    }
  }

  // After a loop that prints a row, or before the `return` that follows the last output.
  void add_line_break() {
    if (source_.is_python() || !statement_.in_block) return;
    const auto print =
        code_.find({"printf", "cout", "putchar", "print"}, statement_.first, statement_.last);
    if (!print || statement_.kind != syntax::Span::Kind::compound) return;
    const std::string call = source_.is_java()            ? "System.out.println();"
                             : code_[*print].is({"cout"}) ? R"(std::cout << "\n";)"
                                                          : R"(printf("\n");)";
    const bool has_next = statement_.last < statement_.block_last;
    add(has_next ? source_.prepend(statement_.last + 1, call + " ", spacing_change)
                 : source_.append(statement_.last, " " + call, spacing_change),
        0.5);
  }

  const SourceModel& source_;
  const syntax::Code& code_;
  const syntax::Span& statement_;
  const std::vector<WrongOutput>& wrong_;
  Candidates found_;
};

}  // namespace

Candidates edit_output(const SourceModel& source, const syntax::Span& statement,
                       const std::vector<WrongOutput>& wrong) {
  return wrong.empty() ? Candidates{} : OutputEditor{source, statement, wrong}.run();
}

}  // namespace judge::explain
