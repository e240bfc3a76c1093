// Takes classes with a known truth from the download to the filled sheet.
#include "gradebook/true_class.hpp"

#include <gmock/gmock.h>

#include "course/loader.hpp"
#include "gradebook/adjustments.hpp"
#include "gradebook/counted_files.hpp"
#include "gradebook/fill_sheet.hpp"
#include "gradebook/outline.hpp"
#include "gradebook/sheet_owners.hpp"
#include "gradebook/sheet_rows.hpp"
#include "harness/harness.hpp"
#include "support/files.hpp"

namespace judge::test {
namespace {

struct Filled {
  std::vector<std::string> cells{};  // By row.
  std::vector<bool> in_doubt{};
  std::vector<std::string> ids{};  // By row, as the report has them.
  std::vector<gradebook::Doubt> doubts{};
};

class TrueClasses : public testing::TestWithParam<Way> {
 protected:
  TrueClasses() { fs::current_path(folder_.path()); }
  ~TrueClasses() override { fs::current_path(repository()); }

  void check_seeds(unsigned first, unsigned count) {
    for (unsigned seed = first; seed < first + count && !HasFailure(); ++seed) {
      truth_ = ClassMaker{seed}.make();
      written_ = ClassWriter{truth_, GetParam()}.write();
      // A roster of the teacher's own knows less than the LMS's sheet.
      write_file("roster.csv", seed % 3 == 0 ? written_.sheet : written_.roster);
      write_file("download.zip", zip_of(written_.download));
      write_file("mail.zip", zip_of(written_.mail));
      SCOPED_TRACE(describe(seed));
      check_class();
    }
    EXPECT_GT(filled_, 4 * doubted_ / 3);
    EXPECT_GT(doubted_, 0);
  }

 private:
  [[nodiscard]] std::string describe(unsigned seed) const {
    std::string text = fmt::format("seed {}\n{}{}", seed, written_.sheet, written_.groups);
    for (const auto* list : {&written_.download, &written_.mail}) {
      for (const ZipEntry& entry : *list)
        text += entry.name + " " + entry.content.substr(0, entry.content.find('\n')) + "\n";
    }
    return text;
  }

  void check_class() {
    const Filled first = grade("");
    check_cells(first);
    if (truth_.tidy && !first.doubts.empty()) ADD_FAILURE() << "tidy, but " << first.doubts[0].what;
    if (first.doubts.empty()) return;

    for (const gradebook::Doubt& doubt : first.doubts) {
      ASSERT_TRUE(doubt.fix_is_line()) << doubt.what;
      for (const gradebook::Doubt& left : grade(doubt.fix + "\n").doubts) {
        EXPECT_NE(left.fix, doubt.fix) << left.what;
      }
    }
    const std::string entries = true_adjustments(first);
    SCOPED_TRACE(entries);
    const Filled settled = grade(entries);
    check_cells(settled);
    EXPECT_THAT(settled.in_doubt, testing::Each(false));
  }

  // Every cell is the true grade, or is unchanged and has a doubt.
  void check_cells(const Filled& outcome) {
    std::size_t row = 0;
    for (const TrueStudent& student : truth_.students) {
      if (!student.listed) continue;
      ++(outcome.in_doubt[row] ? doubted_ : filled_);
      EXPECT_EQ(outcome.cells[row],
                outcome.in_doubt[row] ? student.cell : std::to_string(truth_.total_of(student)))
          << student.id;
      ++row;
    }
  }

  // What a teacher who knows the truth writes about the students in doubt.
  [[nodiscard]] std::string true_adjustments(const Filled& outcome) const {
    std::string entries;
    std::size_t row = 0;
    for (const TrueStudent& student : truth_.students) {
      if (!student.listed || (!outcome.in_doubt[row++] && !truth_.has_groups)) continue;
      for (const std::string& problem : truth_.problems) {
        Adjustment entry{.student = outcome.ids[row - 1], .problem = problem};
        for (const TrueFile& file : truth_.students[student.owner].files) {
          if (file.problem == problem && file.counts) entry.file = written_.paths.at(&file);
        }
        if (entry.file.empty()) entry.score = 0;
        entries += gradebook::fix_line(entry, "") + "\n";
      }
    }
    return entries;
  }

