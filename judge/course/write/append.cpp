#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "course/case_data.hpp"
#include "course/folders.hpp"
#include "course/load/set_files.hpp"
#include "course/load/test_set.hpp"
#include "course/write/case_entries.hpp"
#include "course/write/splice.hpp"
#include "course/writer.hpp"
#include "support/decoder.hpp"
#include "support/encoding.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::course {
namespace {

bool same_data(const std::optional<Blob>& a, const std::optional<Blob>& b) {
  return a && b ? a->digest() == b->digest() : a.has_value() == b.has_value();
}

bool same_case(const Case& a, const Case& b) {
  return a.name == b.name && a.generate == b.generate && same_data(a.input, b.input) &&
         digest_of_given(a, {}) == digest_of_given(b, {}) && a.writes == b.writes &&
         a.exit_code == b.exit_code && same_data(a.output, b.output) &&
         a.void_reason == b.void_reason;
}

// Reads the set from disk again once it holds the lock, because another process may have added to
// it since the problem was loaded.
class Appender {
 public:
  Appender(const Problem& problem, std::string set, Visibility visibility, std::string encoding)
      : problem_{problem},
        name_{std::move(set)},
        visibility_{visibility},
        encoding_{std::move(encoding)},
        lock_{problem.folder, FolderLock::Purpose::write} {
    choose_file();
    const char* fresh = visibility == Visibility::hidden ? "hidden: true\n" : "";
    bytes_ = is_file(file_) ? yaml::read_bytes(file_) : fresh;
    before_ = parse_set(bytes_);
    if (visibility == Visibility::hidden && !before_.hidden) {
      throw UserError{{file_},
                      fmt::format("the set \"{}\" is visible, so a case in it cannot be hidden",
                                  printable(name_)),
                      "name another set with --set, or put `hidden: true` in this one"};
    }
  }

  Appended append(const std::vector<Case>& cases) {
    for (const Case& each : cases) {
      if (encoding_.empty() || holds_utf8(*each.input)) continue;
      throw UserError{"an input is not UTF-8, so `encoding:` would change it once it is saved",
                      "have the generator print UTF-8, or remove `encoding:` from course.yaml"};
    }
    Appended result{.file = file_, .names = plan(cases)};
    if (additions_.empty()) return result;
    try {
      save_large_data();
      write_file_atomically(file_, new_bytes());
    } catch (...) {
      std::error_code ignored;
      for (const auto& [digest, file] : saved_) fs::remove(file, ignored);
      throw;
    }
    return result;
  }

 private:
  void choose_file() {
    Mistakes mistakes;
    const auto files = find_set_files(problem_.folder, mistakes);
    mistakes.throw_if_any();
    if (const auto found = files.find(compose(name_)); found != files.end()) {
      file_ = found->second;
    } else if (name_ == "main" && visibility_ != Visibility::hidden && has_own_cases()) {
      file_ = problem_.where.file;
    } else if (name_ == "main" && has_own_cases()) {
      throw UserError{"the set \"main\" is part of problem.yaml and cannot be hidden",
                      "name another set with --set"};
    } else if (is_plain_name(name_)) {
      file_ = problem_.folder / "tests" / (name_ + ".yaml");
    } else {
      throw UserError{fmt::format("\"{}\" cannot be the name of a set", printable(name_)),
                      "use up to 64 letters, digits, - and _"};
    }
  }

  [[nodiscard]] bool has_own_cases() const {
    return is_file(problem_.where.file) &&
           yaml::find(yaml::Document::from_file(problem_.where.file, encoding_).root(), "cases") !=
               nullptr;
  }

  [[nodiscard]] TestSet parse_set(std::string_view bytes) const {
    const yaml::Document document{file_, decode_text(bytes, encoding_)};
    Mistakes mistakes;
    Reader reader{document, mistakes};
    SetContext context{.encoding = encoding_};
    for (const TestSet& other : problem_.sets) {
      for (const auto& [language, folder] : other.provided.values)
        context.language_ids.push_back(language);
      if (other.name != name_)
        context.cases_left -= std::min(context.cases_left, other.cases.size());
    }
    TestSet set{.name = name_};
    if (file_ == problem_.where.file) {
      const Field root = root_field(document);
      const Fields fields = reader.entries(&root, "cases:");
      if (const Field* cases = fields["cases"]) read_cases(reader, *cases, set, context);
    } else {
      set = read_set(reader, name_, context);
    }
    mistakes.throw_if_any();
    return set;
  }

