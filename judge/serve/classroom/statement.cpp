#include "serve/classroom/statement.hpp"

#include <fmt/core.h>

#include <optional>

#include "course/loader.hpp"
#include "report/html/panes.hpp"
#include "report/html/statement.hpp"
#include "serve/http/message.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::serve {
namespace {

constexpr Bytes largest_picture = mebibytes(4);

std::optional<std::string> picture_url(const Problem& problem, const std::string& name) {
  static const Fields types{{".png", "png"}, {".jpg", "jpeg"},  {".jpeg", "jpeg"},
                            {".gif", "gif"}, {".webp", "webp"}, {".svg", "svg+xml"}};
  std::error_code error;
  const fs::path file = fs::canonical(problem.folder / percent_decoded(name), error);
  const std::string type = field(types, ascii_lower(file.extension().string()));
  if (type.empty() || !is_within(file, fs::canonical(problem.folder)) ||
      fs::file_size(file, error) > largest_picture.count) {
    return std::nullopt;
  }
  return fmt::format("data:image/{};base64,{}", type, report::to_base64(read_file(file)));
}

}  // namespace

std::string statement_html(const Course& course, const Problem& problem,
                           std::vector<Diagnostic>& warnings) {
  if (!problem.statement) return "";
  const fs::path& file = *problem.statement;
  const std::string text = course::read_statement(course, problem);
  if (ascii_lower(file.extension().string()) != ".md") return report::text_as_html(text);
  return report::markdown_as_html(text, [&](const std::string& name) {
    auto url = picture_url(problem, name);
    if (url) return url;
    warnings.push_back(
        {{file},
         fmt::format("the picture \"{}\" is not shown", printable(clip(name, 100))),
         fmt::format("put a PNG, JPEG, GIF, WebP or SVG file of at most {} in the problem's folder",
                     to_string(largest_picture))});
    return url;
  });
}

}  // namespace judge::serve
