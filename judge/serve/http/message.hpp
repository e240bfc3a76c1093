#pragma once

#include <chrono>
#include <cstddef>
#include <map>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

namespace judge::serve {

inline constexpr std::size_t largest_body = 1 << 20;

using Fields = std::map<std::string, std::string>;

// Returns "" if there is no such field.
std::string field(const Fields& fields, const std::string& name);

struct Request {
  std::string method{};
  std::string path{};  // This and the query are decoded.
  Fields query{};
  Fields headers{};  // By their names in lower case. Repeated ones are joined with commas.
  std::string body{};
  std::string local_address{};         // The address of this machine that the client connected to.
  std::chrono::sys_seconds arrived{};  // When its last byte came, however long it then waits.
};

// Reads a target such as "/api/report?format=csv". Throws HttpError if it is malformed.
void read_target(std::string_view target, Request& request);
// Turns "a%20b" into "a b". A % that starts no escape is kept.
std::string percent_decoded(std::string_view text);

struct Response {
  int status = 200;
  std::string type = "application/json";
  std::string body{};
  Fields headers{};  // They never hold a user's text.
};

// A refusal, which the client gets as JSON with `what` and `fix`.
class HttpError : public std::runtime_error {
 public:
  HttpError(int status, const std::string& what, std::string fix)
      : std::runtime_error{what}, status_{status}, fix_{std::move(fix)} {}

  [[nodiscard]] Response response() const;

 private:
  int status_;
  std::string fix_;
};

}  // namespace judge::serve
