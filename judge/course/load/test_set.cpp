#include "course/load/test_set.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "course/case_data.hpp"
#include "course/command_line.hpp"
#include "course/keys.hpp"
#include "course/load/case_kinds.hpp"
#include "course/load/comparison.hpp"
#include "course/load/rows.hpp"
#include "course/load/voids.hpp"
#include "course/loader.hpp"
#include "support/digest.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"

namespace judge::course {
namespace {

// Hidden sets use the upper half of the range, so no visible case has a hidden one's seed.
// `occurrence` counts earlier cases with the same line, so adding any other case changes no seed.
std::uint32_t seed_for(const TestSet& set, const std::string& secret, const std::string& line,
                       std::size_t occurrence) {
  constexpr std::uint32_t half = 1U << 30;
  constexpr std::uint64_t odd_step = 663'608'943;
  const Digest key = digest_of(fmt::format("{}\n{}\n{}", set.name, line, set.hidden ? secret : ""));
  const std::uint64_t start = std::stoull(key.substr(0, 8), nullptr, 16);
  return static_cast<std::uint32_t>((start + occurrence * odd_step) % half) +
         (set.hidden ? half : 0);
}

class CaseReader {
 public:
  CaseReader(Reader& reader, TestSet& set, SetContext& context)
      : reader_{reader}, set_{set}, context_{context}, named_{reader, context, set.hidden} {}

  void read(const Field& item) {
    if (!item.value->is(yaml::Element::Kind::map)) {
      return reader_.report(
          item.line, "a case needs keys, and this has none",
          "start it with `- input: |`, with a space after the dash and the colon");
    }
    const std::size_t mistakes_before = reader_.mistake_count();
    const Fields fields = reader_.fields(&item, keys::test_case);
    if (reader_.mistake_count() == mistakes_before) check_key_combination(fields, item.line);

    Case read{.name = reader_.one_line(fields["name"]).value_or(""),
              .where = reader_.where(item.line)};
    const bool verbatim = reader_.flag(fields["verbatim"]).value_or(false);
    if (const auto input = read_data(fields["input"], fields["input_file"])) {
      read.input = verbatim ? *input : clean_input(*input);
    }
    if (const auto output = read_data(fields["output"], fields["output_file"])) {
      const auto clean = ends_as_typed(fields["output"]) ? clean_text : clean_input;
      read.output = verbatim ? *output : clean(*output);
      if (fields["output"] == nullptr) warn_unless_utf8(*read.output, *fields["output_file"]);
    }
    read.weight = reader_.number(fields["weight"], 0, 1e6).value_or(read.weight);
    read_case_kind(reader_, fields, named_, verbatim, read);
    if (const Field* generate = fields["generate"]) return add_generated(read, *generate, fields);
    if (!read.input) read.input.emplace();
    read.void_reason = read_voids(reader_, fields["void"], std::nullopt).reason;
    if (read.unit && fields["tests"] != nullptr) return add_unit_tests(read, *fields["tests"]);
    if (reserve_cases(1, item.line)) add(std::move(read));
  }

 private:
  void check_key_combination(const Fields& fields, int line) {
    Names sources;
    for (const char* key : {"input", "input_file", "generate"}) {
      if (fields[key] != nullptr) sources.emplace_back(key);
    }
    if (sources.empty() && !can_do_without_input(fields)) {
      reader_.report(line, "this case has no input",
                     "give it input, input_file or generate; if these keys belong to the case "
                     "above, remove the dash");
    } else if (sources.size() > 1) {
      reader_.report(fields[sources.back()]->line, "this case has both " + join(sources, " and "),
                     "keep one, or start a new case with a dash");
    }
    if (fields["output"] != nullptr && fields["output_file"] != nullptr) {
      reader_.report(fields["output_file"]->line, "this case has both output and output_file",
                     "keep one");
    }
    if (fields["count"] != nullptr && fields["generate"] == nullptr) {
      reader_.report(fields["count"]->line, "count needs generate, or the cases would be the same",
                     "remove it");
    }
  }

