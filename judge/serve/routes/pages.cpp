#include "serve/routes/pages.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <map>

#include "report/html/sections.hpp"
#include "serve/routes/static_files.hpp"
#include "support/digest.hpp"
#include "support/text.hpp"

namespace judge::serve {
namespace {

// The staff's reports are shown in a frame, which inherits this policy. Each has one script.
std::string content_security_policy() {
  return fmt::format(
      "default-src 'none'; script-src 'self' 'sha256-{}'; style-src 'self' 'unsafe-inline'; "
      "img-src 'self' data:; font-src 'self'; connect-src 'self'; frame-src blob:; "
      "form-action 'none'; base-uri 'none'",
      join(report::script_hashes(), "' 'sha256-"));
}

std::map<std::string, Response> pages_by_path() {
  const Fields types{{".html", "text/html; charset=utf-8"},
                     {".css", "text/css; charset=utf-8"},
                     {".js", "text/javascript; charset=utf-8"},
                     {".svg", "image/svg+xml"},
                     {".woff2", "font/woff2"}};
  const std::string policy = content_security_policy();
  std::map<std::string, Response> pages;
  for (const auto& [name, content] : static_files()) {
    pages[name == "index.html" ? "/" : fmt::format("/static/{}", name)] = {
        .type = types.at(std::filesystem::path{name}.extension()),
        .body = std::string{content},
        .headers = {{"Cache-Control", "no-cache"},
                    {"Content-Security-Policy", policy},
                    {"ETag", '"' + key_of(content, policy) + '"'}}};
  }
  return pages;
}

}  // namespace

Response get_page(const Request& request) {
  static const auto pages = pages_by_path();
  const auto found = pages.find(request.path);
  if (found == pages.end()) throw HttpError{404, "there is no such page", "open your link again"};
  const Response& page = found->second;
  if (field(request.headers, "if-none-match") != page.headers.at("ETag")) return page;
  return {.status = 304, .type = page.type, .headers = page.headers};
}

}  // namespace judge::serve
