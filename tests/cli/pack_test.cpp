#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "harness/harness.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::test {
namespace {

using testing::HasSubstr;

class Bundles : public testing::Test {
 protected:
  Bundles() {
    write_sum_course(course);
    course.write("course.yaml", "secret: open-sesame\nassignments:\n  hw1: [sum]\n");
    course.write("reference/sum.c", "// private words\n" + sum_program());
    course.write("submissions/sum/right.c", "// private words too\n" + sum_program());
    course.write("problems/sum/generator.c",
                 "#include <stdio.h>\nint main(int n, char** v) { printf(\"%s 1\", v[1]); }\n");
    course.write("problems/sum/tests/random.yaml",
                 "weight: 0\ncases:\n  - generate: '{seed}'\n    count: 2\n");
    course.write(
        "problems/sum/problem.yaml",
        "title: Sum\ngenerator: generator.c\nlanguages: [c]\nsubmissions:\n  right.c: AC\n");
  }

  Finished pack(const std::string& platform, const std::string& output) const {
    return run_judge({"pack", "--for", platform, "-o", output, "-C", course.path()},
                     {.folder = place.path()});
  }

  // In the folder `place`, with no course or cache but what a bundle brings.
  Finished shell(const std::string& script) const {
    return run({"bash", "-ec", script},
               {.folder = place.path(),
                .environment = {{"XDG_CACHE_HOME", place / ".cache"}, {"JUDGE_CACHE_DIR", ""}}});
  }

  void expect_nothing_private(const std::string& folder) const {
    for (const auto& entry : fs::recursive_directory_iterator{place / folder}) {
      if (!entry.is_regular_file()) continue;
      const std::string text = read_file(entry.path());
      for (const char* secret : {"private words", "open-sesame", "7654321", "confidential"}) {
        EXPECT_FALSE(contains(text, secret)) << entry.path() << " has " << secret;
      }
    }
    EXPECT_EQ(shell("tar -tzf " + folder + "/judge.tar.gz | cut -d/ -f1 | sort -u").out,
              "bin\nlib\n");
  }

