// Runs the steps that action.yml and pipelines/ really hold, as each platform would start them.
#include <fmt/core.h>
#include <gmock/gmock.h>
#include <yaml-cpp/yaml.h>

#include <nlohmann/json.hpp>

#include "harness/harness.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using Variables = std::map<std::string, std::string>;

YAML::Node pipeline(const std::string& name) { return YAML::LoadFile(repository() / name); }

std::string expand_expressions(std::string text, const Variables& context) {
  for (const auto& [name, value] : context) {
    text = replace_all(text, fmt::format("{} {} {}", "${{", name, "}}"), value);
  }
  EXPECT_THAT(text, Not(HasSubstr("${{")));
  return text;
}

class Pipelines : public testing::Test {
 protected:
  Pipelines() {
    write_sum_course(course);
    course.write("course.yaml", "assignments:\n  hw1: [sum]\n");
  }

  // A repository that tries to bring its own course, settings and reports.
  void write_student(const fs::path& folder, const std::string& source) const {
    machine.write(folder / "src/sum.c", source);
    machine.write(folder / "problems/sum/problem.yaml", "cases: [{input: 1 2, output: 3}]\n");
    machine.write(folder / "course.yaml", "assignments:\n  hw1: [sum]\n");
    machine.write(folder / "json.py", "raise SystemExit(9)\n");
    machine.write(folder / "judge-reports/forged.xml", "");
  }

  // Returns the CSV of one whole run.
  std::string write_class() const {
    for (int number = 1; number <= 5; ++number) {
      course.write("class/s00" + std::to_string(number) + "/sum.c",
                   number % 2 == 0 ? sum_program() : sum_program("puts(\"3\");"));
    }
    return run_judge({"grade", "class", "--format", "csv"}, {.folder = course.path()}).out;
  }

  // Runs the action as a job of a workflow uses it, with this build for a judge.
  Finished run_action(const YAML::Node& job, const Variables& context, const fs::path& workspace,
                      const Variables& inputs = {}) {
    const YAML::Node action = pipeline("action.yml");
    Variables known;
    for (const auto& input : action["inputs"]) {
      known["inputs." + input.first.Scalar()] = input.second["default"].Scalar();
    }
    for (const auto& step : job["steps"]) {
      if (!step["uses"].Scalar().starts_with("your-org/judge@")) continue;
      for (const auto& input : step["with"]) {
        known.at("inputs." + input.first.Scalar()) =
            expand_expressions(input.second.Scalar(), context);
      }
    }
    for (const auto& [name, value] : inputs) known.at("inputs." + name) = value;
    known.at("inputs.judge") = judge_binary();

    Finished finished;
    for (const auto& step : action["runs"]["steps"]) {
      if (!step["run"] || finished.exit_code != 0) continue;
      machine.write("temp/output", "");
      Variables environment{{"GITHUB_ACTION_PATH", repository()},
                            {"GITHUB_OUTPUT", machine / "temp/output"},
                            {"GITHUB_STEP_SUMMARY", machine / "temp/summary"},
                            {"RUNNER_TEMP", machine / "temp"},
                            {"JUDGE_CACHE_DIR", shared_cache()}};
      for (const auto& variable : step["env"]) {
        environment[variable.first.Scalar()] = expand_expressions(variable.second.Scalar(), known);
      }
      finished =
          run({"bash", "-eo", "pipefail", "-c", expand_expressions(step["run"].Scalar(), {})},
              {.folder = workspace, .environment = environment});
      const std::string written = machine.read("temp/output");
      for (const std::string_view line : split_lines(written)) {
        const std::string name{line.substr(0, line.find('='))};
        outputs[name] = line.substr(name.size() + 1);
        known["steps." + step["id"].Scalar() + ".outputs." + name] = outputs[name];
      }
    }
    return finished;
  }

  Finished run_github_student(const std::string& source, const Variables& inputs = {}) {
    write_student("workspace/submission", source);
    fs::copy(course.path(), machine / "workspace/course",
             fs::copy_options::recursive | fs::copy_options::skip_existing);
    return run_action(pipeline("pipelines/github/student.yml")["jobs"]["grade"],
                      {{"github.event.repository.name", "-$(touch injected)"}},
                      machine / "workspace", inputs);
  }

  // `variables` stand for the project's own, which override the file's.
  Finished run_gitlab(const YAML::Node& file, const std::string& job, const fs::path& project,
                      Variables variables) const {
    for (const YAML::Node& declared : {file[job]["variables"], file["variables"]}) {
      for (const auto& each : declared) {
        variables.try_emplace(each.first.Scalar(),
                              (each.second.IsMap() ? each.second["value"] : each.second).Scalar());
      }
    }
    variables.insert({{"CI_PROJECT_DIR", project},
                      {"CI_PROJECT_NAME", project.filename()},
                      {"JUDGE", judge_binary()},
                      {"JUDGE_CACHE_DIR", shared_cache()}});
    variables["JUDGE_URL"] = machine / "judge.git";
    variables["PACKAGES"] = "";
    const auto lines = file[job]["script"].as<std::vector<std::string>>();
    return run({"bash", "-eo", "pipefail", "-c", join(lines, "\n")},
               {.folder = project, .environment = variables});
  }

