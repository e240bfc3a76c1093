#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "course/writer.hpp"
#include "grade/workspace.hpp"
#include "model/secrecy.hpp"

namespace judge::author {

struct OfferedInput {
  std::string origin{};  // For messages: a file's name, or "the input".
  Blob data{};
};

struct AddRequest {
  std::string set{};
  std::string name{};
  course::Visibility visibility = course::Visibility::as_it_is;
  Secrecy secrecy = Secrecy::keep;
  std::vector<OfferedInput> inputs{};
  Case common{};  // What each case has besides its input: code, arguments, files or an exit code.
};

struct AddedCase {
  std::string origin{};
  // Such as "samples/2". For a duplicate, it names the case that already has the input.
  std::string label{};
  bool duplicate = false;
  Blob input{};
  std::optional<Blob> answer{};  // Nothing for a duplicate or an interactive problem.
  FileSet written{};             // By the reference.
};

struct AddResult {
  std::filesystem::path file{};  // Empty if nothing was added.
  bool secret = false;           // Whether the inputs and answers must not be shown.
  bool new_set = false;
  std::vector<AddedCase> cases{};  // One for each input.
};

// Appends a case for each input, unless one that is judged in the same way gives a program the
// same. Adds nothing if it throws: UserError with the validator's reason for each illegal input, or
// grade::ToolFailure if the reference fails.
AddResult add_cases(grade::Workspace& workspace, const Problem& problem, const AddRequest& request);

}  // namespace judge::author
