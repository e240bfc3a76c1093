#include "lms/served.hpp"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <optional>
#include <utility>

#include "lms/format.hpp"
#include "support/encoding.hpp"

namespace judge::lms {
namespace {

constexpr int served_list_format = 1;

// A student can hand in a file of this name too. The server's own lies above all other files.
const Download::File* find_served_list(const Download& download) {
  const auto is_above = [](const Download::File& list, const Download::File& file) {
    return file.parts.empty() || file.parts[0] == "__MACOSX" ||
           file.parts.back().starts_with('.') ||
           (file.parts.size() >= list.parts.size() &&
            std::equal(list.parts.begin(), list.parts.end() - 1, file.parts.begin()));
  };
  for (const Download::File& list : download.files) {
    if (list.parts.empty() || list.parts.back() != served_list_name) continue;
    if (std::ranges::all_of(download.files, [&](const auto& file) { return is_above(list, file); }))
      return &list;
  }
  return nullptr;
}

using ServedFolders = std::map<std::string, UploadName, std::less<>>;

ServedFolders read_served_list(const Download::File& list, const Download& download) {
  const UserError damaged{{download.path / served_list_name},
                          "the list of submissions is damaged, or is from a later judge",
                          "download the archive from `judge serve` again"};
  ServedFolders folders;
  try {
    const auto root = nlohmann::json::parse(decode_text(list.content.text(), "UTF-8").text);
    if (root.at("format") != served_list_format) throw UserError{damaged};
    for (const auto& entry : root.at("submissions")) {
      const UploadName upload{
          .student = {.id = entry.at("student").get<std::string>(),
                      .name = entry.at("name").get<std::string>(),
                      .lms = Lms::judge},
          .handed_in = parse_timestamp(entry.at("handed_in").get<std::string>()),
          .problem = entry.at("problem").get<std::string>()};
      if (upload.student.id.empty() || upload.problem.empty() || !upload.handed_in ||
          !folders.emplace(entry.at("folder").get<std::string>(), upload).second) {
        throw UserError{damaged};
      }
    }
  } catch (const nlohmann::json::exception&) {
    throw UserError{damaged};
  }
  return folders;
}

NameReader served_name_reader(const Download& download) {
  const Download::File* list = find_served_list(download);
  return {[folders = list != nullptr ? read_served_list(*list, download) : ServedFolders{}](
              std::string_view name) -> std::optional<UploadName> {
    const auto found = folders.find(name);
    if (found == folders.end()) return std::nullopt;
    return found->second;
  }};
}

}  // namespace

std::string write_served_list(const std::vector<ServedSubmission>& submissions) {
  nlohmann::json root{{"format", served_list_format}, {"submissions", nlohmann::json::array()}};
  for (const ServedSubmission& one : submissions) {
    root["submissions"].push_back({{"folder", one.folder},
                                   {"student", one.student},
                                   {"name", one.name},
                                   {"problem", one.problem},
                                   {"handed_in", to_iso(one.handed_in)}});
  }
  return root.dump(2) + '\n';
}

constinit const Format served{.lms = Lms::judge,
                              .name = "judge serve",
                              .id_kind = IdKind::username,
                              .name_reader = served_name_reader};

}  // namespace judge::lms
