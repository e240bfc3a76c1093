#include <fmt/format.h>
#include <sodium.h>

#include <array>
#include <utility>

#include "report/assets.hpp"
#include "report/html/sections.hpp"
#include "support/text.hpp"

namespace judge::report {
namespace {

// Returns the hash by which the content security policy allows this script.
std::string script_hash(std::string_view script) {
  std::array<unsigned char, crypto_hash_sha256_BYTES> hash{};
  crypto_hash_sha256(hash.data(), reinterpret_cast<const unsigned char*>(script.data()),
                     script.size());
  return to_base64({reinterpret_cast<const char*>(hash.data()), hash.size()});
}

}  // namespace

std::vector<std::string> script_hashes() {
  return {script_hash(asset("page.js")), script_hash(asset("similar.js"))};
}

Json frame_values(const Report& report, const std::string& title, const std::string& subtitle,
                  std::string_view script) {
  return {{"title", title},
          {"subtitle", join_with_dots({}, {subtitle, "judge " + report.judge_version})},
          {"style", asset("page.css")},
          {"script", script},
          {"script_hash", script_hash(script)}};
}

Json skipped_values(const std::vector<SkippedFile>& files) {
  if (files.empty()) return nullptr;
  Json values{{"count", plural(files.size(), "file")}};
  for (const auto& file : files) {
    values["files"].push_back({{"path", file.path}, {"reason", file.reason}});
  }
  return values;
}

Json doubts_values(const RenderInput& input) {
  auto list = Json::array();
  for (const auto& doubt : input.grades.doubts) {
    list.push_back({{"what", doubt.what}, {"fix", doubt.fix}});
  }
  for (const auto& grade : input.grades.all) {
    for (const auto& doubt : grade.doubts) {
      list.push_back({{"who", grade.label()},
                      {"grade_id", id_in(input.grades, grade)},
                      {"what", doubt.what},
                      {"fix", doubt.fix}});
    }
  }
  if (list.empty()) return nullptr;
  return {{"count", plural(list.size(), "doubt")}, {"list", std::move(list)}};
}

std::size_t number_in(const Report& report, const SubmissionResult& submission) {
  return static_cast<std::size_t>(&submission - report.submissions.data()) + 1;
}

std::string id_in(const Report& report, const SubmissionResult& submission) {
  return fmt::format("s{}", number_in(report, submission));
}

std::string id_in(const Grades& grades, const Grade& grade) {
  return fmt::format("g{}", &grade - grades.all.data() + 1);
}

}  // namespace judge::report
