#include <fmt/format.h>
#include <gmock/gmock.h>

#include <functional>
#include <nlohmann/json.hpp>

#include "harness/harness.hpp"
#include "harness/zip.hpp"
#include "support/encoding.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::test {
namespace {

struct HandIn {
  int number = 0;
  std::string file{};
  std::string source{};

  [[nodiscard]] std::string id() const { return fmt::format("s{:03}", number); }
};

// 300 students on two problems. They share a few sources, and some work is not handed in.
class WholeClass : public testing::Test {
 protected:
  static constexpr int students = 300;

  WholeClass() {
    write_sum_course(folder);
    folder.write("problems/product/problem.yaml",
                 "aliases: [4100, 곱]\ncases:\n  - {input: 2 2, output: 4}\n"
                 "  - {input: 2 3, output: 6}\n");
    folder.write("course.yaml", "assignments:\n  hw1: [sum, product]\n");
    const std::string sources[] = {sum_program(), sum_program(R"(printf("%lld\n", a * b);)"),
                                   "int main( {"};
    std::string roster = "id,name\n";
    for (int number = 1; number <= students; ++number) {
      roster += fmt::format("s{0:03},수강생 {0:03}\n", number);
      if (number % 50 == 0) continue;
      work.push_back({number, "sum.c", sources[number % 3]});
      if (number % 7 != 0) work.push_back({number, "곱.c", sources[number % 2]});
    }
    folder.write("roster.csv", roster);
    for (const HandIn& each : work)
      folder.write("plain/" + each.id() + '/' + each.file, each.source);
  }

  Finished grade(const std::string& path, std::vector<std::string> more) const {
    more.insert(more.begin(), {"grade", path, "--assignment", "hw1", "--roster", "roster.csv"});
    return run_judge(more, {.folder = folder.path()});
  }

  std::string csv_of_zip(const std::function<ZipEntry(const HandIn&)>& entry_for) const {
    std::vector<ZipEntry> entries{{"__MACOSX/._sum.c", "metadata"}};
    for (const HandIn& each : work) entries.push_back(entry_for(each));
    folder.write("download.zip", zip_of(entries));
    return grade("download.zip", {"--format", "csv"}).out;
  }

