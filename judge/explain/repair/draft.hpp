#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "explain/mutation/mutation.hpp"
#include "model/result.hpp"
#include "toolchain/toolchain.hpp"

namespace judge::explain {

// A student's program with the edits that have been made so far. Files are known by their index.
class Draft {
 public:
  // Only the code that was handed in can be edited, and not what the course provides.
  Draft(const toolchain::Source& source, const toolchain::Language& language, const Course& course);

  [[nodiscard]] std::size_t file_count() const { return files_.size(); }
  [[nodiscard]] const std::string& name(std::size_t file) const { return files_[file].name; }
  [[nodiscard]] const std::string& text(std::size_t file) const { return files_[file].text; }
  [[nodiscard]] std::vector<std::string> texts() const;
  // What to build, with `texts` for its files.
  [[nodiscard]] toolchain::Source source_with(const std::vector<std::string>& texts) const;
  [[nodiscard]] toolchain::Source source() const { return source_with(texts()); }

  [[nodiscard]] std::size_t step_count() const { return steps_.size(); }
  // How many lines would differ from the student's after this mutation. Nothing if the mutation
  // changes no line, or moves one.
  [[nodiscard]] std::optional<std::size_t> lines_edited_with(std::size_t file,
                                                             const Mutation& mutation) const;
  [[nodiscard]] Draft with(std::size_t file, const Mutation& mutation) const;
  // Nothing if another step changed one of the same lines.
  [[nodiscard]] std::optional<Draft> without_step(std::size_t index) const;

  // Fills in the edits and the changes.
  [[nodiscard]] Repair as_repair() const;

 private:
  struct File {
    std::string name{};
    std::string original{};
    std::string text{};
  };
  using Lines = std::set<std::pair<std::size_t, std::size_t>>;  // Files, and lines from 0.
  struct Step {
    Lines lines{};
    std::string change{};
  };

  [[nodiscard]] Lines lines_of(std::size_t file, const Mutation& mutation) const;

  toolchain::Source source_;
  std::vector<File> files_;
  std::vector<Step> steps_;
};

}  // namespace judge::explain
