#include <fmt/format.h>

#include <algorithm>

#include "author/import/kattis/steps.hpp"
#include "course/folders.hpp"
#include "course/quantities.hpp"
#include "course/writer.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::author::kattis {
namespace {

struct Group {
  fs::path folder{};
  Settings own{};
  Settings effective{};  // Its own settings together with those that it inherits.
  Words required{};      // The groups under its own `require_pass`, and under its parents'.
};

class DataReader {
 public:
  explicit DataReader(Job& job) : job_{job}, secret_{job.at("data/secret")} {}

  void read() {
    const Group data = open_group(job_.at("data"), {});
    ignores_samples_ = data.own.mentions("grader_flags", "ignore_sample");
    add_group(open_group(job_.at("data/sample"), data), false);
    const Group secret = open_group(secret_, data);
    add_group(secret, true);
    if (job_.problem.sets.empty()) {
      throw UserError{job_.package.where(job_.at("data")), "this package has no test cases",
                      "put .in files with their .ans in data/secret/; if a script generates them, "
                      "run it first"};
    }
    set_needs();
    if (job_.scoring) {
      total_points(secret);
    } else {
      job_.note(
          "The package is pass or fail. Here each case is worth an equal share of 100 points.");
    }
    list_unused_files();
  }

 private:
  [[nodiscard]] std::optional<fs::path> settings_file(const fs::path& folder) const {
    for (const char* name : {"test_group.yaml", "testdata.yaml"}) {
      if (job_.package.has(folder / name)) return folder / name;
    }
    return std::nullopt;
  }

  [[nodiscard]] Group open_group(const fs::path& folder, const Group& parent) const {
    Group group{folder};
    if (const auto file = settings_file(folder)) group.own = {job_.package, *file, job_.constants};
    group.effective = group.own;
    group.effective.inherit(parent.effective);
    group.required = parent.required;
    for (const char* key : {"require_pass", "scoring.require_pass"}) {
      for (const std::string& name : group.own.words(key)) group.required.push_back(name);
    }
    return group;
  }

  // The legacy format gives each case a score. So do drafts of the current one, with the same keys.
  [[nodiscard]] bool scores_by_case(const Group& group) const {
    return job_.legacy || group.effective.has("accept_score") ||
           group.effective.has("grader_flags");
  }

  [[nodiscard]] bool is_group(const fs::path& folder, const Group& parent) const {
    return settings_file(folder) ||
           (job_.scoring ? scores_by_case(parent) : folder.parent_path() == secret_);
  }

  void add_group(const Group& group, bool hidden) {
    std::vector<Case> cases;
    std::vector<fs::path> subgroups;
    gather(group.folder, group, cases, subgroups);
    list_unused_keys(group, !subgroups.empty());
    if (!cases.empty()) {
      const std::string below = group.folder.lexically_relative(hidden ? secret_ : job_.at("data"));
      const std::string name = below == "." ? "secret" : below == "sample" ? "samples" : below;
      TestSet& set = start_set(job_.problem, course::plain_name(name));
      set.hidden = hidden;
      set.weight = static_cast<double>(cases.size());
      set.cases = std::move(cases);
      job_.set_settings.push_back(group.effective);
      groups_.push_back(group);
      if (job_.scoring) set_weight(set, group);
    }
    for (const fs::path& folder : subgroups) add_group(open_group(folder, group), hidden);
  }

  void gather(const fs::path& folder, const Group& group, std::vector<Case>& cases,
              std::vector<fs::path>& subgroups) {
    for (const fs::path& path : job_.package.entries(folder)) {
      if (!course::is_folder(path)) {
        read_file_of_case(path, group, cases);
      } else if (path.extension() == ".files") {
        if (!job_.package.has(fs::path{path}.replace_extension(".in"))) {
          extras_.push_back(job_.package.name_of(path));
        }
      } else if (is_group(path, group)) {
        subgroups.push_back(path);
      } else {
        gather(path, group, cases, subgroups);
      }
    }
  }

