#include "course/load/adjustments.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "course/folders.hpp"
#include "course/keys.hpp"
#include "course/loader.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"

namespace judge::course {
namespace {

constexpr double most_adjusted_points = 1e6;

// Removes what a shell's completion adds to a path, and reports do not have.
std::string plain_path(std::string path) {
  if (path.size() > 2 && path.starts_with("./")) path.erase(0, 2);
  if (path.size() > 1 && path.ends_with('/')) path.pop_back();
  return path;
}

// Reads one entry, and checks that its keys go together.
class AdjustmentReader {
 public:
  AdjustmentReader(Reader& reader, const Field& item)
      : reader_{reader},
        mistakes_before_{reader.mistake_count()},
        line_{item.line},
        fields_{reader.fields(&item, keys::adjustment)} {}

  // Returns nothing if the entry has a mistake.
  std::optional<Adjustment> read(const TimeZone& zone) {
    Adjustment entry{.where = reader_.where(line_),
                     .student = read_id(fields_["student"]),
                     .group = read_group(fields_["group"]),
                     .assignment = read_id(fields_["assignment"]),
                     .problem = read_id(fields_["problem"]),
                     .due = reader_.time(fields_["due"], zone),
                     .handed_in = reader_.time(fields_["handed_in"], zone),
                     .add = read_points(fields_["add"], -most_adjusted_points),
                     .score = read_points(fields_["score"], 0),
                     .excused = reader_.flag(fields_["excused"]).value_or(false),
                     .file = plain_path(read_typed(fields_["file"])),
                     .ignore = reader_.flag(fields_["ignore"]).value_or(false),
                     .why = read_typed(fields_["why"])};
    // After a misspelt key or a wrong value, these checks would only add noise.
    if (is_sound()) check_keys(entry);
    return is_sound() ? std::optional{std::move(entry)} : std::nullopt;
  }

 private:
  [[nodiscard]] bool is_sound() const { return reader_.mistake_count() == mistakes_before_; }
  [[nodiscard]] bool has(std::string_view key) const { return fields_[key] != nullptr; }

  std::string read_id(const Field* field) {
    const auto text = reader_.text(field);
    if (text && text->empty()) report_empty(*field);
    return compose(text.value_or(""));
  }

  // A file's name may begin or end with a space, so only a block's last line end is removed.
  std::string read_typed(const Field* field) {
    if (!reader_.text(field)) return "";
    std::string_view text = field->value->text;
    if (text.ends_with('\n')) text.remove_suffix(1);
    if (text.empty() && field->key == "file") report_empty(*field);
    return compose(text);
  }

  void report_empty(const Field& field) {
    reader_.report(field.line, fmt::format("{} is empty", field.key), "fill it in, or remove it");
  }

  Names read_group(const Field* field) {
    Names members;
    std::set<std::string> seen;
    for (const Field& item : reader_.items(field)) {
      members.push_back(read_id(&item));
      if (members.back().empty() || seen.insert(members.back()).second) continue;
      reader_.report(item.line, reader_.mention("this group already has", members.back()),
                     "list each member once");
    }
    if (field != nullptr && members.size() < 2) {
      reader_.report(field->line, "a group needs at least two students",
                     "list them in brackets, as in `group: [s001, s002]`");
    }
    return members;
  }

  std::optional<double> read_points(const Field* field, double least) {
    if (field == nullptr || !contains(field->value->text, "%")) {
      return reader_.number(field, least, most_adjusted_points);
    }
    reader_.report(field->line, fmt::format("{} is in points, not a percentage", field->key),
                   "work out the points, and write them without %");
    return std::nullopt;
  }

  void check_keys(const Adjustment& entry) {
    if (entry.ignore) {
      allow_only("ignore", {"file", "assignment", "problem", "why"});
      if (!has("file")) {
        reader_.report(line_, "ignore needs file", "write `{file: PATH, ignore: true}`");
      }
    } else if (has("student") && has("group")) {
      reader_.report(line_, "this entry has both student and group",
                     "keep one, or start a new entry with a dash");
    } else if (has("group")) {
      allow_only("group", {"assignment", "problem", "why"});
    } else if (has("student")) {
      check_decisions(entry);
    } else {
      reader_.report(line_, "this entry has neither student nor group",
                     has("file") ? "say whose file it is with student, or add `ignore: true`"
                                 : "add `student: ID`; if these keys belong to the entry above, "
                                   "remove the dash");
    }
  }

