// The input is read as a request's target, as an upload and as a statement. An upload's files must
// survive being sent again, and a statement must hold no tag that could run or load anything.
#include <re2/re2.h>

#include <cstdint>
#include <cstdlib>

#include "report/html/statement.hpp"
#include "serve/grading/upload.hpp"
#include "serve/http/message.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace judge;
  const std::string text{reinterpret_cast<const char*>(data), size};
  static const RE2 active{R"((?i)<(script|img|iframe|svg|style)|<[^>"]*\son|="[^"<>]*<)",
                          RE2::Latin1};
  const auto no_picture = [](const std::string&) { return std::optional<std::string>{}; };
  for (const auto& html :
       {report::markdown_as_html(text, no_picture), report::text_as_html(text)}) {
    if (RE2::PartialMatch(html, active)) std::abort();
  }
  try {
    serve::Request request;
    serve::read_target('/' + text, request);
    if (request.path.size() > size + 1) std::abort();
    const FileSet files = serve::read_files(serve::parse_body(text)["files"]);
    if (serve::read_files(serve::files_as_json(files)).digest() != files.digest()) std::abort();
  } catch (const serve::HttpError&) {
    return 0;
  }
  return 0;
}
