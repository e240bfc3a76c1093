#include "toolchain/compiler.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/files.hpp"
#include "support/text.hpp"
#include "toolchain/assets.hpp"
#include "toolchain/failure.hpp"
#include "toolchain/versions.hpp"

namespace judge::toolchain {
namespace {

// The output limit is for each file that the compiler writes. It is large because an array with one
// initialised element is stored whole.
constexpr Limits submission_compile_limits{std::chrono::seconds{15}, mebibytes(1024),
                                           mebibytes(512)};
constexpr Limits course_compile_limits{std::chrono::seconds{120}, mebibytes(2048), mebibytes(512)};
constexpr std::chrono::seconds longest_wait{5};
constexpr std::size_t longest_output = 32 << 10;
constexpr const char* temporary_name = ".tmp";

bool has_flag_starting(const Words& flags, const Words& starts) {
  return std::ranges::any_of(flags, [&](const auto& flag) {
    return std::ranges::any_of(starts, [&](const auto& start) { return flag.starts_with(start); });
  });
}

// Lets a program have more than 2 GB of global data.
Words large_data_flags() {
#ifdef __aarch64__
  return {"-mcmodel=large", "-fno-pie", "-no-pie"};
#else
  // The static C library still gets a link error for _end. That is ignored, because only its
  // dynamic loader uses the symbol.
  return {"-mcmodel=medium", "-Wl,--noinhibit-exec"};
#endif
}

// The linker's messages name a temporary object file. This puts the source's name there. Among
// several sources it is not known which that is, but the linker's next line says so.
std::string without_temporary_names(std::string log, const BuildInput& input) {
  const std::string start = std::string{temporary_name} + "/";
  const std::string name =
      input.root().empty() || input.sources.empty() ? input.main : "an object file";
  for (auto at = log.find(start); at != std::string::npos; at = log.find(start, at + name.size())) {
    log.replace(at, std::min(log.size(), log.find_first_of(":( \"\n", at)) - at, name);
  }
  return log;
}

// Removes what a run does not need from the compiler's folder.
void prepare_to_run(const fs::path& folder, const BuildInput& input, const Language& language) {
  fs::remove_all(folder / temporary_name);
  if (language.built_in && !mentions(language.run, "{source}")) {
    for (const auto& [name, content] : input.files) {
      if (!input.is_data(name)) fs::remove(folder / name);
    }
  }
  for (const auto& name : language.run_assets) write_file(folder / name, asset(name));
  make_executable(folder);
}

}  // namespace

std::string bounded_log(std::string_view log, std::size_t longest) {
  std::string text = replace_all(clip(log, longest), {"\0", 1}, "\\0");
  if (log.size() <= longest) return text;
  if (const auto end = text.rfind('\n'); end != std::string::npos) text.resize(end);
  return text + "\n[further messages left out]\n";
}

// UBSan's check of object sizes is off, because ASan finds the same and names the variable.
Words sanitizer_flags(BuildMode mode) {
  if (mode == BuildMode::memory_checked) {
    // The library's debug mode is left out, since it can make a fast algorithm a slow one.
    return {"-O0",
            "-g",
            "-w",
            "-fsanitize=address,bounds",
            "-fno-sanitize-recover=all",
            "-D_GLIBCXX_ASSERTIONS"};
  }

  return {"-O0",
          "-g",
          "-w",
          "-fsanitize=address,undefined",
          "-fno-sanitize=object-size",
          "-fno-sanitize-recover=all",
          "-D_GLIBCXX_DEBUG"};
}

std::string sanitized_start_text(BuildMode mode) {
  std::string text{mode == BuildMode::memory_checked ? asset("memory_check.c") : ""};
  return text.append(asset(sanitized_start));
}

void make_executable(const fs::path& folder) {
  for (const auto& entry : fs::recursive_directory_iterator{folder}) {
    if (!entry.is_symlink()) fs::permissions(entry.path(), static_cast<fs::perms>(0755));
  }
}

struct Compiler::Attempt {
  std::shared_ptr<const ScratchFolder> folder = std::make_shared<ScratchFolder>();
  sandbox::Outcome outcome{};
  Limits limits{};
  std::string log{};
};

bool Compiler::is_sanitized() const {
  return has_sanitizers(mode_) || installation_.language.asks_for_asan();
}

Digest Compiler::digest() const {
  Hasher hasher;
  hasher.add(installation_.digest).add(join(flags(), "\n"));
  if (!installation_.build_tools.empty()) hasher.add(asset("project_compiler.sh"));
  for (const auto& name : installation_.language.run_assets) hasher.add(asset(name));
  return hasher.add(is_sanitized() ? sanitized_start_text(mode_) : "").finish();
}

// A sanitized build needs a place for its flags, and cannot be linked statically.
Words Compiler::command() const {
  Words words = installation_.language.compile;
  if (!is_sanitized()) return words;
  std::erase(words, "-static");
  if (!mentions(words, "{flags}")) words.emplace_back("{flags}");
  return words;
}

Words Compiler::flags() const {
  const Language& language = installation_.language;
  Words flags = mentions(language.compile, "{flags}") ? language.flags : Words{};
  if (mode_ == BuildMode::quick) flags.insert(flags.end(), {"-O0", "-w"});
  if (is_sanitized()) {
    std::erase(flags, "-static");
    flags.emplace_back("-pthread");
  }
  if (has_sanitizers(mode_)) {
    const Words added = sanitizer_flags(mode_);
    flags.insert(flags.end(), added.begin(), added.end());
  }
  if (language.uses_gcc() && !language.own_compile_command) {
    // Stack clash protection touches each page of a large frame, so that a stack overflow is
    // measured as memory use and is not just a crash.
    flags.insert(flags.begin(), {"-fstack-clash-protection", "-fmax-errors=20", "-pipe"});
    const Words for_version = flags_for_version(language, installation_.version);
    flags.insert(flags.begin(), for_version.begin(), for_version.end());
  }
  return flags;
}

bool Compiler::takes_headers() const {
  const Language& language = installation_.language;
  return language.family == syntax::Family::cpp && !language.own_compile_command &&
         !has_flag_starting(language.flags, {"-I", "-i", "--include", "--imacros", "-Wp,", "@"});
}

Words Compiler::fast_linker_flags() const {
  const Language& language = installation_.language;
  if (!language.uses_gcc() || language.own_compile_command ||
      has_flag_starting(language.flags, {"-fuse-ld", "-Wl,", "-Xlinker", "-flto"}) ||
      !fs::exists("/usr/bin/ld.gold")) {
    return {};
  }
  Words flags{"-fuse-ld=gold", "-Wl,--build-id=none"};
  if (!is_sanitized()) flags.emplace_back("-s");
  return flags;
}

sandbox::Request Compiler::request(Words argv, const fs::path& folder) const {
  const Language& language = installation_.language;
  const std::string temporary = folder / temporary_name;
  fs::create_directory(temporary);
  const std::string own_folder = fs::path{argv.front()}.parent_path();
  // A fixed locale makes messages the same on every machine. In "C", GCC's are plain ASCII. Java
  // needs UTF-8 for the names of files.
  Words environment = environment_of(language, {{"LC_ALL", language.uses_gcc() ? "C" : "C.UTF-8"},
                                                {"PATH", "/usr/bin:/bin:" + own_folder},
                                                {"HOME", temporary},
                                                {"TMPDIR", temporary}});
  return {.role = sandbox::Role::compiler,
          .argv = std::move(argv),
          .environment = std::move(environment),
          .working_folder = folder,
          .readable = installation_.compiler_reads,
          // gold gives up unless it can list every folder on the library path.
          .listable = {"/lib", "/usr/lib"},
          .writable = folder,
          .limits = submission_compile_limits,
          .idle_limit = longest_wait};
}

Compiler::Attempt Compiler::attempt(const BuildInput& input, const Words& extra_flags,
                                    const Paths& extra_reads) const {
  const Language& language = installation_.language;
  Attempt attempt;
  const fs::path& folder = attempt.folder->path();
  input.files.write_to(folder);
  if (language.compile.empty()) return attempt;

  Words all_flags = flags();
  all_flags.insert(all_flags.end(), extra_flags.begin(), extra_flags.end());
  all_flags.insert(all_flags.end(), input.flags.begin(), input.flags.end());
  if (is_sanitized()) all_flags.push_back("-fdebug-prefix-map=" + folder.string() + "=.");
  if (input.is_object) {
    all_flags.emplace_back("-c");
  } else if (is_sanitized()) {
    write_file(folder / sanitized_start, sanitized_start_text(mode_));
    all_flags.insert(all_flags.end(), {"-Wl,--wrap=main", sanitized_start});
  }

  sandbox::Request job = request(fill_in(command(), {{"{flags}", all_flags},
                                                     {"{source}", input.all_sources()},
                                                     {"{program}", {program_name}},
                                                     {"{class}", {input.main_class}}}),
                                 folder);
  append(job.readable, extra_reads);
  if (input.from_course) job.origin = sandbox::Origin::course;
  // The time that the course's tests take to compile is not the student's doing.
  if (input.from_course || input.is_object) job.limits = course_compile_limits;
  attempt.limits = job.limits;
  attempt.outcome = runner_.run(job);
  attempt.log = attempt.outcome.output.slice(0, longest_output) + attempt.outcome.errors;
  attempt.log = without_temporary_names(without_folder(attempt.log, folder), input);
  return attempt;
}

Compiled Compiler::compile(const BuildInput& input, const Header* header) const {
  Compiled compiled = compile_as_written(input, header);
  if (compiled.folder) return compiled;
  const Words includes =
      includes_of_other_versions(installation_.language, input.all_code(), compiled.log);
  if (includes.empty()) return compiled;
  Compiled with_includes = result_of(input, attempt(input, includes));
  return with_includes.folder ? with_includes : compiled;
}

Compiled Compiler::compile_as_written(const BuildInput& input, const Header* header) const {
  // The fast flags strip the symbols, which an object file from -r is wanted for.
  Words speed_flags = std::ranges::count(input.flags, "-r") > 0 ? Words{} : fast_linker_flags();
  Paths reads;
  if (header != nullptr) {
    speed_flags.insert(speed_flags.end(), {"-include", header->file()});
    reads = {header->folder.path(), header->compiled};
  }
  if (!class_archive_.empty()) {
    // The JVM goes on without an archive that it cannot use, but would say so in the log.
    speed_flags = {"-J-XX:SharedArchiveFile=" + class_archive_.string(), "-J-Xlog:disable"};
    reads = {class_archive_};
  }
  if (!speed_flags.empty()) {
    Attempt fast = attempt(input, speed_flags, reads);
    // GCC names the header as the place where a standard header was included, not the student's
    // line.
    const bool names_header =
        header != nullptr && contains(fast.log, header->file().filename().string() + ":");
    // If one of these shortcuts could have caused a failure, compile again without them.
    if (!names_header && (fast.outcome.succeeded() ||
                          cause_of_failure(fast.outcome, fast.log, input) != Cause::unclear)) {
      return result_of(input, std::move(fast));
    }
  }
  Attempt plain = attempt(input);
  // Some programs link only if they are optimised, as when a C function is only `inline`.
  if (mode_ == BuildMode::memory_checked && contains(plain.log, "undefined reference")) {
    Words optimised{"-O2", "-fno-builtin", "-fno-omit-frame-pointer",
                    "-fno-optimize-sibling-calls"};
    if (installation_.language.uses_gcc()) optimised.emplace_back("-fno-allocation-dce");
    plain = attempt(input, optimised);
  }
  // Global arrays of several gigabytes should give MLE, not a link error.
  if (installation_.language.uses_gcc() && !plain.outcome.succeeded() &&
      contains(plain.log, "relocation truncated to fit")) {
    if (Attempt large = attempt(input, large_data_flags());
        large.outcome.succeeded() && !contains(large.log, "undefined reference")) {
      return result_of(input, std::move(large));
    }
  }
  return result_of(input, std::move(plain));
}

Compiled Compiler::result_of(const BuildInput& input, Attempt attempt) const {
  const Language& language = installation_.language;
  if (attempt.outcome.succeeded()) {
    const fs::path& folder = attempt.folder->path();
    prepare_to_run(folder, input, language);
    if (language.run.front() == "{program}" && !fs::is_regular_file(folder / program_name)) {
      throw JudgeError{fmt::format("the compile command of {} made no {{program}}", language.name)};
    }
    if (language.family == syntax::Family::java && !language.own_compile_command &&
        (!fs::exists(folder / program_name) || fs::is_empty(folder / program_name))) {
      return {.log = input.main.string() + ": error: there is no class in this file\n"};
    }
    return {.folder = std::move(attempt.folder),
            .log = bounded_log(attempt.log),
            .whole_log = attempt.log};
  }
  const Cause cause = cause_of_failure(attempt.outcome, attempt.log, input);
  if (cause == Cause::machine) {
    throw JudgeError{fmt::format("the {} compiler failed for a reason outside the program: {}",
                                 language.name,
                                 describe_machine_failure(attempt.outcome, attempt.log))};
  }
  if (cause == Cause::unclear) check_with_sample();
  return {
      .log =
          bounded_log(attempt.log) + note_on_ending(attempt.outcome, attempt.log, attempt.limits),
      .cacheable = cause == Cause::source && attempt.outcome.ending == sandbox::Ending::exited &&
                   !contains(attempt.log, "No such file"),
      .whole_log = attempt.log};
}

BuildInput Compiler::sample_input() const {
  const Language& language = installation_.language;
  return build_input_of(
      {.file_name = "sample", .files = {"sample", Blob::from_text(language.sample)}}, language, {});
}

// Throws JudgeError if the compiler also rejects a correct program. A bad flag or a missing library
// must not give a whole class a compile error.
void Compiler::check_with_sample() const {
  const Language& language = installation_.language;
  if (language.sample.empty()) return;
  const Attempt control = attempt(sample_input());
  if (control.outcome.succeeded()) return;
  throw JudgeError{
      fmt::format("the {} compiler {} even on a correct program; check the package {} and the "
                  "course's flags: {}",
                  language.name, sandbox::describe(control.outcome), language.package,
                  trim(clip(control.log, 600)))};
}

bool Compiler::takes_class_archive() const {
  const Language& language = installation_.language;
  return language.family == syntax::Family::java && !language.own_compile_command &&
         !has_flag_starting(language.flags, {"-J"});
}

Blob Compiler::make_class_archive() const {
  const Attempt made = attempt(sample_input(), {"-J-XX:ArchiveClassesAtExit=javac.jsa"});
  const fs::path file = made.folder->path() / "javac.jsa";
  return made.outcome.succeeded() && fs::exists(file) ? Blob::copy_of(file) : Blob{};
}

Compiler Compiler::with_class_archive(fs::path file) const {
  Compiler copy = *this;
  copy.class_archive_ = std::move(file);
  return copy;
}

bool Compiler::precompile(const Header& header, const fs::path& target) const {
  const Words argv{installation_.language.compile.front(),
                   "{flags}",
                   "-c",
                   "-x",
                   "c++-header",
                   header.file(),
                   "-o",
                   target};
  return runner_.run(request(fill_in(argv, {{"{flags}", flags()}}), header.folder.path()))
      .succeeded();
}

}  // namespace judge::toolchain