  void read_file_of_case(const fs::path& file, const Group& group, std::vector<Case>& cases) {
    const auto sibling = [&](const char* extension) {
      return fs::path{file}.replace_extension(extension);
    };
    const std::string name = job_.package.name_of(file);
    if (file.extension() == ".in") {
      const bool answered = job_.package.has(sibling(".ans"));
      if (!answered && !job_.interactive) return inputs_without_answer_.push_back(name);
      cases.push_back(job_.package.read_case(sibling("").lexically_relative(group.folder), file,
                                             answered ? sibling(".ans") : fs::path{}));
      const Settings own{job_.package, sibling(".yaml"), job_.constants};
      cases.back().args = (own.has("args") ? own : group.effective).words("args");
      cases.back().files = data_files_in(sibling(".files"));
    } else if (file.extension() == ".yaml" && job_.package.has(sibling(".in"))) {
      Words keys = Settings{job_.package, file, job_.constants}.keys();
      std::erase(keys, "args");
      const bool has_arguments =
          std::ranges::any_of(keys, [](const std::string& key) { return key.ends_with("args"); });
      if (!keys.empty()) (has_arguments ? own_arguments_ : extras_).push_back(name);
    } else if (file.extension() == ".ans") {
      if (!job_.package.has(sibling(".in"))) answers_without_input_.push_back(name);
    } else if (file != settings_file(file.parent_path())) {
      extras_.push_back(name);
    }
  }

  [[nodiscard]] FileSet data_files_in(const fs::path& folder) const {
    if (!course::is_folder(folder)) return {};
    FileSet::Files files;
    for (const fs::path& file : job_.package.files(folder)) {
      files.emplace(file.lexically_relative(folder), Blob::from_file(file));
    }
    return FileSet{std::move(files)};
  }

  // A group may require only earlier ones, by a path below data/ or below data/secret/.
  void set_needs() {
    auto& sets = job_.problem.sets;
    for (std::size_t index = 0; index < sets.size(); ++index) {
      Words& needs = sets[index].needs;
      for (const std::string& name : groups_[index].required) {
        const fs::path folder =
            (name == "sample" || name.starts_with("secret/") ? job_.at("data") : secret_) / name;
        bool is_known = false;
        for (std::size_t earlier = 0; earlier < index; ++earlier) {
          if (!is_within(groups_[earlier].folder, folder)) continue;
          is_known = true;
          if (std::ranges::count(needs, sets[earlier].name) == 0)
            needs.push_back(sets[earlier].name);
        }
        if (is_known) continue;
        job_.leave(fmt::format("require_pass: {} in {}", name, sets[index].name),
                   "no earlier group with cases has that name");
      }
    }
  }

  static std::string aggregation_of(const Group& group) {
    return group.own.text(group.own.has("score_aggregation") ? "score_aggregation"
                                                             : "scoring.aggregation");
  }

  static std::optional<double> max_score_of(const Group& group) {
    const char* key = group.own.has("max_score") ? "max_score" : "scoring.score";
    return group.own.text(key) == "unbounded" ? std::nullopt : group.own.number(key, 0, 1e6);
  }

  // A validator's own scores replace accept_score, so only the range says what the best one is.
  [[nodiscard]] std::optional<double> best_score_in_range(const Group& group) const {
    const Words range = group.own.words("range");
    if (!job_.validator_scores || range.size() != 2) return std::nullopt;
    const auto best = course::parse_number(range.back());
    return best >= 0 && best <= 1e6 ? best : std::nullopt;
  }

