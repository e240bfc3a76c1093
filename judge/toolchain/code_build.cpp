#include "toolchain/code_build.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "support/files.hpp"
#include "support/text.hpp"
#include "toolchain/versions.hpp"

namespace judge::toolchain {
namespace {

constexpr std::size_t longest_piece_log = 4 << 10;

void check_commands(const Language& language) {
  const auto need = [&](const Words& command, std::string_view which,
                        std::string_view placeholder) {
    if (mentions(command, placeholder)) return;
    throw UserError{fmt::format("`code` cases need {} in the {} command of language \"{}\"",
                                placeholder, which, language.id),
                    "add it in course.yaml"};
  };
  if (is_c_or_cpp(language.family)) need(language.compile, "compile", "{flags}");
  if (language.family == syntax::Family::java) need(language.run, "run", "{class}");
  if (language.family == syntax::Family::python) need(language.run, "run", "{source}");
}

std::unique_ptr<CodeDriver> code_driver_for(const Source& source, const Language& language,
                                            const BuildInput& input) {
  check_commands(language);
  FileSet::Files files;
  for (const auto& [name, content] : input.files) {
    if (!input.is_data(name)) files.emplace(name, content);
  }
  Words sources = input.all_sources();
  std::stable_partition(sources.begin(), sources.end(),
                        [&](const auto& name) { return name == input.entry; });
  CodeInput code{language.family, FileSet{std::move(files)}, std::move(sources), source.file_name,
                 source.code.value_or(Words{})};
  for (const auto& [name, content] : source.provided) {
    if (language.has_extension_of(name) && !contains(name, "/"))
      code.provided.push_back(input.root() / name);
  }
  if (is_c_or_cpp(language.family)) return c_code_driver(std::move(code));
  if (language.family == syntax::Family::java) return java_code_driver(std::move(code));
  if (language.family == syntax::Family::python) return python_code_driver(std::move(code));
  throw UserError{fmt::format("`code` cases cannot be run in {}", language.name),
                  "use C, C++, Java or Python"};
}

BuildInput with_additions(BuildInput input, const CodeAdditions& added) {
  input.files = input.files.with(added.files);
  input.sources.insert(input.sources.end(), added.sources.begin(), added.sources.end());
  input.flags.insert(input.flags.end(), added.flags.begin(), added.flags.end());
  return input;
}

}  // namespace

CodeBuild::CodeBuild(const Source& source, const Language& language, BuildInput submission)
    : language_{language},
      submission_{std::move(submission)},
      driver_{code_driver_for(source, language, submission_)},
      rejected_{driver_->refusals()} {
  for (std::size_t piece = 0; piece < source.code.value_or(Words{}).size(); ++piece) {
    if (!rejected_.contains(piece)) pending_.insert(piece);
  }
  const CodeAdditions added = driver_->additions(pending_);
  input_ = with_additions(submission_, added);
  for (const auto& [piece, reason] : rejected_) {
    input_.files = input_.files.with({piece_name(piece), Blob::from_text(reason)});
  }
  if (!added.main_class.empty()) input_.main_class = added.main_class;
  if (!added.script.empty()) input_.main = added.script;
}

Compiled CodeBuild::compile_with(const CodeAdditions& additions) const {
  return compile_once_(with_additions(submission_, additions));
}

// As Compiler::compile() does, but the headers that it needed are kept for the later compilations.
Compiled CodeBuild::compile_alone() {
  Compiled alone = compile_with(driver_->additions({}));
  const Words includes = includes_of_other_versions(language_, submission_.all_code(), alone.log);
  if (alone.folder || includes.empty()) return alone;
  submission_.flags.insert(submission_.flags.end(), includes.begin(), includes.end());
  Compiled with_includes = compile_with(driver_->additions({}));
  return with_includes.folder ? with_includes : alone;
}

// The last resort, for an error that names no piece. `pieces` are known to fail together.
void CodeBuild::find_by_halves(const PieceSet& pieces, PieceMessages& failing) const {
  const auto middle = std::next(pieces.begin(), std::ssize(pieces) / 2);
  for (const PieceSet& half : {PieceSet{pieces.begin(), middle}, PieceSet{middle, pieces.end()}}) {
    if (half.empty()) continue;
    const Compiled compiled = compile_with(driver_->additions(half));
    if (compiled.folder) continue;
    if (half.size() > 1) {
      find_by_halves(half, failing);
    } else {
      failing[*half.begin()] = compiled.log;
    }
  }
}

Compiled CodeBuild::compile(Compile compile_once) {
  compile_once_ = std::move(compile_once);
  const TryCompiling trial = [&](const CodeAdditions& additions) {
    const Compiled compiled = compile_with(additions);
    return CodeTrial{compiled.folder != nullptr, compiled.whole_log,
                     compiled.folder ? read_file(compiled.folder->path() / program_name) : ""};
  };
  bool compiles_alone = false;
  bool cacheable = true;
  Compiled compiled;
  while (!pending_.empty()) {
    compiled = compile_with(driver_->additions(pending_));
    if (compiled.folder) break;
    CodeErrors errors = driver_->errors_in(compiled.whole_log, pending_, trial);
    if ((errors.elsewhere || errors.by_piece.empty()) && !std::exchange(compiles_alone, true)) {
      const Words flags = submission_.flags;
      if (Compiled alone = compile_alone(); !alone.folder) return alone;
      if (driver_->adapt(pending_, trial) || flags != submission_.flags) continue;
    }
    if (errors.by_piece.empty()) {
      find_by_halves(pending_, errors.by_piece);
      cacheable = false;  // The compiler may have run out of time.
    }
    if (errors.by_piece.empty()) {
      throw JudgeError{"each `code` case compiles, but not all together: " +
                       std::string{trim(clip(compiled.log, 600))}};
    }
    for (auto& [piece, log] : errors.by_piece) {
      if (!errors.from_linker && driver_->try_another_way(piece)) continue;
      pending_.erase(piece);
      rejected_[piece] = std::move(log);
    }
  }
  if (pending_.empty()) {
    compiled = compile_alone();
    if (!compiled.folder) return compiled;
  } else {
    compiled.log = bounded_log(driver_->warnings_in(compiled.whole_log, pending_));
  }
  for (const auto& [piece, log] : rejected_) {
    compiled.rejected_code[piece] = bounded_log(without_piece_names(log), longest_piece_log);
  }
  compiled.cacheable = cacheable;
  return compiled;
}

}  // namespace judge::toolchain
