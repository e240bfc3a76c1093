#include "report/feedback.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

#include "report/writers.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"

namespace judge::report {
namespace {

// Safe on Windows too, where the pages may be zipped for upload.
std::string page_stem(const SubmissionResult& submission) {
  constexpr std::size_t longest = 200;
  const auto& student = submission.student;
  auto stem = student.id.empty() ? submission.file_name : student.id;
  if (!student.upload_prefix.empty()) stem = student.upload_prefix + "feedback";
  stem = printable(stem);
  for (char& c : stem) {
    if (contains("/\\:*?\"<>|\n\t", {&c, 1})) c = '-';
  }
  if (stem.empty() || stem.front() == '.' || stem.front() == '-') stem.insert(0, "_");
  return std::string{clip(stem, longest)};
}

}  // namespace

void write_feedback(const Report& report, const PageSink& take) {
  std::vector<std::vector<const SubmissionResult*>> pages;
  std::map<std::string_view, std::size_t> page_of;
  for (const auto& submission : report.submissions) {
    const auto [found, fresh] = page_of.emplace(submission.student.id, pages.size());
    if (fresh || submission.student.id.empty()) {
      pages.push_back({&submission});
    } else {
      pages[found->second].push_back(&submission);
    }
  }
  std::map<std::string_view, std::vector<SkippedFile>> skipped;
  for (const auto& file : report.skipped) {
    if (!file.student.empty()) skipped[file.student].push_back(file);
  }

  std::set<std::string> taken;
  for (const auto& page : pages) {
    Report own{.judge_version = report.judge_version,
               .revealed = report.revealed,
               .problems = report.problems,
               .skipped = skipped[page.front()->student.id]};
    for (const auto* submission : page) own.submissions.push_back(*submission);
    const auto stem = page_stem(*page.front());
    auto name = stem + ".html";
    for (int number = 2; !taken.insert(fold_case(name)).second; ++number) {
      name = fmt::format("{}-{}.html", stem, number);
    }
    take(name, write_html(own));
  }
}

}  // namespace judge::report
