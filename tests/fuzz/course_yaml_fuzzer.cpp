#include <cstdint>
#include <cstdlib>

#include "course/problem_file.hpp"
#include "course/splice.hpp"
#include "course/test_set.hpp"
#include "support/scratch.hpp"

namespace {

using namespace judge;
using namespace judge::course;

void require(bool holds) {
  if (!holds) std::abort();
}

}  // namespace

// Any bytes give a set of clean inputs or mistakes that each have a line, a cause and a fix.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view bytes{reinterpret_cast<const char*>(data), size};
  try {
    const yaml::Document document{scratch_root() / "a.yaml", bytes};
    Mistakes mistakes;
    Reader reader{document, mistakes};
    SetContext context{.cases_left = 100};
    for (const Case& one : read_set(reader, "a", context).cases) {
      if (!one.input || one.input->size() == 0) continue;
      require(one.input->text().ends_with('\n') &&
              one.input->text().find('\r') == std::string::npos);
    }
    if (mistakes.count() == 0) {
      const auto longer = splice_cases(document, bytes, {{rows_entry("input", "1\n")}});
      require(!longer || longer->size() > bytes.size());
    }
    Problem problem;
    read_problem_file(reader, {.language_ids = {"c"}}, problem, context);
    mistakes.throw_if_any();
  } catch (const UserError& error) {
    for (const Diagnostic& mistake : error.diagnostics()) {
      require(!mistake.what.empty() && !mistake.fix.empty());
      require(mistake.where.line > 0 || mistake.where.file.empty());
    }
  }
  return 0;
}
