#include "cli/one_problem.hpp"

namespace judge::test {
namespace {

using CaseFiles = OneProblem;
using CaseFilesToolchains = OneProblem;
using CaseFilesFootprint = OneProblem;

TEST_F(CaseFiles, ArgumentsAndFilesReachTheProgramAndItsFilesAreCompared) {
  const std::string reverse = R"(import sys
text = open(sys.argv[1]).read()
open(sys.argv[2], 'w').write(' '.join(text.split()[::-1]))
print(sys.argv[3:])
)";
  write("reference/task.py", reverse);
  set("samples",
      R"(- {args: [in/a.txt, b.txt, "two words", "", "$HOME"], files: {in/a.txt: 1 2 3}, writes: [b.txt]})");
  EXPECT_EQ(grade("a.py", reverse), "AC");
  const std::string prints = "import sys\nprint(['two words', '', '$HOME'])\n";
  EXPECT_EQ(grade("a.py", prints + "open('b.txt', 'w').write('3 2 1\\n')"), "AC");
  EXPECT_THAT(grade("a.py", prints + "open('b.txt', 'w').write('3 2 0')"),
              testing::StartsWith("WA b.txt, "));
  EXPECT_EQ(grade("a.py", prints), "WA did not write b.txt");
  EXPECT_EQ(grade("a.py", prints + "import os\nos.mkdir('b.txt')"), "WA did not write b.txt");
}

TEST_F(CaseFiles, ABinaryFileIsComparedByteByByte) {
  write("reference/task.py", "open('a.bin', 'wb').write(b'\\0 1\\r\\n' * 30000)");
  set("samples", "- writes: [a.bin]");
  // A file that its owner may not read is judged all the same.
  EXPECT_EQ(grade("a.py",
                  "import os\nos.write(os.open('a.bin', os.O_CREAT | os.O_WRONLY, 0), b'\\0 "
                  "1\\r\\n' * 30000)"),
            "AC");
  EXPECT_EQ(grade("a.py", "open('a.bin', 'wb').write(b'\\0 1\\r\\n' * 29999 + b'\\0 1\\n')"),
            "WA a.bin: at offset 149998, expected the byte 0x0d, got 0x0a");
  EXPECT_EQ(grade("a.py", "open('a.bin', 'wb').write(b'\\0 1\\r\\n')"),
            "WA a.bin: expected 150000 bytes, got 5");
}

TEST_F(CaseFiles, AnExitCodeMustBeTheOneThatTheCaseNames) {
  write("reference/task.py", "import sys\nsys.exit(int(sys.argv[1]))");
  set("samples", "- {args: [1], exit_code: 1}\n- {args: [0]}");
  EXPECT_EQ(grade("a.py", "import sys\nsys.exit(int(sys.argv[1]))"), "AC; AC");
  EXPECT_EQ(grade("a.py", "exit(2)"), "WA expected the exit code 1, got 2; RE exited with code 2");
  EXPECT_EQ(grade("a.py", "1 / 0"), "RE ended with an uncaught exception; RE exited with code 1");

  set("samples", "- {args: [1], exit_code: 3}");
  EXPECT_THAT(judge({"verify"}).err, testing::HasSubstr("does not exit with the exit_code"));
}

TEST_F(CaseFiles, IoReplacesBothStreams) {
  const std::string twice = "open('t.out', 'w').write(str(2 * int(open('t.in').read())))\n";
  write("reference/task.py", twice);
  configure("io: {input: t.in, output: t.out}");
  set("samples", "- input: 21");
  EXPECT_EQ(grade("a.py", twice + "print('debugging')"), "AC");
  EXPECT_EQ(grade("a.py", "print(42)"), "WA did not write t.out");
  EXPECT_THAT(grade("a.py", "open('t.out', 'w').write('41')"),
              testing::HasSubstr("expected \"42\""));
  EXPECT_THAT(grade("a.py", "input()"), testing::StartsWith("RE"));
}

TEST_F(CaseFiles, AHandedInFileDoesNotPassForAWrittenOne) {
  const std::string appends = "open('a.txt', 'a').write('1')\n";
  write("reference/task.py", appends);
  configure("files: [main.py, '*']");
  set("samples", "- writes: [a.txt]");
  write("mine/a.txt", "1");
  write("mine/main.py", "pass\n");
  EXPECT_EQ(verdicts_of({"mine", "--student", "s001"}), "WA did not write a.txt");
  write("mine/main.py", appends);
  EXPECT_EQ(verdicts_of({"mine", "--student", "s001"}), "AC");
}

TEST_F(CaseFiles, EachRunStartsWithOnlyItsOwnFiles) {
  set("samples", "- {files: {a: x}, output: a x}\n- {files: {b: y}, output: b y}");
  EXPECT_EQ(grade("a.py", R"(import os
for name in os.listdir():
    print(name, open(name).read())
    open(name, 'w').write('changed')
open('left', 'w')
try:
    print(os.listdir('..'))
except PermissionError:
    pass
)"),
            "AC; AC");
}

TEST_F(CaseFiles, AFloodIsOleAndLeavesNothingBehind) {
  configure("limits: {time: 10s, output: 1MB}");
  set("samples", R"(- {input: bytes, files: {a: x}, output: ""}
- {input: sparse, files: {a: x}, output: ""}
- {input: files, files: {a: x}, output: ""}
- {input: folders, files: {a: x}, output: ""})");
  EXPECT_EQ(grade("a.py", R"(import os
kind = input()
for i in range(600):
    if kind == 'bytes':
        open('a', 'a').write('x' * 10000)
    elif kind == 'sparse':
        open('a', 'w').truncate(1 << 40)
    elif kind == 'files':
        open(str(i), 'w')
    elif i < 200:
        os.mkdir('x' * 100)
        os.chdir('x' * 100)
)"),
            "OLE wrote more than 1 MB to files; OLE wrote more than 1 MB to files; "
            "OLE made more than 500 files; OLE made more than 100 folders");
  EXPECT_TRUE(fs::is_empty(temporary_.path()));
}

TEST_F(CaseFilesFootprint, ALargeWrittenFileIsNotHeldInMemory) {
  configure("limits: {time: 20s, output: 200MB}");
  set("samples", "- {writes: {out.txt: x}, output: \"\"}");
  EXPECT_THAT(
      grade("a.py", "out = open('out.txt', 'w')\nfor _ in range(120): out.write('y' * 1000000)"),
      testing::StartsWith("WA out.txt"));
  EXPECT_LT(last_.peak_memory_kb, 80'000);
}

// Each program appends to one given file, overwrites a second and removes a third. It then passes a
// word through a temporary file into a new file, which it copies or moves into a new folder.
constexpr auto everyday_case = R"(- files: {log.txt: one, old.txt: stale text, gone.txt: x}
  output: "false"
  writes: {log.txt: one two, old.txt: fresh, made/new.txt: word})";

constexpr auto everyday_python = R"(import os, shutil, tempfile
with open('log.txt', 'a') as log: log.write(' two')
with open('old.txt', 'w') as old: old.write('fresh')
os.remove('gone.txt')
with tempfile.TemporaryFile('w+') as passing, tempfile.TemporaryDirectory() as folder:
    passing.write('word')
    passing.seek(0)
    with open(folder + '/a', 'w') as new: new.write(passing.read())
    shutil.copy2(folder + '/a', 'b')
os.makedirs('made')
shutil.move('b', 'made/new.txt')
print(str(os.path.exists('gone.txt')).lower())
)";

