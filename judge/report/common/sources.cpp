#include "report/common/sources.hpp"

#include <algorithm>

namespace judge::report {

std::vector<ShownSource> sources_of(const SubmissionResult& submission) {
  std::vector<ShownSource> sources{{submission.file_name, submission.source}};
  for (const HandedInFile& file : submission.files) {
    if (file.name != submission.file_name) sources.push_back({file.name, file.source});
  }
  if (const auto& finding = submission.finding) {
    const std::string& name = finding->file.empty() ? submission.file_name : finding->file;
    for (ShownSource& source : sources) {
      if (source.name == name) source.faulty_line = finding->line;
    }
  }
  if (!submission.repair) return sources;
  for (const RepairEdit& edit : submission.repair->edits) {
    const auto source = std::ranges::find(sources, edit.file, &ShownSource::name);
    if (source != sources.end()) source->repaired_lines.insert(edit.line);
  }
  return sources;
}

}  // namespace judge::report
