#include "similarity/fingerprints.hpp"

#include <xxhash.h>

#include <algorithm>
#include <array>
#include <span>

#include "similarity/dead_code.hpp"
#include "similarity/normal_form.hpp"

namespace judge::similarity {
namespace {

constexpr std::size_t run_length = 7;
// Such a function is mostly a contest template or padding. It still counts a little, since a test
// or a library may call it.
constexpr float weight_of_uncalled = 0.25;

// Returns how many of the first tokens only spell out a library's names, as "System.out." and "()"
// do. Without them, a run reaches over more of the program's logic.
std::size_t clutter_at(std::span<const syntax::Token> tokens) {
  if (tokens[0].is({"{", "}"})) return 1;
  if (tokens.size() < 2) return 0;
  const bool qualifies =
      tokens[0].kind == syntax::Token::Kind::word && tokens[1].is({".", "->", "::"});
  return qualifies || (tokens[0].is({"("}) && tokens[1].is({")"})) ? 2 : 0;
}

// Turns the statements of one section after another into fingerprints.
class RunHasher {
 public:
  explicit RunHasher(std::vector<Fingerprint>& found) : found_{found} {}

  void start_section(std::size_t file, float weight) {
    next_ = {
        .weight = weight, .section = next_.section + 1, .file = static_cast<std::uint32_t>(file)};
    items_.clear();
  }

  void add(const Tokens& tokens) {
    for (std::size_t at = 0; at < tokens.size();) {
      const std::size_t skipped = clutter_at(std::span{tokens}.subspan(at));
      if (skipped == 0) add(tokens[at]);
      at += std::max<std::size_t>(skipped, 1);
    }
    add(syntax::Token{.text = ";", .line = tokens.back().line});
  }

 private:
  struct Item {
    std::uint64_t hash = 0;
    bool is_name = false;
    int line = 0;
  };

  void add(const syntax::Token& token) {
    // Messages are the first thing that a copier changes, and the task often dictates them.
    const std::string_view text = token.kind == syntax::Token::Kind::string ? "\"" : token.text;
    items_.push_back({XXH3_64bits(text.data(), text.size()),
                      token.kind == syntax::Token::Kind::word, token.line});
    if (items_.size() < run_length) return;

    const Item* run = &items_[items_.size() - run_length];
    std::array<std::uint64_t, run_length> values{};
    for (std::size_t at = 0; at < run_length; ++at) {
      // A name stands for the place where the run first has it.
      std::size_t first = 0;
      while (run[at].is_name && run[first].hash != run[at].hash) ++first;
      values[at] = run[at].is_name ? first : run[at].hash;
    }
    next_.hash = XXH3_64bits(values.data(), sizeof values);
    next_.first_line = std::min(run[0].line, token.line);
    next_.last_line = std::max(run[0].line, token.line);
    found_.push_back(next_);
  }

  std::vector<Fingerprint>& found_;
  Fingerprint next_;
  std::vector<Item> items_;
};

}  // namespace

std::vector<Fingerprint> fingerprints_of(const std::vector<SourceFile>& files, DeadCode dead_code) {
  NormalForm form;
  for (std::size_t file = 0; file < files.size(); ++file) {
    form.add_file(file, files[file].text, files[file].family);
  }
  const std::vector<bool> live = live_statements(form);
  const std::vector<bool> called = called_functions(form);

  std::vector<Fingerprint> found;
  RunHasher hasher{found};
  const NormalStatement* previous = nullptr;
  for (std::size_t index = 0; index < form.statements.size(); ++index) {
    if (!live[index] && dead_code == DeadCode::leave_out) continue;
    const NormalStatement& statement = form.statements[index];
    // No run goes from one function into another, so their order does not matter.
    if (previous == nullptr || previous->function != statement.function ||
        previous->file != statement.file) {
      const bool counts = statement.function == no_index || called[statement.function];
      hasher.start_section(statement.file, counts ? 1 : weight_of_uncalled);
    }
    hasher.add(statement.tokens);
    previous = &statement;
  }
  // Without a main that does anything much, the functions are there to be called by tests.
  const bool has_main = std::ranges::count(form.functions, "main") > 0;
  const auto reached = std::ranges::count(found, 1.0F, &Fingerprint::weight);
  if (!has_main || static_cast<double>(reached) < least_weight) {
    for (Fingerprint& one : found) one.weight = 1;
  }
  found.shrink_to_fit();
  return found;
}

}  // namespace judge::similarity