  std::optional<Blob> read_data(const Field* written, const Field* file) {
    if (written != nullptr) {
      auto text = read_rows(reader_, *written);
      return text ? std::optional{Blob::from_text(std::move(*text))} : std::nullopt;
    }
    const auto path = reader_.file(file);
    const auto bytes = path ? named_.content(*file, *path) : std::nullopt;
    if (!bytes) return std::nullopt;
    try {
      return decode_data(*bytes, context_.encoding, reader_.where(file->line),
                         describe_file(*file));
    } catch (const UserError& error) {
      for (const Diagnostic& one : error.diagnostics())
        reader_.report(file->line, one.what, one.fix);
      return std::nullopt;
    }
  }

  [[nodiscard]] std::string describe_file(const Field& file) const {
    return reader_.mention(fmt::format("the {}", file.key), file.value->text);
  }

  // A program's string literals are converted to UTF-8, so they cannot match such an answer. Only
  // the start of the file is checked, and a set gets one warning at most.
  void warn_unless_utf8(const Blob& answer, const Field& file) {
    constexpr std::size_t checked_bytes = 64 << 10;
    if (warned_ || is_utf8(clip(answer.slice(0, checked_bytes + 1), checked_bytes))) return;
    warned_ = true;
    context_.warnings.push_back(
        {reader_.where(file.line),
         describe_file(file) + " is not UTF-8, so a program's string literals cannot match it",
         "name its encoding with `encoding:` in course.yaml or with --encoding, or save the file "
         "as UTF-8"});
  }

  // Whether the output gets no final newline added, which matters only to `compare: exact`.
  // `output: 5` means a whole line, but a file and a `|-` block end as they were written.
  [[nodiscard]] bool ends_as_typed(const Field* output) const {
    if (output == nullptr) return true;
    return output->value->style == yaml::Element::Style::literal &&
           contains(reader_.document().source().block_header(output->value->begin), "-");
  }

  void add_generated(const Case& common, const Field& generate, const Fields& fields) {
    const auto line = read_generator_line(reader_, generate);
    const auto typed_count = reader_.whole_number(fields["count"], 1, max_cases);
    const Voids voids = read_voids(reader_, fields["void"], typed_count);
    const std::size_t count = typed_count.value_or(1);
    if (!line) return;
    const bool seeded = contains(*line, "{seed}");
    if (count > 1 && (!seeded || common.output || !common.written.empty())) {
      return reader_.report(fields["count"]->line,
                            seeded ? "one output cannot fit several generated cases"
                                   : "without {seed}, these cases would all be the same",
                            seeded ? "remove the output; the reference gives the answers"
                                   : "put {seed} in the generator's line, or remove count");
    }
    if (!reserve_cases(count, generate.line)) return;
    for (std::size_t i = 1; i <= count; ++i) {
      Case one = common;
      if (count > 1 && !one.name.empty()) one.name += fmt::format(" {}", i);
      one.void_reason = voids.reason_for(i);
      one.generate_line = *line;
      if (seeded) one.seed = seed_for(set_, context_.secret, *line, occurrences_[*line]++);
      one.generate = generator_arguments(*line, one.seed.value_or(0));
      add(std::move(one));
    }
  }

  void add_unit_tests(const Case& common, const Field& tests) {
    const Names names = reader_.texts(&tests).value_or(Names{});
    if (names.empty() || std::ranges::count(names, "") > 0) {
      return reader_.report(tests.line, "tests is empty, or has an empty item",
                            "list the tests by name, or remove this line to take them all");
    }
    if (!reserve_cases(names.size(), tests.line)) return;
    for (const std::string& name : names) {
      Case one = common;
      one.name = one.name.empty() ? name : one.name + " " + name;
      one.unit->name = name;
      add(std::move(one));
    }
  }

  bool reserve_cases(std::size_t count, int line) {
    if (count <= context_.cases_left) {
      context_.cases_left -= count;
      return true;
    }
    if (!full_) {
      reader_.report(line,
                     fmt::format("the problem has more than the limit of {} cases", max_cases),
                     "use fewer; one input can hold many queries");
    }
    full_ = true;
    return false;
  }

  void add(Case one) {
    if (one.name.empty()) {
      one.name = std::to_string(set_.cases.size() + 1);
    } else if (const auto [first, fresh] = lines_.emplace(one.name, one.where.line); !fresh) {
      reader_.report(one.where.line,
                     fmt::format("this case has {} of the case on line {}",
                                 reader_.mention("the name", one.name), first->second),
                     "give each case of a set a name of its own, or none");
    }
    set_.cases.push_back(std::move(one));
  }

