#include "toolchain/toolchain.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/files.hpp"
#include "support/text.hpp"
#include "toolchain/compiler.hpp"
#include "toolchain/headers.hpp"
#include "toolchain/installation.hpp"
#include "toolchain/program.hpp"
#include "toolchain/source_file.hpp"
#include "toolchain/store.hpp"

namespace judge::toolchain {
namespace {

Paths secrets_of(const Course& course) {
  Paths secrets{course.folder, Cache::default_folder(), scratch_root()};
  if (const auto home = environment_variable("HOME")) secrets.emplace_back(*home);
  return secrets;
}

// Only C and C++ have flavours, and only while the flags reach their compiler.
Flavour flavour_for(const Language& language, Flavour wanted) {
  return language.is_c_family() && mentions(language.compile, "{flags}") ? wanted : Flavour::judged;
}

Digest program_key(const Compiler& compiler, const Unit& unit) {
  return key_of("program", compiler.digest(), unit.digest());
}

}  // namespace

struct Toolchain::State {
  State(const Course& course, Cache& cache)
      : course_folder{course.folder},
        languages{languages_of(course)},
        installations{cache, secrets_of(course)},
        store{cache},
        headers{cache} {}

  [[nodiscard]] const Language& language(const std::string& id) const {
    const auto found = std::ranges::find(languages, id, &Language::id);
    if (found != languages.end()) return *found;
    throw UserError{fmt::format("unknown language \"{}\"", id), "use one of " + join(ids(), ", ")};
  }

  [[nodiscard]] Words ids() const {
    Words ids;
    for (const auto& known : languages) ids.push_back(known.id);
    return ids;
  }

  // The header to compile `unit` with, if any.
  std::shared_ptr<const Header> header_for(const Compiler& compiler, const Language& cpp,
                                           Flavour flavour, const Unit& unit) {
    if (!compiler.takes_headers()) return nullptr;
    {
      // Not done in anticipate(), so that a run which compiles nothing reads no source for it.
      const std::scoped_lock lock{mutex};
      std::vector<Includes> coming;
      for (const auto& source : std::exchange(anticipated[flavour], {})) {
        if (source.language != cpp.id || refusal_of(source)) continue;
        const Unit other = unit_of(source, cpp, course_folder);
        if (flavour == Flavour::quick || !store.has(program_key(compiler, other))) {
          coming.push_back(leading_includes(other.text()));
        }
      }
      if (!coming.empty()) headers.plan(compiler, coming, flavour);
    }
    return headers.choose(compiler, unit);
  }

  fs::path course_folder;
  std::vector<Language> languages;
  Installations installations;
  Store store;
  Headers headers;
  std::mutex mutex;
  std::map<Flavour, std::vector<Source>> anticipated;
};

Toolchain::Toolchain(const Course& course, Cache& cache)
    : state_{std::make_unique<State>(course, cache)} {}

Toolchain::~Toolchain() = default;

Words Toolchain::language_ids() const { return state_->ids(); }

std::string Toolchain::language_name(const std::string& language) const {
  return state_->language(language).name;
}

std::string Toolchain::package_of(const std::string& language) const {
  return state_->language(language).package;
}

std::optional<std::string> Toolchain::language_of(const std::string& file_name,
                                                  const Words& allowed) const {
  const std::string extension = ascii_lower(fs::path{file_name}.extension().string());
  std::optional<std::string> first;
  for (const auto& language : state_->languages) {
    if (std::ranges::count(language.extensions, extension) == 0) continue;
    if (std::ranges::count(allowed, language.id) > 0) return language.id;
    if (!first) first = language.id;
  }
  return first;
}

Limits Toolchain::limits_for(const std::string& language, const Problem& problem) const {
  const Allowance& allowance = state_->language(language).allowance;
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

Source Toolchain::course_source(const fs::path& file) const {
  const std::string name = file.filename().string();
  const auto language = language_of(name);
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
  return {name, *language, Blob::from_file(file),
          fs::absolute(file).lexically_normal().parent_path()};
}

Source Toolchain::sample(const std::string& language) const {
  const Language& found = state_->language(language);
  return {"sample" + found.extensions.front(), language, Blob::from_text(found.sample)};
}

std::string Toolchain::version(sandbox::Runner& runner, const std::string& language) {
  return state_->installations.of(runner, state_->language(language)).version;
}

Digest Toolchain::key(sandbox::Runner& runner, const Source& source, Flavour flavour) {
  const Language& language = state_->language(source.language);
  if (const auto refusal = refusal_of(source)) return key_of("refusal", *refusal);
  const Compiler compiler{runner, state_->installations.of(runner, language),
                          flavour_for(language, flavour)};
  // The name counts, since messages hold it, and one student must not be shown another's.
  return key_of(program_key(compiler, unit_of(source, language, state_->course_folder)),
                source.file_name);
}

Build Toolchain::build(sandbox::Runner& runner, const Source& source, Flavour flavour) {
  const Language& language = state_->language(source.language);
  if (auto refusal = refusal_of(source)) return {.refusal = std::move(*refusal)};
  flavour = flavour_for(language, flavour);
  const Installation& installation = state_->installations.of(runner, language);
  const Compiler compiler{runner, installation, flavour};
  const Unit unit = unit_of(source, language, state_->course_folder);

  Compiled compiled = state_->store.obtain(program_key(compiler, unit), [&] {
    return compiler.compile(unit, state_->header_for(compiler, language, flavour, unit).get());
  });
  Build build{.log = with_own_name(compiled.log, scratch_root(), unit.main, source.file_name)};
  if (compiled.folder) {
    build.program =
        make_program(std::move(compiled.folder), installation, flavour, unit, source.file_name);
  }
  return build;
}

void Toolchain::anticipate(const std::vector<Source>& sources, Flavour flavour) {
  const std::scoped_lock lock{state_->mutex};
  state_->anticipated[flavour] = sources;
}

}  // namespace judge::toolchain
