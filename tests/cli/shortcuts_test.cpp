#include "cli/sum_course.hpp"
#include "support/blob.hpp"
#include "support/files.hpp"

namespace judge::test {
namespace {

// Grades a class with precompiled headers and the fast linker, and again with a compile command
// of the course's own, which turns both off.
class ShortcutsSlow : public SumCourse {
 protected:
  using Verdicts = std::map<std::string, std::string>;

  void hand_in(const std::string& student, const std::string& start, const std::string& verdict,
               const std::string& statements = R"(printf("%lld\n", a + b);)") {
    write("class/" + student + "/sum.cpp", start + "\n" + sum_program(statements));
    expected_[student] = verdict;
  }

  void hand_in_many(const std::string& name, const std::string& includes, int count) {
    for (int n = 0; n < count; ++n) {
      hand_in(name + std::to_string(n), includes + "\nint number = " + std::to_string(n) + ";",
              "AC");
    }
  }

  Verdicts grade_class() {
    const auto report = nlohmann::json::parse(judge({"grade", "class", "--format", "json"}).out);
    Verdicts verdicts;
    for (const auto& submission : report.at("submissions")) {
      verdicts[submission.at("student")] = submission.at("verdict");
    }
    EXPECT_THAT(last_.out, testing::Not(testing::HasSubstr("standard.h")));
    return verdicts;
  }

  // Known by the mark that GCC starts them with.
  [[nodiscard]] std::vector<fs::path> headers() const {
    std::vector<fs::path> found;
    for (const auto& entry : fs::recursive_directory_iterator{cache_.path()}) {
      if (entry.is_regular_file() && Blob::from_file(entry.path()).slice(0, 4) == "gpch") {
        found.push_back(entry.path());
      }
    }
    return found;
  }

  Verdicts expected_;
};

TEST_F(ShortcutsSlow, ChangeNoVerdict) {
  hand_in_many("all", "#include <bits/stdc++.h>", 3);
  hand_in_many("some", "#include <vector>", 4);
  const std::string names =
      "\nusing namespace std;\nint visit[2], map[2];\nint f() { return visit[0] + map[0]; }";
  hand_in("names-clash", "#include <bits/stdc++.h>" + names, "CE");
  hand_in("names-free", "#include <vector>" + names, "AC");
  hand_in("missing-include", "#include <vector>\nstd::map<int, int> m;", "CE");
  hand_in("include-too-late", "std::vector<int> v;\n#include <vector>", "CE");
  hand_in("include-in-comment", "/*\n#include <vector>\n*/\nstd::vector<int> v;", "CE");
  hand_in("include-switched-off", "#if 0\n#include <vector>\n#endif\nstd::vector<int> v;", "CE");
  hand_in("macro-breaks-header", "#define size 10\n#include <vector>", "CE");
  hand_in("macro-adds-checks", "#define _GLIBCXX_ASSERTIONS\n#include <vector>", "RE",
          R"(std::vector<int> v; v.reserve(9); v[0] = 1; printf("%lld\n", a + b);)");
  hand_in("macro-drops-checks", "#define NDEBUG\n#include <bits/stdc++.h>", "AC",
          R"(assert(false); printf("%lld\n", a + b);)");
  hand_in("macro-below", "#include <bits/stdc++.h>\n#define NDEBUG", "RE", "assert(false);");
  hand_in("pragma-above", "#pragma pack(1)\n#include <vector>", "AC",
          R"(printf("%lld\n", a + b + sizeof(std::pair<char, int>) - 5);)");
  hand_in("visual-studio", "#define _CRT_SECURE_NO_WARNINGS\n#include <vector>", "AC");
  hand_in("error-in-template", "#include <vector>\nstd::vector<int&> v;", "CE");
  hand_in("link-error", "#include <vector>\nint f();", "CE", "return f();");
  hand_in("large-static", "#include <vector>\nchar big[1 << 29];", "MLE",
          "for (long i = 0; i < 1 << 29; i += 4096) big[i] = a; return big[b];");

  EXPECT_EQ(grade_class(), expected_);
  EXPECT_EQ(headers().size(), 2);
  write("course.yaml", "languages: {cpp: {compile: 'g++ {source} -o {program} {flags}'}}\n");
  EXPECT_EQ(grade_class(), expected_);
  EXPECT_EQ(headers().size(), 2);
}

TEST_F(ShortcutsSlow, FollowAChangedFlagOrCompilerAndSurviveDamage) {
  hand_in_many("some", "#include <vector>", 6);
  hand_in("unchecked", "#include <vector>", "AC",
          R"(std::vector<int> v; v.reserve(9); v[0] = 1; printf("%lld\n", a + b);)");
  EXPECT_EQ(grade_class(), expected_);
  ASSERT_EQ(headers().size(), 1);

  const fs::path header = headers().front();
  std::string bytes = read_file(header);
  write_file(header, bytes.replace(bytes.size() / 2, 1 << 16, 1 << 16, 'x'));
  hand_in_many("more", "#include <vector>\nstd::vector<long> v(1);", 2);
  EXPECT_EQ(grade_class(), expected_);

  expected_["unchecked"] = "RE";
  write("course.yaml", "languages: {cpp: {extra_flags: -D_GLIBCXX_ASSERTIONS}}\n");
  EXPECT_EQ(grade_class(), expected_);

  fs::remove(course_ / "course.yaml");
  write("bin/g++", "#!/bin/sh\nexec /usr/bin/g++ -D_GLIBCXX_ASSERTIONS \"$@\"\n");
  fs::permissions(course_ / "bin/g++", fs::perms::owner_all);
  const Finished changed =
      run_judge({"grade", "class/unchecked/sum.cpp", "--format", "json"},
                {.folder = course_.path(),
                 .environment = {{"JUDGE_CACHE_DIR", cache_.path()},
                                 {"PATH", (course_ / "bin").string() + ":/usr/bin:/bin"}}});
  EXPECT_EQ(nlohmann::json::parse(changed.out).at("submissions").at(0).at("verdict"), "RE");
}

}  // namespace
}  // namespace judge::test
