#include "grade/case_request.hpp"

#include <algorithm>

#include "support/files.hpp"

namespace judge::grade {
namespace {

// No link is followed, since the judge may read more than the program may. The program has ended,
// so nothing changes between this look and the reading.
bool is_regular_below(fs::path place, const fs::path& name) {
  std::error_code missing;
  for (const fs::path& part : name) {
    if (!fs::is_directory(fs::symlink_status(place, missing))) return false;
    place /= part;
  }
  return fs::is_regular_file(fs::symlink_status(place, missing)) &&
         fs::hard_link_count(place, missing) == 1;
}

std::vector<std::string> names_below(const fs::path& folder) {
  std::vector<std::string> names;
  std::error_code too_deep;
  for (fs::recursive_directory_iterator at{folder, too_deep}, end; at != end;
       at.increment(too_deep)) {
    names.push_back(at->path().lexically_relative(folder));
  }
  return names;
}

}  // namespace

CaseRequest::CaseRequest(const toolchain::Program& program, sandbox::Role role,
                         const Limits& limits, const CaseData& data)
    : writes_{data.writes}, keeps_every_file_{data.keeps_every_file} {
  if (data.is_unit_test()) unit_.emplace(data, limits);
  request_ = program.request(role, unit_ ? unit_->limits_with_start() : limits, data.args);
  if (data.has_code())
    request_.environment.push_back("JUDGE_CODE=" + std::to_string(data.code_index));
  request_.environment.insert(request_.environment.end(), data.environment.begin(),
                              data.environment.end());
  FileSet files = data.files;
  if (unit_) {
    request_.input = unit_->input();
  } else if (data.io.input.empty()) {
    request_.input = data.input;
  } else {
    files = files.with({data.io.input, data.input});
  }
  if (!data.io.output.empty()) writes_.push_back(data.io.output);
  if (files.empty() && writes_.empty() && !unit_ && !keeps_every_file_) return;

  request_.working_folder = folder_.emplace().path();
  request_.writable = request_.working_folder;
  request_.files = program.data_files().with(files);
  request_.environment.push_back("TMPDIR=" + request_.working_folder.string());
}

FileSet CaseRequest::written_files() const {
  const auto names = keeps_every_file_ ? names_below(request_.working_folder) : writes_;
  if (names.empty()) return {};
  FileSet::Files files;
  for (const std::string& name : names) {
    if (!is_regular_below(request_.working_folder, name)) continue;
    const fs::path file = request_.working_folder / name;
    // A call of open() that forgets the mode can make a file that its owner may not read.
    fs::permissions(file, fs::perms::owner_read, fs::perm_options::add);
    const Blob content = Blob::copy_of(file);
    const Blob* given = std::ranges::count(writes_, name) > 0 ? nullptr : request_.files.find(name);
    if (given == nullptr || given->digest() != content.digest()) files.emplace(name, content);
  }
  return FileSet{std::move(files)};
}

}  // namespace judge::grade
