#pragma once

#include <optional>
#include <string>

#include "serve/http/message.hpp"

namespace judge::serve {

struct Address {
  std::string host = "127.0.0.1";  // An IPv6 address has no brackets here.
  int port = 8080;
};

// Reads "HOST:PORT". Throws UserError for anything else.
Address parse_address(const std::string& text);
std::string url_of(const Address& address);

// The names under which people reach this server.
class Site {
 public:
  // `url` is the value of --url. Throws UserError if it is not one.
  Site(const Address& listening, bool on_every_address, const std::optional<std::string>& url);

  [[nodiscard]] const std::string& url() const { return url_; }  // It has no final slash.
  // Throws HttpError if the request comes from another site's page, or is for another site's name.
  // A page can have its own name resolve to this machine, and would then count as this site.
  void check(const Request& request) const;

 private:
  std::string url_;
  std::string origin_;
  std::string host_;
};

}  // namespace judge::serve
