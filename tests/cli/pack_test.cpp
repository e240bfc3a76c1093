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

  // With a stand-in for the judge, which is much quicker to pack.
  Finished pack_quickly(const std::string& platform = "students") const {
    place.write("judge-1/bin/judge", "x");
    place.write("judge-1/bin/judge-runner", "x");
    fs::remove_all(place / "bundle");
    EXPECT_EQ(shell("tar -czf portable.tar.gz judge-1").exit_code, 0);
    return run_judge({"pack", "sum", "--for", platform, "-o", "bundle", "--judge",
                      "portable.tar.gz", "-C", course.path()},
                     {.folder = place.path()});
  }

  void expect_refusal(const std::string& words, int exit_code = 2) const {
    const Finished packed = pack_quickly();
    EXPECT_EQ(packed.exit_code, exit_code) << words;
    EXPECT_THAT(packed.err, HasSubstr(words));
    EXPECT_FALSE(fs::exists(place / "bundle")) << words;
  }

  // A checker that accepts anything, after these lines.
  void check_with(const std::string& file, const std::string& start) const {
    course.write("problems/sum/" + file,
                 start + (file.ends_with(".c") ? "\nint main() {}\n" : "\n"));
    course.write(
        "problems/sum/problem.yaml",
        "generator: generator.py\nvalidator: validator.py\ncompare: {checker: " + file + "}\n");
    course.write("problems/sum/generator.py", "print(1, 2)  # private words\n");
    course.write("problems/sum/validator.py", "LIMIT = 9  # other private words\n");
  }

  Folder course;
  Folder place;
};

// These copy the judge and start the copy, and one built with sanitizers is several times too
// large.
using BundlesFootprint = Bundles;

