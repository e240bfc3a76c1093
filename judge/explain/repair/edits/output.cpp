// Edits of what a program prints, from the difference between its output and the expected one.
#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "explain/repair/edits/edits.hpp"
#include "explain/repair/edits/mending.hpp"
#include "explain/repair/edits/output_difference.hpp"
#include "support/text.hpp"

namespace judge::explain {
namespace {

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
      edit_literal(at);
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

  void edit_literal(std::size_t at) {
    const auto literal = read_literal(code_, at);
    const auto& function = code_[code_.enclosing(at) - 1];
    if (!literal || function.is({"scanf", "fscanf", "input", "split", "fopen", "open"})) return;
    if (function.is({"putchar"})) spare_last_separator(at, *literal);
    // Only in Python and in a stream can a character become a string.
    if (code_[at].kind == syntax::Token::Kind::character && !code_[at - 1].is({"<<"})) return;
    drop_a_value(at, *literal);
    spare_last_separator(at, *literal);
    std::set<std::string> seen{literal->spelling()};
    for (const WrongOutput& wrong : wrong_) {
      for (StringLiteral mended : mend_literal(*literal, wrong)) {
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

  // For `printf("%d has %d digits\n", n, count)` where the count alone is expected.
  void drop_a_value(std::size_t at, const StringLiteral& literal) {
    const auto arguments = source_.arguments_of(at - 1);
    if (!code_[at - 2].is({"printf"}) || arguments.size() != literal.fields.size() + 1) return;
    for (std::size_t index = 0; index < literal.fields.size(); ++index) {
      StringLiteral shorter = literal;
      shorter.fields.erase(shorter.fields.begin() + static_cast<std::ptrdiff_t>(index));
      shorter.texts.erase(shorter.texts.begin() + static_cast<std::ptrdiff_t>(index));
      if (index == 0 && !shorter.fields.empty()) shorter.texts.front() = "";
      const TokenRange value = arguments[index + 1];
      add(source_.combine({source_.replace({at, at}, shorter.spelling(), {}),
                           source_.replace({value.first - 1, value.last}, "", {})},
                          "a value is no longer printed"),
          0.45);
    }
  }

  // For a loop such as `for (...; i < n; ...)`: whether another round follows, as "i + 1 < n".
  [[nodiscard]] std::string another_round() const {
    const auto* loop = source_.loop_around(statement_);
    if (loop == nullptr || source_.is_python() || !code_[loop->first].is({"for"})) return "";
    const std::size_t close = code_.partner(loop->first + 1);
    const std::size_t first = code_.find({";"}, loop->first, close).value_or(close) + 1;
    const auto end = code_.find({";"}, first, close);
    if (!end || !code_[first + 1].is({"<", "<=", ">", ">="})) return "";
    return fmt::format("{} {} 1 {}", code_[first].text,
                       code_[first + 1].is({"<", "<="}) ? "+" : "-",
                       code_.text(first + 1, *end - 1));
  }

  void spare_last_separator(std::size_t at, StringLiteral literal) {
    const auto* change = "no separator is printed after the last item";
    const std::string condition = another_round();
    std::string& end = literal.texts.back();
    const std::size_t kept = end.find_last_not_of(" \t,") + 1;
    if (condition.empty() || kept == end.size() || !source_.prints(statement_)) return;
    if (code_[at].kind == syntax::Token::Kind::character && !code_[at - 1].is({"<<"})) {
      if (statement_.in_block)
        add(source_.prepend(statement_.first, "if (" + condition + ") ", change), 0.6);
      return;
    }
    literal.quote = '"';
    const std::string usual = literal.spelling();
    for (const char* last : {"", "\n"}) {
      end = end.substr(0, kept) + last;
      add(source_.replace({at, at},
                          fmt::format("({} ? {} : {})", condition, usual, literal.spelling()),
                          change),
          0.6);
    }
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
      edit_rounding(at, close);
    }
  }

  // The number of decimals in the expected output, or empty if it has no fraction.
  [[nodiscard]] std::string expected_decimals() const {
    for (const auto& number : split_at_numbers(wrong_.front().expected).numbers) {
      if (contains(number, ".")) return std::to_string(number.size() - number.find('.') - 1);
    }
    return "";
  }

  void edit_rounding(std::size_t name, std::size_t close) {
    const std::string decimals = expected_decimals();
    if (decimals.empty()) return;
    add(source_.replace({close - 1, close - 1}, decimals, number_change), 0.8);
    if (!source_.is_python() || !code_[close - 2].is({","})) return;
    // round() leaves out the zeros at the end.
    const auto call = fmt::format("format({}, '.{}f')", code_.text(name + 2, close - 3), decimals);
    add(source_.replace({name, close}, call, number_change), 0.7);
  }

  void edit_stream(std::size_t at) {
    if (statement_.kind != syntax::Span::Kind::simple || !code_[at + 1].is({"<<"})) return;
    for (const char* end : {R"( << "\n")", R"( << " ")"}) {
      add(source_.append(statement_.last - 1, end, spacing_change), 0.7);
    }
    const std::string decimals = expected_decimals();
    if (decimals.empty()) return;
    add(source_.append(at, " << std::fixed", number_change), 0.8);
    // Unlike setprecision, this needs no further #include.
    add(source_.append(at, fmt::format(".precision({}), std::cout << std::fixed", decimals),
                       number_change),
        0.7);
  }

  // After a loop or a choice that prints, or at the end of a block.
  void add_line_break() {
    if (source_.is_python() || !statement_.in_block) return;
    const bool follows_printing =
        statement_.kind == syntax::Span::Kind::compound &&
        code_.find({"printf", "cout", "putchar", "print"}, statement_.first, statement_.last);
    const bool ends_block = statement_.last == statement_.block_last && !source_.jumps(statement_);
    const auto& [output, expected] = wrong_.front();
    const bool lacks_lines = std::ranges::count(output, '\n') < std::ranges::count(expected, '\n');
    if (!follows_printing && !(ends_block && lacks_lines)) return;
    const char* call = source_.is_java()      ? "System.out.println()"
                       : code_.find({"cout"}) ? R"(std::cout << "\n")"
                                              : R"(printf("\n"))";
    add(source_.insert_after(statement_, call, spacing_change), follows_printing ? 0.5 : 0.3);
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
