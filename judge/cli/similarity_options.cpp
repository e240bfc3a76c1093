#include "cli/similarity_options.hpp"

#include <filesystem>

#include "archive/archive.hpp"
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
      if (file.is_source()) options.base.emplace_back(file.parts.back(), file.content);
    }
  } else if (wanted.is_source(path.filename())) {
    options.base.emplace_back(path.filename(), Blob::from_file(path));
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
                                            const Selection& selection,
                                            const std::vector<Problem>& problems) const {
  similarity::Options options{.top = top_};
  for (const Problem& problem : problems) options.add_provided_files(problem);
  for (const std::string& path : base_) add_starter_code(options, path, course, toolchain);
  for (const std::string& path : past_) {
    const auto collection = selection.for_other_class(path).collect(course, toolchain, {});
    require_submissions(collection, "compare with in " + path);
    add_sources(options.past.emplace_back(gradebook::outline_of(collection, course, "")),
                collection, course);
  }
  return options;
}

std::vector<std::filesystem::path> SimilarityOptions::paths() const {
  std::vector<std::filesystem::path> all{base_.begin(), base_.end()};
  all.insert(all.end(), past_.begin(), past_.end());
  return all;
}

void add_sources(Report& outline, const intake::Collection& collection, const Course& course) {
  for (std::size_t index = 0; index < collection.submissions.size(); ++index) {
    const Submission& submission = collection.submissions[index];
    if (!submission.handed_in()) continue;
    outline.submissions[index].language = submission.language;
    grade::add_sources(outline.submissions[index], submission, course.encoding);
  }
}

}  // namespace judge::cli
