#include "author/pack/pack.hpp"

#include <fmt/format.h>

#include <set>

#include "archive/archive.hpp"
#include "author/pack/course.hpp"
#include "author/pack/platform_time.hpp"
#include "author/pack/readable.hpp"
#include "author/pack/scripts.hpp"
#include "author/pack/trial.hpp"
#include "support/files.hpp"
#include "support/scratch.hpp"
#include "support/text.hpp"

namespace judge::author {
namespace {

constexpr Bytes classroom50_limit = mebibytes(10);
// Lists a bundle's files, so that packing again replaces those and no others.
constexpr const char* manifest_name = "judge-files.txt";

void check_fits_classroom50(const fs::path& folder) {
  const ScratchFolder scratch;
  archive::write_tarball(folder, scratch.path() / "bundle.tar.gz");
  const Bytes size{fs::file_size(scratch.path() / "bundle.tar.gz")};
  if (size <= classroom50_limit) return;
  throw UserError{
      fmt::format("the bundle is {} compressed ({} of it the judge), and Classroom 50 "
                  "takes at most {}",
                  to_string(size), to_string(Bytes{fs::file_size(folder / "judge.tar.gz")}),
                  to_string(classroom50_limit)),
      "pack one --assignment at a time, or mark the largest sets `hidden: true`"};
}

std::set<std::string> bundle_files(const fs::path& folder) {
  std::set<std::string> names;
  for (const auto& entry : fs::recursive_directory_iterator{folder}) {
    if (entry.is_regular_file()) names.insert(entry.path().lexically_relative(folder).string());
  }
  return names;
}

bool is_zip_name(const fs::path& output) { return ascii_lower(output.string()).ends_with(".zip"); }

void check_output(const fs::path& output, const Course& course) {
  const fs::path place = fs::weakly_canonical(fs::absolute(output));
  const auto refuse = [&](const std::string& what) {
    throw UserError{{output}, what, "give -o a new folder, or a name that ends in .zip"};
  };
  if (is_within(place, course.folder / "problems") || is_within(course.folder, place)) {
    refuse("the bundle would be mixed up with the course itself");
  }
  for (const fs::path& name : language_files_of(course).inside) {
    if (is_within(place, fs::canonical(course.folder / name))) {
      refuse("the bundle would be in a folder that submissions can read");
    }
  }
  if (!fs::exists(place)) return;
  if (is_zip_name(output) == fs::is_directory(place)) {
    refuse(is_zip_name(output) ? "this is a folder" : "this is a file, not a folder");
  }
  if (is_zip_name(output) || fs::exists(place / manifest_name)) return;
  for (const auto& entry : fs::directory_iterator{place}) {
    if (entry.path().filename() != ".git") refuse("this folder holds files that are no bundle");
  }
}

void remove_earlier_bundle(const fs::path& folder) {
  if (!fs::exists(folder / manifest_name)) return;
  const std::string manifest = read_file(folder / manifest_name);
  for (const std::string_view name : split_lines(manifest)) {
    fs::path path = fs::weakly_canonical(folder / trim(name));
    std::error_code still_in_use;
    while (path != folder && is_within(path, folder) && fs::remove(path, still_in_use)) {
      path = path.parent_path();
    }
  }
}

void save_as_folder(const fs::path& staged, const fs::path& output) {
  const auto names = bundle_files(staged);
  fs::create_directories(output);
  remove_earlier_bundle(fs::canonical(output));
  write_file(output / manifest_name, join({names.begin(), names.end()}, "\n") + "\n");
  for (const std::string& name : names) {
    fs::create_directories((output / name).parent_path());
    fs::copy_file(staged / name, output / name, fs::copy_options::overwrite_existing);
  }
}

void save_as_zip(const fs::path& staged, const fs::path& output) {
  fs::create_directories(fs::absolute(output).parent_path());
  const fs::path partial = temporary_sibling(output);
  try {
    archive::write_zip(staged, partial);
    fs::rename(partial, output);
  } catch (const std::exception&) {
    std::error_code ignored;
    fs::remove(partial, ignored);
    throw;
  }
}

}  // namespace

Packed pack(grade::Workspace& workspace, const PackRequest& request) {
  check_output(request.output, workspace.course);
  const ScratchFolder staged;
  const auto [problems, copied] = pack_course(workspace, request, staged.path());
  try_bundle(workspace, request.problems, staged.path());
  write_scripts(workspace, request, staged.path());
  if (request.platform != Platform::gradescope) {
    check_no_secrets(workspace.course, copied, staged.path());
  }
  Packed packed{.problems = problems, .not_packed = language_files_of(workspace.course).outside};
  if (auto warning = check_platform_time(request, problems)) {
    packed.warnings.push_back(std::move(*warning));
  }
  for (const CopiedFile& file : copied) {
    if (file.reason != CopiedFile::Reason::needed_by_checker) continue;
    packed.checkers_files.insert(file.origin.lexically_relative(workspace.course.folder));
  }
  if (request.platform == Platform::classroom50) check_fits_classroom50(staged.path());

  if (is_zip_name(request.output)) {
    save_as_zip(staged.path(), request.output);
    packed.size.count = fs::file_size(request.output);
    return packed;
  }
  save_as_folder(staged.path(), request.output);
  for (const std::string& name : bundle_files(staged.path())) {
    packed.size.count += fs::file_size(staged.path() / name);
  }
  return packed;
}

}  // namespace judge::author
