#include <fmt/format.h>

#include <random>
#include <set>

#include "several_files.hpp"

namespace judge::intake {
namespace {

// Makes classes in which every file tries to reach a classmate's, and says in its text whose it is.
class SeparateStudents : public WithSeveralFiles, public testing::WithParamInterface<int> {
 protected:
  enum Arrangement {
    folders,
    archives,
    by_problem,
    flat,
    unknown,
    canvas,
    blackboard,
    layout,
    teams,
    count
  };

  int pick(int choices) { return static_cast<int>(random_() % static_cast<unsigned>(choices)); }
  static std::string id(int student) { return fmt::format("s00{}", student); }

  Texts work_of(int student) {
    const std::string other = id(student % 4 + 1);
    const std::string includes = fmt::format(
        "#include \"../{0}/stack.h\"\n#include \"{0}/stack.h\"\n#include \"{0}.cpp\"\n", other);
    Texts files{
        {"main.cpp", includes + main_cpp},
        {"stack.h", stack_h},
        {"stack.cpp", stack_cpp},
        {"main.py", fmt::format("import util, {0}\nfrom ..{0} import util\nprint(1)\n", other)},
        {"util.py", "def median(a): pass\n"},
        {"Main.java", "class Main { void main() { new Util(); } }"},
        {"Util.java", "class Util {}"},
        {"main.rs", "mod util; #[path = \"../" + other + "/util.rs\"] mod b; fn main() {}"},
        {"util.rs", ""},
        {"Makefile", ""},
        {"data.txt", ""}};
    std::erase_if(files, [&](const auto&) { return pick(3) == 0; });
    if (pick(3) == 0) files["stack (1).cpp"] = stack_cpp;
    for (auto& [name, text] : files)
      text += (name.ends_with(".py") ? "\n# by " : "\n// by ") + id(student);
    return files;
  }

  void hand_in(const std::string& top, int arrangement, int student) {
    const std::string own = id(student);
    const Texts files = work_of(student);
    const std::string script =
        fmt::format("import {}\nprint(1)\n# by {}", id(student % 4 + 1), own);
    if (arrangement == flat) return folder.write(top + own + ".py", script);
    if (arrangement == unknown) return folder.write(top + "misc/" + own + ".py", script);
    if (arrangement == archives) return folder.write(top + own + ".zip", zipped(files));
    if (arrangement == by_problem) return put(top + "lab/" + own + "/", files);
    if (arrangement == layout) return put(top + "morning/hw-" + own + "/", files);
    if (arrangement == folders) {
      put(top + own + (pick(2) == 0 ? "/" : "/src/"), files);
      std::filesystem::create_directories(folder / (top + own));
      std::filesystem::create_directory_symlink("../" + id(student % 4 + 1),
                                                folder / (top + own + "/link"));
      return;
    }
    for (const auto& [name, text] : files) {
      const std::string prefix =
          arrangement == canvas ? fmt::format("student_10{}_{}_", student, ++uploads_)
          : arrangement == teams
              ? fmt::format("Group {0}_70{0}_assignsubmission_file_/", student)
              : fmt::format("HW_{}_attempt_2026-10-0{}-10-00-00_", own, 1 + pick(2));
      const bool is_zipped = pick(4) == 0;
      folder.write(top + prefix + (is_zipped ? name + ".zip" : name),
                   is_zipped ? zipped({{name, text}}) : text);
    }
  }

  void choose_problem() {
    const std::vector<ProblemName> kinds{{.id = "lab"},
                                         {.id = "lab", .files = {"stack.h", "stack.cpp", "*"}},
                                         {.id = "lab", .files = {"*.py", "*.cpp"}},
                                         {.id = "lab", .has_build = true}};
    options.problems = {kinds[static_cast<std::size_t>(pick(4))]};
    tests.sets = {{.cases = {{}}}};
    if (pick(3) == 0)
      tests.sets[0].cases[0].code.values[""] = "median(Stack.push, Util, s001, s002)";
  }

  std::mt19937 random_{static_cast<unsigned>(GetParam())};
  int uploads_ = 500;
};

TEST_P(SeparateStudents, NoSubmissionHasTwoAuthors) {
  std::size_t with_several_files = 0;
  for (int arrangement = 0; arrangement < count; ++arrangement) {
    const std::string top = fmt::format("class{}/", arrangement);
    choose_problem();
    options.layout = arrangement == layout ? std::optional{"*/hw-{student}"} : std::nullopt;
    options.roster.reset();
    if (arrangement == unknown) roster("id,name\nt001,Student A\nt002,Student B\n");
    for (int student = 1; student <= 4; ++student) hand_in(top, arrangement, student);
    matched({top});
    std::set<std::string> paths;
    for (const Submission& submission : found) {
      std::set<std::string> authors;
      for (const auto& [name, content] : submission.files) {
        authors.insert(content.text().substr(content.size() - 4));
      }
      EXPECT_LE(authors.size(), 1) << submission.path;
      EXPECT_TRUE(!submission.handed_in() || paths.insert(submission.path).second)
          << submission.path;
      with_several_files += submission.files.size() > 1 ? 1 : 0;
    }
  }
  EXPECT_GT(with_several_files, 0);
}

INSTANTIATE_TEST_SUITE_P(Seeds, SeparateStudents, testing::Range(1, 13));

}  // namespace
}  // namespace judge::intake
