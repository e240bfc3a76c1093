#include "author/pack/secret_files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "author/companions.hpp"
#include "course/folders.hpp"
#include "course/loader.hpp"
#include "model/secrecy.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::author {
namespace {

using Reason = CopiedFile::Reason;

// Shorter texts than these can be the same by chance.
constexpr std::size_t shortest_copy = 16;
constexpr std::size_t shortest_quotation = 80;

// A file's text without its spacing, so that other line ends or indentation hide no copy. A large
// file is known by its digest.
std::string essence_of(const Blob& content) {
  constexpr std::uint64_t largest = 1 << 20;
  if (content.size() > largest) return content.digest();
  std::string text = content.text();
  std::erase_if(text, is_space);
  return text;
}

std::vector<Blob> files_of(const Provided& provided) {
  std::vector<Blob> files;
  for (const auto& [language, folder] : provided.values) {
    for (const auto& [name, content] : folder.files) files.push_back(content);
  }
  return files;
}

// What the set adds to a build: its provided files and its files of unit tests.
std::vector<Blob> build_files_of(const TestSet& set) {
  std::vector<Blob> files = files_of(set.provided);
  std::set<fs::path> units;
  for (const Case& item : set.cases) {
    if (item.unit && units.insert(item.unit->file).second) files.push_back(item.unit->content);
  }
  return files;
}

std::vector<Blob> data_of(const Case& item) {
  std::vector<Blob> data;
  for (const auto& stream : {item.input, item.output}) {
    if (stream) data.push_back(*stream);
  }
  for (const FileSet& files : {item.files, item.written}) {
    for (const auto& [name, content] : files) data.push_back(content);
  }
  for (const auto& [language, code] : item.code.values) data.push_back(Blob::from_text(code));
  return data;
}

struct SecretFile {
  enum class Kind {
    source,            // Nobody may see it, whole or inside another file.
    part_of_solution,  // The same, unless the course lets submissions read it.
    data,              // A hidden case's input, answer, code or data file.
  };

  fs::path file{};
  std::string what{};  // Such as "the generator of sum".
  Kind kind = Kind::source;
  std::string essence{};

  [[nodiscard]] bool is_copied_in(const std::string& text, bool may_quote) const {
    // Most answers are short, so a file that is just a hidden answer counts at any length.
    if (essence.size() < (kind == Kind::data ? 1 : shortest_copy)) return false;
    return !may_quote && essence.size() >= shortest_quotation ? contains(text, essence)
                                                              : text == essence;
  }
};

class SecretFiles {
 public:
  explicit SecretFiles(const Course& course) : course_{course} {
    std::vector<Problem> problems;
    for (const std::string& id : course.problem_ids) {
      try {
        note_given_files(problems.emplace_back(course::load_unfinished_problem(course, id)));
      } catch (const UserError&) {
        // It is not being packed, and nothing says which of its files students may see.
        closed_folders_.push_back(course.folder / "problems" / id);
      }
      closed_folders_.push_back(course.folder / "problems" / id / "tests");
    }
    for (const Problem& problem : problems) add_problem(problem);
    for (const char* name : {"reference", "submissions", ".git"}) {
      closed_folders_.push_back(course.folder / name);
    }
  }

  // A file that submissions may read is no secret for being part of a solution.
  void allow_reading(const fs::path& file) {
    std::erase_if(files_, [&](const SecretFile& secret) {
      return secret.kind == SecretFile::Kind::part_of_solution && fs::equivalent(secret.file, file);
    });
  }

  void check(const CopiedFile& copy) const {
    const std::string text = essence_of(Blob::from_file(copy.origin));
    for (const SecretFile& secret : files_) {
      const bool is_same =
          secret.kind != SecretFile::Kind::data && fs::equivalent(secret.file, copy.origin);
      if (is_same || secret.is_copied_in(text, copy.reason == Reason::statement)) {
        refuse(copy, (is_same ? "it is " : "it holds ") + secret.what, secret.kind);
      }
    }
    if (course_.secret.size() >= shortest_copy / 2 &&
        contains(text, essence_of(Blob::from_text(course_.secret)))) {
      throw UserError{{copy.origin},
                      "students would get this file, and it holds the course's `secret`",
                      "take it out of the file, or choose a random `secret` in course.yaml"};
    }
    // The author has named these two for students, wherever they lie.
    if (copy.reason == Reason::statement || copy.reason == Reason::checker) return;
    for (const fs::path& folder : closed_folders_) {
      if (is_within(fs::canonical(copy.origin), fs::weakly_canonical(folder))) {
        refuse(copy, fmt::format("it lies in {}/, which is kept from them",
                                 folder.lexically_relative(course_.folder).string()));
      }
    }
  }

