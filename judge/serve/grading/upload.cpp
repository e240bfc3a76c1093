#include "serve/grading/upload.hpp"

#include <fmt/core.h>
#include <sodium.h>

#include <algorithm>
#include <set>
#include <utility>

#include "archive/archive.hpp"
#include "grade/as_handed_in.hpp"
#include "report/common/escape.hpp"
#include "report/html/panes.hpp"
#include "serve/http/message.hpp"
#include "support/encoding.hpp"
#include "support/files.hpp"
#include "support/scratch.hpp"
#include "support/text.hpp"

namespace judge::serve {
namespace {

constexpr std::size_t most_files = 100;
constexpr std::size_t longest_name = 200;
constexpr std::ptrdiff_t most_folders_in_a_name = 8;
constexpr int deepest_json = 4;

std::string quoted_name(const std::string& name) {
  return '"' + report::one_line(clip(name, longest_name)) + '"';
}

void check_name(const std::string& name) {
  if (name.size() > longest_name || report::one_line(name) != name || contains(name, "\\") ||
      std::ranges::count(name, '/') > most_folders_in_a_name || !FileSet::is_name(name)) {
    throw HttpError{400, quoted_name(name) + " cannot be the name of a file",
                    "use a short name such as main.cpp or src/stack.h"};
  }
  if (std::ranges::any_of(split_at(name, '/'), archive::is_archive_name)) {
    throw HttpError{400, quoted_name(name) + " is an archive", "unpack it, and send its files"};
  }
}

std::string content_of(const std::string& name, const Json& value) {
  if (value.is_string()) return value.get<std::string>();
  if (value.contains("base64")) {
    const std::string text = text_member(value, "base64");
    std::string bytes(text.size(), '\0');
    std::size_t size = 0;
    if (sodium_base642bin(reinterpret_cast<unsigned char*>(bytes.data()), bytes.size(), text.data(),
                          text.size(), "\r\n", &size, nullptr,
                          sodium_base64_VARIANT_ORIGINAL) == 0) {
      return bytes.substr(0, size);
    }
  }
  throw HttpError{400, "the content of " + quoted_name(name) + " cannot be read",
                  R"(give its text, or its bytes as {"base64": "..."})"};
}

}  // namespace

Json parse_body(const std::string& body) {
  const auto refusal = [] {
    return HttpError{
        400, "the request's body is not a JSON object of the right shape",
        R"(send one in UTF-8, such as {"problem": "coins", "files": {"a.py": "..."}})"};
  };
  // An object takes time that is quadratic in its members, so their number is limited too.
  std::size_t values = 0;
  const auto check = [&](int depth, Json::parse_event_t, const Json&) {
    if (depth > deepest_json || ++values > 50 * most_files) throw refusal();
    return true;
  };
  Json object = Json::parse(body, check, false);
  if (!object.is_object()) throw refusal();
  return object;
}

std::string text_member(const Json& object, const std::string& key) {
  const auto found = object.find(key);
  if (found == object.end() || found->is_null()) return "";
  if (found->is_string()) return found->get<std::string>();
  throw HttpError{400, fmt::format("\"{}\" is not text", key), "give it as a JSON string"};
}

FileSet read_files(const Json& files) {
  if (!files.is_object() || files.empty()) {
    throw HttpError{400, "there are no files", R"(give them as "files": {NAME: TEXT})"};
  }
  if (files.size() > most_files) {
    throw HttpError{413, fmt::format("there are more than {} files", most_files),
                    "send only the files of your program"};
  }
  FileSet::Files read;
  std::set<std::string> folders;
  for (const auto& file : files.items()) {
    const std::string name = compose(file.key());
    check_name(file.key());
    for (fs::path path = name; path.has_parent_path();) folders.insert(path = path.parent_path());
    if (!read.emplace(name, Blob::from_text(content_of(name, file.value()))).second) {
      folders.insert(name);
    }
  }
  for (const std::string& name : folders) {
    if (read.contains(name))
      throw HttpError{400, quoted_name(name) + " is given twice", "rename one"};
  }
  return FileSet{std::move(read)};
}

Json files_as_json(const FileSet& files) {
  Json object = Json::object();
  for (const auto& [name, content] : files) {
    const std::string bytes = content.text();
    object[name] = is_utf8(bytes) ? Json(bytes) : Json{{"base64", report::to_base64(bytes)}};
  }
  return object;
}

Submission program_in(const FileSet& files, const Classroom& classroom, const Problem& problem,
                      const std::string& known_entry) {
  const ScratchFolder folder;
  files.write_to(folder.path());
  const grade::Workspace& workspace = *classroom.workspace;
  std::vector<SkippedFile> skipped;
  auto found =
      grade::as_handed_in(folder.path(), problem, workspace.course, workspace.toolchain, &skipped);
  if (found.size() != 1 && !known_entry.empty()) {
    std::erase_if(found, [&](const Submission& one) { return one.file_name != known_entry; });
    if (found.empty() && files.find(known_entry) != nullptr) {
      found.push_back({.file_name = known_entry, .files = files});
    }
  }
  std::vector<std::string> details;
  if (found.empty()) {
    details.reserve(skipped.size());
    for (const SkippedFile& file : skipped) {
      details.push_back(fmt::format("{} ({})", last_part(file.path), file.reason));
    }
    throw HttpError{400, "these files hold no program to grade: " + join(details, "; "),
                    "give each source file its usual extension, such as .cpp or .py"};
  }
  if (found.size() > 1) {
    details.reserve(found.size());
    for (const Submission& one : found) details.push_back(one.file_name);
    throw HttpError{400, "these files hold more than one program: " + join(details, ", "),
                    "send only the one that is to count"};
  }
  // The contents are copied, since the folder is about to be removed.
  FileSet::Files kept;
  for (const auto& [name, content] : found[0].files) kept[name] = Blob::from_text(content.text());
  return {
      .file_name = found[0].file_name, .problem = problem.id, .files = FileSet{std::move(kept)}};
}

}  // namespace judge::serve
