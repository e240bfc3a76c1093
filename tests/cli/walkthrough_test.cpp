#include <gmock/gmock.h>

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "harness/harness.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::test {
namespace {

// Follows a page of the docs in an empty folder. A console block is a command and the output that
// it must give. Any other block is a file, whose name is the last text in backticks before the
// block.
class Walkthrough : public testing::Test {
 protected:
  // Follows docs/authoring.md from its top until it reaches this heading.
  void follow_until(const std::string& heading) {
    const std::string page = read_file(repository() / "docs/authoring.md");
    const auto end = page.find("\n## " + heading);
    ASSERT_NE(end, std::string::npos) << heading;
    follow(std::string_view{page}.substr(0, end));
  }

  void follow(std::string_view text) {
    for (auto open = text.find("```"); open != std::string_view::npos; open = text.find("```")) {
      const auto start = text.find('\n', open) + 1;
      const auto block = text.substr(start, text.find("```", start) - start);
      if (text.substr(open).starts_with("```console")) {
        run_command(block);
      } else {
        const auto name_end = text.rfind('`', open - 1);
        const auto name_start = text.rfind('`', name_end - 1) + 1;
        save(text.substr(name_start, name_end - name_start), block);
      }
      text.remove_prefix(start + block.size() + 3);
    }
  }

  void save(const fs::path& name, std::string_view content) {
    edits_ += fs::exists(folder_ / name) ? 1 : 0;
    folder_.write(name, std::string{content});
  }

  void run_command(std::string_view block) {
    const std::string joined = replace_all(block, "\\\n", "");
    const auto lines = split_lines(joined);
    const auto words = split_tokens(lines.front());
    last_ = words[1] == "judge" ? run_here({words.begin() + 2, words.end()})
                                : run({words.begin() + 1, words.end()}, {.folder = folder_.path()});
    ++commands_;
    exit_codes_.push_back(last_.exit_code);
    const std::string printed = last_.out + last_.err;
    for (const std::string_view line : std::span{lines}.subspan(1)) {
      const bool varies = line.starts_with("Course:") || line == "…" || contains(line, " MB");
      if (varies) continue;
      // The width of a table's Time column depends on how long the programs took.
      const std::string expected{line.substr(0, line.find("  Time  "))};
      EXPECT_THAT(printed, testing::HasSubstr(expected)) << last_.err;
    }
  }

  [[nodiscard]] Finished run_here(const std::vector<std::string>& args) const {
    return run_judge(args, {.folder = folder_.path(), .environment = {{"LC_ALL", "C.UTF-8"}}});
  }

  Folder folder_;
  Finished last_;
  std::vector<int> exit_codes_;
  int commands_ = 0;
  int edits_ = 0;
};

TEST_F(Walkthrough, LeadsFromAnEmptyFolderToAGrade) {
  follow_until("Catching bad inputs with a validator");
  EXPECT_EQ(commands_, 3);
  EXPECT_EQ(edits_, 2);
  EXPECT_EQ(last_.exit_code, 1);
  EXPECT_THAT(last_.out, testing::HasSubstr("WA"));
}

TEST_F(Walkthrough, LeadsThroughATerm) {
  follow(read_file(repository() / "docs/term.md"));
  EXPECT_THAT(exit_codes_, testing::ElementsAre(0, 1, 1, 1, 0, 0, 0));
  EXPECT_THAT(folder_.read("feedback/HW1_s002_attempt_2026-10-07-08-30-00_feedback.html"),
              testing::HasSubstr("away on a field trip"));
}

using WalkthroughSlow = Walkthrough;

TEST_F(WalkthroughSlow, AddsAValidatorAGeneratorAndAChecker) {
  follow_until("Before you hand the problem out");
  EXPECT_EQ(commands_, 6);
  EXPECT_EQ(last_.exit_code, 1);

  const Finished verified = run_here({"verify"});
  EXPECT_EQ(verified.exit_code, 0) << verified.out << verified.err;
  EXPECT_THAT(verified.out, testing::HasSubstr("0 errors, 0 warnings"));

  // Teachers copy this checker, so it must not crash on an output that is not even text.
  folder_.write("garbage.py", R"(import sys; sys.stdout.buffer.write(b"\xff 25 five"))");
  const Finished garbage = run_here({"grade", "garbage.py"});
  EXPECT_EQ(garbage.exit_code, 1) << garbage.out;
  EXPECT_THAT(garbage.out, testing::HasSubstr("not one of the coins"));

  folder_.write("short.py", "print(1)");
  EXPECT_THAT(run_here({"grade", "short.py"}).out, testing::HasSubstr("add up to 1, not 30"));
}

}  // namespace
}  // namespace judge::test
