#include "cli/similarity_options.hpp"

#include <algorithm>
#include <filesystem>
#include <set>
#include <utility>

#include "archive/archive.hpp"
#include "cli/terminal.hpp"
#include "grade/submission.hpp"
#include "gradebook/outline.hpp"
#include "intake/walk.hpp"
#include "similarity/programs.hpp"

namespace judge::cli {
namespace {

void add_starter_code(similarity::Options& options, const std::filesystem::path& path,
                      const Course& course, const toolchain::Toolchain& toolchain) {
  const intake::Options wanted{.encoding = course.encoding,
                               .is_source =
                                   [&](const std::string& name) {
                                     return similarity::family_of(name, toolchain).has_value();
                                   },
                               .describe = toolchain::describe_file};
  const std::size_t before = options.base.size();
  std::error_code error;
  if (!std::filesystem::exists(path, error)) {
    throw UserError{{path}, "there is no such file or folder", "check the path after --base"};
  }
  if (std::filesystem::is_directory(path) || archive::is_archive_name(path.filename().string())) {
    archive::NameDecoder names{course.encoding};
    for (const intake::FoundFile& file : intake::find_files(path, wanted, names)) {
      if (file.is_source()) options.base.emplace_back(file.path, file.content);
    }
  } else if (wanted.is_source(path.filename())) {
    options.base.emplace_back(path, Blob::from_file(path));
  }
  if (options.base.size() > before) return;
  throw UserError{{path},
                  "this holds no source code",
                  "give --base the starter code: a source file, a folder or an archive"};
}

}  // namespace

void SimilarityOptions::add_to(CLI::App& command, CLI::Option* flag) {
  for (CLI::Option* option : {
           command
               .add_option("--base", base_,
                           "Starter code, which counts for nothing; may be repeated")
               ->type_name("PATH"),
           command.add_option("--past", past_, "An earlier class to compare with; may be repeated")
               ->type_name("PATH"),
           command.add_option("--top", top_, "List only the N most similar pairs, or with 0 all")
               ->check(CLI::Range(0, 1'000'000'000).description(""))
               ->type_name("N"),
       }) {
    option->allow_extra_args(false)->group("Similarity");
    if (flag != nullptr) option->needs(flag);
  }
}

similarity::Options SimilarityOptions::read(const Course& course,
                                            const toolchain::Toolchain& toolchain,
                                            const Selection& selection, const RunPlan& plan) const {
  similarity::Options options{.top = top_};
  for (const Problem& problem : plan.problems) options.add_provided_files(problem);
  for (const std::string& path : base_) add_starter_code(options, path, course, toolchain);
  if (past_.empty()) return options;

  // A file that counted twice would look common, and would match itself.
  std::set<std::pair<std::string, std::filesystem::path>> seen;
  const auto is_repeated = [&](const Submission& one) {
    std::error_code ignored;
    return !seen.emplace(one.problem, std::filesystem::weakly_canonical(one.path, ignored)).second;
  };
  std::ranges::for_each(plan.collection.submissions, is_repeated);
  for (const std::string& path : past_) {
    auto collection = selection.for_other_class(path).collect(course, toolchain, {});
    require_submissions(collection, "compare with in " + path);
    std::erase_if(collection.submissions, is_repeated);
    options.past.push_back(gradebook::outline_of(collection, course, ""));
    add_sources(options.past.back(), collection, course);
  }
  return options;
}

std::vector<std::filesystem::path> files_in(const similarity::Options& options) {
  std::vector<std::filesystem::path> paths;
  paths.reserve(options.base.size());
  for (const auto& [path, content] : options.base) paths.emplace_back(path);
  for (const Report& one_class : options.past) {
    for (const SubmissionResult& result : one_class.submissions) {
      for (const HandedInFile& file : result.files) paths.emplace_back(file.path);
    }
  }
  return paths;
}

void add_sources(Report& outline, const intake::Collection& collection, const Course& course) {
  std::vector<Diagnostic> warnings;
  for (std::size_t index = 0; index < collection.submissions.size(); ++index) {
    const Submission& submission = collection.submissions[index];
    if (!submission.handed_in()) continue;
    SubmissionResult& result = outline.submissions[index];
    result.language = submission.language;
    grade::add_sources(result, submission, course.encoding);
    if (result.source.empty()) {
      warnings.push_back({{result.path}, "this is not compared: it is empty, or has a NUL byte"});
    }
    for (const HandedInFile& file : result.files) {
      if (submission.files.at(file.name).size() <= grade::longest_source_kept) continue;
      warnings.push_back({{file.path}, "this is over 128 KB, so not all of it is compared"});
    }
  }
  print_warnings(warnings);
}

}  // namespace judge::cli