  Folder course;
  Folder place;
};

// These copy the judge and start the copy, and one built with sanitizers is several times too
// large.
using BundlesFootprint = Bundles;

TEST_F(BundlesFootprint, StudentsGradeWithNothingPrivate) {
  const Finished packed = pack("students", "handout");
  ASSERT_EQ(packed.exit_code, 0) << packed.err;
  EXPECT_THAT(packed.out, HasSubstr("sum: 4 cases; hidden, so not packed: secret"));
  expect_nothing_private("handout");
  const auto container =
      nlohmann::json::parse(place.read("handout/.devcontainer/devcontainer.json"));
  EXPECT_THAT(
      place.read("handout/.devcontainer/" + container["build"]["dockerfile"].get<std::string>()),
      HasSubstr("git gcc libc6-dev"));

  place.write("handout/sum.c", sum_program());
  place.write("wrong/sum.c", sum_program("puts(\"3\");"));
  const Finished graded = shell("cd handout; sh judge grade sum.c");
  EXPECT_EQ(graded.exit_code, 0);
  EXPECT_THAT(graded.out, HasSubstr("sum also has hidden tests, worth 60 of its 100 points."));
  EXPECT_THAT(graded.out, HasSubstr("100 / 100 points"));
  EXPECT_EQ(shell("cd handout; sh judge grade ../wrong/sum.c").exit_code, 1);

  // A set that has since been hidden must not stay behind, and a file of the user's must.
  course.write("problems/sum/tests/random.yaml", "hidden: true\ncases:\n  - input: 1 1\n");
  ASSERT_EQ(pack("students", "handout").exit_code, 0);
  EXPECT_FALSE(fs::exists(place / "handout/problems/sum/tests/random.yaml"));
  EXPECT_TRUE(fs::exists(place / "handout/sum.c"));
}

TEST_F(BundlesFootprint, KeepAVoidCasesPlaceAndSayWhatIsWithheld) {
  course.write("problems/sum/tests/samples.yaml",
               "weight: 40\ncases: [{input: confidential, void: 'a: b'}, {input: 1 2}]");
  EXPECT_THAT(pack("classroom50", "bundle").out, HasSubstr("sum: 3 cases and 1 void;"));
  expect_nothing_private("bundle");
  place.write("sum.c", sum_program());
  const auto report = nlohmann::json::parse(
      run_judge({"grade", place / "sum.c", "-C", place / "bundle", "--format", "json"}).out);
  EXPECT_EQ(report["problems"]["sum"]["withheld_points"], 60);
  EXPECT_EQ(report["submissions"][0]["cases"][0]["message"], "a: b");
  EXPECT_EQ(report["submissions"][0]["cases"][1]["verdict"], "AC");
}

TEST_F(BundlesFootprint, TheJudgeBringsItsCLibraryForAnOlderMachine) {
  ASSERT_EQ(pack("students", "handout").exit_code, 0);
  place.write("handout/sum.c", "// \xC7\xD5\n" + sum_program());
  // An empty libc.so.6 ahead of the machine's own stands in for one that is too old.
  const Finished graded = shell(
      "cd handout; sh judge --version; cd ../.cache/judge-programs/*/; touch lib/judge/libc.so.6\n"
      "if LD_LIBRARY_PATH=lib/judge bin/judge --version; then exit 9; fi\n"
      "cd ../../../handout; sh judge grade sum.c");
  EXPECT_EQ(graded.exit_code, 0) << graded.out << graded.err;
}

TEST_F(BundlesFootprint, GradescopeRunsInItsLayout) {
  ASSERT_EQ(pack("gradescope", "autograder.zip").exit_code, 0);
  const Finished built = shell(
      "mkdir -p autograder/{submission,results}; python3 -m zipfile -e autograder.zip "
      "autograder/source\ncd autograder; bash source/setup.sh\n"
      "install -m 755 source/run_autograder .; stat -c 'mode %a' source");
  ASSERT_EQ(built.exit_code, 0) << built.err;
  EXPECT_THAT(built.out, HasSubstr("mode 700"));
  const auto results = [&] {
    const Finished graded = shell("cd autograder; ./run_autograder");
    EXPECT_EQ(graded.exit_code, 0) << graded.err;
    return nlohmann::json::parse(place.read("autograder/results/results.json"));
  };

  EXPECT_EQ(results()["score"], 0) << "nothing was handed in";
  place.write("autograder/submission/main.c", sum_program());
  EXPECT_EQ(results()["score"], 100);
  place.write("autograder/submission/main.c", sum_program(R"(printf("%d\n", (short)(a + b));)"));
  place.write("autograder/submission/problems/sum/problem.yaml",
              "cases: [{input: 1 2, output: 3}]");
  const auto partial = results();
  EXPECT_EQ(partial["score"], 40);
  EXPECT_FALSE(contains(partial.dump(), "7654321"));
}

TEST_F(Bundles, RefuseGeneratedBytesThatTheirEncodingWouldChange) {
  course.write("course.yaml", "encoding: CP949");
  course.write("problems/sum/generator.c",
               "#include <stdio.h>\nint main(void) { puts(\"1 2 \\xC7\\xD5\"); }\n");
  const Finished packed = pack("students", "handout");
  EXPECT_EQ(packed.exit_code, 2);
  EXPECT_THAT(packed.err, HasSubstr("random.yaml:3: this case's input or answer is not UTF-8"));
  EXPECT_FALSE(fs::exists(place / "handout"));
}

// Starts its arguments with Landlock's first system call failing, as on a kernel without it.
constexpr const char* hide_landlock = R"(#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <unistd.h>
int main(int count, char** args) {
  struct sock_filter rules[] = {BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0),
                                BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, 444, 0, 1),
                                BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS),
                                BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)};
  struct sock_fprog filter = {4, rules};
  prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
  return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) || execv(args[1], args + 1);
})";

