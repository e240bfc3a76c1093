#include "report/common/sources.hpp"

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
  return sources;
}

}  // namespace judge::report
