#include "support/error.hpp"

#include <cerrno>
#include <system_error>

#include "support/files.hpp"
#include "support/text.hpp"

namespace judge {
namespace {

std::string list_diagnostics(const std::vector<Diagnostic>& diagnostics) {
  std::vector<std::string> texts;
  texts.reserve(diagnostics.size());
  for (const auto& diagnostic : diagnostics) texts.push_back(to_string(diagnostic));
  return join(texts, "\n");
}

}  // namespace

std::string to_string(const Diagnostic& diagnostic) {
  std::string text;
  if (!diagnostic.where.file.empty()) {
    text = display_path(diagnostic.where.file);
    if (diagnostic.where.line > 0) text += ":" + std::to_string(diagnostic.where.line);
    text += ": ";
  }
  text += diagnostic.what;
  if (!diagnostic.fix.empty()) text += "\n  fix: " + diagnostic.fix;
  return text;
}

UserError::UserError(std::vector<Diagnostic> diagnostics)
    : std::runtime_error{list_diagnostics(diagnostics)}, diagnostics_{std::move(diagnostics)} {}

UserError::UserError(Location where, std::string what, std::string fix)
    : UserError{std::vector<Diagnostic>{{std::move(where), std::move(what), std::move(fix)}}} {}

UserError::UserError(std::string what, std::string fix)
    : UserError{Location{}, std::move(what), std::move(fix)} {}

void throw_errno(const std::string& action) {
  const int code = errno;
  throw JudgeError{"cannot " + action + ": " + std::generic_category().message(code)};
}

}  // namespace judge
