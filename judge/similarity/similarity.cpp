#include "similarity/similarity.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "similarity/matches.hpp"
#include "similarity/ranking.hpp"
#include "similarity/same_outputs.hpp"

namespace judge::similarity {
namespace {

constexpr std::size_t usually_listed = 20;

using Hashes = std::unordered_set<std::uint64_t>;

class StarterCode {
 public:
  StarterCode(const Course& course, const toolchain::Toolchain& toolchain)
      : encoding_{course.encoding}, toolchain_{toolchain} {}

  void add(const std::string& name, const Blob& content) {
    const auto family = family_of(name, toolchain_);
    if (!family) return;
    const std::string text = toolchain::source_text(content, encoding_);
    // What is dead in the starter comes to life when a student fills in the rest.
    for (const DeadCode dead_code : {DeadCode::leave_out, DeadCode::keep}) {
      for (const Fingerprint& one : fingerprints_of({{name, text, *family}}, dead_code)) {
        hashes.insert(one.hash);
      }
    }
  }

  Hashes hashes;

 private:
  const std::string& encoding_;
  const toolchain::Toolchain& toolchain_;
};

std::size_t class_size_of(const std::vector<Program>& programs) {
  return std::prev(std::ranges::find(programs, true, &Program::past))->owner + 1;
}

void check_number_of_pairs(const std::map<std::string, std::vector<Program>>& by_problem,
                           std::size_t wanted) {
  constexpr std::size_t most = 2'000'000;
  std::size_t pairs = 0;
  for (const auto& [problem, programs] : by_problem) {
    const std::size_t own = class_size_of(programs);
    pairs += own * (own - 1) / 2 + own * (programs.back().owner + 1 - own);
  }
  if (std::min(pairs, wanted) <= most) return;
  throw UserError{fmt::format("there are {} pairs, and at most {} can be listed", pairs, most),
                  "ask for fewer, as in --top 1000"};
}

// Two programs may have been rewritten past recognition and still make the same mistakes.
void list_pairs_with_same_outputs(std::vector<SimilarPair>& pairs, const SameOutputs& outputs,
                                  const std::vector<Program>& programs, Index& index) {
  std::set<std::pair<std::size_t, std::size_t>> listed;
  for (const auto& pair : pairs) listed.emplace(programs[pair.a].owner, programs[pair.b].owner);
  std::vector<const SameOutputs::value_type*> most_first;
  for (const auto& entry : outputs) most_first.push_back(&entry);
  std::ranges::stable_sort(most_first, std::greater{},
                           [](auto* one) { return one->second.size(); });
  most_first.resize(std::min(most_first.size(), usually_listed));
  for (const auto* entry : most_first) {
    const auto [a, b] = entry->first;
    if (!listed.emplace(programs[a].owner, programs[b].owner).second) continue;
    const auto scores = index.scores_for(a);
    const auto found = std::ranges::find(scores, b, &ScoredDocument::document);
    pairs.push_back({a, b, found == scores.end() ? 0 : found->score});
  }
}

Ranking compare_programs(const std::vector<Program>& programs, const Hashes& starter_code,
                         std::optional<std::size_t> wanted) {
  std::vector<Document> documents;
  documents.reserve(programs.size());
  for (const Program& one : programs) documents.push_back({one.owner, fingerprints_of(one.files)});
  Index index{documents, starter_code};
  const std::size_t class_size = class_size_of(programs);
  Ranking ranking = rank_pairs(documents, index, class_size, wanted.value_or(usually_listed));

  const SameOutputs outputs = rare_wrong_outputs(programs, class_size);
  if (!wanted) list_pairs_with_same_outputs(ranking.pairs, outputs, programs, index);
  if (wanted && ranking.pairs.size() > *wanted) ranking.pairs.resize(*wanted);
  for (SimilarPair& pair : ranking.pairs) {
    if (pair.score > 0) pair.matches = matching_lines(documents[pair.a], documents[pair.b]);
    if (const auto same = outputs.find({pair.a, pair.b}); same != outputs.end()) {
      pair.same_outputs = same->second;
    }
  }
  return ranking;
}

void add_ranking(Similarity& all, Ranking ranking, const std::vector<Program>& programs) {
  std::map<std::size_t, std::size_t> numbers;
  const auto renumber = [&](std::size_t& index) {
    const Program& program = programs[index];
    const auto [known, is_new] = numbers.emplace(index, all.submissions.size());
    index = known->second;
    if (!is_new) return;
    const SubmissionResult& result = *program.result;
    all.submissions.push_back(
        {result.problem, result.student.id, result.student.name, result.path, program.past});
    for (const SourceFile& file : program.files) {
      all.submissions.back().files.push_back({std::string{file.name}, std::string{file.text}});
    }
  };
  for (SimilarPair& pair : ranking.pairs) {
    renumber(pair.a);
    renumber(pair.b);
    if (pair.cluster) *pair.cluster += all.clusters.size();
    all.pairs.push_back(std::move(pair));
  }
  for (Cluster& cluster : ranking.clusters) {
    std::ranges::for_each(cluster.members, renumber);
    all.clusters.push_back(std::move(cluster));
  }
  ranking.distribution.problem = programs.front().result->problem;
  all.distributions.push_back(std::move(ranking.distribution));
}

}  // namespace

void Options::add_provided_files(const Problem& problem) {
  const auto add = [&](const Provided& folders) {
    for (const auto& [language, folder] : folders.values)
      provided.emplace(problem.id, folder.files);
  };
  add(problem.provided);
  for (const TestSet& set : problem.sets) add(set.provided);
}

Similarity compare_class(const Report& report, const Course& course,
                         const toolchain::Toolchain& toolchain, const Options& options) {
  const auto by_problem = programs_in(report, options.past, toolchain);
  const auto wanted = options.top == 0U ? every_pair : options.top;
  if (wanted) check_number_of_pairs(by_problem, *wanted);
  StarterCode base{course, toolchain};
  for (const auto& [name, content] : options.base) base.add(name, content);

  Similarity all;
  for (const auto& [id, programs] : by_problem) {
    StarterCode starter = base;
    for (const auto& [problem, files] : options.provided) {
      if (problem != id) continue;
      for (const auto& [name, content] : files) starter.add(name, content);
    }
    add_ranking(all, compare_programs(programs, starter.hashes, wanted), programs);
  }
  std::ranges::stable_sort(all.pairs, std::greater{}, &SimilarPair::score);
  if (wanted && all.pairs.size() > *wanted) all.pairs.resize(*wanted);
  return all;
}

}  // namespace judge::similarity
