#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/file_set.hpp"
#include "model/result.hpp"
#include "serve/store/sqlite.hpp"

namespace judge::serve {

// As much of a result as a grade needs.
struct Outcome {
  Digest problem_key{};  // Says which version of the problem it was graded against.
  std::string file_name{};
  Verdict verdict = Verdict::judge_error;
  std::optional<double> score{};
  double max_score = 0;
  double rounding = 0;
  std::string guessed_encoding{};
  bool explained = false;
};

// One submission to the server, without its files.
struct Attempt {
  long long id = 0;
  std::string student{};
  std::string problem{};
  Instant handed_in{};
  std::string entry_file{};  // As it was found then.
  std::optional<Outcome> outcome{};
};

// An empty member matches everything.
struct AttemptFilter {
  std::string student{};
  std::string problem{};
};

// All that the server remembers. Any thread may use it, and its functions throw StorageError.
class Store {
 public:
  // Throws UserError if the file is not a database that this judge can read.
  explicit Store(const std::filesystem::path& file);

  // Returns the new attempt's id, once it is safely on disk.
  long long add(const Attempt& attempt, const FileSet& files);
  void save_result(long long id, const Digest& problem_key, const SubmissionResult& result,
                   bool explained);

  std::optional<Attempt> attempt(long long id);
  std::vector<Attempt> attempts(const AttemptFilter& filter = {});  // The oldest first.
  FileSet files(long long id);
  SubmissionResult result(long long id);  // The attempt must have an outcome.
  long long bytes_of(const std::string& student);

  std::map<std::string, std::string> tokens();  // By person.
  void set_tokens(const std::map<std::string, std::string>& tokens);

 private:
  std::vector<Attempt> select(const std::string& condition,
                              std::initializer_list<Database::Value> values);

  // With two connections, no page waits while a commit is flushed to the disk.
  Database writer_;
  Database reader_;
};

}  // namespace judge::serve