  Reader& reader_;
  TestSet& set_;
  SetContext& context_;
  NamedFiles named_;
  std::map<std::string, std::size_t> occurrences_;  // How often each generator line was used.
  std::map<std::string, int> lines_;                // The line where each name first stood.
  bool full_ = false;
  bool warned_ = false;
};

// Decides before any message is written whether the set may be hidden. A misspelt `hidden` counts,
// and so does `<<`, which could bring that key in.
bool may_be_hidden(const yaml::Element& root) {
  if (!root.is(yaml::Element::Kind::map)) return false;
  for (std::size_t i = 0; i + 1 < root.items.size(); i += 2) {
    const std::string& key = root.items[i]->text;
    const bool says_no = ascii_lower(root.items[i + 1]->text) == "false";
    if (key == "<<" || (!says_no && (key == "hidden" || closest(key, {"hidden"})))) return true;
  }
  return false;
}

}  // namespace

std::optional<std::string> read_generator_line(Reader& reader, const Field& field) {
  const auto words = reader.words(&field);
  if (!words) return std::nullopt;
  constexpr std::size_t longest = 1000;
  const std::string line = join_words(*words);
  if (line.size() > longest) {
    reader.report(field.line, fmt::format("this generator line is over {} bytes long", longest),
                  "let the generator work out the rest");
    return std::nullopt;
  }
  for (std::size_t open = 0; (open = line.find('{', open)) != std::string::npos; ++open) {
    const std::string word = line.substr(open + 1, line.find('}', open) - open - 1);
    if (line.compare(open, 6, "{seed}") != 0 && closest(trim(word), {"seed"})) {
      reader.report(field.line, reader.mention("unknown placeholder", "{" + word + "}"),
                    "did you mean {seed}?");
      return std::nullopt;
    }
  }
  return line;
}

void read_cases(Reader& reader, const Field& field, TestSet& set, SetContext& context) {
  if (field.value->is(yaml::Element::Kind::nothing)) return;
  if (!field.value->is(yaml::Element::Kind::list)) {
    return reader.report(field.line, "the cases must be a list",
                         "start each with a dash and a space, as in `- input: |`");
  }
  CaseReader cases{reader, set, context};
  for (Field item : reader.items(&field)) {
    item.key = "a case";
    cases.read(item);
  }
  set.weight = set.weight_of_cases();
  set.has_default_weight = true;
}

TestSet read_set(Reader& reader, const std::string& name, SetContext& context) {
  const Field root = root_field(reader.document());
  TestSet set{.name = name, .where = reader.where(std::max(root.line, 1))};
  if (!root.value->is(yaml::Element::Kind::map)) {
    read_cases(reader, root, set, context);
    return set;
  }
  if (yaml::find(*root.value, "cases") == nullptr && yaml::find(*root.value, "input") != nullptr) {
    reader.report(root.line, "this is a case, but a set is a list of cases",
                  "put a dash before its first key and indent the rest, as in `- input: |`");
    return set;
  }
  if (may_be_hidden(*root.value)) reader.keep_secret();
  const Fields fields = reader.fields(&root, keys::set);
  set.hidden = reader.flag(fields["hidden"]).value_or(false);
  if (reader.one_of(fields["scoring"], {"each", "all"}) == "all")
    set.scoring = TestSet::Scoring::all;
  set.validator_args = reader.words(fields["validator_args"]).value_or(Names{});
  set.checker_args = reader.words(fields["checker_args"]).value_or(Names{});
  set.full_score = reader.number(fields["full_score"], 0, 1e9);
  set.needs = reader.texts(fields["needs"]).value_or(Names{});
  for (std::string& needed : set.needs) needed = compose(needed);
  if (const Field* compare = fields["compare"]) {
    set.comparison = read_comparison(reader, compare);
    if (set.comparison->interactor) {
      reader.report(compare->line, "a set cannot have an interactor of its own",
                    "name it in problem.yaml, or make this set a problem by itself");
    }
  }
  set.provided = NamedFiles{reader, context, set.hidden}.provided(fields["provide"]);
  set.memory_check = reader.flag(fields["memory_check"]).value_or(false);
  if (const Field* cases = fields["cases"]) read_cases(reader, *cases, set, context);
  if (fields["weight"] != nullptr) set.has_default_weight = false;
  set.weight = reader.number(fields["weight"], 0, 1e6).value_or(set.weight);
  return set;
}

}  // namespace judge::course