TEST_F(BundlesFootprint, KeepTheAnswersAndTheScaleOfACheckerThatFollowsAnInteractor) {
  course.write("problems/sum/problem.yaml",
               "generator: generator.c\nlanguages: [c]\n"
               "compare: {interactor: talk.c, checker: check.c, full_score: 4}\n");
  const auto program = [](const std::string& body) {
    return "#include <stdio.h>\nlong next(FILE* f) { long n = -99; return fscanf(f, \"%ld\", &n), "
           "n; }\n"
           "int main(int argc, char** argv) {" +
           body + "}\n";
  };
  course.write("problems/sum/talk.c", program(R"(
      puts("1 2"); fflush(stdout); fprintf(fopen(argv[2], "w"), "%ld\n", next(stdin));)"));
  course.write("problems/sum/check.c", program(R"(
      int same = next(fopen(argv[2], "r")) == next(fopen(argv[3], "r"));
      fprintf(stderr, "points %d\n", same ? 4 : 1); return 7;)"));
  course.write("problems/sum/tests/samples.yaml", "- input: 1 2\n");
  const Finished packed = pack("students", "handout");
  ASSERT_EQ(packed.exit_code, 0) << packed.err;
  place.write("handout/sum.c", sum_program("puts(\"9\");"));
  EXPECT_THAT(shell("cd handout; sh judge grade sum.c").out, HasSubstr("25% credit"));
}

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

TEST_F(BundlesFootprint, GradescopeChecksItsToolchainsWhenTheImageIsBuilt) {
  ASSERT_EQ(pack("gradescope", "source").exit_code, 0);
  const Finished other = shell("echo 'c gcc 99.1' > source/toolchains.txt; bash source/setup.sh");
  EXPECT_EQ(other.exit_code, 0) << other.err;
  EXPECT_THAT(other.err, HasSubstr("the course was packed with gcc 99.1"));

  const Finished broken = shell(
      "echo 'languages: {c: {extra_flags: -std=c3000}}' >> source/course.yaml\n"
      "bash source/setup.sh");
  EXPECT_EQ(broken.exit_code, 1);
  EXPECT_THAT(broken.err, HasSubstr("c does not work in this image"));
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
  course.write("problems/sum/lib/note", "");
  course.write("course.yaml", "languages: {c: {readable: [problems/sum/lib]}}");
  ASSERT_EQ(pack("gradescope", "source").exit_code, 0);
  place.write("hide.c", hide_landlock);
  place.write("runs.c", sum_program(R"(puts(fopen("KEY", "r") ? "key-open" : "key-shut");
                                       puts(fopen("NOTE", "r") ? "note-open" : "note-shut");)"));
  place.write("compiles.c", "#include \"KEY\"\n");
  // Anyone may enter /autograder, unlike this test's own folders.
  const Finished graded = shell(R"(gcc hide.c -o hide
      top=$(mktemp -d); trap 'rm -rf "$top"' EXIT; mkdir "$top/submission"
      cp -r source source/run_autograder "$top"; chmod -R a+rX "$top"
      for source in runs.c compiles.c; do
        sed "s|KEY|$top/source/problems/sum/tests/secret.yaml|; s|NOTE|$top/source/problems/sum/lib/note|" $source \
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

TEST_F(BundlesFootprint, ScriptsStopInsideThePlatformsTimeWithThePointsEarned) {
  course.write("problems/sum/problem.yaml",
               "{generator: generator.c, languages: [c], limits: {time: 100s}}\n");
  const std::string loops = sum_program(R"(while (b == 1 && a > 9) {} printf("%lld\n", a + b);)");
  fs::rename(course / "problems/sum/tests/random.yaml", course / "problems/sum/tests/z.yaml");
  for (const auto& [platform, output] :
       {std::pair{"gradescope", "autograder/source"}, std::pair{"classroom50", "bundle"}}) {
    const Finished packed = run_judge(
        {"pack", "--for", platform, "-o", output, "--platform-time", "4s", "-C", course.path()},
        {.folder = place.path()});
    ASSERT_EQ(packed.exit_code, 0) << packed.err;
    EXPECT_THAT(packed.err, HasSubstr("set `after_timeouts`"));
  }
  place.write("autograder/submission/main.c", loops);
  const Finished graded = shell(
      "cp autograder/source/run_autograder autograder; autograder/run_autograder\n"
      "cd autograder/submission; python3 ../../bundle/autograder.py");
  ASSERT_EQ(graded.exit_code, 0) << graded.out << graded.err;
  for (const char* file :
       {"autograder/results/results.json", "autograder/submission/result.json"}) {
    EXPECT_EQ(nlohmann::json::parse(place.read(file))["score"], 100) << file;
    EXPECT_THAT(place.read(file), HasSubstr("2 cases were not run")) << file;
  }
}

TEST_F(Bundles, WarnOnlyIfAnEndlessLoopWouldNotFitThePlatform) {
  const std::string start = "{generator: generator.c, languages: [c], limits: {time: 50s";
  course.write("problems/sum/problem.yaml", start + "}}");
  EXPECT_THAT(pack_quickly("gradescope").err, HasSubstr("could take 11 minutes on half a core"));
  EXPECT_EQ(pack_quickly("classroom50").err, "");
  course.write("problems/sum/problem.yaml", start + ", after_timeouts: {count: 2, time: 1s}}}");
  EXPECT_EQ(pack_quickly("gradescope").err, "");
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

TEST_F(Bundles, HoldOnlyWhatTheCheckerReallyImports) {
  check_with("check.py",
             "from util import generator  # Not the validator, nor the draft.\n"
             "validator = 'draft'");
  course.write("problems/sum/util.py", "generator = 1\n");
  course.write("problems/sum/draft.py", "# private words\n");
  const Finished packed = pack_quickly();
  ASSERT_EQ(packed.exit_code, 0) << packed.err;
  EXPECT_THAT(packed.out, HasSubstr("Packed for the checkers: problems/sum/util.py"));
  EXPECT_EQ(shell("cd bundle; find . -name '*.py' | sort").out,
            "./problems/sum/check.py\n./problems/sum/util.py\n");
}

TEST_F(Bundles, RefuseACheckerThatImportsASecretFileUnderAnyName) {
  check_with("check.py", "import generator");
  expect_refusal("it is the generator of sum");
  EXPECT_EQ(pack_quickly("gradescope").exit_code, 0) << "students never see this bundle";

  check_with("check.py", "import util");
  const fs::path util = course / "problems/sum/util.py";
  fs::create_symlink("validator.py", util);
  expect_refusal("it is a validator of sum");
  fs::remove(util);
  write_file(util, "print(1,2) # private words\r\n");
  expect_refusal("it holds the generator of sum");
  write_file(util, "key = 'open-sesame'\n");
  expect_refusal("it holds the course's `secret`");
}

TEST_F(Bundles, RefuseWhatIsSharedWithASolutionUnlessItIsReadable) {
  course.write("common/add.h", "#define ADD(a, b) ((a) + (b))\n");
  course.write("reference/sum.c",
               "#include \"../common/add.h\"\n" + sum_program(R"(printf("%lld\n", ADD(a, b));)"));
  check_with("check.c", "#include \"../../common/add.h\"");
  expect_refusal("it is a part of the reference of sum");
  course.write("course.yaml", "languages: {c: {readable: [common/add.h]}}");
  EXPECT_EQ(pack_quickly().exit_code, 0);
}

TEST_F(Bundles, RefuseSecretsInAReadableFolder) {
  course.write("course.yaml", "languages: {c: {readable: [lib]}}");
  course.write("problems/other/problem.yaml", "cases: [{input: 1}]\n");
  course.write("reference/other.py", "print('the other answer')\n");
  course.write("problems/sum/tests/long.yaml",
               "hidden: true\ncases: [{input: 1234567890 987654321}, {input: 1 " +
                   std::string(90, '0') + "}]");
  const std::pair<std::string, std::string> leaks[] = {
      {"/* A header. */" + course.read("reference/sum.c"), "the reference of sum"},
      {course.read("reference/other.py"), "the reference of other"},
      {course.read("problems/sum/tests/secret.yaml"), "the hidden set secret of sum"},
      {"1234567890 987654321\n", "data of the hidden set long of sum"},
      {"7654321 0", "data of the hidden set secret of sum"},
      {"# All inputs\n1 " + std::string(90, '0') + "\n", "data of the hidden set long of sum"}};
  for (const auto& [content, what] : leaks) {
    course.write("lib/deep/notes.txt", content);
    expect_refusal("is `readable`, so students would get it, and it holds " + what);
  }
  course.write("submissions/sum/old/unlisted.c", "int main() {}");
  course.write("course.yaml", "languages: {c: {readable: [submissions/sum/old]}}");
  expect_refusal("it lies in submissions/");
  course.write("course.yaml", "languages: {c: {readable: [problems]}}");
  expect_refusal("every submission can read it");
}

TEST_F(Bundles, RefuseAStatementOrACaseThatIsALinkToASolution) {
  const fs::path statement = course / "problems/sum/statement.md";
  fs::remove(statement);
  fs::create_symlink(course / "reference/sum.c", statement);
  expect_refusal("this file is a statement");
  fs::remove(statement);
  course.write("problems/sum/tests/odd.yaml", "- input_file: ../../../reference/sum.c\n");
  course.write("reference/sum.c", "int main(void) { /* " + std::string(80, 'x') + " */ }\n");
  course.write("problems/sum/tests/samples.yaml", "- input: 1 2\n");
  course.write("problems/sum/tests/secret.yaml", "hidden: true\ncases: [{input: 1 3}]\n");
  expect_refusal("students would get the reference of sum, in the bundle's");
}

TEST_F(Bundles, BringTheCoursesReadableFoldersToAnyPlace) {
  course.write("lib/add.h", "#define ADD(a, b) ((a) + (b))\n");
  course.write("py/adding.py", "add = sum\n");
  fs::create_symlink("add.h", course / "lib/same.h");
  fs::create_symlink(course / "reference/sum.c", course / "lib/away.h");
  fs::create_directory_symlink(".", course / "lib/loop");
  const std::string folder = course.path();
  course.write("course.yaml",
               "languages:\n  c: {readable: [lib/, /usr/include], extra_flags: '-I{course}/lib'}\n"
               "  python: {readable: ['" +
                   folder +
                   "/py'], flags: [-X, utf8]}\n"
                   "  py2: {extensions: [.pyw], run: 'python3 {source}', readable: [py], "
                   "environment: {PYTHONPATH: '" +
                   folder + "/py'}}\n");
  course.write("problems/sum/problem.yaml", "generator: generator.c\n");
  place.write("sum.c", "#include <same.h>\n" + sum_program(R"(printf("%lld\n", ADD(a, b));)"));
  place.write("sum.pyw", "from adding import add\nprint(add(map(int, input().split())))\n");
  const Finished packed = pack_quickly();
  ASSERT_EQ(packed.exit_code, 0) << packed.err;
  EXPECT_THAT(packed.out, HasSubstr("not packed: /usr/include"));
  EXPECT_FALSE(fs::exists(place / "bundle/lib/away.h"));
  EXPECT_THAT(place.read("bundle/course.yaml"), testing::Not(HasSubstr(folder)));

  fs::remove_all(course / "lib");
  fs::remove_all(course / "py");
  const Finished graded =
      run_judge({"grade", "sum.c", "sum.pyw", "-C", "bundle"}, {.folder = place.path()});
  EXPECT_EQ(graded.exit_code, 0) << graded.out << graded.err;
}

TEST_F(Bundles, MustAcceptTheReference) {
  course.write("data/one.txt", "1");
  course.write("course.yaml", "languages: {c: {readable: [data]}}");
  course.write("reference/sum.c", sum_program("if (!fopen(\"" + (course / "data/one.txt").string() +
                                              R"(", "r")) return 7; printf("%lld\n", a + b);)"));
  expect_refusal("in the bundle, this solution of sum gets RE on case samples/");

  course.write("reference/sum.c", sum_program());
  check_with("check.py",
             "raise SystemExit(open(__import__('sys').argv[1]).read().endswith(' 2\\n') "
             "and open(__import__('sys').argv[1]).read().startswith('1 '))");
  course.write("problems/sum/tests/samples.yaml", "- input: 5 5\n");
  expect_refusal("gets WA on case random/1");
}

using BundlesToolchains = Bundles;

TEST_F(BundlesToolchains, GradescopeGetsTheJdkOfTheCourse) {
  course.write("problems/sum/problem.yaml", "generator: generator.c\nlanguages: [java]\n");
  ASSERT_EQ(pack("gradescope", "source").exit_code, 0);
  const std::string version =
      shell("javac -version | grep -oE '[0-9]+' | sed -n 1p | tr -d '\\n'").out;
  EXPECT_THAT(place.read("source/setup.sh"), HasSubstr("openjdk-" + version + "-jdk-headless"));
  const Finished built = shell("bash source/setup.sh");
  EXPECT_EQ(built.exit_code, 0) << built.err;
  EXPECT_THAT(built.out, HasSubstr("Java " + version));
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
