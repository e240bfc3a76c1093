#include "toolchain/access.hpp"

#include <algorithm>
#include <set>

#include "support/files.hpp"

namespace judge::toolchain {
namespace {

#ifdef __aarch64__
constexpr const char* multiarch = "aarch64-linux-gnu";
#else
constexpr const char* multiarch = "x86_64-linux-gnu";
#endif

fs::path real_path(const fs::path& path) {
  std::error_code missing;
  return fs::canonical(path, missing);
}

void add_without(const fs::path& path, const Paths& secrets, std::set<fs::path>& allowed) {
  if (std::ranges::count(secrets, path) > 0) return;
  if (std::ranges::none_of(secrets, [&](const auto& secret) { return is_within(secret, path); })) {
    allowed.insert(path);
    return;
  }
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator{path, ignored}) {
    // Allowing a symlink would allow its target, which allowing the whole folder would not have.
    if (!entry.is_symlink(ignored)) add_without(entry.path(), secrets, allowed);
  }
}

}  // namespace

void append(Paths& paths, const Paths& more) {
  paths.insert(paths.end(), more.begin(), more.end());
}

Paths locales() { return {"/usr/lib/locale"}; }

Paths shared_libraries() {
  return {"/etc/ld.so.cache", "/lib64", "/usr/lib64", fs::path{"/lib"} / multiarch,
          fs::path{"/usr/lib"} / multiarch};
}

Paths system_programs() { return {"/bin", "/usr/bin"}; }

bool is_shared_folder(const fs::path& folder) {
  const fs::path real = real_path(folder);
  const fs::path home = real_path(environment_variable("HOME").value_or("/"));
  const Paths common{"/usr/lib",       "/usr/share",       "/usr/src", "/usr/local",
                     "/usr/local/lib", "/usr/local/share", home,       home / ".local"};
  return real.parent_path() == "/" || std::ranges::count(common, real) > 0;
}

Paths files_installed_with(const fs::path& executable) {
  const fs::path real = real_path(executable);
  Paths paths{real};
  if (real.parent_path().filename() != "bin") return paths;

  const fs::path prefix = real.parent_path().parent_path();
  if (!is_shared_folder(prefix)) {
    for (const char* part : {"bin", "include", "lib", "lib64", "libexec"})
      paths.push_back(prefix / part);
    return paths;
  }
  // /usr/bin/ruby3.1 has /usr/lib/ruby, and /usr/bin/perl has /usr/share/perl5.
  const std::string name = executable.filename().string();
  const std::string stem = name.substr(0, name.find_first_of("0123456789-."));
  std::error_code ignored;
  for (const char* part : {"lib", "libexec", "share"}) {
    for (const auto& entry : fs::directory_iterator{prefix / part, ignored}) {
      const std::string other = entry.path().filename().string();
      const std::string other_stem = other.substr(0, other.find_first_of("0123456789-."));
      if (!stem.empty() && (other_stem == stem || other_stem == stem + "js" ||
                            (other_stem == "lib" + stem && !entry.is_directory(ignored)))) {
        paths.push_back(entry.path());
      }
    }
  }
  return paths;
}

Paths without_secrets(const Paths& paths, const Paths& secrets) {
  Paths real_secrets;
  for (const auto& secret : secrets) {
    std::error_code unreachable;
    const fs::path real = fs::weakly_canonical(secret, unreachable);
    if (!real.empty()) real_secrets.push_back(real);
  }
  std::set<fs::path> allowed;
  for (const auto& path : paths) {
    if (const fs::path real = real_path(path); !real.empty())
      add_without(real, real_secrets, allowed);
  }
  Paths outermost;
  for (const auto& path : allowed) {
    if (outermost.empty() || !is_within(path, outermost.back())) outermost.push_back(path);
  }
  return outermost;
}

}  // namespace judge::toolchain
