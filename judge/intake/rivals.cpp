#include "intake/rivals.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include "archive/archive.hpp"
#include "lms/text.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"
#include "syntax/main_function.hpp"

namespace judge::intake {
namespace {

struct Contender {
  Candidate* candidate = nullptr;
  bool has_text = false;
  bool is_program = false;
  bool named_exactly = false;
  std::string base_name{};  // Without the number that a second upload of it would get.
  long long upload = 0;
};
using Contenders = std::vector<Contender>;

std::string base_name_of(const std::string& file_name) {
  const std::string_view stem = without_copy_number(archive::without_extension(file_name));
  const std::size_t dash = stem.rfind('-');
  const bool numbered = dash != std::string_view::npos && lms::is_number(stem.substr(dash + 1));
  return fold_case(numbered ? stem.substr(0, dash) : stem);
}

Contender contender_of(Candidate& candidate, const Options& options, const ProblemNames& problems) {
  const std::string text = decode_text(candidate.file.content.text(), options.encoding).text;
  return {
      .candidate = &candidate,
      .has_text = !trim(text).empty() || candidate.files.size() > 1,
      .is_program = candidate.needs_no_main || syntax::is_whole_program(candidate.file_name, text),
      .named_exactly = problems.is_name(archive::without_extension(candidate.file_name)),
      .base_name = base_name_of(candidate.file_name),
      .upload = candidate.hand_in.upload};
}

// Skips the files that `loses` is true of, unless that is all of them.
void rule_out(Contenders& files, std::string_view why,
              const std::function<bool(const Contender&)>& loses) {
  if (std::ranges::all_of(files, loses)) return;
  for (const Contender& file : files) {
    if (loses(file))
      file.candidate->file.skip(SkipKind::unused, fmt::format("another file counts: {}", why));
  }
  std::erase_if(files, loses);
}

// docs/classes.md has the same list.
void rule_out_by_evidence(Contenders& files, const ProblemNames& problems) {
  rule_out(files, "this one is empty", [](const Contender& file) { return !file.has_text; });
  rule_out(files, "this one is not a whole program",
           [](const Contender& file) { return !file.is_program && !file.named_exactly; });

  // Files that are uploaded together get rising numbers too. So an upload replaces an earlier one
  // only if it is that file again, or has the problem's exact name.
  long long last_exact = 0;
  std::map<std::string, long long> last_of_name;
  for (const Contender& file : files) {
    if (file.named_exactly || problems.is_name(file.base_name))
      last_exact = std::max(last_exact, file.upload);
    last_of_name[file.base_name] = std::max(last_of_name[file.base_name], file.upload);
  }
  rule_out(files, "that one was uploaded later", [&](const Contender& file) {
    return file.upload > 0 && file.upload < std::max(last_exact, last_of_name[file.base_name]);
  });

  const bool has_exact_program = std::ranges::any_of(
      files, [](const Contender& file) { return file.named_exactly && file.is_program; });
  rule_out(files, "that one has the problem's name", [&](const Contender& file) {
    return has_exact_program && !file.candidate->named_for_problem && file.upload <= last_exact;
  });
}

void mark_rivals_among(const std::vector<Candidate*>& files, const Options& options,
                       const ProblemNames& problems) {
  std::map<std::optional<Timestamp>, Contenders> attempts;
  for (Candidate* file : files) {
    // A file that may be a classmate's is no evidence against the owner's other files.
    if (!file->hand_in.possible_owners.empty() && file->student.lms == Lms::none) continue;
    attempts[file->hand_in.time].push_back(contender_of(*file, options, problems));
  }
  for (auto& [time, contenders] : attempts) rule_out_by_evidence(contenders, problems);

  const auto is_left = [](const Candidate* file) { return file->file.is_source(); };
  const bool contested = std::ranges::count_if(files, is_left) > 1;
  for (Candidate* file : files) {
    if (contested) file->role = Role::rival;
    file->add_note(fmt::format("{} counts among {} files", file->file_name, files.size()));
  }
}

}  // namespace

void mark_rivals(std::vector<Candidate>& candidates, const Options& options,
                 const ProblemNames& problems) {
  std::map<std::pair<std::string, std::string>, std::vector<Candidate*>> groups;
  for (Candidate& candidate : candidates) {
    if (candidate.file.is_source() && !candidate.always_graded) {
      groups[{candidate.student.id, candidate.problem}].push_back(&candidate);
    }
  }
  for (const auto& [key, files] : groups) {
    // The files of an owner who is no student may be those of several students.
    const Student& owner = files.front()->student;
    if (files.size() > 1 && owner.identity == Identity::unknown && owner.lms == Lms::none) {
      for (Candidate* file : files) file->role = Role::rival;
    } else if (files.size() > 1) {
      mark_rivals_among(files, options, problems);
    }
  }
}

}  // namespace judge::intake
