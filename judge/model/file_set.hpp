#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>

#include "support/blob.hpp"
#include "support/digest.hpp"

namespace judge {

// Named files that never change: a submission, the input or the output of a build, or a case's data
// files. A name is a relative path such as "src/stack.h". Cheap to copy, and safe to share
// between threads.
class FileSet {
 public:
  using Files = std::map<std::string, Blob>;

  FileSet();
  // Throws JudgeError for a name that is empty, is absolute or has a ".." part.
  explicit FileSet(Files files);
  FileSet(std::string name, Blob content);

  // Whether a file may have this name: it is in normal form, and stays inside its folder.
  static bool is_name(const std::string& name);

  // Copies the regular files below `folder`. Symlinks are neither followed nor copied.
  static FileSet read_from(const std::filesystem::path& folder);
  // Creates missing folders.
  void write_to(const std::filesystem::path& folder) const;

  // These files with `others` laid over them: where both have a name, the file in `others` wins.
  [[nodiscard]] FileSet with(const FileSet& others) const;

  [[nodiscard]] bool empty() const { return files_->empty(); }
  [[nodiscard]] std::size_t size() const { return files_->size(); }
  [[nodiscard]] const Blob* find(const std::string& name) const;  // Null if there is none.
  [[nodiscard]] const Blob& at(const std::string& name) const { return files_->at(name); }
  [[nodiscard]] auto begin() const { return files_->begin(); }
  [[nodiscard]] auto end() const { return files_->end(); }

  // Covers every name and every byte.
  [[nodiscard]] Digest digest() const;

 private:
  std::shared_ptr<const Files> files_;
};

}  // namespace judge
