#include "explain/repair/instrument.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <span>

#include "support/text.hpp"

namespace judge::explain {
namespace {

// The C code needs no header, and says `signed` because `int` is often a macro. The pragma fills a
// variable that has no first value with a pattern, so that reading it fails in the same way in
// every run.
constexpr std::string_view fill_variables = R"(
#pragma GCC optimize("trivial-auto-var-init=pattern")
)";

constexpr std::string_view c_probes = R"(
extern signed judge_dprintf(signed, const char*, ...) __asm__("dprintf");
static char judge_seen{0}[{1} + 1];
static void judge_reach{0}(signed judge_place) {{
  judge_seen{0}[judge_place] = 1;
  judge_dprintf(2, "\n@judge {0} %d\n", judge_place);
}}
)";

constexpr std::string_view java_probes = R"(
class JudgeProbes{0} {{
  static final boolean[] seen = new boolean[{1}];
  static void reach(int place) {{
    seen[place] = true;
    java.lang.System.err.println("\n@judge {0} " + place);
  }}
}}
)";

constexpr std::string_view python_probes = R"(
def __judge_trace(frame, event, _, seen=set(), write=__import__("os").write):
    name = frame.f_code.co_filename
    if name[:7] != "@judge ":
        return None
    if event == "line" and (name, frame.f_lineno) not in seen:
        seen.add((name, frame.f_lineno))
        write(2, ("\n%s %d\n" % (name, frame.f_lineno)).encode())
    return __judge_trace
__import__("threading").settrace(__judge_trace)
__import__("sys").settrace(__judge_trace)
exec(compile({1}, "@judge {0}", "exec"))
)";

constexpr std::string_view c_choice = R"(
extern char* judge_getenv(const char*) __asm__("getenv");
extern signed judge_atoi(const char*) __asm__("atoi");
static signed judge_edit;
__attribute__((constructor(101))) static void judge_choose(void) {
  judge_edit = judge_atoi(judge_getenv("JUDGE_EDIT"));
}
)";

constexpr std::string_view java_choice = R"(
class JudgeEdit {
  static final int chosen = java.lang.Integer.parseInt(java.lang.System.getenv("JUDGE_EDIT"));
}
)";

constexpr std::string_view python_choice = R"(
exec(compile((lambda text, start, end, new: text[:start] + new + text[end:])(
    {0}, *[{1}][int(__import__("os").environ["JUDGE_EDIT"])]), __file__, "exec"))
)";

std::string python_bytes(std::string_view text) {
  std::string literal = "b'";
  for (const char c : text) literal += fmt::format("\\x{:02x}", static_cast<unsigned char>(c));
  return literal + "'";
}

// C's additions follow the first #include lines, which can then still be precompiled.
std::size_t start_of_code(const syntax::Code& code) {
  std::size_t first = 0;
  while (code[first].kind == syntax::Token::Kind::directive) ++first;
  return first < code.size() ? code[first].offset : code.source().size();
}

std::string setting_for(std::size_t number) { return fmt::format("JUDGE_EDIT={}", number); }

struct ByteRange {
  std::size_t start = 0;
  std::size_t end = 0;

  // An outer range comes before those inside it.
  friend bool operator<(const ByteRange& a, const ByteRange& b) {
    return a.start != b.start ? a.start < b.start : a.end > b.end;
  }
};

// Java reports a variable that may have no value where it is read, which could be in the copy for
// another edit. So a function that declares a variable without one is copied whole.
const syntax::Span* first_to_copy(const SourceModel& source, const Mutation& mutation) {
  const syntax::Span* span = source.span_at_offset(mutation.offset);
  if (span == nullptr || !source.is_java()) return span;
  const syntax::Span& body = source.outermost(*span);
  const auto lacks_value = [&](const syntax::Variable& variable) {
    return !variable.has_value && body.first < variable.name && variable.name < body.last;
  };
  return std::ranges::any_of(source.variables, lacks_value) ? &body : span;
}

// The smallest part of the source that holds the mutation and can be copied into an `if`.
std::optional<ByteRange> part_to_copy(const SourceModel& source, const Mutation& mutation) {
  for (const auto* span = first_to_copy(source, mutation); span != nullptr;
       span = source.parent_of(*span)) {
    const bool declares = span->kind == syntax::Span::Kind::declaration;
    const ByteRange part{source.code[span->first].offset,
                         source.code[declares ? span->block_last : span->last].end()};
    if (part.start <= mutation.offset && mutation.offset + mutation.length <= part.end) return part;
  }
  return std::nullopt;
}

class SourceCombiner {
 public:
  SourceCombiner(const SourceModel& source, const std::vector<Mutation>& mutations)
      : source_{source},
        mutations_{mutations},
        chosen_{source.is_java() ? "JudgeEdit.chosen" : "judge_edit"},
        combined_{.variants = std::vector<Variant>(mutations.size())} {
    for (std::size_t index = 0; index < mutations.size(); ++index) {
      parts_[part_to_copy(source, mutations[index]).value_or(ByteRange{})].push_back(index);
    }
    next_part_ = parts_.begin();
  }

  CombinedSource run() {
    const auto text = source_.code.source();
    const std::size_t start = source_.is_java() ? 0 : start_of_code(source_.code);
    write(text.substr(0, start));
    if (!source_.is_java()) write(std::string{fill_variables}.append(c_choice));
    write_range({start, text.size()});
    if (source_.is_java()) write(java_choice);
    return std::move(combined_);
  }