  Folder folder;
  std::vector<HandIn> work;
};

TEST_F(WholeClass, EachLmsGivesTheCsvOfThePlainFolder) {
  const Finished plain = grade("plain", {"--format", "csv"});
  ASSERT_EQ(plain.exit_code, 1) << plain.err;
  ASSERT_EQ(split_lines(plain.out).size(), students + 1);
  for (const char* verdict : {",AC", ",WA", ",CE", ",MISSING"}) {
    EXPECT_THAT(plain.out, testing::HasSubstr(verdict));
  }

  int upload = 88000;
  EXPECT_EQ(plain.out, csv_of_zip([&](const HandIn& each) {
              // One of these user ids is also an alias, and some students hand in a zip.
              const auto prefix =
                  fmt::format("{:03}수강생_{}_{}_", each.number, 4000 + each.number, ++upload);
              if (each.number % 10 != 1) return ZipEntry{prefix + each.file, each.source};
              return ZipEntry{prefix + "hw.zip", zip_of({{"hw/" + each.file, each.source}})};
            }));
  EXPECT_EQ(plain.out, csv_of_zip([](const HandIn& each) {
              // No encoding is declared, so CP949 has to be detected from these names.
              const auto name = fmt::format("수강생 {:03}_{}_assignsubmission_file_/{}",
                                            each.number, 4000 + each.number, each.file);
              return ZipEntry{convert_encoding(name, "UTF-8", "CP949").value_or(""), each.source};
            }));
  EXPECT_EQ(plain.out, csv_of_zip([](const HandIn& each) {
              return ZipEntry{fmt::format("HW_1_{}_attempt_2026-10-05-21-14-09_{}", each.id(),
                                          replace_all(each.file, "곱", "\u1100\u1169\u11B8")),
                              each.source};
            }));
}

TEST_F(WholeClass, MergedShardsAreOneRun) {
  const Finished whole = grade("plain", {"--format", "csv", "--report", "whole.json"});
  for (const char* index : {"1", "2", "3"}) {
    grade("plain",
          {"--shard", fmt::format("{}/3", index), "--report", fmt::format("{}.json", index)});
  }
  const Finished merged =
      run_judge({"merge", "3.json", "1.json", "2.json", "--format", "csv", "--report", "all.json"},
                {.folder = folder.path()});
  EXPECT_EQ(merged.exit_code, whole.exit_code) << merged.err;
  EXPECT_EQ(merged.out, whole.out);

  const auto without_usage = [&](const char* name) {
    auto report = nlohmann::json::parse(folder.read(name));
    for (auto& submission : report["submissions"]) {
      for (auto& each : submission["cases"]) {
        for (const char* key : {"cpu_ms", "wall_ms", "memory_kb"}) each.erase(key);
      }
    }
    return report;
  };
  EXPECT_EQ(without_usage("all.json")["submissions"].size(), 2 * students);
  EXPECT_TRUE(without_usage("all.json") == without_usage("whole.json"));
}

// Grades programs that print their input, and returns all that was printed or written, by its name.
std::map<std::string, std::string> all_outputs(const std::vector<std::string>& more) {
  const Folder folder;
  write_sum_course(folder);
  // The answer differs from both numbers, so that it could leak by itself.
  folder.write("problems/sum/tests/third.yaml",
               "hidden: true\ncases:\n  - input: 7654321 8765432\n");
  const std::string echo = R"(printf("%lld %lld\n", a, b); fprintf(stderr, "%lld %lld\n", a, b);)";
  folder.write("class/s001/sum.c", sum_program(echo));
  folder.write("class/s002/sum.c", sum_program(echo + "fflush(stdout); return 1;"));
  folder.write("class/s003/sum.c",
               sum_program("if (a + b > 9) {" + echo + R"(} printf("%lld\n", a + b);)"));
  folder.write("class/s004/sum.py", "raise KeyError(input())\n");

  std::vector<std::string> args{"grade", "class", "--explain", "--feedback", "out/feedback"};
  args.insert(args.end(), more.begin(), more.end());
  for (const char* format :
       {"text", "json", "junit", "csv", "html", "markdown", "gradescope", "classroom50"}) {
    args.insert(args.end(), {"--report", fmt::format("{0}=out/{0}", format)});
  }
  const Finished finished = run_judge(args, {.folder = folder.path()});
  EXPECT_EQ(finished.exit_code, 1) << finished.err;
  std::map<std::string, std::string> outputs{{"stdout", finished.out}, {"stderr", finished.err}};
  for (const char* student : {"s001/sum.c", "s003/sum.c", "s004/sum.py"}) {
    std::vector<std::string> alone{"grade", std::string{"class/"} + student};
    alone.insert(alone.end(), more.begin(), more.end());
    outputs[student] = run_judge(alone, {.folder = folder.path()}).out;
  }
  for (const auto& entry : fs::recursive_directory_iterator{folder / "out"}) {
    if (entry.is_regular_file()) outputs[entry.path().filename()] = read_file(entry.path());
  }
  return outputs;
}

TEST(HiddenCases, AppearInNoReportWithoutReveal) {
  // The run with --reveal comes first, so that the cache holds everything that could leak.
  const auto revealed = all_outputs({"--reveal"});
  const auto kept = all_outputs({});
  ASSERT_GE(kept.size(), 17);
  for (const char* secret : {"7654321", "8765432", "16419753", "confidential"}) {
    EXPECT_TRUE(contains(revealed.at("json"), secret)) << secret;
    for (const auto& [name, text] : kept)
      EXPECT_FALSE(contains(text, secret)) << name << ' ' << secret;
  }
}

}  // namespace
}  // namespace judge::test