// Only root can give programs a user of their own; for anyone else this shows what is lost.
TEST_F(BundlesFootprint, GradescopeKeepsItsKeyWithoutLandlock) {
  ASSERT_EQ(pack("gradescope", "source").exit_code, 0);
  place.write("hide.c", hide_landlock);
  place.write("runs.c", sum_program(R"(puts(fopen("KEY", "r") ? "key-open" : "key-shut");
                                       puts(fopen("NOTE", "r") ? "note-open" : "note-shut");)"));
  place.write("compiles.c", "#include \"KEY\"\n");
  // Anyone may enter /autograder, unlike this test's own folders.
  const Finished graded = shell(R"(gcc hide.c -o hide
      top=$(mktemp -d); trap 'rm -rf "$top"' EXIT; mkdir "$top/submission"; touch "$top/note"
      cp -r source source/run_autograder "$top"; chmod -R a+rX "$top"
      for source in runs.c compiles.c; do
        sed "s|KEY|$top/source/problems/sum/tests/secret.yaml|; s|NOTE|$top/note|" $source \
          > "$top/submission/sum.c"
        ./hide "$top/run_autograder" >&2; cat "$top/results/results.json"
      done)");
  ASSERT_EQ(graded.exit_code, 0) << graded.err;
  EXPECT_THAT(graded.err, HasSubstr("the sandbox is partial"));
  EXPECT_THAT(graded.out, HasSubstr("note-open"));
  const bool root = ::geteuid() == 0;
  EXPECT_EQ(contains(graded.out, "key-shut"), root) << graded.out;
  EXPECT_EQ(contains(graded.out, "Permission denied"), root) << graded.out;
}

TEST_F(BundlesFootprint, Classroom50RunsInItsLayout) {
  const Finished packed = pack("classroom50", "bundle");
  ASSERT_EQ(packed.exit_code, 0) << packed.err;
  expect_nothing_private("bundle");
  place.write("checkout/src/sum.c", sum_program("puts(\"3\");"));
  place.write("checkout/subprocess.py", "raise SystemExit(9)\n");
  place.write("checkout/problems/sum/problem.yaml", "cases: [{input: 1 2, output: 3}]");
  place.write("victim", "untouched");
  const Finished graded = shell(
      "find bundle -type f -exec chmod 644 {} +; mkdir temp; cd checkout\n"
      "ln -s ../victim result.json; mkdir release-body.md\n"
      "RUNNER_TEMP=$PWD/../temp CLASSROOM=algo ASSIGNMENT=week-1 OWNER=s001 "
      "SUBMISSION_TAG=submit/1 python3 ../bundle/autograder.py");
  ASSERT_EQ(graded.exit_code, 0) << graded.out << graded.err;
  const auto result = nlohmann::json::parse(place.read("checkout/result.json"));
  EXPECT_EQ(result["assignment"], "week-1");
  EXPECT_EQ(result["owner"], "s001");
  EXPECT_EQ(result["score"], 50);
  EXPECT_EQ(result["max-score"], 100);
  EXPECT_THAT(place.read("checkout/release-body.md"), HasSubstr("WA"));
  EXPECT_EQ(place.read("victim"), "untouched");
}

TEST_F(BundlesFootprint, Classroom50RefusesMoreThanItTakes) {
  course.write("problems/sum/tests/large.yaml", "- input_file: large.in\n");
  ASSERT_EQ(shell("(echo 1 2; head -c 10M /dev/urandom | base64) > " +
                  (course / "problems/sum/tests/large.in").string())
                .exit_code,
            0);
  const Finished packed = pack("classroom50", "bundle");
  EXPECT_EQ(packed.exit_code, 2);
  EXPECT_THAT(packed.err, HasSubstr("takes at most 10 MB"));
  EXPECT_FALSE(fs::exists(place / "bundle"));
}

TEST_F(Bundles, APortableTarballGivesItsJudgeButNotItsCourse) {
  for (const char* file : {"bin/judge", "libexec/judge/judge-runner", "lib/judge/liba.so",
                           "share/judge/course/reference/a.c"}) {
    place.write(fs::path{"judge-1"} / file, "x");
  }
  shell("tar -czf portable.tar.gz judge-1");
  const Finished packed =
      run_judge({"pack", "-o", "handout", "--judge", "portable.tar.gz", "-C", course.path()},
                {.folder = place.path()});
  ASSERT_EQ(packed.exit_code, 0) << packed.err;
  EXPECT_EQ(shell("tar -tzf handout/judge.tar.gz").out,
            "bin/judge\nbin/judge-runner\nlib/judge/liba.so\n");
}

TEST_F(Bundles, ACheckerMayNotTakeTheReferenceToStudents) {
  course.write("problems/sum/solution.c", sum_program());
  course.write(
      "problems/sum/check.c",
      "#define main solve\n#include \"solution.c\"\n#undef main\nint main() { return 0; }\n");
  course.write("problems/sum/problem.yaml",
               "reference: solution.c\ngenerator: generator.c\ncompare: {checker: check.c}\n");
  const Finished packed = pack("students", "handout");
  EXPECT_EQ(packed.exit_code, 2);
  EXPECT_THAT(packed.err, HasSubstr("solution.c: a checker or interactor needs this file"));
  EXPECT_FALSE(fs::exists(place / "handout"));
}

TEST_F(Bundles, OverwriteNothingButABundle) {
  place.write("notes/todo.txt", "keep");
  for (const fs::path& output : {place / "notes", place / "notes/todo.txt", course.path()}) {
    EXPECT_EQ(pack("students", output).exit_code, 2) << output;
  }
  EXPECT_EQ(place.read("notes/todo.txt"), "keep");
}

}  // namespace
}  // namespace judge::test
