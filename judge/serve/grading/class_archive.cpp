#include "serve/grading/class_archive.hpp"

#include "archive/archive.hpp"
#include "gradebook/choices.hpp"
#include "lms/served.hpp"
#include "serve/classroom/class_report.hpp"
#include "serve/grading/upload.hpp"
#include "support/files.hpp"
#include "support/scratch.hpp"

namespace judge::serve {

std::string class_archive(const Classroom& classroom, Store& store, const Report& report) {
  const ScratchFolder scratch;
  const fs::path top = scratch.path() / "submissions";
  std::vector<lms::ServedSubmission> list;
  for (const SubmissionResult* result : gradebook::originals_of(report)) {
    const auto attempt = store.attempt(result->hand_in.upload);
    if (!attempt) continue;
    list.push_back({folder_of(*attempt), attempt->student, result->student.name, attempt->problem,
                    classroom.time_at(attempt->handed_in)});
    // Only the files that were graded go in, so that `judge grade` has no choice to make again.
    FileSet files = store.files(attempt->id);
    if (result->verdict != Verdict::judge_error) {
      files = program_in(files, classroom, classroom.problems.at(attempt->problem).problem(),
                         attempt->entry_file)
                  .files;
    }
    files.write_to(top / list.back().folder);
  }
  write_file(top / lms::served_list_name, lms::write_served_list(list));
  archive::write_zip(top, scratch.path() / "submissions.zip");
  return read_file(scratch.path() / "submissions.zip");
}

}  // namespace judge::serve
