#include "course/load/problem_file.hpp"

#include <algorithm>

#include "course/folders.hpp"
#include "course/keys.hpp"
#include "course/load/comparison.hpp"
#include "course/load/named_files.hpp"
#include "support/text.hpp"

namespace judge::course {
namespace {

LimitOverrides read_limit_values(Reader& reader, const Fields& fields) {
  return {.time = reader.duration(fields["time"], std::chrono::milliseconds{1}),
          .memory = reader.size(fields["memory"], mebibytes(1)),
          .output = reader.size(fields["output"], Bytes{1})};
}

std::optional<AfterTimeouts> read_after_timeouts(Reader& reader, const Field* field) {
  if (field == nullptr) return std::nullopt;
  const bool is_map = field->value->is(yaml::Element::Kind::map);
  const Fields fields = reader.fields(is_map ? field : nullptr, keys::after_timeouts);
  if (fields["count"] == nullptr || fields["time"] == nullptr) {
    reader.report(field->line, "after_timeouts needs a count and a time",
                  "write `after_timeouts: {count: 3, time: 100ms}`");
  }
  const auto count = reader.whole_number(fields["count"], 1, 1'000'000);
  const auto time = reader.duration(fields["time"], std::chrono::milliseconds{1});
  if (!count || !time) return std::nullopt;
  return AfterTimeouts{*count, *time};
}

void read_limits(Reader& reader, const Field* field, const Course& course, Problem& problem) {
  Names known = keys::limits;
  known.emplace_back("after_timeouts");
  known.insert(known.end(), course.language_ids.begin(), course.language_ids.end());
  const Fields fields = reader.fields(field, known);
  const LimitOverrides own = read_limit_values(reader, fields);
  problem.limits.time = own.time.value_or(problem.limits.time);
  problem.limits.memory = own.memory.value_or(problem.limits.memory);
  problem.limits.output = own.output.value_or(problem.limits.output);
  problem.after_timeouts = read_after_timeouts(reader, fields["after_timeouts"]);
  if (problem.after_timeouts && problem.after_timeouts->time > problem.limits.time) {
    reader.report(fields["after_timeouts"]->line,
                  "the time of after_timeouts is longer than the time limit",
                  "write a shorter one with its unit, such as 100ms; a bare number is seconds");
  }
  for (const std::string& language : course.language_ids) {
    if (const Field* limits = fields[language]) {
      problem.language_limits[language] =
          read_limit_values(reader, reader.fields(limits, keys::limits));
    }
  }
}

std::vector<Tool> read_validators(Reader& reader, const Field* field) {
  std::vector<Tool> validators;
  for (const Field& item : reader.items(field)) {
    if (!item.value->is(yaml::Element::Kind::map)) {
      if (const auto source = reader.file(&item)) validators.push_back({*source});
      continue;
    }
    const Fields fields = reader.fields(&item, keys::validator);
    if (fields["file"] == nullptr) {
      reader.report(item.line, "this validator has no file",
                    "write {file: validator.cpp, args: ...}");
    } else if (const auto source = reader.file(fields["file"])) {
      validators.push_back({*source, reader.words(fields["args"]).value_or(Names{})});
    }
  }
  return validators;
}

Names read_stress_lines(Reader& reader, const Fields& fields) {
  Names lines;
  for (const Field& item : reader.items(fields["stress"])) {
    if (auto line = read_generator_line(reader, item)) lines.push_back(std::move(*line));
  }
  if (!lines.empty() && fields["generator"] == nullptr) {
    reader.report(fields["stress"]->line, "stress lines need a generator",
                  "name its source file, as in `generator: generator.cpp`");
  }
  return lines;
}

Names read_languages(Reader& reader, const Field* field, const Course& course) {
  const std::vector<Field> items = reader.items(field);
  if (field != nullptr && items.empty()) {
    reader.report(field->line, "languages is empty, so nothing could be handed in",
                  "name a language, or delete the line to allow all");
  }
  Names languages;
  for (const Field& item : items) {
    if (auto id = reader.one_of(&item, course.language_ids)) languages.push_back(std::move(*id));
  }
  return languages;
}

std::vector<SampleSubmission> read_submissions(Reader& reader, const Field* field,
                                               const std::filesystem::path& folder) {
  std::vector<SampleSubmission> submissions;
  for (const Field& entry : reader.entries(field, "wrong.cpp: WA")) {
    SampleSubmission sample{.file = without_final_slash(folder / entry.key),
                            .where = reader.where(entry.line)};
    const std::vector<Field> items = reader.items(&entry);
    if (items.empty())
      reader.report(entry.line, "this list has no verdict", "name one, such as WA");
    for (Field item : items) {
      item.key = "a verdict";
      const auto code = reader.one_of(&item, {"AC", "WA", "TLE", "MLE", "OLE", "RE", "CE"});
      if (const auto verdict = parse_verdict(code.value_or("")))
        sample.expected.push_back(*verdict);
    }
    submissions.push_back(std::move(sample));
  }
  return submissions;
}

Names read_handed_in(Reader& reader, const Field* field) {
  const std::vector<Field> items = reader.items(field);
  if (field != nullptr && items.empty()) {
    reader.report(field->line, "files is empty, so nothing could be handed in",
                  "name a file, or delete the line to take any program");
  }
  Names entries;
  for (const Field& item : items) {
    if (auto entry = read_file_name(reader, &item)) entries.push_back(std::move(*entry));
  }
  return entries;
}

std::optional<BuildCommand> read_build(Reader& reader, const Field* field) {
  if (field == nullptr) return std::nullopt;
  const std::size_t mistakes_before = reader.mistake_count();
  const Fields fields = reader.fields(field, keys::build);
  BuildCommand build{reader.text(fields["command"]).value_or(""),
                     read_file_name(reader, fields["program"]).value_or("")};
  if (reader.mistake_count() == mistakes_before &&
      (build.command.empty() || build.program.empty())) {
    reader.report(field->line, "build needs a command, and the program that it makes",
                  "write both, as in `build: {command: make, program: prog}`");
  }
  return build;
}

StreamFiles read_io(Reader& reader, const Field* field) {
  const Fields fields = reader.fields(field, keys::io);
  return {read_file_name(reader, fields["input"]).value_or(""),
          read_file_name(reader, fields["output"]).value_or("")};
}

}  // namespace

void read_problem_file(Reader& reader, const Course& course, Problem& problem,
                       SetContext& context) {
  const Field root = root_field(reader.document());
  if (root.value->is(yaml::Element::Kind::nothing)) return;
  const Fields fields = reader.fields(&root, keys::problem);

  problem.title = reader.text(fields["title"]).value_or(problem.title);
  problem.aliases = reader.texts(fields["aliases"]).value_or(Names{});
  problem.points = reader.number(fields["points"], 0, 1e6).value_or(problem.points);
  problem.withheld_points = reader.number(fields["withheld_points"], 0, 1e6).value_or(0);
  read_limits(reader, fields["limits"], course, problem);
  problem.files = read_handed_in(reader, fields["files"]);
  problem.provided = NamedFiles{reader, context, false}.provided(fields["provide"]);
  problem.build = read_build(reader, fields["build"]);
  problem.io = read_io(reader, fields["io"]);
  problem.reference = reader.path(fields["reference"], Reader::PathKind::file_or_folder);
  problem.validators = read_validators(reader, fields["validator"]);
  problem.generator = reader.file(fields["generator"]);
  problem.stress = read_stress_lines(reader, fields);
  problem.comparison = read_comparison(reader, fields["compare"]);
  problem.languages = read_languages(reader, fields["languages"], course);
  problem.submissions =
      read_submissions(reader, fields["submissions"], course.folder / "submissions" / problem.id);

  if (const Field* cases = fields["cases"]) {
    TestSet main{.name = "main", .where = reader.where(cases->line)};
    read_cases(reader, *cases, main, context);
    if (!main.cases.empty()) problem.sets.push_back(std::move(main));
  }
}

}  // namespace judge::course
