#include "serve/http/site.hpp"

#include <fmt/core.h>
#include <re2/re2.h>
#include <unistd.h>

#include <array>

#include "support/error.hpp"
#include "support/text.hpp"

namespace judge::serve {
namespace {

// Splits "name:80" or "[::1]:80". The port may be missing.
bool split_authority(const std::string& text, std::string& host, std::string& port) {
  static const RE2 pattern{R"((?:([-a-z0-9._]+)|\[([0-9a-f:.]+)\])(?::([0-9]{1,5}))?)"};
  std::string in_brackets;
  const bool fits = RE2::FullMatch(ascii_lower(text), pattern, &host, &in_brackets, &port);
  host += in_brackets;
  return fits;
}

std::string machine_name() {
  std::array<char, 256> name{};
  ::gethostname(name.data(), name.size() - 1);
  return name.data();
}

}  // namespace

Address parse_address(const std::string& text) {
  std::string host;
  std::string port;
  const auto number = split_authority(text, host, port) ? parse_integer(port) : std::nullopt;
  if (number && *number <= 65535) return {host, static_cast<int>(*number)};
  throw UserError{fmt::format("--listen is \"{}\", which is not HOST:PORT", text),
                  "write it as 127.0.0.1:8080, or as 0.0.0.0:8080 to let other machines in"};
}

std::string url_of(const Address& address) {
  const auto& [host, port] = address;
  return fmt::format("http://{}:{}", contains(host, ":") ? '[' + host + ']' : host, port);
}

Site::Site(const Address& listening, bool on_every_address, const std::optional<std::string>& url)
    : url_{url.value_or(
          url_of({on_every_address ? machine_name() : listening.host, listening.port}))} {
  static const RE2 pattern{R"((?i)(https?)://([^/]+)(?:/[-a-z0-9._~%]+)*)"};
  if (url_.ends_with('/')) url_.pop_back();
  std::string scheme;
  std::string authority;
  std::string port;
  if (!RE2::FullMatch(url_, pattern, &scheme, &authority) ||
      !split_authority(authority, host_, port)) {
    throw UserError{fmt::format("\"{}\" is not the address of a site", url_),
                    "write it as --url https://judge.example.edu or --url http://10.0.0.5:8080"};
  }
  origin_ = ascii_lower(scheme + "://" + authority);
  // Browsers leave out the usual port.
  if (port == (origin_.starts_with("https") ? "443" : "80")) origin_.resize(origin_.rfind(':'));
}

void Site::check(const Request& request) const {
  const std::string authority = ascii_lower(field(request.headers, "host"));
  std::string host;
  std::string port;
  // The port is not compared, since a tunnel or a proxy changes it.
  const bool is_own = split_authority(authority, host, port) &&
                      (host == host_ || host == "localhost" || host == "127.0.0.1" ||
                       host == request.local_address || "::ffff:" + host == request.local_address);
  if (!is_own) {
    throw HttpError{403, "this server does not go by the name in the request's Host header",
                    "open the address in your link; staff can give the server a name with --url"};
  }
  const auto origin = request.headers.find("origin");
  if (origin == request.headers.end() || origin->second == origin_ ||
      origin->second == "http://" + authority) {
    return;
  }
  throw HttpError{403, "the request comes from another site's page",
                  "open the address in your link; behind a proxy, staff must give --url"};
}

}  // namespace judge::serve
