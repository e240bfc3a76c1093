#include "toolchain/toolchain.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <utility>

#include "support/encoding.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "toolchain/build_cache.hpp"
#include "toolchain/class_archive.hpp"
#include "toolchain/code_build.hpp"
#include "toolchain/compiler.hpp"
#include "toolchain/dependencies.hpp"
#include "toolchain/environment_digest.hpp"
#include "toolchain/gtest_build.hpp"
#include "toolchain/headers.hpp"
#include "toolchain/installation.hpp"
#include "toolchain/project_build.hpp"
#include "toolchain/project_files.hpp"
#include "toolchain/project_tools.hpp"
#include "toolchain/source_file.hpp"
#include "toolchain/source_folder.hpp"
#include "toolchain/unit_input.hpp"

namespace judge::toolchain {
namespace {

Paths secrets_of(const Course& course) {
  Paths secrets{course.folder, Cache::default_folder(), scratch_root()};
  append(secrets, course.private_paths);
  if (const auto home = environment_variable("HOME")) secrets.emplace_back(*home);
  return secrets;
}

// Returns `wanted` if the language can be built that way, and otherwise BuildMode::judged.
BuildMode mode_for(const Language& language, BuildMode wanted) {
  const bool available = has_sanitizers(wanted)
                             ? language.has_sanitizers()
                             : language.uses_gcc() && mentions(language.compile, "{flags}");
  return available ? wanted : BuildMode::judged;
}

// The language in which the unit tests of a program are written.
std::string language_of_tests(const Language& language) {
  return language.family == syntax::Family::c ? "cpp" : language.id;
}

Digest program_key(const Compiler& compiler, const BuildInput& input) {
  return key_of("program", compiler.digest(), input.digest());
}

Build build_of(Compiled compiled, const Installation& installation, BuildMode mode,
               const BuildInput& input) {
  Build build{.log = input.own_names.put_in(compiled.log, scratch_root())};
  for (const auto& [piece, log] : compiled.rejected_code) {
    build.rejected_code[piece] = input.own_names.put_in(log, scratch_root());
  }
  if (compiled.folder) {
    build.program =
        std::make_shared<Program>(std::move(compiled.folder), installation, mode, input);
  }
  return build;
}

}  // namespace

struct Toolchain::State {
  // What is remembered from one call of start_batch() to the next.
  struct Batch {
    Batch(Cache& in_cache, std::vector<Source> sources, BuildMode of_sources)
        : headers{in_cache}, unplanned{std::move(sources)}, mode{of_sources} {}

    PrecompiledHeaders headers;
    std::mutex mutex;
    std::vector<Source> unplanned;  // Its sources, until headers have been planned for them.
    BuildMode mode;
  };

  State(Course for_course, Cache& in_cache)
      : course{std::move(for_course)},
        cache{in_cache},
        languages{languages_of(course)},
        installations{cache, secrets_of(course)},
        builds{cache},
        class_archives{cache} {}

  Installation installation_for(sandbox::Runner& runner, const Source& source,
                                const Language& language) {
    return installations.of(runner, is_project(source) ? for_projects(language) : language);
  }

  // Planning waits for the first compilation, so that a fully cached run does not pay for it.
  void plan_headers(Batch& current, const Compiler& compiler, const Language& cpp) const {
    const std::scoped_lock lock{current.mutex};
    std::vector<Includes> coming;
    for (const auto& source : std::exchange(current.unplanned, {})) {
      try {
        if (source.language != cpp.id || is_project(source) || refusal_of(source)) continue;
        const BuildInput input = build_input_of(source, cpp, course);
        if (current.mode == BuildMode::quick || !builds.has(program_key(compiler, input))) {
          coming.push_back(leading_includes(input));
        }
      } catch (const JudgeError&) {
        continue;  // A file that cannot be read must fail only its own build.
      } catch (const UserError&) {
        continue;
      }
    }
    if (!coming.empty()) current.headers.plan(compiler, coming, current.mode);
  }

  std::shared_ptr<Batch> current_batch() {
    const std::scoped_lock lock{batch_mutex};
    return batch;
  }

  // Returns the precompiled header to compile `input` with, or null.
  std::shared_ptr<const Header> header_for(const Compiler& compiler, const Language& cpp,
                                           BuildMode mode, const BuildInput& input) {
    if (!compiler.takes_headers()) return nullptr;
    const auto current = current_batch();
    if (mode == current->mode) plan_headers(*current, compiler, cpp);
    if (single_sources && mode == current->mode && !input.from_course) {
      current->headers.plan_from_recent(compiler, leading_includes(input));
    }
    return current->headers.choose(compiler, input);
  }

