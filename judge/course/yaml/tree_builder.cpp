#include <fmt/format.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <map>
#include <sstream>

#include "course/yaml/document.hpp"
#include "course/yaml/syntax_errors.hpp"
#include "support/text.hpp"

namespace judge::course::yaml {
namespace {

constexpr std::size_t max_expanded_bytes = std::size_t{64} << 20;  // With aliases written out.
constexpr std::size_t max_nodes = 2'000'000;                       // With aliases written out.
constexpr std::size_t max_depth = 32;
constexpr std::size_t max_flow_items = 500'000;  // Within one outermost [ ] or { }.
constexpr std::size_t max_open_brackets = 200'000;

// A node with the size that it would have if its aliases were written out.
struct Subtree {
  Element* node = nullptr;
  std::size_t nodes = 1;
  std::size_t bytes = 0;
  std::size_t depth = 0;
};

// Builds the tree from the parser's events. YAML::Load would turn the text `null` into no value,
// could not be stopped at a limit, and takes several times the memory.
class TreeBuilder : public YAML::EventHandler {
  using Kind = Element::Kind;
  using Style = Element::Style;

 public:
  TreeBuilder(const std::filesystem::path& file, const Source& source)
      : file_{file}, source_{source}, text_{source.text()} {}

  // Returns the nodes, the root first.
  std::deque<Element> build() {
    check_before_parsing();
    // The byte order mark keeps the parser from guessing an encoding. Its offsets do not count it.
    std::istringstream stream{"\uFEFF" + std::string{text_}};
    try {
      YAML::Parser{stream}.HandleNextDocument(*this);
    } catch (const YAML::Exception& error) {
      refuse(explain_syntax_error(source_, parsed_end_, offset_of(error.mark), error.msg));
    }
    if (nodes_.empty()) nodes_.emplace_back();
    check_nothing_follows();
    return std::move(nodes_);
  }

  void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    // The parser marks an empty value at whatever comes next, which may be a key such as `null:`.
    const std::size_t begin = skip_anchor_and_tag(offset_of(mark));
    const bool is_key = is_inside(Kind::map) && open_.back().tree.node->items.size() % 2 == 0;
    for (const std::string_view word : {"~", "null", "Null", "NULL"}) {
      if (!text_.substr(begin).starts_with(word)) continue;
      if (is_key || end_of_word(begin) == begin + word.size()) {
        return OnScalar(mark, "?", anchor, std::string{word});
      }
    }
    Element& node = nodes_.emplace_back();
    node.begin = node.end = parsed_end_;
    // An empty item of a list is only its dash.
    const std::size_t place = is_inside(Kind::list) ? source_.next_token(parsed_end_) : parsed_end_;
    node.line = source_.line_at(place).number;
    if (is_inside(Kind::list)) parsed_end_ = std::min(place + 1, text_.size());
    finish({&node}, anchor);
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    Element& node = start(mark, Kind::scalar, tag);
    node.text = value;
    const char first = at(node.begin);
    if (first == '"' || first == '\'') {
      node.style = Style::quoted;
      node.end = end_of_closed_quote(node);
    } else if (first == '|' || first == '>') {
      node.style = first == '|' ? Style::literal : Style::folded;
      node.end = source_.end_of_block(node.begin, value);
      check_line_after_block(node);
    } else {
      node.end = source_.end_of_plain(node.begin, value);
    }
    parsed_end_ = node.end;
    finish({&node, 1, value.size()}, anchor);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end()) {
      refuse({offset_of(mark), "this alias stands inside the value that it names",
              "remove it; a value cannot contain itself"});
    }
    parsed_end_ = end_of_word(offset_of(mark));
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
  // A list or map whose end the parser has not reached yet.
  struct OpenCollection {
    Subtree tree;
    YAML::anchor_t anchor = YAML::NullAnchor;
    int column = -1;  // Of its keys or dashes; -1 in the flow style.
  };

  [[noreturn]] void refuse(const SyntaxError& error) const {
    throw UserError{{file_, source_.line_at(error.offset).number}, error.what, error.fix};
  }
  [[noreturn]] void refuse_too_deep(std::size_t offset) const {
    refuse({offset, fmt::format("lists and maps are nested more than {} deep", max_depth),
            "if the brackets are a case's input, put it in a file and name that with input_file"});
  }

