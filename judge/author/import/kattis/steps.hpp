#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "author/import/common/imported.hpp"
#include "author/import/common/package.hpp"
#include "grade/workspace.hpp"

// The steps of importing a Kattis package, and what they share.
namespace judge::author::kattis {

using Words = std::vector<std::string>;

// A package's YAML file, with nested keys joined by dots: `limits: {memory: 8}` is "limits.memory".
class Settings {
 public:
  Settings() = default;
  // A missing file has no settings. `constants` replace {{name}} in its values.
  Settings(const Package& package, const std::filesystem::path& file,
           const Constants& constants = {});

  [[nodiscard]] bool has(const std::string& key) const;  // Its value may be a map.
  [[nodiscard]] std::string text(const std::string& key) const;
  // Returns a list's items, or a scalar split at white space.
  [[nodiscard]] Words words(const std::string& key) const;
  [[nodiscard]] bool mentions(const std::string& key, const std::string& word) const;
  // Throws UserError for a value that is not a number from `least` to `most`.
  [[nodiscard]] std::optional<double> number(const std::string& key, double least,
                                             double most) const;
  // Returns the keys of the map at `key`, or the top-level keys if `key` is empty.
  [[nodiscard]] Words keys(const std::string& key = "") const;
  [[nodiscard]] Location where(const std::string& key) const;

  // Copies each top-level key of `parent` that is not set here.
  void inherit(const Settings& parent);

  struct Value {
    Words path{};
    Words items{};
    bool is_list = false;
    Location where{};
  };

 private:
  [[nodiscard]] const Value* find(const std::string& key) const;

  std::vector<Value> values_;
};

// The state of one import, which each step reads and adds to.
struct Job {
  grade::Workspace& workspace;
  const Package& package;
  Imported& imported;
  Problem& problem;
  Settings settings;  // Of problem.yaml.
  bool legacy = true;
  bool interactive = false;
  bool scoring = false;
  Constants constants{};
  Words validator_names{};               // The package's name for each of problem.validators.
  std::vector<Settings> set_settings{};  // The settings of each of problem.sets.

  [[nodiscard]] std::filesystem::path at(const std::string& name) const {
    return package.root() / name;
  }
  // Returns a path in the temporary course where the problem is put together.
  [[nodiscard]] std::filesystem::path staged(const std::string& name) const {
    return problem.folder.parent_path().parent_path() / name;
  }
  // Records something that could not be imported.
  void leave(const std::string& what, const std::string& why) const {
    imported.left_behind.push_back(what + ": " + why);
  }
};

struct Submission {
  SampleSubmission sample{};
  std::vector<Verdict> permitted{};  // The verdicts that its other cases may get.
  std::string name{};                // Its path below the package's submissions/.
};

// The steps, in the order in which they are called.
void read_test_data(Job& job);
void read_validators(Job& job);
void apply_arguments(Job& job);
std::vector<Submission> read_submissions(Job& job);
// Chooses the reference, sets the time limit, and finds what `verify` would object to.
void try_programs(Job& job, std::vector<Submission>& submissions);

}  // namespace judge::author::kattis