  Build build_with_unit_tests(sandbox::Runner& runner, const Source& source,
                              const Language& language, const Language& of_tests, BuildMode mode,
                              CachedErrors cached_errors) {
    const Installation for_tests = installations.of(runner, of_tests);
    const InstalledFramework framework = find_framework(for_tests);
    const Installation own = with_framework(installations.of(runner, language), framework);
    const Compiler compiler{runner, own, mode};
    const BuildInput input = unit_input_of(source, language, course);
    const Digest key = key_of(program_key(compiler, input), source.unit_file);
    Compiled compiled = builds.obtain(key, cached_errors, [&] {
      if (!is_c_or_cpp(language.family)) {
        return class_archives.speed_up(compiler).compile(input, nullptr);
      }
      const auto current = current_batch();
      const GoogleTestBuild steps{
          runner, builds, current->headers, own, with_framework(for_tests, framework), mode};
      return steps.compile(input, source.unit_file, cached_errors);
    });
    return build_of(std::move(compiled), own, mode, input);
  }

  Course course;
  Cache& cache;
  std::vector<Language> languages;
  Installations installations;
  BuildCache builds;
  ClassArchives class_archives;
  std::mutex batch_mutex;
  std::shared_ptr<Batch> batch;  // Shared, since builds of an earlier batch may still be running.
  std::atomic<bool> single_sources = false;
  int single_sources_in_batch = 0;
};

Toolchain::Toolchain(const Course& course, Cache& cache)
    : state_{std::make_unique<State>(course, cache)} {
  start_batch({});
}

Toolchain::~Toolchain() = default;

Words Toolchain::language_ids() const {
  Words ids;
  for (const auto& known : state_->languages) ids.push_back(known.id);
  return ids;
}

std::vector<std::string> Toolchain::language_ids(const Problem& problem) const {
  return problem.languages.empty() ? language_ids() : problem.languages;
}

const Language& Toolchain::language(const std::string& id) const {
  const auto found = std::ranges::find(state_->languages, id, &Language::id);
  if (found != state_->languages.end()) return *found;
  throw UserError{fmt::format("unknown language \"{}\"", id),
                  "use one of " + join(language_ids(), ", ")};
}

SourceText Toolchain::text_of(const Source& source) const {
  return decode_source(source.entry_file(), language(source.language).family,
                       state_->course.encoding);
}

std::vector<Diagnostic> Toolchain::encoding_warnings(const Source& source) const {
  std::vector<Diagnostic> warnings;
  if (refusal_of(source)) return warnings;
  for (const auto& [name, file] :
       files_with_dependencies(source, language(source.language), state_->course)) {
    if (file.guessed_encoding.empty()) continue;
    warnings.push_back(encoding_warning((source.folder.value_or("") / name).lexically_normal(),
                                        file.guessed_encoding, "its string literals and names"));
  }
  return warnings;
}

std::optional<std::string> Toolchain::language_of(const std::string& file_name,
                                                  const Words& allowed) const {
  std::optional<std::string> first;
  for (const auto& language : state_->languages) {
    if (!language.has_extension_of(file_name)) continue;
    if (std::ranges::count(allowed, language.id) > 0) return language.id;
    if (!first) first = language.id;
  }
  return first;
}

Limits Toolchain::limits_for(const std::string& language, const Problem& problem) const {
  const Allowance& allowance = this->language(language).allowance;
  Limits limits = problem.limits;
  limits.time =
      std::chrono::round<Duration>(limits.time * allowance.time_factor) + allowance.extra_time;
  limits.memory.count = static_cast<std::uint64_t>(static_cast<double>(limits.memory.count) *
                                                   allowance.memory_factor) +
                        allowance.extra_memory.count;
  if (const auto own = problem.language_limits.find(language);
      own != problem.language_limits.end()) {
    limits.time = own->second.time.value_or(limits.time);
    limits.memory = own->second.memory.value_or(limits.memory);
    limits.output = own->second.output.value_or(limits.output);
  }
  return limits;
}

Limits Toolchain::limits_after_timeouts(const std::string& language, const Problem& problem) const {
  Limits limits = limits_for(language, problem);
  if (!problem.after_timeouts) return limits;
  const Allowance& allowance = this->language(language).allowance;
  const auto time =
      std::chrono::round<Duration>(problem.after_timeouts->time * allowance.time_factor) +
      allowance.start_time;
  if (time >= limits.time) return limits;
  limits.time = time;
  // The time for which an interactor sleeps is not the submission's doing.
  if (!problem.comparison.interactor) limits.extra_idle = {};
  return limits;
}

Source Toolchain::course_source(const fs::path& file) const {
  if (fs::is_directory(file)) return source_of_folder(file, *this);
  const std::string name = file.filename().string();
  // A header alone does not say whether it is C or C++. A problem that takes one does.
  const auto language = is_header(name) ? language_of(name).value_or("cpp") : language_of(name);
  if (!language) {
    Words extensions;
    for (const auto& known : state_->languages) {
      if (std::ranges::count(extensions, known.extensions.front()) == 0) {
        extensions.push_back(known.extensions.front());
      }
    }
    throw UserError{
        {file},
        "no language has this file's extension",
        fmt::format("use one of {}, or add a language in course.yaml", join(extensions, " "))};
  }
  return {name,
          *language,
          {name, Blob::copy_of(file)},
          fs::absolute(file).lexically_normal().parent_path()};
}

Source Toolchain::sample(const std::string& language) const {
  const Language& found = this->language(language);
  const std::string name = "sample" + found.extensions.front();
  return {name, language, {name, Blob::from_text(found.sample)}};
}

std::string Toolchain::version(sandbox::Runner& runner, const std::string& language) {
  return state_->installations.of(runner, this->language(language)).version;
}

InstalledFramework Toolchain::framework(sandbox::Runner& runner, const std::string& language) {
  const Language& of_tests = this->language(language_of_tests(this->language(language)));
  return find_framework(state_->installations.of(runner, of_tests));
}

Digest Toolchain::key(sandbox::Runner& runner, const Source& source) {
  const Language& language = this->language(source.language);
  if (const auto refusal = refusal_of(source)) return key_of("refusal", *refusal);
  const Installation installation = state_->installation_for(runner, source, language);
  const Compiler compiler{runner, installation, BuildMode::judged};
  // Only a build knows whether the entry file matters, since a set may bring a driver.
  Source any_entry = source;
  any_entry.possible_entries.clear();
  const BuildInput input = build_input_of(any_entry, language, state_->course);
  // The files' own names are in the key because cached messages contain them, and a student must
  // not be shown another student's file name.
  Hasher hasher;
  for (const auto& [copy, own] : input.own_names.renamed) hasher.add(own);
  return hasher.add(program_key(compiler, input)).finish();
}

Build Toolchain::build(sandbox::Runner& runner, const Source& source, BuildMode mode,
                       CachedErrors cached_errors) {
  const Language& language = this->language(source.language);
  if (auto refusal = refusal_of(source)) return {.refusal = std::move(*refusal)};
  mode = mode_for(language, mode);
  if (!source.unit_file.empty()) {
    return state_->build_with_unit_tests(
        runner, source, language, this->language(language_of_tests(language)), mode, cached_errors);
  }
  const Installation installation = state_->installation_for(runner, source, language);
  const Compiler compiler{runner, installation, mode};
  const BuildInput own = build_input_of(source, language, state_->course);
  std::optional<CodeBuild> with_code;
  const BuildInput& input = source.code ? with_code.emplace(source, language, own).input() : own;

  Compiled compiled = state_->builds.obtain(program_key(compiler, input), cached_errors, [&] {
    if (input.build) return build_project(runner, compiler, installation, mode, input);
    const auto header = state_->header_for(compiler, language, mode, own);
    const Compiler quick = state_->class_archives.speed_up(compiler);
    if (!with_code) return quick.compile(input, header.get());
    return with_code->compile(
        [&](const BuildInput& some) { return quick.compile_as_written(some, header.get()); });
  });
  return build_of(std::move(compiled), installation, mode, input);
}

Digest Toolchain::files_digest(const Source& source) const {
  if (const auto refusal = refusal_of(source)) return digest_of(*refusal);
  Hasher hasher;
  for (const auto& [name, file] :
       files_with_dependencies(source, language(source.language), state_->course)) {
    hasher.add(name.native()).add(file.text);
  }
  for (const auto& [name, content] : data_files(source, language(source.language))) {
    hasher.add(name).add(content.digest());
  }
  return hasher.finish();
}

Digest Toolchain::environment_digest() {
  return toolchain::environment_digest(state_->course, state_->languages,
                                       secrets_of(state_->course), state_->cache);
}

void Toolchain::start_batch(const std::vector<Source>& sources, BuildMode mode) {
  // A batch keeps its headers on disk, outside the cache's limit, so none may last for ever.
  constexpr int most_single_sources = 500;
  const std::scoped_lock lock{state_->batch_mutex};
  if (state_->single_sources && ++state_->single_sources_in_batch % most_single_sources != 0)
    return;
  state_->batch = std::make_shared<State::Batch>(state_->cache, sources, mode);
}

void Toolchain::expect_single_sources() { state_->single_sources = true; }

}  // namespace judge::toolchain
