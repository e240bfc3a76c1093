#include "report/json/similarity.hpp"

#include <map>
#include <tuple>

#include "report/json/lists.hpp"

namespace judge::report {
namespace {

Json side_as_json(const ComparedSubmission& submission) {
  Json object;
  put_text_or_null(object, "student", submission.student);
  put_text_if_any(object, "name", submission.name);
  put_text(object, "path", submission.path);
  if (submission.past) object["past"] = true;
  return object;
}

Json lines_as_json(const ComparedSubmission& submission, const LineRange& lines) {
  Json object;
  put_text(object, "file", submission.files[lines.file].name);
  object["lines"] = {lines.first, lines.last};
  return object;
}

Json pair_as_json(const Similarity& all, const SimilarPair& pair) {
  const auto& [a, b] = std::tie(all.submissions[pair.a], all.submissions[pair.b]);
  Json object;
  put_text(object, "problem", a.problem);
  object["score"] = json_number(pair.score);
  object["flagged"] = pair.flagged;
  if (pair.cluster) object["cluster"] = *pair.cluster;
  object["a"] = side_as_json(a);
  object["b"] = side_as_json(b);
  Json& matches = object["matches"] = Json::array();
  for (const MatchingLines& match : pair.matches) {
    Json& fields = matches.emplace_back();
    fields["a"] = lines_as_json(a, match.a);
    fields["b"] = lines_as_json(b, match.b);
  }
  for (const SameOutput& same : pair.same_outputs) {
    Json& fields = object["same_outputs"].emplace_back();
    put_text(fields, "case", same.case_name);
    fields["students"] = same.students;
  }
  return object;
}

Json cluster_as_json(const Similarity& all, const Cluster& cluster) {
  Json object;
  put_text(object, "problem", all.submissions[cluster.members.front()].problem);
  object["score"] = json_number(cluster.score);
  for (const auto member : cluster.members) {
    object["members"].push_back(side_as_json(all.submissions[member]));
  }
  return object;
}

Json distribution_as_json(const ScoreDistribution& distribution) {
  Json object;
  put_text(object, "problem", distribution.problem);
  object.update({{"students", distribution.students},
                 {"too_plain", distribution.too_plain},
                 {"flagged_pairs", distribution.flagged_pairs},
                 {"threshold", json_number(distribution.threshold)},
                 {"closest", distribution.closest}});
  return object;
}

void append_findings(std::string& text, const Similarity& all) {
  append_list(text, "pairs", all.pairs, "\n ",
              [&](const SimilarPair& pair) { text += serialise(pair_as_json(all, pair)); });
  append_list(text, "clusters", all.clusters, "\n ",
              [&](const Cluster& cluster) { text += serialise(cluster_as_json(all, cluster)); });
  append_list(text, "distributions", all.distributions, "\n ",
              [&](const ScoreDistribution& one) { text += serialise(distribution_as_json(one)); });
}

class SimilarityReader {
 public:
  Similarity read(const Fields& report) {
    for (const Fields& one : report.list("compared")) read_submission(one);
    for (const Fields& one : report.list("clusters")) read_cluster(one);
    for (const Fields& one : report.list("pairs")) read_pair(one);
    for (const Fields& one : report.list("distributions")) read_distribution(one);
    return std::move(all_);
  }

 private:
  using Key = std::tuple<std::string, std::string, bool>;

  static Key key_of_side(const Fields& owner, const Fields& side) {
    return {owner.text("problem"), side.text("path"), side.flag("past")};
  }

  [[nodiscard]] std::size_t index_of(const Fields& owner, const Fields& side) const {
    const auto found = indexes_.find(key_of_side(owner, side));
    if (found == indexes_.end()) throw BadReport{R"(a similar submission is not in "compared")"};
    return found->second;
  }

  void read_submission(const Fields& fields) {
    indexes_.emplace(key_of_side(fields, fields), all_.submissions.size());
    all_.submissions.push_back({fields.text("problem"), fields.text("student"), fields.text("name"),
                                fields.text("path"), fields.flag("past")});
    for (const Fields& file : fields.list("files")) {
      all_.submissions.back().files.push_back({file.text("name"), file.text("source")});
    }
  }

  void read_cluster(const Fields& fields) {
    Cluster cluster{.score = fields.number("score", 1).value_or(0)};
    for (const Fields& member : fields.list("members")) {
      cluster.members.push_back(index_of(fields, member));
    }
    if (cluster.members.empty()) throw BadReport{"a cluster has no members"};
    all_.clusters.push_back(std::move(cluster));
  }

  [[nodiscard]] LineRange read_lines(std::size_t submission, const Fields& fields) const {
    const auto& files = all_.submissions[submission].files;
    const auto file = std::ranges::find(files, fields.text("file"), &NamedText::name);
    const auto lines = fields.counts("lines");
    if (file == files.end() || lines.size() != 2) throw BadReport{"a match has no file or lines"};
    return {static_cast<std::size_t>(file - files.begin()), lines[0], lines[1]};
  }

  void read_pair(const Fields& fields) {
    SimilarPair pair{index_of(fields, fields.child("a")), index_of(fields, fields.child("b")),
                     fields.number("score", 1).value_or(0), fields.flag("flagged")};
    if (fields.has("cluster")) pair.cluster = fields.count<std::size_t>("cluster");
    if (pair.cluster >= all_.clusters.size()) throw BadReport{"a pair's cluster is not there"};
    for (const Fields& match : fields.list("matches")) {
      pair.matches.push_back(
          {read_lines(pair.a, match.child("a")), read_lines(pair.b, match.child("b"))});
    }
    for (const Fields& same : fields.list("same_outputs")) {
      pair.same_outputs.push_back({same.text("case"), same.count<std::size_t>("students")});
    }
    all_.pairs.push_back(std::move(pair));
  }

  void read_distribution(const Fields& fields) {
    ScoreDistribution one{fields.text("problem"), fields.count<std::size_t>("students"),
                          fields.count<std::size_t>("too_plain"),
                          fields.count<std::size_t>("flagged_pairs"),
                          fields.number("threshold", 2).value_or(1)};
    const auto closest = fields.counts("closest");
    if (closest.size() != one.closest.size()) throw BadReport{R"("closest" has the wrong length)"};
    std::ranges::copy(closest, one.closest.begin());
    all_.distributions.push_back(std::move(one));
  }

  Similarity all_;
  std::map<Key, std::size_t> indexes_;
};

}  // namespace

std::string similarity_as_json(const Similarity& similarity) {
  std::string text;
  open_object(text, {{"format", report_format}});
  append_findings(text, similarity);
  text += "}\n";
  return text;
}

void append_similarity(std::string& text, const Similarity& similarity) {
  append_findings(text, similarity);
  append_list(text, "compared", similarity.submissions, "\n ", [&](const ComparedSubmission& one) {
    Json object = side_as_json(one);
    put_text(object, "problem", one.problem);
    for (const auto& [name, source] : one.files) {
      Json& fields = object["files"].emplace_back();
      put_text(fields, "name", name);
      put_text(fields, "source", source);
    }
    text += serialise(object);
  });
}

std::optional<Similarity> read_similarity(const Fields& report) {
  if (!report.has("pairs")) return std::nullopt;
  return SimilarityReader{}.read(report);
}

}  // namespace judge::report
