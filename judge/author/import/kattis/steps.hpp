#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "author/import/common/job.hpp"
#include "author/import/common/trial.hpp"

// The steps of importing a Kattis package, and what they share.
namespace judge::author::kattis {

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

struct Job : ImportJob {
  Settings settings{};  // Of problem.yaml.
  bool legacy = true;
  bool interactive = false;
  bool scoring = false;
  bool validator_scores = false;  // Whether scores from a custom output validator would count.
  std::vector<Settings> set_settings{};  // The settings of each of problem.sets.
};

// A program of the package is one file or one folder.
struct Sources {
  std::vector<std::filesystem::path> files{};  // Those in its language, the entry point first.
  std::string obstacle{};                      // Why it cannot be imported, if it cannot.
};

// `entry_point` is a file's or a class's name, or empty for the format's default.
Sources sources_of(const Job& job, const std::filesystem::path& program,
                   const std::string& entry_point = "");

// Returns the name of the output validator that a group asks for, or nothing if it names none.
std::string output_validator_named_by(const Job& job, const Settings& group);

struct Submission : Solution {
  std::vector<Verdict> permitted{};  // The verdicts that its other cases may get.
  // Globs for the cases, below data/, in which it must finish with time to spare.
  Words lower_bound{};
  // For each of these globs, it must be far too slow in one of the cases.
  Words upper_bound{};
};

// The steps, in the order in which they are called.
void read_test_data(Job& job);
void read_included_files(Job& job);
void read_validators(Job& job);
void apply_arguments(Job& job);
std::vector<Submission> read_submissions(Job& job);
// Chooses the reference, sets the time limit, and finds what `verify` would object to.
void try_programs(Job& job, std::vector<Submission>& submissions);

}  // namespace judge::author::kattis
