#include "serve/http/message.hpp"

#include <charconv>

#include "report/json/values.hpp"
#include "support/text.hpp"

namespace judge::serve {

std::string field(const Fields& fields, const std::string& name) {
  const auto found = fields.find(name);
  return found == fields.end() ? "" : found->second;
}

std::string percent_decoded(std::string_view text) {
  std::string decoded;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view digits = text.substr(at + 1, 2);
    unsigned char byte = 0;
    const bool is_escape =
        text[at] == '%' && digits.size() == 2 &&
        std::from_chars(digits.data(), digits.data() + 2, byte, 16).ptr == digits.data() + 2;
    decoded += is_escape ? static_cast<char>(byte) : text[at];
    if (is_escape) at += 2;
  }
  return decoded;
}

void read_target(std::string_view target, Request& request) {
  if (!target.starts_with('/')) {
    throw HttpError{400, "the request's target is not a path", "start it with /"};
  }
  const auto mark = target.find('?');
  request.path = percent_decoded(target.substr(0, mark));
  if (mark == std::string_view::npos) return;
  const std::string query = replace_all(target.substr(mark + 1), "+", " ");
  for (const std::string_view pair : split_at(query, '&')) {
    const auto equals = pair.find('=');
    if (equals == std::string_view::npos) continue;
    request.query[percent_decoded(pair.substr(0, equals))] =
        percent_decoded(pair.substr(equals + 1));
  }
}

Response HttpError::response() const {
  Response refusal{.status = status_, .body = report::serialise({{"what", what()}, {"fix", fix_}})};
  if (status_ == 401) refusal.headers["WWW-Authenticate"] = "Bearer";
  return refusal;
}

}  // namespace judge::serve
