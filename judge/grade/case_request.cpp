#include "grade/case_request.hpp"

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

}  // namespace

CaseRequest::CaseRequest(const toolchain::Program& program, sandbox::Role role,
                         const Limits& limits, const CaseData& data)
    : writes_{data.writes} {
  if (data.is_unit_test()) unit_.emplace(data, limits);
  request_ = program.request(role, unit_ ? unit_->limits_with_start() : limits, data.args);
  if (data.has_code())
    request_.environment.push_back("JUDGE_CODE=" + std::to_string(data.code_index));
  FileSet files = data.files;
  if (unit_) {
    request_.input = unit_->input();
  } else if (data.io.input.empty()) {
    request_.input = data.input;
  } else {
    files = files.with({data.io.input, data.input});
  }
  if (!data.io.output.empty()) writes_.push_back(data.io.output);
  if (files.empty() && writes_.empty() && !unit_) return;

  request_.working_folder = folder_.emplace().path();
  request_.writable = request_.working_folder;
  request_.files = program.data_files().with(files);
  request_.environment.push_back("TMPDIR=" + request_.working_folder.string());
}

FileSet CaseRequest::written_files() const {
  if (writes_.empty()) return {};
  FileSet::Files files;
  for (const std::string& name : writes_) {
    if (!is_regular_below(request_.working_folder, name)) continue;
    const fs::path file = request_.working_folder / name;
    // A call of open() that forgets the mode can make a file that its owner may not read.
    fs::permissions(file, fs::perms::owner_read, fs::perm_options::add);
    files.emplace(name, Blob::copy_of(file));
  }
  return FileSet{std::move(files)};
}

}  // namespace judge::grade