  std::vector<std::optional<std::string>> plan(const std::vector<Case>& cases) {
    std::set<Digest> given;
    std::set<std::string> taken;
    for (const Case& one : before_.cases) {
      if (one.input) given.insert(digest_of_given(one, *one.input));
      taken.insert(one.name);
    }
    std::vector<std::optional<std::string>> names;
    for (Case one : cases) {
      one.input = clean_input(*one.input);
      if (!given.insert(digest_of_given(one, *one.input)).second) {
        names.emplace_back();
        continue;
      }
      const std::string wanted{trim(replace_all(printable(one.name), "\n", " "))};
      std::string name = wanted;
      for (int n = 2; !name.empty() && !taken.insert(name).second; ++n) {
        name = fmt::format("{} {}", wanted, n);
      }
      one.name = name;
      additions_.push_back(std::move(one));
      names.emplace_back(shown_name(additions_.size() - 1));
    }
    return names;
  }

  [[nodiscard]] std::string shown_name(std::size_t index) const {
    const std::string& name = additions_[index].name;
    return name.empty() ? std::to_string(before_.cases.size() + index + 1) : name;
  }

  void save_large_data() {
    std::size_t number = before_.cases.size();
    const auto save = [&](const Blob& data, const char* extension) {
      if (saved_.contains(data.digest())) return;
      fs::path file;
      do {
        file = problem_.folder / "tests" / fmt::format("{}-{}.{}", name_, ++number, extension);
      } while (fs::exists(fs::symlink_status(file)));
      fs::create_directories(file.parent_path());
      saved_.emplace(data.digest(), file);
      data.save_to(file);
    };
    for (const Case& one : additions_) {
      if (!fits_inline(*one.input)) save(*one.input, "in");
      for (const auto& [name, content] : one.files) {
        if (!fits_inline(content) || !has_whole_lines(content)) save(content, "data");
      }
    }
  }

  [[nodiscard]] std::vector<std::vector<Entry>> items(Spelling spelling) const {
    const PlaceData place = [&](const Blob& data, const char*) -> std::optional<std::string> {
      const auto file = saved_.find(data.digest());
      if (file == saved_.end()) return std::nullopt;
      return file->second.lexically_relative(file_.parent_path());
    };
    std::vector<std::vector<Entry>> items;
    items.reserve(additions_.size());
    for (const Case& one : additions_) items.push_back(case_entries(one, spelling, place));
    return items;
  }

  [[nodiscard]] bool reads_back_correctly(std::string_view bytes) const {
    TestSet wanted = before_;
    for (std::size_t i = 0; i < additions_.size(); ++i) {
      wanted.cases.emplace_back(additions_[i]).name = shown_name(i);
    }
    const TestSet after = parse_set(bytes);
    return after.hidden == before_.hidden &&
           std::ranges::equal(after.cases, wanted.cases, same_case);
  }

  // Tries the natural spelling first. Escapes are needed if the file's encoding is a guess or lacks
  // a character, or if a comment below the new block would become one of its rows.
  [[nodiscard]] std::string new_bytes() const {
    const DecodedText decoded = decode_text(bytes_, encoding_);
    const yaml::Document document{file_, decoded};
    std::string reason = "its layout or encoding is unusual";
    for (const Spelling spelling : {Spelling::natural, Spelling::escaped}) {
      if (spelling == Spelling::natural && has_flow_cases(document)) continue;
      const auto bytes = splice_cases(document, bytes_, decoded, items(spelling));
      try {
        if (bytes && bytes->size() > yaml::max_file_bytes) {
          reason = "it would grow too large";
        } else if (bytes && reads_back_correctly(*bytes)) {
          return *bytes;
        }
      } catch (const UserError& error) {
        reason = error.diagnostics().front().what;
      }
    }
    throw UserError{
        {file_}, "cannot append to this file: " + reason, "name another set with --set"};
  }

  const Problem& problem_;
  std::string name_;
  Visibility visibility_;
  std::string encoding_;
  FolderLock lock_;
  fs::path file_;
  std::string bytes_;
  TestSet before_;
  std::vector<Case> additions_;       // One with no name is known by its number.
  std::map<Digest, fs::path> saved_;  // Data that has a file of its own.
};

}  // namespace

Digest digest_of_given(const Case& one, const Blob& input) {
  Hasher hasher;
  hasher.add(input.digest()).add(one.files.digest()).add(one.runs_program() && !one.unit ? 1 : 0);
  for (const auto& [language, code] : one.code.values) hasher.add(key_of(language, code));
  return hasher.add(spell_list(one.args)).finish();
}

Appended append_cases(const Problem& problem, const std::string& set,
                      const std::vector<Case>& cases, Visibility visibility,
                      const std::string& encoding) {
  return Appender{problem, set, visibility, encoding}.append(cases);
}

}  // namespace judge::course
