#include "fixture.hpp"
#include "intake/roster_index.hpp"

namespace judge::intake {
namespace {

TEST(RosterSearch, ForgivesWhatSpreadsheetsAndRepositoriesDoToAnId) {
  const RosterIndex roster{
      lms::parse_roster("id,name,email\n1234,Student A,a.b@example.edu\n", "r.csv").entries};
  for (const char* id : {"001234", "hw1-1234", "A.B", "Student A", "a_student"}) {
    EXPECT_THAT(roster.find({.id = id}).rows, ElementsAre(0)) << id;
  }
  EXPECT_THAT(roster.find({.id = "12345"}).rows, IsEmpty());
}

using RosterOwners = InFolder;

TEST_F(RosterOwners, TheRosterIsReadInTheDeclaredEncodingOrWithAWarning) {
  roster(test::encoded("id,name\ns001,Студент\n", "CP1251"));
  write({"class/s001/sum.cpp"});
  matched({"class"});
  ASSERT_EQ(warnings.size(), 1);
  EXPECT_EQ(warnings[0].where.file, "roster.csv");
  options.encoding = "CP1251";
  matched({"class"});
  EXPECT_EQ(found.at(0).student.name, "Студент");
  EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(RosterOwners, AStrangerWhoseNameHoldsAnIdStaysApart) {
  roster("id\nabc\n");
  write({"class/hw1-abc/sum.cpp", "class/hw1-abc-def/sum.cpp", "class/hw1-abc-v2/coins.cpp"});
  EXPECT_THAT(matched({"class"}), ElementsAre("abc coin-change coins.cpp", "abc sum sum.cpp",
                                              "hw1-abc-def sum sum.cpp"));
}

TEST_F(RosterOwners, AFolderWithTheIdInItsNameHoldsARival) {
  roster("id\ns001\ns002\n");
  write({"class/s001/sum.cpp", "class/s001-before/sum.cpp", "class/s002/sum.cpp"});
  EXPECT_THAT(matched({"class"}),
              ElementsAre("s001 sum sum.cpp", "s001 sum sum.cpp", "s002 sum sum.cpp"));
  EXPECT_EQ(found.at(0).role, Role::rival);
}

TEST_F(RosterOwners, AStudentsNumberThatIsAnAliasNamesNoProblem) {
  roster("id\n999\n1000\n");
  options.assignment = {"sum"};
  write({"a/999/sum.cpp", "a/1000/mine.cpp", "b/999_sum.cpp", "b/1000_mine.cpp"});
  for (const char* root : {"a", "b"}) {
    EXPECT_THAT(matched({root}), Contains(testing::MatchesRegex("1000 sum .*mine.cpp"))) << root;
  }
}

TEST_F(RosterOwners, AnIdBehindTheCoursesCodeIsFound) {
  roster("id\ns001\ns002\n");
  write({"class/cs101_sum_s001.cpp", "class/cs101_sum_s002.cpp"});
  EXPECT_THAT(matched({"class"}),
              ElementsAre("s001 sum cs101_sum_s001.cpp", "s002 sum cs101_sum_s002.cpp"));
}

TEST_F(RosterOwners, ASmallClassWhoseNamesHaveCanvassShapeIsNotOneUser) {
  roster("id\n2601\n2602\n2603\n");
  write({"class/cs_101_2601_sum.cpp", "class/cs_101_2602_sum.cpp", "class/cs_101_2603_sum.cpp"});
  EXPECT_THAT(matched({"class"}),
              ElementsAre("2601 sum cs_101_2601_sum.cpp", "2602 sum cs_101_2602_sum.cpp",
                          "2603 sum cs_101_2603_sum.cpp"));
}

}  // namespace
}  // namespace judge::intake
