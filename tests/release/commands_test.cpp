// Every command and flag of the release still works. There is one test for each command, and it
// fails unless it has really used every entry that commands.json lists for that command.
#include <gmock/gmock.h>

#include <set>
#include <utility>

#include "release/release.hpp"
#include "support/text.hpp"

namespace judge::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class ReleaseCommands : public Release {
 protected:
  // Also tries the command's help.
  void expect_all_flags_used(const std::string& command) {
    for (const char* flag : {" -h", " --help"}) {
      EXPECT_THAT(judge(command + flag).out, HasSubstr("judge " + command));
    }
    std::set<std::string> used;
    for (const auto& words : history) {
      if (words[0] != command) continue;
      for (std::size_t i = 1; i < words.size(); ++i) {
        used.insert({words[i], words[i - 1] + "=" + words[i]});
      }
    }
    const Json commands = Json::parse(folder.read("commands.json"));
    for (const Json& flag : commands.at(command)) {
      EXPECT_TRUE(used.contains(flag.get<std::string>())) << command << " " << flag;
    }
  }

  // For a command that runs programs.
  void use_run_flags(const std::string& command, int exit_code = 0) {
    judge(command + " -j 1 --sandbox required", exit_code);
    judge(command + " --jobs 2 --sandbox best-effort", exit_code);
  }

  void use_text_and_json(const std::string& command) {
    EXPECT_FALSE(Json::accept(judge(command + " --format text").out));
    EXPECT_TRUE(Json::accept(judge(command + " --format json").out));
  }

  // For a command that takes submissions.
  void use_submission_flags(const std::string& command) {
    const auto only_submission = [&](const std::string& flags) {
      const Json report = Json::parse(judge(command + " --format json " + flags).out);
      EXPECT_EQ(report.at("submissions").size(), 1U) << flags;
      return report.at("submissions").at(0);
    };
    folder.write("work/x-s001/answer.c", folder.read("class/s005/sum.c99"));
    folder.write("one.csv", "id,name\ns001,Student A\n");
    EXPECT_EQ(only_submission("work/x-s001/answer.c -p sum --language c99").at("language"), "c99");
    EXPECT_EQ(only_submission("work --problem addition --student s009").at("student"), "s009");
    EXPECT_EQ(
        only_submission("work -p sum --layout x-{student} --roster one.csv").at("student_name"),
        "Student A");
    EXPECT_THAT(judge(command + " class/s003/sum.c --student s003 --assignment hw1", 1).out,
                HasSubstr("MISSING"));
  }

  // For a command that reports on one submission: that of s003 for `sum`, with 24 points of 60.
  void use_report_flags(const std::string& command) {
    const struct {
      std::string name;
      std::vector<std::string> extensions;
      std::string sign;  // Some text that tells this format from the others.
    } formats[] = {{"text", {".txt", ".log"}, "Course: "},
                   {"json", {".json"}, "\"submissions\""},
                   {"junit", {".xml"}, "<testsuite"},
                   {"csv", {".csv"}, "student,name,sum,sum verdict,total,max,late"},
                   {"html", {".html", ".htm"}, "<html"},
                   {"markdown", {".md", ".markdown"}, "| --- |"},
                   {"gradescope", {}, "\"stdout_visibility\""},
                   {"classroom50", {}, "classroom50/result/v1"}};
    for (const auto& format : formats) {
      std::string flags = " --format " + format.name + " --report " + format.name + "=named";
      for (const auto& extension : format.extensions) flags += " --report report" + extension;
      EXPECT_THAT(judge(command + flags, 1).out, HasSubstr(format.sign));
      EXPECT_THAT(folder.read("named"), HasSubstr(format.sign));
      for (const auto& extension : format.extensions) {
        EXPECT_THAT(folder.read("report" + extension), HasSubstr(format.sign));
      }
    }

    folder.write("sheet.csv", "id,First,Second\ns003,,\n");
    const auto finished = judge(command +
                                    " --feedback pages --since report.json --gradebook sheet.csv"
                                    " --gradebook-column sum=Second --gradebook-out filled.csv",
                                1);
    EXPECT_THAT(finished.out, HasSubstr("0 changed, 1 unchanged"));
    EXPECT_THAT(folder.read("pages/s003.html"), HasSubstr("sum.c"));
    EXPECT_EQ(folder.read("filled.csv"), "id,First,Second\ns003,,24\n");
    judge(command + " --pass-mark 41", 1);
  }

  const std::string failing = " class/s003/sum.c --student s003 -C course";
};

TEST_F(ReleaseCommands, Judge) {
  const Json commands = Json::parse(folder.read("commands.json"));
  for (const Json& flag : commands.at("judge")) {
    EXPECT_THAT(judge(flag.get<std::string>()).out, HasSubstr("judge"));
  }
  const std::string help = judge("--help").out;
  for (const auto& command : commands.items()) EXPECT_THAT(help, HasSubstr(command.key() + " "));
}

