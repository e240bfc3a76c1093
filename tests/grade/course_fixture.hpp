#pragma once

#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/ioctl.h>
#include <sys/stat.h>

#include <optional>
#include <string>

#include "course/loader.hpp"
#include "grade/submission.hpp"
#include "harness/harness.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::test {

// Grades in this process, on the course of write_sum_course() and with an empty cache.
//
// A program in the sandbox can write nothing, so its runs are counted by what it reads: each run
// takes one byte, its `ticket`, from a named pipe that the test has filled.
class GradingFixture : public testing::Test {
 protected:
  GradingFixture() {
    write_sum_course(course_);
    EXPECT_EQ(::mkfifo((pipes_ / "tickets").c_str(), 0666), 0);
    pipe_.reset(::open((pipes_ / "tickets").c_str(), O_RDWR | O_CLOEXEC));
    configure_c("");
  }

  void configure_c(const std::string& settings) const {
    course_.write("course.yaml",
                  "languages: {c: {readable: [" + pipes_.path().string() + "], " + settings + "}}");
  }

  // A submission that takes its `ticket` and then does `statements` with `a` and `b`.
  [[nodiscard]] Submission submission(const std::string& statements,
                                      const std::string& name = "mine.c") const {
    const std::string source =
        "#include <fcntl.h>\n#include <time.h>\n#include <unistd.h>\n" +
        sum_program("char ticket = 0; if (read(open(\"" + (pipes_ / "tickets").string() +
                    "\", O_RDONLY), &ticket, 1) != 1) return 9;\n" + statements);
    return {.path = name,
            .file_name = name,
            .problem = "sum",
            .files = {name, Blob::from_text(source)}};
  }

  // The next runs get `first` in order, and any later ones get '.'.
  void give_tickets(const std::string& first = "") {
    std::string unused(tickets_left(), '\0');
    if (!unused.empty()) read_some(pipe_.get(), unused);
    write_all(pipe_.get(), first + std::string(ticket_count - first.size(), '.'));
  }
  // Since give_tickets().
  [[nodiscard]] std::size_t runs() const { return ticket_count - tickets_left(); }

  // Opens the course again, as a new process would. The cache is kept.
  grade::Workspace& reopen(int jobs = 1) {
    return workspace_.emplace(course::load_course(course_.path()),
                              grade::Settings{.jobs = jobs, .cache_folder = cache_.path()});
  }

  static std::string verdicts(const SubmissionResult& result) {
    std::vector<std::string> codes;
    codes.reserve(result.cases.size());
    for (const auto& item : result.cases) codes.emplace_back(code_of(item.verdict));
    return join(codes, " ");
  }

  static constexpr const char* add = R"(printf("%lld\n", a + b);)";

  Folder course_;

 private:
  static constexpr std::size_t ticket_count = 4000;

  [[nodiscard]] std::size_t tickets_left() const {
    int count = 0;
    ::ioctl(pipe_.get(), FIONREAD, &count);
    return static_cast<std::size_t>(count);
  }

  Folder cache_;
  Folder pipes_;
  Descriptor pipe_;
  std::optional<grade::Workspace> workspace_;
};

}  // namespace judge::test
