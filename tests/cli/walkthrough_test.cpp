#include <gmock/gmock.h>

#include "harness/harness.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::test {
namespace {

// Does what the manual's first section says. A console block is a command with its output; any
// other block is the file that the text before it named last.
class Walkthrough : public testing::Test {
 protected:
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
    const auto lines = split_lines(block);
    const auto words = split_tokens(lines.front());
    last_ = run_judge({words.begin() + 2, words.end()},
                      {.folder = folder_.path(), .environment = {{"LC_ALL", "C.UTF-8"}}});
    ++commands_;
    for (const std::string_view line : std::span{lines}.subspan(1)) {
      const bool varies = line.starts_with("Course:") || contains(line, " MB");
      if (varies) continue;
      EXPECT_THAT(last_.out, testing::HasSubstr(std::string{line})) << last_.err;
    }
  }

  Folder folder_;
  Finished last_;
  int commands_ = 0;
  int edits_ = 0;
};

TEST_F(Walkthrough, LeadsFromAnEmptyFolderToAGrade) {
  const std::string page = read_file(repository() / "docs/authoring.md");
  const auto start = page.find("\n## ");
  follow(std::string_view{page}.substr(start, page.find("\n## ", start + 1) - start));
  EXPECT_EQ(commands_, 3);
  EXPECT_EQ(edits_, 2);
  EXPECT_EQ(last_.exit_code, 1);
  EXPECT_THAT(last_.out, testing::HasSubstr("WA"));
}

}  // namespace
}  // namespace judge::test
