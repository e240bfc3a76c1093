#include "author/import/polygon/problem_xml.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <pugixml.hpp>

#include "course/quantities.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::author::polygon {
namespace {

using Node = pugi::xml_node;

std::string attribute(Node node, const char* name) { return node.attribute(name).value(); }

// Fills in the %d or %02d of a pattern such as tests/%02d.
std::optional<std::string> numbered(std::string_view pattern, std::size_t number) {
  const std::size_t start = pattern.find('%');
  const std::size_t end = pattern.find('d', start);
  if (end == std::string_view::npos) return std::nullopt;
  const std::string_view flags = pattern.substr(start + 1, end - start - 1);
  const bool padded = flags.size() == 2 && flags[0] == '0' && is_digit(flags[1]);
  if (!flags.empty() && !padded) return std::nullopt;
  return fmt::format("{}{:0{}}{}", pattern.substr(0, start), number, padded ? flags[1] - '0' : 1,
                     pattern.substr(end + 1));
}

class XmlReader {
 public:
  XmlReader(std::string_view xml, Location file) : file_{std::move(file)} {
    for (std::size_t at = 0; at < xml.size(); ++at) {
      if (xml[at] == '\n') line_ends_.push_back(static_cast<std::ptrdiff_t>(at));
    }
    const auto parsed =
        document_.load_buffer(xml.data(), xml.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!parsed) {
      throw UserError{where(parsed.offset),
                      fmt::format("this is not XML: {}", parsed.description()),
                      "download the package from Polygon again"};
    }
  }

  ProblemXml read() {
    const Node problem = document_.child("problem");
    if (problem.child("judging").empty()) {
      throw UserError{file_, "this has no <problem> with <judging> in it, so it is not Polygon's",
                      "export the problem as a Kattis or Polygon package; or import a folder that "
                      "has only its inputs and answers"};
    }
    read_texts(problem);
    read_judging(problem.child("judging"));
    read_files(problem.child("files"));
    read_assets(problem.child("assets"));
    return std::move(read_);
  }

 private:
  [[nodiscard]] Location where(std::ptrdiff_t offset) const {
    const auto lines_before = std::ranges::lower_bound(line_ends_, offset) - line_ends_.begin();
    return {file_.file, static_cast<int>(lines_before) + 1};
  }

  [[noreturn]] void refuse(Node node, const std::string& what,
                           const std::string& fix = "correct it in the package") const {
    throw UserError{where(node.offset_debug()), what, fix};
  }

  [[nodiscard]] double number(Node node, std::string_view name, std::string_view text, double least,
                              double most) const {
    const auto value = course::parse_number(trim(text));
    if (value && *value >= least && *value <= most) return *value;
    refuse(node, fmt::format("{} must be a number from {} to {}", name, least, most));
  }

  [[nodiscard]] double number_in(Node parent, const char* name, double least, double most) const {
    const Node child = parent.child(name);
    return number(child.empty() ? parent : child, name, child.child_value(), least, most);
  }

  [[nodiscard]] std::optional<double> points_of(Node node) const {
    if (node.attribute("points").empty()) return std::nullopt;
    return number(node, "points", attribute(node, "points"), 0, 1e6);
  }

  [[nodiscard]] std::string path(Node node, std::string_view text) const {
    const fs::path normal = fs::path{replace_all(trim(text), "\\", "/")}.lexically_normal();
    if (normal.empty() || normal.is_absolute() || *normal.begin() == "..") {
      refuse(node, fmt::format("\"{}\" is not a path inside the package", printable(text)));
    }
    return normal;
  }

  [[nodiscard]] std::string test_path(Node testset, const char* name, std::size_t test) const {
    const Node pattern = testset.child(name);
    const auto text = numbered(pattern.child_value(), test);
    if (!text) {
      refuse(pattern.empty() ? testset : pattern,
             fmt::format("{} must be a pattern such as tests/%02d", name));
    }
    return path(pattern, *text);
  }

  void read_texts(Node problem) {
    const Node names = problem.child("names");
    const Node english = names.find_child_by_attribute("language", "english");
    read_.title = trim(attribute(english.empty() ? names.child("name") : english, "value"));
    for (const Node node : problem.child("statements").children("statement")) {
      read_.statements.push_back(
          {attribute(node, "language"), path(node, attribute(node, "path"))});
    }
    std::ranges::stable_sort(read_.statements, {},
                             [](const Statement& one) { return one.language != "english"; });
  }

  void read_judging(Node judging) {
    if (judging.attribute("run-count").as_int(1) != 1) {
      refuse(judging, "a problem that runs a solution twice cannot be judged here",
             "only problems that run a program once for each input can be imported");
    }
    read_.checker_gives_percent =
        judging.attribute("treat-points-from-checker-as-percent").as_bool();
    const auto file_for = [&](const char* key) {
      const std::string name = attribute(judging, key);
      return name.empty() || name == "stdin" || name == "stdout" ? "" : path(judging, name);
    };
    read_.io = {file_for("input-file"), file_for("output-file")};
    Node chosen = judging.find_child_by_attribute("testset", "name", "tests");
    const bool has_usual_name = !chosen.empty();
    if (!has_usual_name) chosen = judging.child("testset");
    for (const Node other : judging.children("testset")) {
      if (other != chosen) read_.other_testsets.push_back(attribute(other, "name"));
    }
    if (chosen.empty() || (!has_usual_name && !read_.other_testsets.empty())) {
      refuse(judging, "there is no testset called tests", "give that name to the one that counts");
    }
    read_testset(chosen);
  }