  [[nodiscard]] intake::Collection collect(const std::vector<Adjustment>& entries) const {
    intake::Options options{
        .paths = {"download.zip"},
        .problems = {{"coins", "", {"1000"}}, {"lab1", "", {}}, {"lab11", "", {}}, {"sum", "", {}}},
        .assignment = truth_.problems,
        .assignment_name = "hw1",
        .roster = "roster.csv",
        .adjustments = entries,
        .is_source = [](const std::string& name) { return name.ends_with(".c"); },
        .describe = [](const std::string&, const Blob&) { return "a text file"; }};
    if (!written_.mail.empty()) options.paths.emplace_back("mail.zip");
    return intake::collect(options);
  }

  Filled grade(const std::string& adjustments) const {
    write_file("a.yaml", written_.groups + adjustments);
    std::vector<Diagnostic> warnings;
    const auto entries = course::load_adjustments("a.yaml", TimeZone{""}, "", warnings);
    const intake::Collection collection = collect(entries);
    Report report =
        gradebook::outline_of(collection, {.assignments = {{"hw1", {truth_.problems}}}}, "hw1");
    for (std::size_t i = 0; i < report.submissions.size(); ++i) {
      const Submission& submission = collection.submissions[i];
      report.submissions[i].max_score = 100;
      if (submission.handed_in())
        report.submissions[i].score = std::stoi(submission.entry_file().text().substr(3));
    }
    lms::Sheet sheet{written_.sheet, "sheet.csv"};
    const auto columns = gradebook::choose_columns(sheet, {}, report);
    gradebook::identify_owners(report, sheet);
    report.adjustments = gradebook::select_adjustments(entries, report, {}, warnings);
    gradebook::keep_counted_files(report);
    auto grades = gradebook::compute_grades(report);
    gradebook::fill_sheet(sheet, columns, grades, "hw1");
    return read_outcome(lms::Sheet{sheet.bytes(), "sheet.csv"}, columns[0].column.index, grades);
  }

  static Filled read_outcome(const lms::Sheet& sheet, std::size_t column,
                             const gradebook::Grades& grades) {
    Filled outcome{.in_doubt = std::vector<bool>(sheet.rows().size()),
                   .ids = std::vector<std::string>(sheet.rows().size()),
                   .doubts = grades.doubts};
    for (const auto& row : sheet.rows()) outcome.cells.push_back(sheet.cell(row.index, column));
    const gradebook::SheetRows rows{sheet, {}};
    for (const gradebook::Grade& grade : grades.all) {
      outcome.doubts.insert(outcome.doubts.end(), grade.doubts.begin(), grade.doubts.end());
      const auto row = gradebook::sole_row(rows.find(grade.student()));
      if (!row || !grade.student().is_identified()) continue;
      outcome.in_doubt[*row] = !grade.doubts.empty();
      outcome.ids[*row] = grade.student().id;
    }
    return outcome;
  }

  Folder folder_;
  TrueClass truth_;
  WrittenClass written_;
  std::size_t filled_ = 0;
  std::size_t doubted_ = 0;
};

TEST_P(TrueClasses, GetNoWrongCell) { check_seeds(0, 24); }
TEST_P(TrueClasses, GetNoWrongCellSlow) { check_seeds(24, 576); }

INSTANTIATE_TEST_SUITE_P(, TrueClasses,
                         testing::Values(Way::folders, Way::flat_files, Way::canvas, Way::moodle,
                                         Way::blackboard, Way::brightspace, Way::gradescope));

}  // namespace
}  // namespace judge::test
