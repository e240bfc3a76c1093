#include <cstdint>
#include <cstdlib>

#include "course/load/adjustments.hpp"
#include "course/load/assignments.hpp"
#include "course/load/problem_file.hpp"
#include "course/load/test_set.hpp"
#include "course/quantities.hpp"
#include "course/write/splice.hpp"
#include "support/scratch.hpp"

namespace {

using namespace judge;
using namespace judge::course;

void require(bool holds) {
  if (!holds) std::abort();
}

}  // namespace

// The bytes are read as every kind of YAML file. They give clean values, or mistakes that each have
// a line, a cause and a fix.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view bytes{reinterpret_cast<const char*>(data), size};
  try {
    const DecodedText decoded = decode_text(bytes, "");
    const yaml::Document document{scratch_root() / "a.yaml", decoded};
    Mistakes mistakes;
    Reader reader{document, mistakes};
    SetContext context{.cases_left = 100};
    for (const Case& one : read_set(reader, "a", context).cases) {
      if (!one.input || one.input->size() == 0) continue;
      require(one.input->text().ends_with('\n') &&
              one.input->text().find('\r') == std::string::npos);
    }
    if (mistakes.count() == 0) {
      const auto longer = splice_cases(document, bytes, decoded, {{rows_entry("input", "1\n")}});
      require(!longer || longer->size() > bytes.size());
    }
    Problem problem;
    read_problem_file(reader, {.language_ids = {"c"}}, problem, context);
    for (const Adjustment& entry : read_adjustments(reader, TimeZone{"America/New_York"})) {
      require(!entry.student.empty() || entry.group.size() > 1 || entry.ignore);
      require((!entry.due || entry.due->offset) && (!entry.handed_in || entry.handed_in->offset));
    }
    Course course{.folder = scratch_root(), .problem_ids = {"p"}};
    const Field root = root_field(document);
    if (root.value->is(yaml::Element::Kind::map)) {
      read_assignments(reader, reader.entries(&root, "a: b"), course);
    }
    for (const auto& [name, assignment] : course.assignments) {
      require(!assignment.due || assignment.due->offset);
      require(parse_span(spell_span(assignment.late.grace)) == assignment.late.grace);
    }
    mistakes.throw_if_any();
  } catch (const UserError& error) {
    for (const Diagnostic& mistake : error.diagnostics()) {
      require(!mistake.what.empty() && !mistake.fix.empty());
      require(mistake.where.line > 0 || mistake.where.file.empty());
    }
  }
  return 0;
}