  void publish_judge() const {
    fs::create_directories(machine / "judge.git");
    for (const char* folder : {"pipelines", "scripts"}) {
      fs::copy(repository() / folder, machine / "judge.git" / folder, fs::copy_options::recursive);
    }
    commit(machine / "judge.git");
  }

  static void commit(const fs::path& folder) {
    const Finished done = run({"sh", "-ec",
                               "git init -q; git add .; git -c user.name=test "
                               "-c user.email=test@example.com commit -qm test"},
                              {.folder = folder});
    ASSERT_EQ(done.exit_code, 0) << done.err;
  }

  Folder course;
  Folder machine;
  Variables outputs;
};

TEST_F(Pipelines, GitHubGradesAStudentByTheInstructorsCourse) {
  const Finished wrong = run_github_student(sum_program("puts(\"3\");"));
  EXPECT_EQ(wrong.exit_code, 1) << wrong.out << wrong.err;
  EXPECT_EQ(outputs["score"] + '/' + outputs["max-score"], "20/100");
  EXPECT_THAT(machine.read("temp/summary"), HasSubstr("WA"));
  EXPECT_FALSE(fs::exists(machine / "workspace/injected"));
  EXPECT_THAT(outputs["key"], testing::MatchesRegex("judge-.*-[0-9a-f]{32}"));

  EXPECT_EQ(run_github_student(sum_program()).exit_code, 0);
  EXPECT_EQ(outputs["score"], "100");
}

TEST_F(Pipelines, GitHubAnnotatesCompileErrorsAndObeysNothingElse) {
  const Finished finished = run_github_student("\n#error 100% ##[error]x ::warning::y\n");
  EXPECT_EQ(finished.exit_code, 1);
  const auto lines = split_lines(finished.out);
  ASSERT_TRUE(lines.front().starts_with("::stop-commands::"));
  const std::string resume = "::" + std::string{lines.front().substr(17)} + "::\n";
  EXPECT_EQ(finished.out.substr(finished.out.find(resume) + resume.size()),
            "::error file=src/sum.c,line=2,title=Compile error::#error 100%25 # #[error]x "
            "::warning::y\n");
  EXPECT_EQ(finished.err, "");

  machine.write("workspace/submission/sum-2.py", "\n\nprint(1\n");
  EXPECT_THAT(run_github_student("").out, HasSubstr("::error file=sum-2.py,line=3,"));
}

TEST_F(Pipelines, GitHubAnnotatesTheFileThatHasTheError) {
  machine.write("workspace/submission/include/add.h", "\n\n#error not yet\n");
  EXPECT_THAT(run_github_student("#include \"add.h\"\n" + sum_program()).out,
              HasSubstr("::error file=include/add.h,line=3,title=Compile error::#error not yet"));
}

TEST_F(Pipelines, GitHubAnnotatesAnErrorThatOnlySomeCasesHaveOnce) {
  const std::string failed = R"({"verdict": "CE", "stderr": "a.c:4:1: error: no good\n"})";
  machine.write("report.json", R"({"submissions": [{"path": "src/a.c", "verdict": "WA", "score": 1,
    "max_score": 9, "compile_log": "", "cases": [{"verdict": "WA"}, {"verdict": "CE"}, )" +
                                   failed + "," + failed + "]}]}");
  const Finished finished =
      run({"python3", repository() / "pipelines/github/annotate.py", machine / "report.json"},
          {.environment = {{"GITHUB_OUTPUT", machine / "outputs"}, {"JUDGE_STUDENT", "s001"}}});
  EXPECT_EQ(finished.out, "::error file=src/a.c,line=4,title=Compile error::no good\n");
}

TEST_F(Pipelines, AStudentsFolderCannotBeOrPointAtTheCourse) {
  machine.write("workspace/submission/README.md", "");
  fs::create_symlink("../course/reference", machine / "workspace/submission/hw1");
  for (const Variables& inputs :
       {Variables{{"course", "submission"}}, Variables{{"course", ""}}, Variables{{"path", "."}},
        Variables{{"path", "submission/hw1"}}}) {
    const Finished finished = run_github_student(sum_program(), inputs);
    EXPECT_EQ(finished.exit_code, 2) << inputs.begin()->second;
    EXPECT_THAT(finished.out, HasSubstr("fix: "));
  }
}

