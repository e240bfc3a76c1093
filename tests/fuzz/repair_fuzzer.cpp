// The input is a byte that picks the family, and then a source, an output and an expected output,
// with a "~" between them.
#include <array>
#include <cstdint>
#include <cstdlib>
#include <string>

#include "explain/repair/edits/edits.hpp"
#include "explain/repair/edits/output_difference.hpp"
#include "explain/repair/instrument.hpp"
#include "support/text.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace judge;
  using namespace judge::explain;
  using syntax::Family;
  if (size == 0) return 0;
  constexpr std::array families{Family::c, Family::cpp, Family::java, Family::python};
  const std::string input(data + 1, data + size);
  auto parts = split_at(input, '~');
  parts.resize(3);
  const SourceModel source{parts[0], families.at(data[0] % families.size())};
  const WrongOutput wrong{std::string{parts[1]}, std::string{parts[2]}};
  if (text_distance(wrong.output, wrong.output, true) != 0) std::abort();
  if (!hunks_between(wrong.output, wrong.output).empty()) std::abort();

  std::vector<Mutation> to_combine;
  const auto check = [&](const Candidates& candidates) {
    for (const Candidate& candidate : candidates) {
      const Mutation& mutation = candidate.mutation;
      if (mutation.offset > parts[0].size() ||
          mutation.length > parts[0].size() - mutation.offset) {
        std::abort();
      }
      if (to_combine.size() < 200 && size_when_combined(source, mutation))
        to_combine.push_back(mutation);
    }
  };
  for (const auto edit :
       {edit_formats, edit_statements, edit_expressions, edit_variables, edit_f_strings})
    check(edit(source));
  for (const syntax::Span& span : source.spans) {
    if (span.first > span.last || span.last > span.block_last ||
        span.block_last >= source.code.size()) {
      std::abort();
    }
    check(edit_output(source, span, {wrong}));
  }
  if (with_probes(source, 0).size() <= parts[0].size()) std::abort();
  for (const Variant& variant : combine_mutations(source, to_combine).variants) {
    if (variant.setting.empty()) std::abort();
  }
  return 0;
}
