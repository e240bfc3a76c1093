#include "course/tree_builder.hpp"

#include <fmt/format.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <map>
#include <sstream>

#include "course/source_text.hpp"
#include "course/syntax_errors.hpp"
#include "support/text.hpp"

namespace judge::course::yaml {
namespace {

using Kind = Element::Kind;
using Style = Element::Style;

// A node with the size that it would have if its aliases were written out.
struct Subtree {
  Element* node = nullptr;
  std::size_t nodes = 1;
  std::size_t bytes = 0;
  std::size_t depth = 0;
};

// Built from the parser's events rather than by YAML::Load, which retypes `~` and `null`, cannot
// be stopped half way, and takes several times the memory.
class TreeBuilder : public YAML::EventHandler {
 public:
  TreeBuilder(const std::filesystem::path& file, std::string_view source)
      : file_{file}, source_{source} {}

  std::deque<Element> build() {
    // The byte order mark keeps the parser from guessing at an encoding. Marks do not count it.
    std::istringstream stream{"\xEF\xBB\xBF" + std::string{source_}};
    try {
      YAML::Parser parser{stream};
      parser.HandleNextDocument(*this);
    } catch (const YAML::Exception& error) {
      refuse(explain_syntax_error(source_, understood_, offset_of(error.mark), error.msg));
    }
    if (nodes_.empty()) nodes_.emplace_back();
    check_nothing_follows();
    return std::move(nodes_);
  }

