#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "author/import.hpp"
#include "author/package.hpp"

// The steps of importing a Kattis package, and what they share.
namespace judge::author::kattis {

using Words = std::vector<std::string>;

// A YAML file of a package, flat: `limits: {memory: 8}` is "limits.memory". A scalar is one word.
class Settings {
 public:
  Settings() = default;
  // Empty if there is no such file. `constants` replace {{name}} in its values.
  Settings(const Package& package, const std::filesystem::path& file,
           const std::map<std::string, std::string>& constants = {});

  [[nodiscard]] bool has(const std::string& key) const;  // As a value or a map.
  [[nodiscard]] std::string text(const std::string& key) const;
  // A list's items, or a scalar split at white space.
  [[nodiscard]] Words words(const std::string& key) const;
  [[nodiscard]] bool mentions(const std::string& key, const std::string& word) const;
  // Throws UserError for a value that is no number from `least` to `most`.
  [[nodiscard]] std::optional<double> number(const std::string& key, double least,
                                             double most) const;
  // The keys of the map at `key`, or at the top if that is empty.
  [[nodiscard]] Words keys(const std::string& key = "") const;
  [[nodiscard]] Location where(const std::string& key) const;

  // Takes over each top-level key of `parent` that is not set here.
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

struct Job {
  grade::Workspace& workspace;
  const Package& package;
  Imported& imported;
  Problem& problem;
  Settings settings;  // Of problem.yaml.
  bool legacy = true;
  bool interactive = false;
  bool scoring = false;
  std::map<std::string, std::string> constants{};
  Words validator_names{};               // As the package calls problem.validators.
  std::vector<Settings> set_settings{};  // In effect for each of problem.sets.

  [[nodiscard]] std::filesystem::path at(const std::string& name) const {
    return package.root() / name;
  }
  // Below the course that the problem is gathered in.
  [[nodiscard]] std::filesystem::path staged(const std::string& name) const {
    return problem.folder.parent_path().parent_path() / name;
  }
  void leave(const std::string& what, const std::string& why) const {
    imported.left_behind.push_back(what + ": " + why);
  }
};

std::string with_constants(std::string text, const std::map<std::string, std::string>& constants);

struct Submission {
  SampleSubmission sample{};
  std::vector<Verdict> permitted{};  // In cases besides the one that gets an expected verdict.
  std::string name{};                // In the package.
};

// In the order they are called.
void read_test_data(Job& job);
void read_validators(Job& job);
void apply_arguments(Job& job);
std::vector<Submission> read_submissions(Job& job);
// Chooses the reference, sets the time limit, and finds what `verify` would object to.
void try_programs(Job& job, std::vector<Submission>& submissions);

}  // namespace judge::author::kattis