TEST_F(CaseFiles, EverydayCallsWorkInCAndPython) {
  set("samples", everyday_case);
  EXPECT_EQ(grade("a.py", everyday_python), "AC");
  EXPECT_EQ(grade("a.c", R"(#include <stdio.h>
#include <sys/stat.h>
void put(const char* name, const char* mode, const char* text) {
  FILE* file = fopen(name, mode); fputs(text, file); fclose(file);
}
int main(void) {
  char word[9];
  put("log.txt", "a", " two"); put("old.txt", "w", "fresh"); remove("gone.txt");
  FILE* passing = tmpfile(); fputs("word", passing); rewind(passing);
  mkdir("made", 0777); put("made/b", "w", fgets(word, sizeof word, passing));
  rename("made/b", "made/new.txt");
  puts(fopen("gone.txt", "r") ? "true" : "false");
})"),
            "AC");
}

TEST_F(CaseFilesToolchains, EverydayCallsWorkInTheOtherLanguages) {
  set("samples", everyday_case);
  EXPECT_EQ(grade("a.pypy", everyday_python), "AC");
  EXPECT_EQ(grade("a.cpp", R"(#include <cstdio>
#include <filesystem>
#include <fstream>
namespace fs = std::filesystem;
int main() {
  std::ofstream{"log.txt", std::ios::app} << " two";
  std::ofstream{"old.txt"} << "fresh";
  fs::remove("gone.txt");
  if (std::tmpfile() == nullptr) return 1;
  std::ofstream{fs::temp_directory_path() / "a"} << "word";
  fs::create_directories("made");
  fs::copy_file(fs::temp_directory_path() / "a", "made/b");
  fs::rename("made/b", "made/new.txt");
  std::puts(fs::exists("gone.txt") ? "true" : "false");
})"),
            "AC");
  EXPECT_EQ(grade("A.java", R"(import java.io.*;
import java.nio.file.*;
public class A {
  public static void main(String[] words) throws IOException {
    try (Writer log = new FileWriter("log.txt", true)) { log.write(" two"); }
    try (PrintWriter old = new PrintWriter("old.txt")) { old.print("fresh"); }
    new File("gone.txt").delete();
    File.createTempFile("other", null).deleteOnExit();
    Path passing = Files.write(Files.createTempFile("a", null), "word".getBytes());
    Files.createDirectories(Paths.get("made"));
    Files.copy(passing, Paths.get("made/b"), StandardCopyOption.COPY_ATTRIBUTES);
    Files.move(Paths.get("made/b"), Paths.get("made/new.txt"));
    System.out.println(new File("gone.txt").exists());
  }
})"),
            "AC");
  EXPECT_EQ(grade("a.rs", R"(use std::{fs, io::Write};
fn main() -> std::io::Result<()> {
    fs::OpenOptions::new().append(true).open("log.txt")?.write_all(b" two")?;
    fs::write("old.txt", "fresh")?;
    fs::remove_file("gone.txt")?;
    let passing = std::env::temp_dir().join("a");
    fs::write(&passing, "word")?;
    fs::create_dir_all("made")?;
    fs::copy(&passing, "made/b")?;
    fs::rename("made/b", "made/new.txt")?;
    println!("{}", fs::metadata("gone.txt").is_ok());
    Ok(())
})"),
            "AC");
}

TEST_F(CaseFilesToolchains, AFloodInJavaIsOle) {
  configure("limits: {time: 5s, output: 1MB}");
  set("samples", "- {files: {a: x}, output: \"\"}");
  EXPECT_EQ(grade("A.java", R"(public class A {
  public static void main(String[] words) throws java.io.IOException {
    new java.io.RandomAccessFile("a", "rw").setLength(1L << 40);
  }
})"),
            "OLE wrote more than 1 MB to files");
}

}  // namespace
}  // namespace judge::test
