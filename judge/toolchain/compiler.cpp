#include "toolchain/compiler.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/files.hpp"
#include "support/text.hpp"
#include "toolchain/assets.hpp"
#include "toolchain/failure.hpp"

namespace judge::toolchain {
namespace {

// The output limit bounds each file: an array with one initialised element is stored whole.
constexpr Limits submission_compile_limits{std::chrono::seconds{15}, mebibytes(1024),
                                           mebibytes(512)};
constexpr Limits course_compile_limits{std::chrono::seconds{120}, mebibytes(2048), mebibytes(512)};
constexpr std::chrono::seconds longest_wait{5};
constexpr std::size_t longest_log = 16 << 10;
constexpr const char* temporary_name = ".tmp";
constexpr const char* sanitized_start = "sanitized_start.c";

bool has_flag_starting(const Words& flags, const Words& starts) {
  return std::ranges::any_of(flags, [&](const auto& flag) {
    return std::ranges::any_of(starts, [&](const auto& start) { return flag.starts_with(start); });
  });
}

Words far_data_flags() {
#ifdef __aarch64__
  return {"-mcmodel=large", "-fno-pie", "-no-pie"};
#else
  // The static C library still cannot reach _end, which only its dynamic loader uses.
  return {"-mcmodel=medium", "-Wl,--noinhibit-exec"};
#endif
}

std::string bounded_log(std::string_view log) {
  std::string text = replace_all(clip(log, longest_log), {"\0", 1}, "\\0");
  if (log.size() <= longest_log) return text;
  if (const auto end = text.rfind('\n'); end != std::string::npos) text.resize(end);
  return text + "\n[further messages left out]\n";
}

// The linker calls the program by the name of a temporary object file.
std::string without_temporary_names(std::string log, const Unit& unit) {
  const std::string start = std::string{temporary_name} + "/";
  for (auto at = log.find(start); at != std::string::npos; at = log.find(start, at + 1)) {
    log.replace(at, std::min(log.size(), log.find_first_of(":( \"\n", at)) - at,
                unit.main.string());
  }
  return log;
}

// Leaves what a run needs, and makes it executable, which the compiler itself may not do.
void keep_products(const fs::path& folder, const Unit& unit, const Language& language) {
  fs::remove_all(folder / temporary_name);
  if (language.family != Family::other && !mentions(language.run, "{source}")) {
    for (const auto& [name, text] : unit.files) fs::remove(folder / name);
  }
  // Takes the place of the distribution's, which may start a crash reporter.
  if (language.family == Family::python) write_file(folder / "sitecustomize.py", "");
  for (const auto& entry : fs::recursive_directory_iterator{folder}) {
    if (!entry.is_symlink()) fs::permissions(entry.path(), static_cast<fs::perms>(0755));
  }
}

}  // namespace

struct Compiler::Attempt {
  std::shared_ptr<const ScratchFolder> folder = std::make_shared<ScratchFolder>();
  sandbox::Outcome outcome{};
  Limits limits{};
  std::string log{};
};

Digest Compiler::digest() const {
  return key_of(installation_.digest, join(flags(), "\n"),
                flavour_ == Flavour::sanitized ? asset(sanitized_start) : "");
}

Words Compiler::flags() const {
  Words flags = installation_.language.flags;
  if (flavour_ == Flavour::quick) flags.insert(flags.end(), {"-O0", "-w"});
  if (flavour_ == Flavour::sanitized) {
    std::erase(flags, "-static");
    // What the check of object sizes finds, ASan finds too, and it names the variable.
    flags.insert(flags.end(),
                 {"-O0", "-g", "-w", "-fsanitize=address,undefined", "-fno-sanitize=object-size",
                  "-fno-sanitize-recover=all", "-D_GLIBCXX_DEBUG", "-pthread"});
  }
  if (installation_.language.is_c_family() && !installation_.language.own_compile_command) {
    // Touching each page of a large frame makes a stack overflow show as the memory that it is.
    flags.insert(flags.begin(), {"-fstack-clash-protection", "-fmax-errors=20", "-pipe"});
  }
  return flags;
}

bool Compiler::takes_headers() const {
  const Language& language = installation_.language;
  return language.family == Family::cpp && !language.own_compile_command &&
         !has_flag_starting(language.flags, {"-I", "-i", "--include", "--imacros", "-Wp,", "@"});
}

Words Compiler::linker_shortcut() const {
  const Language& language = installation_.language;
  if (!language.is_c_family() || language.own_compile_command ||
      has_flag_starting(language.flags, {"-fuse-ld", "-Wl,", "-Xlinker", "-flto"}) ||
      !fs::exists("/usr/bin/ld.gold")) {
    return {};
  }
  Words flags{"-fuse-ld=gold", "-Wl,--build-id=none"};
  if (flavour_ != Flavour::sanitized) flags.emplace_back("-s");
  return flags;
}

sandbox::Request Compiler::request(Words argv, const fs::path& folder) const {
  const Language& language = installation_.language;
  const std::string temporary = folder / temporary_name;
  fs::create_directory(temporary);
  const std::string own_folder = fs::path{argv.front()}.parent_path();
  // Messages are the same for everyone, and in ASCII; Java needs UTF-8 for the names of files.
  Words environment =
      environment_of(language, {{"LC_ALL", language.is_c_family() ? "C" : "C.UTF-8"},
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

Compiler::Attempt Compiler::attempt(const Unit& unit, const Words& extra_flags,
                                    const Paths& extra_reads) const {
  const Language& language = installation_.language;
  Attempt attempt;
  const fs::path& folder = attempt.folder->path();
  unit.write_to(folder);
  if (language.compile.empty()) return attempt;

  Words all_flags = flags();
  all_flags.insert(all_flags.end(), extra_flags.begin(), extra_flags.end());
  if (language.is_c_family() && unit.files.size() > 1) {
    all_flags.insert(all_flags.end(), {"-idirafter", (fs::path{"."} / unit.main).parent_path()});
  }
  if (flavour_ == Flavour::sanitized) {
    write_file(folder / sanitized_start, asset(sanitized_start));
    all_flags.insert(all_flags.end(), {"-fdebug-prefix-map=" + folder.string() + "=.",
                                       "-Wl,--wrap=main", sanitized_start});
  }

  sandbox::Request job = request(
      fill_in(language.compile, all_flags,
              {{"{source}", unit.main}, {"{program}", program_name}, {"{class}", unit.main_class}}),
      folder);
  append(job.readable, extra_reads);
  if (unit.from_course) {
    job.origin = sandbox::Origin::course;
    job.limits = course_compile_limits;
  }
  attempt.limits = job.limits;
  attempt.outcome = runner_.run(job);
  attempt.log = attempt.outcome.output.slice(0, 2 * longest_log) + attempt.outcome.errors;
  attempt.log =
      without_temporary_names(with_own_name(attempt.log, folder, unit.main, unit.main), unit);
  return attempt;
}

Compiled Compiler::compile(const Unit& unit, const Header* header) const {
  Words shortcuts = linker_shortcut();
  Paths reads;
  if (header != nullptr) {
    shortcuts.insert(shortcuts.end(), {"-include", header->file()});
    reads = {header->folder.path(), header->compiled};
  }
  if (!shortcuts.empty()) {
    Attempt fast = attempt(unit, shortcuts, reads);
    if (header != nullptr) fast.log = without_mention_of(fast.log, header->file());
    // Whatever a shortcut could have caused is decided by doing without.
    if (fast.outcome.succeeded() || blame_for(fast.outcome, fast.log, unit) != Blame::unclear) {
      return conclude(unit, std::move(fast));
    }
  }
  Attempt plain = attempt(unit);
  // Global arrays of several gigabytes are a matter for the memory limit, not for the linker.
  if (installation_.language.is_c_family() && !plain.outcome.succeeded() &&
      contains(plain.log, "relocation truncated to fit")) {
    if (Attempt roomy = attempt(unit, far_data_flags());
        roomy.outcome.succeeded() && !contains(roomy.log, "undefined reference")) {
      return conclude(unit, std::move(roomy));
    }
  }
  return conclude(unit, std::move(plain));
}

Compiled Compiler::conclude(const Unit& unit, Attempt attempt) const {
  const Language& language = installation_.language;
  if (attempt.outcome.succeeded()) {
    const fs::path& folder = attempt.folder->path();
    keep_products(folder, unit, language);
    if (language.run.front() == "{program}" && !fs::is_regular_file(folder / program_name)) {
      throw JudgeError{fmt::format("the compile command of {} made no {{program}}", language.name)};
    }
    if (language.family == Family::java && !language.own_compile_command &&
        (!fs::exists(folder / program_name) || fs::is_empty(folder / program_name))) {
      return {.log = unit.main.string() + ": error: there is no class in this file\n"};
    }
    return {std::move(attempt.folder), bounded_log(attempt.log)};
  }
  const Blame blame = blame_for(attempt.outcome, attempt.log, unit);
  if (blame == Blame::machine) {
    throw JudgeError{fmt::format("the {} compiler failed for a reason outside the program: {}",
                                 language.name, machine_trouble(attempt.outcome, attempt.log))};
  }
  if (blame == Blame::unclear) check_with_sample();
  return {.log = bounded_log(attempt.log) +
                 note_on_ending(attempt.outcome, attempt.log, attempt.limits)};
}

// A compiler that rejects a correct program, for a bad flag or a missing library, must not fail
// a whole class.
void Compiler::check_with_sample() const {
  const Language& language = installation_.language;
  if (language.sample.empty()) return;
  const Attempt control =
      attempt(unit_of({.content = Blob::from_text(language.sample)}, language, {}));
  if (control.outcome.succeeded()) return;
  throw JudgeError{
      fmt::format("the {} compiler {} even on a correct program; check the package {} and the "
                  "course's flags: {}",
                  language.name, sandbox::describe(control.outcome), language.package,
                  trim(clip(control.log, 600)))};
}

bool Compiler::precompile(const Header& header, const fs::path& target) const {
  const Words command{installation_.language.compile.front(),
                      "{flags}",
                      "-c",
                      "-x",
                      "c++-header",
                      header.file(),
                      "-o",
                      target};
  return runner_.run(request(fill_in(command, flags(), {}), header.folder.path())).succeeded();
}

}  // namespace judge::toolchain
