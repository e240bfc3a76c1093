// Lists the tests of a GoogleTest file, or runs one. See toolchain/unit_report.hpp for what it
// reads and writes. It is compiled as C++14 or later, apart from the tests and the submission.
#include <fcntl.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <netdb.h>
#include <unistd.h>

#include <cstdio>
#include <cstring>
#include <sstream>
#include <string>
#include <vector>

// The test file's own main, if it has one. It may register an environment or further tests.
__attribute__((weak)) int judge_test_main();
__attribute__((weak)) int judge_test_main(int, char**);
__attribute__((weak)) int judge_test_main(int, const char**);

namespace {

// These are plain data, since they are used before the first constructor and after the last
// destructor.
char request[1 << 16];
const char* token = request;
const char* wanted = "";
int records = -1;
bool finished = false;
const char* result = "missing";
char first_failure[1000];

__attribute__((constructor(101))) void read_request() {
  std::size_t size = 0;
  for (ssize_t count = 1; count > 0 && size < sizeof request - 1;) {
    count = read(0, request + size, sizeof request - 1 - size);
    if (count > 0) size += static_cast<std::size_t>(count);
  }
  if (char* end = std::strchr(request, '\n')) {
    *end = '\0';
    wanted = end + 1;
  }
  close(0);
  open("/dev/null", O_RDONLY);
  records = dup(2);
}

// This comes last, so that no output can push it out of the part of standard error that is kept.
__attribute__((destructor(101))) void write_result() {
  if (finished) dprintf(records, "%s %s %s\n", token, result, first_failure);
}

bool remove_prefix(std::string& text, const std::string& prefix) {
  if (text.compare(0, prefix.size(), prefix) != 0) return false;
  text.erase(0, prefix.size());
  return true;
}

std::string in_one_line(const std::string& message) {
  std::vector<std::string> parts;
  std::istringstream lines{message};
  for (std::string line; std::getline(lines, line) && line != "With diff:";) {
    line.erase(0, line.find_first_not_of(' '));
    if (!parts.empty() && remove_prefix(line, "Which is: ")) {
      parts.back() += " (which is " + line + ")";
    } else if (!line.empty()) {
      parts.push_back(line);
    }
  }
  if (parts.size() >= 3 && parts[0] == "Expected equality of these values:") {
    parts[2] = "expected " + parts[1] + " to equal " + parts[2];
    parts.erase(parts.begin(), parts.begin() + 2);
  }
  std::string text;
  for (const std::string& part : parts) {
    if (!text.empty()) text += std::strchr(":,.", text.back()) != nullptr ? " " : ", ";
    text += part;
  }
  return text;
}

std::string name_of(const testing::TestInfo& test) {
  return std::string{test.test_suite_name()} + "." + test.name();
}

void list_tests(const testing::UnitTest& all) {
  for (int i = 0; i < all.total_test_suite_count(); ++i) {
    const testing::TestSuite& suite = *all.GetTestSuite(i);
    for (int j = 0; j < suite.total_test_count(); ++j) {
      const testing::TestInfo& test = *suite.GetTestInfo(j);
      dprintf(1, "%s %s %s\n", token, test.should_run() ? "test" : "disabled",
              name_of(test).c_str());
    }
  }
  dprintf(records, "%s passed \n", token);
  _exit(0);
}

class Listener : public testing::EmptyTestEventListener {
 public:
  void OnTestProgramStart(const testing::UnitTest& all) override {
    if (*wanted == '\0') list_tests(all);
  }

  void OnTestStart(const testing::TestInfo& test) override {
    in_other_test_ = name_of(test) != wanted;
  }

  void OnTestPartResult(const testing::TestPartResult& part) override {
    if (in_other_test_) return;
    skipped_ = skipped_ || part.skipped();
    if (!part.failed()) return;
    const bool has_place = part.file_name() != nullptr && part.line_number() > 0;
    const std::string place =
        has_place ? part.file_name() + (":" + std::to_string(part.line_number()) + ": ") : "";
    dprintf(records, "%s%s\n", place.c_str(), part.summary());
    if (failed_) return;
    failed_ = true;
    std::snprintf(first_failure, sizeof first_failure, "%s%s", place.c_str(),
                  in_one_line(part.summary()).c_str());
  }

  void OnTestEnd(const testing::TestInfo&) override {
    ran_ = ran_ || !in_other_test_;
    in_other_test_ = false;
  }

  void OnTestProgramEnd(const testing::UnitTest&) override {
    result = failed_ ? "failed" : skipped_ ? "skipped" : ran_ ? "passed" : "missing";
    finished = true;
  }

 private:
  bool in_other_test_ = false;
  bool ran_ = false;
  bool failed_ = false;
  bool skipped_ = false;
};

// A filter gives ":" and "-" a meaning, and the name of a typed test may have them.
std::string filter_for(std::string name) {
  for (char& letter : name) {
    if (letter == ':' || letter == '-') letter = '?';
  }
  return name.empty() ? "*" : name;
}

void run_main_of_tests(int count, char** words) {
  int (*const plain)() = judge_test_main;
  int (*const usual)(int, char**) = judge_test_main;
  int (*const constant)(int, const char**) = judge_test_main;
  if (plain != nullptr) plain();
  if (usual != nullptr) usual(count, words);
  if (constant != nullptr) constant(count, const_cast<const char**>(words));
}

}  // namespace

extern "C" {

int __real_mkstemp(char* name);

// CaptureStdout() always uses /tmp, but only the working folder can be written.
int __wrap_mkstemp(char* name) {
  if (std::strncmp(name, "/tmp/", 5) == 0) std::memcpy(name, "././/", 5);
  return __real_mkstemp(name);
}

// GoogleTest can send results to a host, and so every static link would get a warning.
int __wrap_getaddrinfo(const char*, const char*, const addrinfo*, addrinfo**) { return EAI_FAIL; }

}  // extern "C"

int main(int count, char** words) {
  testing::GTEST_FLAG(filter) = filter_for(wanted);
  // An uncaught exception is a crash, as it is in any other case.
  testing::GTEST_FLAG(catch_exceptions) = false;
  testing::GMOCK_FLAG(verbose) = "error";
  testing::TestEventListeners& listeners = testing::UnitTest::GetInstance()->listeners();
  delete listeners.Release(listeners.default_result_printer());
  listeners.Append(new Listener);

  run_main_of_tests(count, words);
  if (!finished) {
    testing::InitGoogleMock(&count, words);
    // The result is in the record. The exit code only tells a crash from a normal end.
    const int failures = RUN_ALL_TESTS();
    static_cast<void>(failures);
  }
  return 0;
}
