#include "grade/shard.hpp"

namespace judge::grade {

std::vector<Submission> share_of(const std::vector<Submission>& submissions, const Shard& shard) {
  std::vector<Submission> share;
  for (auto index = static_cast<std::size_t>(shard.index - 1); index < submissions.size();
       index += static_cast<std::size_t>(shard.count)) {
    share.push_back(submissions[index]);
  }
  return share;
}

// The paths are left out, since they may differ from one shard's machine to another's.
Digest digest_of_class(const std::vector<Submission>& submissions) {
  Hasher hasher;
  for (const auto& submission : submissions) {
    hasher.add(submission.student.id).add(submission.problem).add(submission.file_name);
    if (!submission.handed_in()) hasher.add("missing");
    for (const auto& [name, content] : submission.files) {
      if (name != submission.file_name) hasher.add(name);
      hasher.add(content.digest());
    }
  }
  return hasher.finish();
}

}  // namespace judge::grade