 private:
  void write(std::string_view text) {
    combined_.text += text;
    line_ += static_cast<int>(std::ranges::count(text, '\n'));
  }

  void write_range(ByteRange range) {
    const auto text = source_.code.source();
    while (next_part_ != parts_.end() && next_part_->first.start < range.end) {
      const auto& [part, edits] = *next_part_++;
      write(text.substr(range.start, part.start - range.start));
      write(fmt::format("{{ if ({0} >= {1} && {0} < {2}) ", chosen_, next_number_,
                        next_number_ + edits.size()));
      write_choice(part, edits);
      write(" else {\n");
      write_range(part);
      write("\n}}");
      range.start = part.end;
    }
    write(text.substr(range.start, range.end - range.start));
  }

  // A binary search, since the statement may be in the program's innermost loop.
  void write_choice(ByteRange part, std::span<const std::size_t> edits) {
    write("{\n");
    if (edits.size() > 1) {
      const std::size_t half = edits.size() / 2;
      write(fmt::format("if ({} < {}) ", chosen_, next_number_ + half));
      write_choice(part, edits.first(half));
      write(" else ");
      write_choice(part, edits.subspan(half));
    } else {
      Mutation mutation = mutations_[edits.front()];
      mutation.offset -= part.start;
      const int first_line = line_;
      write(mutate(source_.code.source().substr(part.start, part.end - part.start), mutation));
      combined_.variants[edits.front()] = {setting_for(next_number_++), first_line, line_ + 1};
    }
    write("\n}");
  }

  const SourceModel& source_;
  const std::vector<Mutation>& mutations_;
  std::string chosen_;
  std::map<ByteRange, std::vector<std::size_t>> parts_;
  std::map<ByteRange, std::vector<std::size_t>>::const_iterator next_part_;
  CombinedSource combined_;
  int line_ = 1;
  std::size_t next_number_ = 0;
};

}  // namespace

std::string with_probes(const SourceModel& source, std::size_t file) {
  const auto text = source.code.source();
  if (source.is_python()) return fmt::format(python_probes, file, python_bytes(text));
  std::map<std::size_t, std::string> additions;
  for (std::size_t place = 0; place < source.spans.size(); ++place) {
    const syntax::Span& span = source.spans[place];
    const bool has_braces = span.kind != syntax::Span::Kind::declaration;
    std::string& before = additions[source.code[span.first].offset];
    if (has_braces) before += "{";
    before +=
        source.is_java()
            ? fmt::format("if (!JudgeProbes{0}.seen[{1}]) JudgeProbes{0}.reach({1});", file, place)
            : fmt::format("if (!judge_seen{0}[{1}]) judge_reach{0}({1});", file, place);
    if (has_braces) additions[source.code[span.last].end()].insert(0, "}");
  }
  if (source.is_java()) {
    additions[text.size()] += fmt::format(java_probes, file, source.spans.size());
  } else {
    additions[start_of_code(source.code)].insert(
        0, std::string{fill_variables} + fmt::format(c_probes, file, source.spans.size()));
  }
  std::string probed;
  std::size_t copied = 0;
  for (const auto& [offset, addition] : additions) {
    probed.append(text.substr(copied, offset - copied)).append(addition);
    copied = offset;
  }
  return probed.append(text.substr(copied));
}

std::optional<Probe> probe_of(const SourceModel& source, std::size_t file,
                              const syntax::Span* span) {
  if (span == nullptr) return std::nullopt;
  if (!source.is_python()) return Probe{file, static_cast<std::size_t>(span - source.spans.data())};
  const auto& first = source.code[span->first];
  if (first.is({"else", "try", "finally"})) return std::nullopt;  // Python runs no code for these.
  return Probe{file, static_cast<std::size_t>(first.line)};
}

std::set<Probe> probes_in(std::string_view errors) {
  std::set<Probe> probes;
  for (const auto line : split_lines(errors)) {
    const auto words = split_tokens(line);
    if (words.size() != 3 || words[0] != "@judge") continue;
    const auto number = [](std::string_view word) {
      return static_cast<std::size_t>(parse_integer(word).value_or(0));
    };
    probes.insert({number(words[1]), number(words[2])});
  }
  return probes;
}

std::optional<std::size_t> size_when_combined(const SourceModel& source, const Mutation& mutation) {
  constexpr std::size_t for_the_choice = 40;
  if (source.is_python()) return mutation.replacement.size() + for_the_choice;
  const auto part = part_to_copy(source, mutation);
  return part ? std::optional{part->end - part->start + for_the_choice} : std::nullopt;
}

CombinedSource combine_mutations(const SourceModel& source,
                                 const std::vector<Mutation>& mutations) {
  if (!source.is_python()) return SourceCombiner{source, mutations}.run();
  CombinedSource combined;
  std::string edits;
  for (const Mutation& mutation : mutations) {
    edits += fmt::format("({}, {}, {}),", mutation.offset, mutation.offset + mutation.length,
                         python_bytes(mutation.replacement));
    combined.variants.push_back({setting_for(combined.variants.size())});
  }
  combined.text = fmt::format(python_choice, python_bytes(source.code.source()), edits);
  return combined;
}

}  // namespace judge::explain