  // This covers what was written anew, such as a visible case whose input is a link to a solution.
  void check_bundle(const fs::path& bundle, const std::set<Digest>& checked) const {
    for (const auto& entry : fs::recursive_directory_iterator{bundle}) {
      if (!entry.is_regular_file()) continue;
      const Blob content = Blob::from_file(entry.path());
      if (checked.contains(content.digest())) continue;
      const std::string text = essence_of(content);
      for (const SecretFile& secret : files_) {
        if (secret.kind == SecretFile::Kind::data || !secret.is_copied_in(text, false)) continue;
        throw UserError{{secret.file},
                        fmt::format("students would get {}, in the bundle's {}", secret.what,
                                    entry.path().lexically_relative(bundle).string()),
                        "hide the case that holds it, or pack --for gradescope"};
      }
    }
  }

 private:
  void add(const fs::path& file, std::string what,
           SecretFile::Kind kind = SecretFile::Kind::source) {
    if (!course::is_file(file)) return;
    files_.push_back({file, std::move(what), kind, essence_of(Blob::from_file(file))});
  }

  void add_solution(const fs::path& file, const std::string& what) {
    for (const fs::path& part : course::entries_of(file)) {
      // A solution's folder may have copies of the provided files, and data that it shares.
      if (course::is_file(part) && given_.contains(essence_of(Blob::from_file(part)))) continue;
      add_solution(part, what);
    }
    if (!course::is_file(file)) return;
    add(file, what);
    for (const fs::path& companion : companions_in(course_)(file)) {
      const fs::path part = (file.parent_path() / companion).lexically_normal();
      if (given_.contains(essence_of(Blob::from_file(part)))) continue;
      add(part, "a part of " + what, SecretFile::Kind::part_of_solution);
    }
  }

  void note_given_files(const Problem& problem) {
    for (const Blob& file : files_of(problem.provided)) given_.insert(essence_of(file));
    for (const TestSet& set : problem.sets) {
      if (is_secret(set)) continue;
      for (const Blob& file : build_files_of(set)) given_.insert(essence_of(file));
      for (const Case& item : set.cases) {
        for (const auto& [name, file] : item.files) given_.insert(essence_of(file));
      }
    }
  }

  void add_problem(const Problem& problem) {
    const std::string of_it = " of " + problem.id;
    if (problem.generator) add(*problem.generator, "the generator" + of_it);
    for (const Tool& validator : problem.validators) add(validator.source, "a validator" + of_it);
    if (problem.reference) add_solution(*problem.reference, "the reference" + of_it);
    for (const SampleSubmission& sample : problem.submissions) {
      add_solution(sample.file, "a sample submission" + of_it);
    }
    add_hidden_sets(problem);
  }

  void add_hidden_sets(const Problem& problem) {
    std::set<std::string> visible;
    std::vector<SecretFile> hidden;
    for (const TestSet& set : problem.sets) {
      const auto name = fmt::format("the hidden set {} of {}", set.name, problem.id);
      if (is_secret(set)) add(set.where.file, name);
      for (const Blob& file : build_files_of(set)) {
        const std::string essence = essence_of(file);
        if (given_.contains(essence)) continue;
        files_.push_back({set.where.file, "a file of " + name, SecretFile::Kind::source, essence});
      }
      for (const Case& item : set.cases) {
        for (const Blob& data : data_of(item)) {
          if (is_secret(set)) {
            hidden.push_back(
                {set.where.file, "data of " + name, SecretFile::Kind::data, essence_of(data)});
          } else {
            visible.insert(essence_of(data));
          }
        }
      }
    }
    for (SecretFile& data : hidden) {
      if (!visible.contains(data.essence) && !given_.contains(data.essence))
        files_.push_back(std::move(data));
    }
  }

  [[noreturn]] static void refuse(const CopiedFile& copy, const std::string& why,
                                  SecretFile::Kind kind = SecretFile::Kind::source) {
    std::string cause = "a checker or interactor needs this file";
    std::string fix = "move what the checker needs into a file of its own";
    if (copy.reason == Reason::statement) {
      cause = "this file is a statement";
      fix = "name another file as the statement";
    } else if (copy.reason == Reason::readable) {
      cause = "this file is `readable`";
      fix = "move it out of the `readable` folder, where every submission can read it";
    } else if (kind == SecretFile::Kind::part_of_solution) {
      fix += ", or list the shared file under `readable` in course.yaml if students may see it";
    }
    throw UserError{
        {copy.origin}, fmt::format("{}, so students would get it, and {}", cause, why), fix};
  }

  const Course& course_;
  std::set<std::string> given_;  // The essence of each file that visible cases give a program.
  std::vector<SecretFile> files_;
  std::vector<fs::path> closed_folders_;
};

}  // namespace

void check_no_secrets(const Course& course, const std::vector<CopiedFile>& copied,
                      const fs::path& bundle) {
  SecretFiles secrets{course};
  for (const CopiedFile& copy : copied) {
    if (copy.reason == Reason::readable) secrets.allow_reading(copy.origin);
  }
  std::set<Digest> checked;
  for (const CopiedFile& copy : copied) {
    secrets.check(copy);
    checked.insert(Blob::from_file(copy.origin).digest());
  }
  secrets.check_bundle(bundle, checked);
}

}  // namespace judge::author
