#include "toolchain/build_input.hpp"

#include "toolchain/rig.hpp"

namespace judge::toolchain {
namespace {

TEST(BuildInput, HasEveryFileOfTheSource) {
  Rig rig;
  const auto source = [](const std::string& entry, const std::string& number) {
    const FileSet files{{{entry, Blob::from_text("#include \"lib/n.h\"\n" + c_printing("N"))},
                         {fs::path{entry}.replace_filename("lib/n.h"),
                          Blob::from_text("\xEF\xBB\xBF#define N " + number + "\r\n")}}};
    return Source{entry, "c", files};
  };
  EXPECT_EQ(rig.output(source("a.c", "1")), "1\n");
  EXPECT_EQ(rig.output(source("a.c", "2")), "2\n");
  EXPECT_EQ(rig.output(source("-o/a.c", "3")), "3\n");
  EXPECT_THAT(rig.toolchain().build(rig.runner, source("src/a.c", "x")).log,
              HasSubstr(" src/a.c:1"));
}

TEST(BuildInput, DecodesCodeAndKeepsTheBytesOfData) {
  Rig rig;
  rig.course.encoding = "CP1251";
  const FileSet files{
      {{"a.py", Blob::from_text("import b\nprint(b.YES, open('c.txt', 'rb').read())")},
       {"b.py", Blob::from_text("YES = '\xC4\xE0'")},
       {"c.txt", Blob::from_text("\xC4\r\n")}}};
  EXPECT_EQ(rig.output({"a.py", "python", files}), "Да b'\\xc4\\r\\n'\n");
}

TEST(JavaToolchains, AnyClassAndPackageNameWillDo) {
  Rig rig;
  const std::string main = "public static void main(String[] a) { System.out.println(7); }";
  EXPECT_EQ(rig.output("hw1.java", "package week2; public class Adder {" + main + "}"), "7\n");
  EXPECT_EQ(rig.output("hw1.java", "public class 합 { static class In {" + main + "} }"), "7\n");
  EXPECT_THAT(rig.build("hw1.java", "// to do\n").log,
              HasSubstr("hw1.java: error: there is no class"));
}

TEST(JavaToolchains, MessagesNameTheStudentsFile) {
  Rig rig;
  EXPECT_THAT(rig.build("hw1.java", "public class Adder {\n int x = y; }").log,
              testing::StartsWith("hw1.java:2: error: cannot find symbol"));
  EXPECT_THAT(
      rig.output("hw1.java",
                 "public class Adder { public static void main(String[] a) {\n a[0] = null; } }"),
      HasSubstr("at Adder.main(hw1.java:2)"));
}

}  // namespace
}  // namespace judge::toolchain