  void allow_only(std::string_view kind, const Names& allowed) {
    for (const Field& field : fields_) {
      if (field.key == kind || std::ranges::count(allowed, field.key) > 0) continue;
      reader_.report(field.line, fmt::format("{} cannot go with {}", field.key, kind),
                     fmt::format("put it in an entry of its own; {} takes only {}", kind,
                                 join(allowed, ", ")));
    }
  }

  void check_decisions(const Adjustment& entry) {
    const Names decisions{"due", "handed_in", "add", "score", "excused", "file"};
    if (std::ranges::none_of(decisions, [&](const std::string& key) { return has(key); })) {
      reader_.report(line_, "this entry decides nothing", "add one of " + join(decisions, ", "));
    }
    if (has("file") && !has("problem")) {
      reader_.report(fields_["file"]->line, "file needs problem",
                     "say which problem the file is for, with `problem: ID`");
    }
    if (entry.score && entry.add) {
      reader_.report(line_, "this entry has both score and add",
                     "a score is final, so count the added points into it");
    }
    if (entry.excused && (entry.score || entry.add)) {
      reader_.report(
          line_, fmt::format("this entry has both excused and {}", entry.score ? "score" : "add"),
          "excused work has no score, so keep one of the two");
    }
  }

  Reader& reader_;
  std::size_t mistakes_before_;
  int line_;
  Fields fields_;
};

// The decisions of an entry that can be made only once. `add` is not one: several add up.
Names single_decisions(const Adjustment& entry) {
  Names keys;
  if (entry.due) keys.emplace_back("due");
  if (entry.handed_in) keys.emplace_back("handed_in");
  if (entry.score) keys.emplace_back("score");
  if (entry.excused) keys.emplace_back("excused");
  if (!entry.file.empty()) keys.emplace_back("file");
  return keys;
}

void check_contradictions(Reader& reader, const std::vector<Adjustment>& entries) {
  using Work = std::tuple<std::string, std::string, std::string>;
  std::map<Work, std::map<std::string, int>> decided;
  for (const Adjustment& entry : entries) {
    if (entry.student.empty()) continue;
    auto& lines = decided[{entry.student, entry.assignment, entry.problem}];
    for (const std::string& key : single_decisions(entry)) {
      auto earlier = lines.find(key == "excused" ? "score" : key);
      if (earlier == lines.end() && key == "score") earlier = lines.find("excused");
      if (earlier != lines.end()) {
        reader.report(entry.where.line,
                      fmt::format("line {} sets {} and line {} sets {} for the same work of {}",
                                  earlier->second, earlier->first, entry.where.line, key,
                                  reader.mention("student", entry.student)),
                      "remove one, or tell them apart with assignment or problem");
      }
      lines.emplace(key, entry.where.line);
    }
  }
}

// Only an entry with `excused: false` can be sound and have none.
bool has_effect(const Adjustment& entry) {
  return !entry.group.empty() || entry.add || !single_decisions(entry).empty();
}

}  // namespace

std::vector<Adjustment> read_adjustments(Reader& reader, const TimeZone& zone) {
  constexpr const char* fix = "write each entry as in `- {student: s001, add: 5}`, with its dash";
  const Field root = root_field(reader.document());
  if (root.value->is(yaml::Element::Kind::nothing)) return {};
  if (!root.value->is(yaml::Element::Kind::list)) {
    reader.report(root.line, "the adjustments must be a list", fix);
    return {};
  }
  std::vector<Adjustment> entries;
  for (const Field& item : reader.items(&root)) {
    if (!item.value->is(yaml::Element::Kind::map)) {
      reader.report(item.line, "an entry needs keys, and this has none", fix);
    } else if (auto entry = AdjustmentReader{reader, item}.read(zone);
               entry && has_effect(*entry)) {
      entries.push_back(std::move(*entry));
    }
  }
  check_contradictions(reader, entries);
  return entries;
}

std::vector<Adjustment> load_adjustments(const std::filesystem::path& file, const TimeZone& zone,
                                         const std::string& encoding,
                                         std::vector<Diagnostic>& warnings) {
  if (!is_file(file)) {
    throw UserError{{file},
                    is_folder(file) ? "this is a folder" : "there is no such file",
                    "name the YAML file that holds the adjustments; it may be empty"};
  }
  const auto document = yaml::Document::from_file(file, encoding);
  document.check_encoding(encoding, warnings);
  Mistakes mistakes;
  Reader reader{document, mistakes};
  auto entries = read_adjustments(reader, zone);
  mistakes.throw_if_any();
  return entries;
}

}  // namespace judge::course