TEST_F(ReleaseCommands, Grade) {
  const std::string grade = "grade" + failing;
  use_run_flags(grade, 1);
  use_submission_flags("grade -C course");
  use_report_flags(grade);
  judge(grade + " --pass-mark 40 --fresh");
  judge(grade + " --shard 2/2");  // The only submission is in the other shard.
  EXPECT_THAT(judge(grade + " --explain", 1).out, HasSubstr("1000001 0"));
  EXPECT_THAT(judge(grade + " --format json", 1).out, HasSubstr("SKIP"));
  const std::string everything = judge(grade + " --format json --all-cases --reveal", 1).out;
  EXPECT_THAT(everything, Not(HasSubstr("SKIP")));
  EXPECT_THAT(everything, HasSubstr("7654321 1"));
  // A dry run needs none of these languages to be installed.
  for (const std::string language : {"c", "cpp", "java", "python", "pypy", "rust"}) {
    judge("grade class/s001/half.py -C course --dry-run --language " + language);
  }
  expect_all_flags_used("grade");
}

TEST_F(ReleaseCommands, Stress) {
  // These checks hold however little the search gets done.
  const std::string stress = "stress --budget 0.01 --seed 1";
  use_run_flags(stress + failing, 1);
  use_submission_flags(stress + " -C course");
  use_report_flags(stress + failing);
  judge("stress class/s002/addition.c -C course --seed 1 --budget 60 --save", 1);
  EXPECT_THAT(folder.read("course/problems/sum/tests/found.yaml"), HasSubstr("0 -1"));
  expect_all_flags_used("stress");
}

TEST_F(ReleaseCommands, Merge) {
  judge("grade" + failing + " --report one.json", 1);
  use_report_flags("merge one.json -C course");
  judge("merge one.json --pass-mark 40");
  expect_all_flags_used("merge");
}

TEST_F(ReleaseCommands, List) {
  use_text_and_json("list -C course");
  expect_all_flags_used("list");
}

TEST_F(ReleaseCommands, Show) {
  use_run_flags("show sum samples/2 -C course");
  use_text_and_json("show addition -C course");
  EXPECT_THAT(judge("show sum secret/5 --reveal -C course").out, HasSubstr("7654321 1"));
  expect_all_flags_used("show");
}

TEST_F(ReleaseCommands, Verify) {
  use_run_flags("verify sum guess --reveal -C course");
  use_text_and_json("verify sum -C course");
  expect_all_flags_used("verify");
}

TEST_F(ReleaseCommands, Add) {
  folder.write("input.txt", "1200 34\n");
  EXPECT_THAT(judge("add sum input.txt --set more --name chosen --hidden --reveal -C course").out,
              HasSubstr("1234"));
  const std::string set = folder.read("course/problems/sum/tests/more.yaml");
  EXPECT_THAT(set, HasSubstr("hidden: true"));
  EXPECT_THAT(set, HasSubstr("name: chosen"));
  use_run_flags("add sum input.txt -C course");
  expect_all_flags_used("add");
}

TEST_F(ReleaseCommands, New) {
  const std::pair<std::string, std::string> references[] = {{"c", "p.c"},       {"cpp", "p.cpp"},
                                                            {"java", "p.java"}, {"python", "p.py"},
                                                            {"pypy", "p.py"},   {"rust", "p.rs"}};
  for (const auto& [language, file] : references) {
    judge(join({"new p --language", language, "-C", language}, " "));
    EXPECT_TRUE(fs::exists(folder / language / "reference" / file)) << file;
  }
  expect_all_flags_used("new");
}

TEST_F(ReleaseCommands, Import) {
  judge("import imports/shout -C course --id first -j 1 --sandbox required");
  judge("import imports/shout -C course --id second --jobs 2 --sandbox best-effort");
  judge("verify first second -C course");
  expect_all_flags_used("import");
}

TEST_F(ReleaseCommands, Pack) {
  // Packing this small tarball is much quicker than packing the real judge.
  folder.write("portable/bin/judge", "x");
  folder.write("portable/libexec/judge/judge-runner", "x");
  ASSERT_EQ(run({"tar", "-czf", "judge.tar.gz", "portable"}, {.folder = folder.path()}).exit_code,
            0);
  const std::string pack = "pack -C course --judge judge.tar.gz";

  use_run_flags(pack + " sum -o sum.zip");
  EXPECT_THAT(folder.read("sum.zip"), StartsWith("PK"));
  const std::pair<std::string, std::string> bundles[] = {{"students", "README.md"},
                                                         {"gradescope", "run_autograder"},
                                                         {"classroom50", "autograder.py"}};
  for (const auto& [whom, file] : bundles) {
    judge(join({pack, "--assignment hw1 --for", whom, "--output", whom}, " "));
    EXPECT_TRUE(fs::exists(folder / whom / file)) << whom;
  }
  expect_all_flags_used("pack");
}

TEST_F(ReleaseCommands, Doctor) {
  use_text_and_json("doctor c -C course");
  expect_all_flags_used("doctor");
}

TEST_F(ReleaseCommands, Audit) {
  use_run_flags("audit sum --budget 0 -C course");
  use_text_and_json("audit sum --budget 0 -C course");
  // With one case left, the tests miss that `+` has become `-`.
  fs::remove_all(folder / "course/problems/sum/tests");
  folder.write("course/problems/sum/tests/samples.yaml", "- input: 0 0\n");
  judge("audit sum -C course --budget 60 --seed 2 --save --set caught --hidden", 1);
  EXPECT_THAT(folder.read("course/problems/sum/tests/caught.yaml"), HasSubstr("hidden: true"));
  expect_all_flags_used("audit");
}

}  // namespace
}  // namespace judge::test