  [[nodiscard]] std::size_t offset_of(const YAML::Mark& mark) const {
    return mark.pos < 0 ? parsed_end_ : std::min<std::size_t>(mark.pos, text_.size());
  }
  [[nodiscard]] char at(std::size_t offset) const {
    return offset < text_.size() ? text_[offset] : '\n';
  }
  [[nodiscard]] std::size_t end_of_word(std::size_t offset) const {
    return std::min(text_.find_first_of(" \t\n,[]{}", offset), text_.size());
  }
  [[nodiscard]] bool is_inside(Kind kind) const {
    return !open_.empty() && open_.back().tree.node->is(kind);
  }
  [[nodiscard]] bool has_brackets(const Element& node) const {
    return node.style == Style::flow && at(node.begin) == (node.is(Kind::list) ? '[' : '{');
  }

  // The parser takes two control characters for the end of the file, and it holds all of a [ ] in
  // memory before its first event. The limits are loose because brackets may be part of an input.
  void check_before_parsing() const {
    std::size_t depth = 0;
    std::size_t commas = 0;
    for (std::size_t offset = 0; offset < text_.size(); ++offset) {
      const char c = text_[offset];
      if (c == '\0' || c == '\4') {
        refuse(
            {offset, "this line has a control character that YAML does not allow",
             "save the file as plain text; an input that needs such bytes can be an input_file"});
      }
      if ((c == ']' || c == '}') && depth > 0) --depth;
      if ((c == '[' || c == '{') && ++depth > max_open_brackets) refuse_too_deep(offset);
      commas = depth == 0 ? 0 : commas + (c == ',' ? 1 : 0);
      if (commas > max_flow_items) {
        refuse({offset, fmt::format("one pair of brackets holds over {} items", max_flow_items),
                "if they are a case's input, put it in a file and name that with input_file"});
      }
    }
  }

  // An anchor with no letter or digit in it, such as "&..", is really a row of a grid.
  [[nodiscard]] std::size_t skip_anchor_and_tag(std::size_t offset) const {
    const auto is_name = [](char c) {
      return is_letter(c) || is_digit(c) || c == '_' || (c & 0x80) != 0;
    };
    while (at(offset) == '&' || at(offset) == '!') {
      const std::size_t end = end_of_word(offset);
      if (at(offset) == '&' && std::ranges::none_of(source_.between(offset, end), is_name)) {
        refuse(special_character(offset, '&'));
      }
      offset = source_.next_token(end);
    }
    return offset;
  }

  // The standard tags change nothing here. Any other tag is really a row that starts with "!".
  void check_tag(std::size_t offset, std::string_view tag) const {
    // Where no tag was typed, the parser gives "?", or "!" for a quoted or block scalar.
    if (tag.empty() || tag == "?" || (tag == "!" && at(offset) != '!')) return;
    for (const char* name : {"str", "int", "float", "bool", "null", "seq", "map"}) {
      if (tag == fmt::format("tag:yaml.org,2002:{}", name)) return;
    }
    refuse(special_character(offset, '!'));
  }

  Element& start(const YAML::Mark& mark, Kind kind, std::string_view tag) {
    const Line line = source_.line_at(offset_of(mark));
    Element& node = nodes_.emplace_back();
    node.kind = kind;
    node.line = line.number;
    node.begin = skip_anchor_and_tag(offset_of(mark));
    node.parent_column = open_.empty() ? -1 : open_.back().column;
    if (node.parent_column >= 0 || open_.empty()) {
      if (const auto error = odd_indentation(line)) refuse(*error);
    }
    check_tag(offset_of(mark), tag);
    return node;
  }

  // The parser lets an open quote run on to the next quote, or to the end of the file.
  [[nodiscard]] std::size_t end_of_closed_quote(const Element& node) const {
    const auto length = quoted_length(text_.substr(node.begin));
    if (!length) refuse(unclosed_quote(node.begin));
    std::optional line = source_.line_at(node.begin);
    while ((line = source_.line_after(*line)) && line->begin < node.begin + *length) {
      if (line->indent() <= node.parent_column && line->content().size() > 1) {
        refuse(unclosed_quote(node.begin));
      }
    }
    return node.begin + *length;
  }

