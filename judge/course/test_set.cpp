#include "course/test_set.hpp"

#include <fmt/format.h>

#include <cmath>
#include <map>

#include "course/case_data.hpp"
#include "course/keys.hpp"
#include "course/loader.hpp"
#include "course/rows.hpp"
#include "course/source_text.hpp"
#include "course/words.hpp"
#include "support/digest.hpp"
#include "support/text.hpp"

namespace judge::course {
namespace {

// Hidden sets draw from the upper half of the range, so no visible case has a hidden one's seed.
// Only earlier cases with the same line count, so adding any other case moves no seed.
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
      : reader_{reader}, set_{set}, context_{context} {}

  void read(const Field& item) {
    if (!item.value->is(yaml::Element::Kind::map)) {
      return reader_.report(
          item.line, "a case needs keys, and this has none",
          "start it with `- input: |`, with a space after the dash and the colon");
    }
    const std::size_t mistakes_before = reader_.mistake_count();
    const Fields fields = reader_.fields(&item, keys::test_case);
    if (reader_.mistake_count() == mistakes_before) check_keys_fit(fields, item.line);

    Case read{.name = read_name(fields["name"]), .where = reader_.where(item.line)};
    if (const auto input = data(fields["input"], fields["input_file"])) {
      read.input = clean_input(*input);
    }
    if (const auto output = data(fields["output"], fields["output_file"])) {
      read.output = ends_as_typed(fields["output"]) ? clean_text(*output) : clean_input(*output);
    }
    if (const Field* generate = fields["generate"]) return add_generated(read, *generate, fields);
    if (make_room(1, item.line)) add(std::move(read));
  }

 private:
  void check_keys_fit(const Fields& fields, int line) {
    Names sources;
    for (const char* key : {"input", "input_file", "generate"}) {
      if (fields[key] != nullptr) sources.emplace_back(key);
    }
    if (sources.empty()) {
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

  std::string read_name(const Field* field) {
    std::vector<std::string> words;
    const std::string typed = reader_.text(field).value_or("");
    for (const std::string_view line : split_lines(typed)) words.emplace_back(trim(line));
    return join(words, " ");
  }

  std::optional<Blob> data(const Field* written, const Field* file) {
    if (written != nullptr) {
      auto text = read_rows(reader_, *written);
      return text ? std::optional{Blob::from_text(std::move(*text))} : std::nullopt;
    }
    const auto path = reader_.file(file);
    if (!path) return std::nullopt;
    context_.files_used.insert(*path);
    if (::access(path->c_str(), R_OK) == 0) return Blob::from_file(*path);
    reader_.report(file->line, fmt::format("{} cannot be read", file->key),
                   "check its permissions");
    return std::nullopt;
  }

  // Only `compare: exact` can tell. `output: 5` surely means a line, but `|-` and a file do not.
  [[nodiscard]] bool ends_as_typed(const Field* output) const {
    if (output == nullptr) return true;
    return output->value->style == yaml::Element::Style::literal &&
           contains(yaml::block_header(reader_.document().source(), output->value->begin), "-");
  }

  void add_generated(const Case& common, const Field& generate, const Fields& fields) {
    const auto line = read_generator_line(reader_, generate);
    const std::size_t count = read_count(fields["count"]);
    if (!line) return;
    const bool seeded = contains(*line, "{seed}");
    if (count > 1 && (!seeded || common.output)) {
      return reader_.report(fields["count"]->line,
                            seeded ? "one output cannot fit several generated cases"
                                   : "without {seed}, these cases would all be the same",
                            seeded ? "remove the output; the reference gives the answers"
                                   : "put {seed} in the generator's line, or remove count");
    }
    if (!make_room(count, generate.line)) return;
    for (std::size_t i = 1; i <= count; ++i) {
      Case one = common;
      if (count > 1 && !one.name.empty()) one.name += fmt::format(" {}", i);
      one.generate_line = *line;
      if (seeded) one.seed = seed_for(set_, context_.secret, *line, occurrences_[*line]++);
      one.generate = generator_arguments(*line, one.seed.value_or(0));
      add(std::move(one));
    }
  }

  std::size_t read_count(const Field* field) {
    const double count = reader_.number(field, 1, max_cases).value_or(1);
    if (count == std::floor(count)) return static_cast<std::size_t>(count);
    reader_.report(field->line, "count must be a whole number", "leave out the decimals");
    return 1;
  }

  bool make_room(std::size_t count, int line) {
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
                                 reader_.naming("the name", one.name), first->second),
                     "give each case of a set a name of its own, or none");
    }
    set_.cases.push_back(std::move(one));
  }

  Reader& reader_;
  TestSet& set_;
  SetContext& context_;
  std::map<std::string, std::size_t> occurrences_;  // By generator line.
  std::map<std::string, int> lines_;                // By written name.
  bool full_ = false;
};

// Whether the set may be hidden, told before anything else is read and whatever else is wrong.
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
      reader.report(field.line, reader.naming("unknown placeholder", "{" + word + "}"),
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
  set.weight = static_cast<double>(set.cases.size());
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
  if (const Field* cases = fields["cases"]) read_cases(reader, *cases, set, context);
  set.weight = reader.number(fields["weight"], 0, 1e6).value_or(set.weight);
  return set;
}

}  // namespace judge::course
