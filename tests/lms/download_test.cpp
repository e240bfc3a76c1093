#include "lms/download.hpp"

#include <gmock/gmock.h>

#include "archive/samples.hpp"
#include "lms/format.hpp"

namespace judge::lms {
namespace {

using testing::HasSubstr;

UploadName named(std::string_view name) { return read_upload_name(name).value_or(UploadName{}); }
std::string time_of(const UploadName& name) {
  return name.handed_in ? to_iso(*name.handed_in) : "";
}

TEST(UploadNames, SayWhoseFileItIs) {
  const struct {
    const char* name;
    Lms lms;
    const char *id, *original;
  } cases[] = {{"studenta_LATE_4022_88318_sum-1.c", Lms::canvas, "4022", "sum-1.c"},
               {"Student A_7313_assignsubmission_file_", Lms::moodle, "7313", ""},
               {"HW 1_s001_attempt_2026-10-05-21-14-09_a_b.c", Lms::blackboard, "s001", "a_b.c"},
               {"A_7_assignsubmission_file_b_4021_501_sum.c", Lms::moodle, "7", "b_4021_501_sum.c"},
               {"team_01_4021_501_sum.c", Lms::canvas, "4021", "sum.c"},
               {"hw1_01_20240001_sum.c", Lms::none, "", ""},
               {"hw_1_007_sum.c", Lms::none, "", ""},
               {"4101-900 - Student A - Oct 5, 2026 926 PM", Lms::brightspace, "4101", ""},
               {"4101-900 - A - B - Oct 5, 2026 926 PM - a - Oct 1, 2026 100 AM - b.c",
                Lms::brightspace, "4101", "a - Oct 1, 2026 100 AM - b.c"},
               {"4101-900 - A - Oct 5, 2026 926 PM - B_7_assignsubmission_file_a.c",
                Lms::brightspace, "4101", "B_7_assignsubmission_file_a.c"},
               {"2026-10 - notes - sum.c", Lms::none, "", ""},
               {"submission_501", Lms::none, "", ""},
               {"notes_2026_10_05.c", Lms::none, "", ""}};
  for (const auto& each : cases) {
    const UploadName name = read_upload_name(each.name).value_or(UploadName{});
    EXPECT_EQ(name.student.lms, each.lms) << each.name;
    EXPECT_EQ(name.student.id, each.id) << each.name;
    EXPECT_EQ(name.original, each.original) << each.name;
    EXPECT_EQ(format_of(each.lms).lms, each.lms);
  }
}

TEST(Receipts, AreReadInTheDeclaredEncodingOrWithAWarning) {
  const std::string receipt = "HW_s_001_attempt_2026-10-05-21-14-09.txt";
  for (const auto& [encoding, word] : test::legacy_words) {
    const auto content = Blob::from_text(test::encoded("Name: " + word + " (s_001)\r\n", encoding));
    const NameReader declared = name_reader_for({"b.zip", encoding, {{{receipt}, content}}});
    EXPECT_EQ(declared.read(receipt).value_or(UploadName{}).student.name, word);
    EXPECT_THAT(declared.warnings, testing::IsEmpty());
    EXPECT_THAT(name_reader_for({"b.zip", "", {{{receipt}, content}}}).warnings,
                testing::SizeIs(1));
  }
}

TEST(UploadNames, OfCanvasHaveTheUploadAndTheLateMarker) {
  const UploadName late = named("studenta_LATE_4022_88318_sum.c");
  EXPECT_TRUE(late.late);
  EXPECT_EQ(late.upload, 88318);
  EXPECT_EQ(late.student.name, "studenta");
  EXPECT_EQ(late.student.identity, Identity::assumed);
  EXPECT_FALSE(named("studenta_4022_88319_LATE_sum.c").late);

  const UploadName anonymous = named("LATE_anon_0aB3x_88318_sum.c");
  EXPECT_TRUE(anonymous.late);
  EXPECT_EQ(anonymous.student.id, "0aB3x");
  EXPECT_EQ(anonymous.student.identity, Identity::anonymous);
}

TEST(UploadNames, OfMoodleMayBeATeamsOrAnonymous) {
  const Student team = named("Team 1_12_assignsubmission_file").student;
  EXPECT_EQ(team.name, "Team 1");
  EXPECT_EQ(team.lms_id, "12");
  const Student rest = named("Default group_assignsubmission_file").student;
  EXPECT_EQ(rest.id, "Default group");
  EXPECT_EQ(rest.lms_id, "");
  for (const std::string word : {"Participant", "Participante", "Teilnehmerin"}) {
    const Student hidden = named(word + "_7312_assignsubmission_file").student;
    EXPECT_EQ(hidden.name, "") << word;
    EXPECT_EQ(hidden.lms_id, "7312") << word;
  }
}

TEST(UploadNames, OfBlackboardHaveTheTimeOfTheAttempt) {
  EXPECT_EQ(time_of(named("HW_s001_attempt_2026-10-05-21-14-09_a.c")), "2026-10-05T21:14:09");
  EXPECT_EQ(time_of(named("HW_s001_attempt_2026-13-05-21-14-09_a.c")), "");
}

TEST(UploadNames, OfBrightspaceGiveOneStudentForAllAttempts) {
  const UploadName first = named("4101-900 - Student A - Oct 5, 2026 926 PM");
  const UploadName second = named("4101-900 - Student A - Oct 6, 2026 1005 AM - sum.c");
  const UploadName foreign = named("4101-900 - Student A - 7 lokakuuta 2026 1005");
  for (const UploadName& name : {first, second, foreign}) {
    EXPECT_EQ(name.student.lms_id, "4101");
    EXPECT_EQ(name.student.name, "Student A");
  }
  EXPECT_EQ(time_of(first), "2026-10-05T21:26:00");
  EXPECT_EQ(time_of(second), "2026-10-06T10:05:00");
  EXPECT_EQ(time_of(foreign), "");
  EXPECT_EQ(second.student.upload_prefix, "4101-900 - Student A - Oct 6, 2026 1005 AM - ");
  EXPECT_TRUE(is_lms_file("index.html"));
}

NameReader gradescope_export(const std::string& metadata) {
  return name_reader_for(
      {.path = "g.zip",
       .files = {{{"assignment_9_export", "submission_501", "submission_metadata.yml"}},
                 {{"assignment_9_export", "submission_metadata.yml"}, Blob::from_text(metadata)},
                 {{"assignment_9_export", "submission_501", "sum.c"}}}});
}

TEST(GradescopeExport, HasTheStudentsThatItsMetadataNames) {
  const NameReader reader = gradescope_export(R"(---
submission_501:
  :submitters:
  - :name: Student A
    :sid: '007'
    :email: a@example.edu
  :created_at: 2026-10-05 21:26:09.123456000 -07:00
  :history:
  - :created_at: 2026-10-01 10:00:00.000000000 Z
submission_502:
  :submitters:
  - :name: Student C
    :sid: s003
    :email: c@example.edu
  - :name: Student B
    :sid:
    :email: b@example.edu
  :created_at: 2026-10-06 04:00:00.000000000 Z
submission_503:
  :submitters:
  - {":name": Student D, ":sid": none, ":email": d@example.edu}
submission_504:
  :submitters:
  - {":name": Student E, ":sid": none, ":email": e@example.edu}
submission_505:
  :submitters:
)");
  const auto read = [&](const char* name) { return reader.read(name).value_or(UploadName{}); };
  const UploadName one = read("submission_501");
  EXPECT_EQ(one.student.lms, Lms::gradescope);
  EXPECT_EQ(one.student.id, "007");
  EXPECT_EQ(one.student.name, "Student A");
  EXPECT_EQ(one.student.lms_id, "a@example.edu");
  EXPECT_TRUE(one.student.members.empty());
  EXPECT_EQ(one.upload, 501);
  EXPECT_EQ(time_of(one), "2026-10-05T21:26:09-07:00");

  const UploadName team = read("submission_502");
  EXPECT_EQ(team.student.id, "b@example.edu+s003");
  EXPECT_THAT(team.student.members,
              testing::ElementsAre(testing::Field(&Student::id, "b@example.edu"),
                                   testing::Field(&Student::id, "s003")));
  EXPECT_EQ(time_of(team), "2026-10-06T04:00:00+00:00");

  EXPECT_EQ(read("submission_503").student.id, "d@example.edu");
  EXPECT_EQ(read("submission_504").student.id, "e@example.edu");
  EXPECT_EQ(read("submission_505").student.identity, Identity::unknown);
  EXPECT_EQ(read("submission_999").student.identity, Identity::unknown);
  EXPECT_FALSE(reader.read("assignment_9_export"));
}

TEST(GradescopeExport, IsRefusedIfItsMetadataIsDamaged) {
  for (const char* metadata :
       {"", "a: [", "- a", "a: b", "a:\n  :submitters: b", "a:\n  :submitters:\n  - :name: A",
        "a:\n  :submitters:\n  - :sid: [1]", "a:\n  :score: 1\na:\n  :score: 1"}) {
    const std::string error = test::error_of([&] { gradescope_export(metadata); });
    EXPECT_THAT(error, HasSubstr("g.zip/assignment_9_export/submission_metadata.yml")) << metadata;
    EXPECT_THAT(error, HasSubstr("is damaged")) << metadata;
  }
}

TEST(GradescopeExport, IsNotWhatAStudentHandedIn) {
  const NameReader reader =
      name_reader_for({.files = {{{"a_1_5_x.zip", "submission_metadata.yml"}, Blob::from_text("[")},
                                 {{"a_1_5_x.zip", "submission_1", "sum.c"}},
                                 {{"b_2_6_sum.c"}}}});
  EXPECT_FALSE(reader.read("submission_1"));
  EXPECT_TRUE(reader.read("b_2_6_sum.c"));
}

}  // namespace
}  // namespace judge::lms
