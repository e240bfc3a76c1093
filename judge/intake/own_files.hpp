#pragma once

#include <deque>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "intake/candidate.hpp"
#include "intake/intake.hpp"
#include "syntax/outline.hpp"

namespace judge::intake {

// A file that may be a part of a submission, with what its text says.
struct OwnFile {
  const Candidate* candidate = nullptr;  // Null for a file of the course.
  std::string path{};                    // As its author named it, without a copy's number.
  bool is_source = false;                // A language has its extension.
  bool is_header = false;
  syntax::Family family = syntax::Family::other;
  syntax::Outline outline{};

  [[nodiscard]] bool is_code() const { return is_source || is_header; }
  [[nodiscard]] bool is_program() const { return is_source && outline.is_program; }
};

OwnFile read_own_file(const std::string& path, const Blob& content, const Options& options);

using FileTree = std::map<std::string, const OwnFile*>;  // By path.

// A student's files at one point: after one attempt, or with one copy of each file.
struct Version {
  FileTree files{};
  std::set<const OwnFile*> added{};  // Those that no earlier version has.
  std::optional<Timestamp> time{};   // Of the attempt.

  [[nodiscard]] bool is_from_earlier_attempt(const OwnFile& file) const {
    return file.candidate->hand_in.time != time;
  }
};

// Two files can be in one submission only if this is the same for both.
std::string owner_key(const Candidate& candidate);

// The path that a file's author gave it, as far as its name alone shows.
std::string original_path(const Candidate& candidate);

// The files that have one owner_key(). It points to the candidates, which must outlive it.
class OwnFiles {
 public:
  OwnFiles(const std::vector<const Candidate*>& candidates, const Options& options);
  OwnFiles(const OwnFiles&) = delete;
  OwnFiles& operator=(const OwnFiles&) = delete;

  // From the earliest on. A file stays until a later one has its name, but an archive is whole, so
  // its files are not carried into the next attempt.
  [[nodiscard]] const std::vector<Version>& versions() const { return versions_; }
  // There are too many copies of too many files, so the later versions are missing.
  [[nodiscard]] bool is_cut_short() const { return room_ == 0; }

 private:
  void add_attempt(const std::optional<Timestamp>& time, std::vector<const OwnFile*> files);

  std::deque<OwnFile> files_;
  std::vector<Version> versions_;
  std::size_t room_ = 500'000;  // For the files of all versions together.
};

}  // namespace judge::intake