  void read_testset(Node testset) {
    using Milliseconds = std::chrono::duration<double, std::milli>;
    read_.testset = attribute(testset, "name");
    read_.time = std::chrono::round<Duration>(Milliseconds{
        number_in(testset, "time-limit", 1, Milliseconds{course::longest_time}.count())});
    read_.memory.count = static_cast<std::uint64_t>(
        number_in(testset, "memory-limit", static_cast<double>(mebibytes(1).count),
                  static_cast<double>(course::largest_size.count)));
    read_tests(testset);
    for (const Node node : testset.child("groups").children("group")) {
      const std::string policy = attribute(node, "points-policy");
      if (!policy.empty() && policy != "complete-group" && policy != "each-test") {
        refuse(node, "points-policy must be complete-group or each-test");
      }
      Group& group = read_.groups[attribute(node, "name")];
      group = {.all_or_nothing = policy == "complete-group", .points = points_of(node)};
      for (const Node other : node.child("dependencies").children("dependency")) {
        group.dependencies.push_back(attribute(other, "group"));
      }
    }
  }

  // Old packages have only a count of their tests, and no list.
  void read_tests(Node testset) {
    const auto listed = testset.child("tests").children("test");
    std::vector<Node> nodes{listed.begin(), listed.end()};
    if (!testset.child("test-count").empty()) {
      const auto count = static_cast<std::size_t>(number_in(testset, "test-count", 0, 100'000));
      if (!nodes.empty() && count != nodes.size()) {
        refuse(testset.child("test-count"), fmt::format("test-count is {}, but the list has {}",
                                                        count, plural(nodes.size(), "test")));
      }
      nodes.resize(count, testset);
    }
    if (nodes.empty()) refuse(testset, "this package has no tests", "add some in Polygon");
    const bool has_answers = !testset.child("answer-path-pattern").empty();
    for (const Node node : nodes) {
      const std::size_t index = read_.tests.size() + 1;
      read_.tests.push_back(
          {.number = index,
           .input = test_path(testset, "input-path-pattern", index),
           .answer = has_answers ? test_path(testset, "answer-path-pattern", index) : "",
           .command = attribute(node, "cmd"),
           .from_file =
               attribute(node, "from-file").empty() ? "" : path(node, attribute(node, "from-file")),
           .group = attribute(node, "group"),
           .points = points_of(node).value_or(0),
           .sample = node.attribute("sample").as_bool(),
           .where = where(node.offset_debug())});
    }
  }

  [[nodiscard]] Program program(Node node) const {
    const Node source = node.child("source");
    if (source.empty()) refuse(node, fmt::format("this {} has no source", node.name()));
    return {path(source, attribute(source, "path")), attribute(source, "type"),
            attribute(node, "tag")};
  }

  [[nodiscard]] std::optional<Program> program_if_any(Node node) const {
    return node.empty() ? std::nullopt : std::optional{program(node)};
  }

  [[nodiscard]] std::vector<Program> programs(Node parent, const char* name) const {
    std::vector<Program> all;
    for (const Node node : parent.children(name)) all.push_back(program(node));
    return all;
  }

  void read_files(Node files) {
    for (const Node node : files.child("resources").children("file")) {
      read_.resources.push_back(path(node, attribute(node, "path")));
      if (node.child("assets").find_child_by_attribute("name", "solution").empty()) continue;
      read_.graders.push_back({read_.resources.back(), attribute(node, "for-types")});
    }
    read_.executables = programs(files.child("executables"), "executable");
  }

  void read_assets(Node assets) {
    const Node checker = assets.child("checker");
    if (const std::string type = attribute(checker, "type"); !type.empty() && type != "testlib") {
      refuse(checker, fmt::format("a checker of the type {} cannot be run here", printable(type)),
             "replace it with one that uses testlib");
    }
    read_.checker = program_if_any(checker);
    read_.interactor = program_if_any(assets.child("interactor"));
    read_.scorer = program_if_any(assets.child("scorer"));
    // Old packages have one validator, and no list around it.
    const Node list = assets.child("validators");
    read_.validators = programs(list.empty() ? assets : list, "validator");
    read_.solutions = programs(assets.child("solutions"), "solution");
  }

  Location file_;
  std::vector<std::ptrdiff_t> line_ends_;
  pugi::xml_document document_;
  ProblemXml read_;
};

}  // namespace

ProblemXml parse_problem_xml(std::string_view xml, const Location& file) {
  return XmlReader{xml, file}.read();
}

}  // namespace judge::author::polygon
