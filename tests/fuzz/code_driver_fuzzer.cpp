// The drivers of `code` cases read a submission, statements, a compiler's log and an object file.
#include <cstdint>
#include <cstdlib>

#include "support/text.hpp"
#include "toolchain/drivers/code_driver.hpp"
#include "toolchain/drivers/object_file.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace judge;
  using namespace judge::toolchain;
  const std::string bytes{data, data + size};
  for (const auto& name : ObjectFile{bytes}.undefined_used_by("judge_code_0")) {
    if (!contains(bytes, name)) std::abort();
  }

  // The input is a source, a piece and a log, with a form feed after each.
  auto parts = split_at(bytes, '\f');
  parts.resize(3);
  const std::string source{parts[0]};
  const TryCompiling fail = [&](const CodeAdditions&) {
    return CodeTrial{.log = std::string{parts[2]}};
  };
  for (const auto family : {syntax::Family::c, syntax::Family::cpp, syntax::Family::java}) {
    const CodeInput input{
        family, {"A.java", Blob::from_text(source)}, {"A.java"}, "A.java", {std::string{parts[1]}}};
    const auto driver =
        family == syntax::Family::java ? java_code_driver(input) : c_code_driver(input);
    if (driver->additions({}).files.find("A.java") != nullptr) std::abort();
    if (!driver->refusals().empty()) continue;
    if (driver->additions({0}).files.at("A.java").size() <= source.size()) std::abort();
    for (const auto& [piece, log] : driver->errors_in(parts[2], {0}, fail).by_piece) {
      if (piece != 0 || contains(without_piece_names(log), piece_prefix)) std::abort();
    }
    if (driver->warnings_in(parts[2], {0}).size() > 2 * parts[2].size()) std::abort();
    driver->adapt({0}, fail);
    if (driver->try_another_way(0) && driver->try_another_way(0)) std::abort();
  }
  return 0;
}