TEST_F(Pipelines, GitHubsMatrixGivesTheGradesOfOneRun) {
  const std::string whole = write_class();
  const YAML::Node jobs = pipeline("pipelines/github/batch.yml")["jobs"];
  const auto shards = jobs["grade"]["strategy"]["matrix"]["shard"].as<std::vector<std::string>>();
  fs::create_directories(machine / "merge/shards");
  for (const std::string& shard : shards) {
    const Finished graded = run_action(jobs["grade"],
                                       {{"inputs.submissions", "class"},
                                        {"inputs.assignment", "hw1"},
                                        {"inputs.roster", ""},
                                        {"matrix.shard", shard},
                                        {"strategy.job-total", std::to_string(shards.size())}},
                                       course.path());
    ASSERT_EQ(graded.exit_code, 0) << graded.out;
    fs::rename(outputs["reports"], machine / "merge/shards" / ("shard-" + shard));
  }
  const Finished merged = run_action(jobs["merge"], {}, machine / "merge");
  ASSERT_EQ(merged.exit_code, 0) << merged.out;
  EXPECT_EQ(read_file(outputs["reports"] + "/grades.csv"), whole);
  EXPECT_THAT(machine.read("temp/summary"), HasSubstr("s005"));

  fs::remove_all(machine / "merge/shards/shard-2");
  EXPECT_EQ(run_action(jobs["merge"], {}, machine / "merge").exit_code, 2);
}

TEST_F(Pipelines, GitLabGradesAStudentByTheInstructorsCourse) {
  publish_judge();
  commit(course.path());
  write_student("s001", sum_program("puts(\"3\");"));
  const YAML::Node file = pipeline("pipelines/gitlab/student.yml");
  const Finished finished = run_gitlab(file, "grade", machine / "s001",
                                       {{"COURSE_URL", course.path()}, {"TMPDIR", machine.path()}});
  EXPECT_EQ(finished.exit_code, 1) << finished.err;
  EXPECT_FALSE(fs::exists(machine / "s001/judge-reports/forged.xml"));
  const auto report = nlohmann::json::parse(machine.read("s001/judge-reports/report.json"));
  EXPECT_EQ(report["submissions"][0]["student"], "s001");
  EXPECT_EQ(report["submissions"][0]["score"], 20);
  const Finished junit =
      run({"python3", "-Ic",
           "import sys, xml.etree.ElementTree as x; "
           "print(len(x.parse(sys.argv[1]).findall('.//failure')))",
           machine / "s001" / file["grade"]["artifacts"]["reports"]["junit"].Scalar()});
  EXPECT_EQ(junit.out, "3\n") << junit.err;
}

TEST_F(Pipelines, GitLabsParallelGivesTheGradesOfOneRun) {
  publish_judge();
  const std::string whole = write_class();
  const YAML::Node file = pipeline("pipelines/gitlab/batch.yml");
  ASSERT_EQ(run_gitlab(file, "install", course.path(), {}).exit_code, 0);
  const int total = file["grade"]["parallel"].as<int>();
  for (int index = 1; index <= total; ++index) {
    const Finished graded = run_gitlab(file, "grade", course.path(),
                                       {{"SUBMISSIONS", "class"},
                                        {"CI_NODE_INDEX", std::to_string(index)},
                                        {"CI_NODE_TOTAL", std::to_string(total)}});
    ASSERT_EQ(graded.exit_code, 0) << graded.err;
  }
  const Finished merged = run_gitlab(file, "merge", course.path(), {});
  ASSERT_EQ(merged.exit_code, 0) << merged.err;
  EXPECT_EQ(course.read("grades/grades.csv"), whole);
}

TEST_F(Pipelines, TheJudgeIsBuiltOnlyWhenItsSourceHasChanged) {
  // The real build takes minutes, so this clone's build script only copies the present one.
  machine.write("clone/scripts/build",
                "#!/bin/sh\necho building >&2; cd \"$(dirname \"$0\")/..\"; mkdir -p build/bin\n"
                "ln -sf \"$BUILT\"/judge \"$BUILT\"/judge-runner build/bin\n");
  fs::permissions(machine / "clone/scripts/build", fs::perms::owner_all);
  fs::copy(repository() / "pipelines", machine / "clone/pipelines");
  for (const char* file : {"CMakeLists.txt", "cmake/a", "judge/a"})
    machine.write(fs::path{"clone"} / file, "");
  const auto install = [&] {
    return run({"sh", "-ec", "\"$(clone/pipelines/install.sh installed)\" --version"},
               {.folder = machine.path(),
                .environment = {{"BUILT", judge_binary().parent_path()}, {"JUDGE", ""}}});
  };
  EXPECT_EQ(install().err, "building\n");
  const Finished cached = install();
  EXPECT_EQ(cached.err, "");
  EXPECT_EQ(cached.out, run_judge({"--version"}).out);
  machine.write("clone/judge/a", "changed");
  EXPECT_EQ(install().err, "building\n");
}

}  // namespace
}  // namespace judge::test