  void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const std::size_t begin = skip_properties(offset_of(mark));
    for (const std::string_view word : {"~", "null", "Null", "NULL"}) {
      if (is_typed_here(word, begin)) return OnScalar(mark, "?", anchor, std::string{word});
    }
    // The mark of an empty value is that of whatever comes next.
    Element& node = nodes_.emplace_back();
    node.line = last_line_;
    node.begin = node.end = understood_;
    if (!open_.empty() && open_.back().tree.node->is(Kind::list)) {
      node.line = line_number_of_next_token();
      understood_ = std::min(skip_gaps(source_, understood_) + 1, source_.size());
    }
    node.parent_column = parent_column();
    finish({&node}, anchor);
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    Element& node = start(mark, Kind::scalar);
    if (tag != "?" && !(tag == "!" && source_[offset_of(mark)] != '!')) check_tag(mark, tag);
    node.text = value;
    measure_scalar(node);
    understood_ = node.end;
    finish({&node, 1, value.size()}, anchor);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end()) {
      refuse({offset_of(mark), "this alias stands inside the value that it names",
              "remove it; a value cannot contain itself"});
    }
    understood_ = end_of_word(offset_of(mark));
    last_line_ = mark.line + 1;
    finish(found->second, YAML::NullAnchor);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value style) override {
    open(mark, Kind::list, tag, anchor, style);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value style) override {
    open(mark, Kind::map, tag, anchor, style);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

 private:
  struct Open {
    Subtree tree;
    YAML::anchor_t anchor = YAML::NullAnchor;
    int column = -1;
  };

  [[noreturn]] void refuse(const Mistake& mistake) const {
    throw UserError{{file_, line_number(source_, mistake.offset)}, mistake.what, mistake.fix};
  }

  [[nodiscard]] std::size_t offset_of(const YAML::Mark& mark) const {
    return mark.pos < 0 ? understood_ : std::min<std::size_t>(mark.pos, source_.size());
  }
  [[nodiscard]] char at(std::size_t offset) const {
    return offset < source_.size() ? source_[offset] : '\n';
  }
  [[nodiscard]] int parent_column() const { return open_.empty() ? -1 : open_.back().column; }
  [[nodiscard]] std::size_t end_of_word(std::size_t offset) const {
    return std::min(source_.find_first_of(" \t\n,[]{}", offset), source_.size());
  }
  [[nodiscard]] int line_number_of_next_token() const {
    const auto gap = source_.substr(understood_, skip_gaps(source_, understood_) - understood_);
    return last_line_ + line_number(gap, gap.size()) - 1;
  }

  // An empty value may be followed by a key such as `null:` or `null_case.c:`.
  [[nodiscard]] bool is_typed_here(std::string_view word, std::size_t begin) const {
    const std::size_t end = begin + word.size();
    if (!source_.substr(begin).starts_with(word)) return false;
    const bool wants_key = !open_.empty() && open_.back().tree.node->is(Kind::map) &&
                           open_.back().tree.node->items.size() % 2 == 0;
    return wants_key || end_of_word(begin) == end;
  }

  [[nodiscard]] std::size_t skip_properties(std::size_t offset) const {
    while (at(offset) == '&' || at(offset) == '!') {
      const std::size_t end = end_of_word(offset);
      const auto is_name = [](char c) {
        return is_letter(c) || is_digit(c) || c == '_' || (c & 0x80) != 0;
      };
      if (at(offset) == '&' &&
          std::ranges::none_of(source_.substr(offset, end - offset), is_name)) {
        refuse(special_character(offset, '&'));
      }
      offset = skip_gaps(source_, end);
    }
    return offset;
  }

  // The standard tags say nothing that matters here. Any other is a row that starts with "!".
  void check_tag(const YAML::Mark& mark, std::string_view tag) const {
    for (const char* name : {"str", "int", "float", "bool", "null", "seq", "map"}) {
      if (tag == fmt::format("tag:yaml.org,2002:{}", name)) return;
    }
    refuse(special_character(offset_of(mark), '!'));
  }

  Element& start(const YAML::Mark& mark, Kind kind) {
    Element& node = nodes_.emplace_back();
    node.kind = kind;
    node.line = last_line_ = mark.line + 1;
    node.begin = skip_properties(offset_of(mark));
    node.parent_column = parent_column();
    if (node.parent_column >= 0 || open_.empty()) {
      const Line line = line_at(source_, offset_of(mark));
      if (is_oddly_indented(line.text)) {
        refuse(odd_indentation(line.begin, line.text[line.indent()]));
      }
    }
    return node;
  }

  void measure_scalar(Element& node) {
    const char first = at(node.begin);
    if (first == '"' || first == '\'') {
      node.style = Style::quoted;
      node.end = end_of_closed_quote(node);
    } else if (first == '|' || first == '>') {
      node.style = first == '|' ? Style::literal : Style::folded;
      node.end = end_of_block(source_, node.begin, node.parent_column);
      check_block_is_even(node);
    } else {
      node.end = end_of_plain(source_, node.begin, node.text);
    }
    const auto typed = source_.substr(node.begin, node.end - node.begin);
    last_line_ += line_number(typed, typed.size()) - 1;
  }

  // The parser lets an open quote run on to the next one, or to the end of the file.
  [[nodiscard]] std::size_t end_of_closed_quote(const Element& node) const {
    const auto end = end_of_quoted(source_, node.begin);
    if (!end) refuse(unclosed_quote(node.begin));
    if (node.parent_column < 0) return *end;
    std::optional line = line_at(source_, node.begin);
    while ((line = line_after(source_, *line)) && line->begin < *end) {
      if (!line->is_blank() && line->indent() <= node.parent_column && line->content().size() > 1) {
        refuse(unclosed_quote(node.begin));
      }
    }
    return *end;
  }

  void check_block_is_even(const Element& node) const {
    const std::size_t next = skip_gaps(source_, node.end);
    if (next == source_.size()) return;
    const Line line = line_at(source_, next);
    if (is_oddly_indented(line.text)) refuse(odd_indentation(next, line.text[line.indent()]));
    if (node.parent_column >= 0 && line.indent() > node.parent_column) refuse(uneven_block(next));
    const bool is_item = split_tokens(line.text).front() == "-";
    if (!is_item && !contains(line.text, ":") && !line.is_document_marker()) {
      refuse(unindented_row(next));
    }
  }

  void open(const YAML::Mark& mark, Kind kind, const std::string& tag, YAML::anchor_t anchor,
            YAML::EmitterStyle::value style) {
    if (open_.size() == max_depth) refuse(too_deep(offset_of(mark)));
    if (!tag.empty() && tag != "?") check_tag(mark, tag);
    Element& node = start(mark, kind);
    const bool in_flow = !open_.empty() && open_.back().column < 0;
    node.style = in_flow || style == YAML::EmitterStyle::Flow ? Style::flow : Style::block;
    int column = -1;
    if (node.style == Style::block) {
      // A map without an anchor of its own starts at the anchor of its first key.
      const std::size_t first =
          anchor == YAML::NullAnchor && tag == "?" ? offset_of(mark) : node.begin;
      column = static_cast<int>(first - line_at(source_, first).begin);
    }
    understood_ = node.begin + (has_brackets(node) ? 1 : 0);
    open_.push_back({{&node}, anchor, column});
  }

  [[nodiscard]] bool has_brackets(const Element& node) const {
    return node.style == Style::flow && at(node.begin) == (node.is(Kind::list) ? '[' : '{');
  }

  void close() {
    const Open closed = open_.back();
    open_.pop_back();
    closed.tree.node->items_end = understood_;
    if (has_brackets(*closed.tree.node)) {
      std::size_t next = skip_gaps(source_, understood_);
      while (at(next) == ',' || at(next) == ':') next = skip_gaps(source_, next + 1);
      understood_ = std::min(next + 1, source_.size());
    }
    closed.tree.node->end = understood_;
    finish(closed.tree, closed.anchor);
  }

  void finish(const Subtree& tree, YAML::anchor_t anchor) {
    if (anchor != YAML::NullAnchor) anchors_[anchor] = tree;
    if (open_.empty()) return;
    Subtree& parent = open_.back().tree;
    parent.node->items.push_back(tree.node);
    parent.nodes += tree.nodes;
    parent.bytes += tree.bytes;
    parent.depth = std::max(parent.depth, tree.depth + 1);
    if (parent.depth > max_depth) refuse(too_deep(understood_));
    if (parent.nodes > max_nodes || parent.bytes > max_expanded_bytes) {
      refuse({understood_,
              fmt::format("with its aliases written out, the file has over {} values or {} MB",
                          max_nodes, max_expanded_bytes >> 20),
              "use fewer aliases; a generator or an input_file can give large inputs"});
    }
  }

  // The parser stops at the end of the first document, and drops some stray text without a word.
  void check_nothing_follows() const {
    std::size_t next = skip_gaps(source_, understood_);
    // The colon of a last key that has no value, and that value's anchor.
    if (at(next) == ':') next = skip_properties(skip_gaps(source_, next + 1));
    std::optional<std::size_t> marker;
    while (next < source_.size()) {
      const Line line = line_at(source_, next);
      const bool is_marker = line.begin == next && line.is_document_marker();
      if (!is_marker && !marker)
        refuse(explain_syntax_error(source_, next, next, YAML::ErrorMsg::END_OF_MAP));
      if (!is_marker) {
        refuse({*marker, "a second YAML document starts here, and its content would be lost",
                "delete this line and keep one list of cases, or give each set a file of its own"});
      }
      marker = next;
      next = skip_gaps(source_, next + 3);
    }
  }

  const std::filesystem::path& file_;
  std::string_view source_;
  std::deque<Element> nodes_;
  std::vector<Open> open_;
  std::map<YAML::anchor_t, Subtree> anchors_;
  std::size_t understood_ = 0;  // The offset up to which the text is accounted for,
  int last_line_ = 1;           // and its line.
};

}  // namespace

std::deque<Element> build_tree(const std::filesystem::path& file, std::string_view source) {
  return TreeBuilder{file, source}.build();
}

}  // namespace judge::course::yaml