  void set_weight(TestSet& set, const Group& group) {
    bool all = false;
    if (scores_by_case(group)) {
      const auto by = [&](const char* flag) {
        return group.effective.mentions("grader_flags", flag);
      };
      const bool adds = !by("min") && !by("max") && !by("avg");
      const double count = adds ? set.weight : 1;
      set.weight = best_score_in_range(group).value_or(
          count * group.effective.number("accept_score", 0, 1e6).value_or(1));
      if (!set.hidden && ignores_samples_) set.weight = 0;
      set.full_score = set.weight / count;
      all = by("min");
      if (!all && set.weight != 0 && group.effective.text("on_reject") != "continue") {
        job_.leave("on_reject: break in " + set.name, "cases after a failure still earn points");
      }
      if (by("max")) job_.leave("the grader flag max of " + set.name, "its cases count alike");
    } else {
      const bool is_secret = group.folder == secret_;
      const std::string aggregation = aggregation_of(group);
      const auto score = set.hidden ? max_score_of(group) : 0;
      set.weight = score.value_or(is_secret ? 100 : 0);
      if (!score && !is_secret) unweighted_.push_back(job_.problem.sets.size() - 1);
      all = aggregation.empty() ? !is_secret : aggregation != "sum";
      if (group.own.text("max_score") != "unbounded" && (score || is_secret)) {
        set.full_score = all ? set.weight : set.weight / static_cast<double>(set.cases.size());
      }
    }
    if (all && set.weight != 0) set.scoring = TestSet::Scoring::all;
  }

  void total_points(const Group& secret) {
    auto& sets = job_.problem.sets;
    double total = 0;
    for (const TestSet& set : sets) total += set.weight;
    const double spare = std::max(max_score_of(secret).value_or(100) - total, 0.0);
    for (const std::size_t index : unweighted_) {
      total += sets[index].weight = spare / static_cast<double>(unweighted_.size());
      sets[index].scoring = TestSet::Scoring::all;
      job_.note(fmt::format("{} states no score, so it shares what the other groups leave.",
                            sets[index].name));
    }
    if (total > 0) {
      job_.problem.points = total;
      return;
    }
    for (TestSet& set : sets) set.weight = static_cast<double>(set.cases.size());
    job_.leave("the scores",
               "they add up to 0, so each case is worth an equal share of 100 points");
  }

  void list_unused_keys(const Group& group, bool has_subgroups) {
    const std::string name = job_.package.name_of(group.folder);
    if (group.own.has("static_validation_score")) {
      job_.leave("static_validation_score of " + name, "only runs are scored");
    }
    if (!job_.scoring) return;
    if (group.own.text("grading") == "custom")
      job_.leave("the custom grading of " + name, "sets have weights");
    if (group.own.number("reject_score", -1e9, 1e9).value_or(0) != 0) {
      job_.leave("reject_score of " + name, "a failed case scores 0");
    }
    const auto by = [&](const char* flag) {
      return aggregation_of(group) == flag || group.effective.mentions("grader_flags", flag);
    };
    if (has_subgroups && (by("min") || by("max") || by("avg") || by("pass-fail"))) {
      job_.leave("the way that " + name + " combines its groups", "their scores are added");
    }
  }

  void list_unused_files() {
    Words folders;
    for (const fs::path& path : job_.package.entries(job_.at("data"))) {
      if (path != secret_ && path.filename() != "sample" &&
          path != settings_file(job_.at("data"))) {
        folders.push_back(job_.package.name_of(path));
      }
    }
    const auto leave = [&](const Words& names, const char* why) {
      if (!names.empty()) job_.leave(some_of(names), why);
    };
    leave(inputs_without_answer_, "these inputs have no .ans");
    leave(answers_without_input_, "these answers have no .in");
    leave(own_arguments_, "a case cannot give validators arguments, so its set's are used");
    leave(extras_, "these do not change how a case is judged");
    leave(folders, "only data/sample and data/secret hold cases");
  }

  Job& job_;
  fs::path secret_;
  bool ignores_samples_ = false;
  std::vector<std::size_t> unweighted_;  // The indices of the sets that state no score.
  std::vector<Group> groups_;            // One for each set.
  Words inputs_without_answer_;
  Words answers_without_input_;
  Words own_arguments_;
  Words extras_;
};

}  // namespace

void read_test_data(Job& job) { DataReader{job}.read(); }

}  // namespace judge::author::kattis
