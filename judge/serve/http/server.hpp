#pragma once

#include <functional>
#include <memory>
#include <string>

#include "serve/http/message.hpp"

namespace judge::serve {

// How to answer one request.
struct Admission {
  std::function<Response(const Request&)> answer{};  // It may throw HttpError, and nothing else.
  bool is_slow = false;  // Slow answers have threads of their own, so they hold up no others.
};

// Gets a request before its body is read, and throws HttpError to refuse it. It must not wait.
using Admit = std::function<Admission(const Request& head)>;

// One thread reads and writes all connections without waiting for any, so a slow client costs only
// a socket. Other threads work out the answers.
class HttpServer {
 public:
  // Starts to listen. Throws UserError if it cannot. Port 0 picks a free one.
  HttpServer(const std::string& host, int port);
  ~HttpServer();

  [[nodiscard]] int port() const;
  [[nodiscard]] bool is_on_loopback() const;
  [[nodiscard]] bool is_on_every_address() const;

  // Serves until the process ends.
  void run(Admit admit);

 private:
  struct State;
  class Connection;
  std::unique_ptr<State> state_;
};

}  // namespace judge::serve
