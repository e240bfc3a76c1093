#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "lms/format.hpp"
#include "lms/text.hpp"
#include "model/limits.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"

namespace judge::lms {
namespace {

constexpr std::string_view metadata_name = "submission_metadata.yml";
constexpr Bytes largest_metadata = mebibytes(256);

// Returns the 501 of "submission_501".
std::optional<long long> submission_number(std::string_view name) {
  constexpr std::string_view prefix = "submission_";
  if (!name.starts_with(prefix) || !is_number(name.substr(prefix.size()))) return std::nullopt;
  return parse_integer(name.substr(prefix.size()));
}

// A student can hand in a file of this name too. Gradescope's own lies beside the submissions'
// folders, in the folder that Gradescope named or in one that holds the whole download.
bool is_export_metadata(const Download::File& metadata, const Download& download) {
  const std::size_t depth = metadata.parts.size() - 1;
  const std::string& top = metadata.parts[0];
  const bool named = depth == 1 && top.starts_with("assignment_") && top.ends_with("_export");
  bool has_submission = false;
  for (const Download::File& file : download.files) {
    const auto& parts = file.parts;
    if (parts.size() > depth &&
        std::equal(metadata.parts.begin(), metadata.parts.end() - 1, parts.begin())) {
      has_submission = has_submission || submission_number(parts[depth]);
    } else if (!named && parts[0] != "__MACOSX" && !parts.back().starts_with('.')) {
      return false;
    }
  }
  return has_submission;
}

const Download::File* find_metadata(const Download& download) {
  const Download::File* outermost = nullptr;
  for (const Download::File& file : download.files) {
    if (file.parts.empty() || file.parts.back() != metadata_name) continue;
    if (outermost == nullptr || file.parts.size() < outermost->parts.size()) outermost = &file;
  }
  return outermost != nullptr && is_export_metadata(*outermost, download) ? outermost : nullptr;
}

// Ruby wrote the file, so its keys start with a colon.
YAML::Node ruby_field(const YAML::Node& map, const std::string& key) {
  const YAML::Node field = map[':' + key];
  return field.IsDefined() ? field : YAML::Node{};
}

std::string ruby_text(const YAML::Node& map, const std::string& key) {
  const YAML::Node field = ruby_field(map, key);
  return field.IsNull() ? "" : compose(trim(field.as<std::string>()));
}

using Uploads = std::map<std::string, UploadName, std::less<>>;  // By the folder's name.

// Puts each submission's submitters in Student::members. Throws YAML::Exception.
Uploads read_submitters(const std::string& text) {
  const YAML::Node root = YAML::Load(text);
  if (!root.IsMap()) throw YAML::Exception{root.Mark(), "it lists no submissions"};
  Uploads uploads;
  for (const auto& entry : root) {
    const YAML::Node submitters = ruby_field(entry.second, "submitters");
    if (!entry.second.IsMap() || !(submitters.IsSequence() || submitters.IsNull())) {
      throw YAML::Exception{entry.first.Mark(), "this submission has no list of submitters"};
    }
    UploadName upload{.handed_in = parse_timestamp(ruby_text(entry.second, "created_at"))};
    for (const auto& submitter : submitters) {
      upload.student.members.push_back({.id = ruby_text(submitter, "sid"),
                                        .name = ruby_text(submitter, "name"),
                                        .lms = Lms::gradescope,
                                        .lms_id = ruby_text(submitter, "email")});
      if (upload.student.members.back().id.empty() &&
          upload.student.members.back().lms_id.empty()) {
        throw YAML::Exception{submitter.Mark(), "this submitter has no id and no email address"};
      }
    }
    if (!uploads.emplace(entry.first.as<std::string>(), std::move(upload)).second) {
      throw YAML::Exception{entry.first.Mark(), "this submission is listed twice"};
    }
  }
  return uploads;
}

// Gradescope knows students by their address. The student id is optional, and may even be shared.
void replace_unusable_ids(Uploads& uploads) {
  std::map<std::string, std::set<std::string>> addresses;
  for (const auto& [folder, upload] : uploads) {
    for (const Student& member : upload.student.members) addresses[member.id].insert(member.lms_id);
  }
  for (auto& [folder, upload] : uploads) {
    for (Student& member : upload.student.members) {
      const bool unusable = member.id.empty() || addresses[member.id].size() > 1;
      if (unusable && !member.lms_id.empty()) member.id = member.lms_id;
    }
  }
}

Student owner_among(std::vector<Student> members, std::string_view folder) {
  if (members.empty()) {
    return {.id = std::string{folder}, .lms = Lms::gradescope, .identity = Identity::unknown};
  }
  if (members.size() == 1) return members[0];
  std::ranges::sort(members, {}, &Student::id);
  std::vector<std::string> ids;
  std::vector<std::string> names;
  for (const Student& member : members) {
    ids.push_back(member.id);
    names.push_back(member.name);
  }
  return {.id = join(ids, "+"),
          .name = join(names, ", "),
          .lms = Lms::gradescope,
          .members = std::move(members)};
}

Uploads read_metadata(const Download::File& metadata, const Download& download) {
  const std::filesystem::path file = download.path / join(metadata.parts, "/");
  constexpr const char* advice = "export the submissions from Gradescope again";
  if (metadata.content.size() > largest_metadata.count) {
    throw UserError{
        {file},
        "Gradescope's list of submissions may be at most " + to_string(largest_metadata),
        "remove the \":history:\" and \":results:\" parts from it"};
  }
  try {
    Uploads uploads = read_submitters(decode_text(metadata.content.text(), download.encoding).text);
    replace_unusable_ids(uploads);
    return uploads;
  } catch (const YAML::Exception& error) {
    throw UserError{
        {file, std::max(error.mark.line + 1, 0)},
        fmt::format("Gradescope's list of submissions is damaged: {}", printable(error.msg)),
        advice};
  }
}

// An export has a folder such as "submission_501" for each submission, and only its metadata says
// whose that is.
NameReader gradescope_name_reader(const Download& download) {
  const Download::File* metadata = find_metadata(download);
  if (metadata == nullptr) return {[](std::string_view) { return std::optional<UploadName>{}; }};
  return {[uploads = read_metadata(*metadata, download)](
              std::string_view name) -> std::optional<UploadName> {
    const auto number = submission_number(name);
    if (!number) return std::nullopt;
    const auto found = uploads.find(name);
    UploadName upload = found != uploads.end() ? found->second : UploadName{};
    upload.student = owner_among(std::move(upload.student.members), name);
    upload.upload = *number;
    return upload;
  }};
}

}  // namespace

constinit const Format gradescope{.lms = Lms::gradescope,
                                  .name = "Gradescope",
                                  .id_kind = IdKind::username,
                                  .name_reader = gradescope_name_reader};

}  // namespace judge::lms