  // A row that is indented too little ends its block, and the parser then takes it for a key.
  void check_line_after_block(const Element& node) const {
    const std::size_t next = source_.next_token(node.end);
    if (next == text_.size()) return;
    const Line line = source_.line_at(next);
    if (const auto error = odd_indentation(line)) refuse(*error);
    if (node.parent_column >= 0 && line.indent() > node.parent_column) {
      refuse({next, "this row is indented less than the first row of its block",
              "indent all rows alike; if the first row really starts with spaces, write "
              "`input: |2` and indent the block 2 further than `input`"});
    }
    const bool is_item = split_tokens(line.text).front() == "-";
    if (!is_item && !contains(line.text, ":") && !line.is_document_marker()) {
      refuse({next, "this row is not indented under its key, so it is outside the block",
              "indent all rows alike, and further than the `input` or `output` above them"});
    }
  }

  void open(const YAML::Mark& mark, Kind kind, const std::string& tag, YAML::anchor_t anchor,
            YAML::EmitterStyle::value style) {
    if (open_.size() == max_depth) refuse_too_deep(offset_of(mark));
    Element& node = start(mark, kind, tag);
    const bool in_flow = !open_.empty() && open_.back().column < 0;
    node.style = in_flow || style == YAML::EmitterStyle::Flow ? Style::flow : Style::block;
    // A map without an anchor of its own starts at the anchor of its first key.
    const auto first = anchor == YAML::NullAnchor && tag == "?" ? offset_of(mark) : node.begin;
    const int column = static_cast<int>(first - source_.line_at(first).begin);
    parsed_end_ = node.begin + (has_brackets(node) ? 1 : 0);
    open_.push_back({{&node}, anchor, node.style == Style::block ? column : -1});
  }

  void close() {
    const OpenCollection closed = open_.back();
    open_.pop_back();
    closed.tree.node->items_end = parsed_end_;
    if (has_brackets(*closed.tree.node)) {
      std::size_t next = source_.next_token(parsed_end_);
      while (at(next) == ',' || at(next) == ':') next = source_.next_token(next + 1);
      parsed_end_ = std::min(next + 1, text_.size());
    }
    closed.tree.node->end = parsed_end_;
    finish(closed.tree, closed.anchor);
  }

  // Adds a complete node to the list or map that holds it.
  void finish(const Subtree& tree, YAML::anchor_t anchor) {
    if (anchor != YAML::NullAnchor) anchors_[anchor] = tree;
    if (open_.empty()) return;
    Subtree& parent = open_.back().tree;
    parent.node->items.push_back(tree.node);
    parent.nodes += tree.nodes;
    parent.bytes += tree.bytes;
    parent.depth = std::max(parent.depth, tree.depth + 1);
    if (parent.depth > max_depth) refuse_too_deep(parsed_end_);
    if (parent.nodes > max_nodes || parent.bytes > max_expanded_bytes) {
      refuse({parsed_end_,
              fmt::format("with its aliases written out, the file has over {} values or {} MB",
                          max_nodes, max_expanded_bytes >> 20),
              "use fewer aliases; a generator or an input_file can give large inputs"});
    }
  }

  // The parser stops at the end of the first document, and silently drops some stray text.
  void check_nothing_follows() const {
    std::size_t next = source_.next_token(parsed_end_);
    // A last key that has no value still has its colon, and maybe an anchor.
    if (at(next) == ':') next = skip_anchor_and_tag(source_.next_token(next + 1));
    std::optional<std::size_t> marker;
    while (source_.line_at(next).begin == next && source_.line_at(next).is_document_marker()) {
      marker = next;
      next = source_.next_token(next + 3);
    }
    if (next == text_.size()) return;
    if (!marker) refuse(explain_syntax_error(source_, next, next, YAML::ErrorMsg::END_OF_MAP));
    refuse({*marker, "a second YAML document starts here, and its content would be lost",
            "delete this line and keep one list of cases, or give each set a file of its own"});
  }

  const std::filesystem::path& file_;
  const Source& source_;
  std::string_view text_;
  std::deque<Element> nodes_;
  std::vector<OpenCollection> open_;
  std::map<YAML::anchor_t, Subtree> anchors_;
  std::size_t parsed_end_ = 0;  // The offset just past the text that the nodes so far cover.
};

}  // namespace

Document::Document(std::filesystem::path file, const DecodedText& decoded)
    : file_{std::move(file)},
      encoding_{decoded.encoding},
      guessed_{decoded.guessed},
      source_{decoded.text},
      nodes_{TreeBuilder{file_, source_}.build()} {}

}  // namespace judge::course::yaml
