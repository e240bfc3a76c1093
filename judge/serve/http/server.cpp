#include "serve/http/server.hpp"

#include <fmt/core.h>
#include <sys/resource.h>

#include <algorithm>
#include <array>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/status.hpp>
#include <boost/beast/http/string_body.hpp>
#include <chrono>
#include <list>
#include <optional>
#include <utility>

#include "model/limits.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace judge::serve {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::ip::tcp;
using boost::system::error_code;
using std::chrono::seconds;

// Naming the executor takes far less time to compile than Asio's default one does.
using Executor = asio::io_context::executor_type;
using Socket = asio::basic_stream_socket<tcp, Executor>;
using Timer = asio::steady_timer::rebind_executor<Executor>::other;

constexpr std::size_t largest_head = 16 << 10;
constexpr seconds time_for_a_message{5};
constexpr std::size_t least_bytes_a_second = 50'000;  // A long message gets more time at this rate.
constexpr seconds time_between_requests{75};
constexpr seconds time_to_hang_up{2};

seconds time_for(std::size_t bytes) {
  return time_for_a_message + seconds{bytes / least_bytes_a_second};
}

// Half of the descriptors are left for grading, so that no flood of clients can cause a JE.
std::size_t room_for_connections() {
  rlimit files{};
  ::getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = std::max(files.rlim_cur, std::min<rlim_t>(files.rlim_max, 8192));
  ::setrlimit(RLIMIT_NOFILE, &files);
  return std::min<rlim_t>(files.rlim_cur / 2, 4096);
}

HttpError refusal_for(const error_code& error) {
  if (error == http::error::body_limit) {
    return {413, "the request is larger than " + to_string(Bytes{largest_body}),
            "send fewer or smaller files"};
  }
  if (error == http::error::header_limit) {
    return {431, "the request's headers are too long", "send fewer or shorter headers"};
  }
  return {400, "the request is not valid HTTP: " + error.message(), "send it as HTTP/1.1"};
}

std::string head_of(const Response& response, bool keep_alive) {
  const auto reason = http::obsolete_reason(static_cast<http::status>(response.status));
  Fields headers = response.headers;
  headers.insert({{"Content-Type", response.type},
                  {"Content-Length", std::to_string(response.body.size())},
                  {"Connection", keep_alive ? "keep-alive" : "close"},
                  {"Cache-Control", "no-store"},
                  {"Content-Security-Policy", "default-src 'none'"},
                  {"Cross-Origin-Resource-Policy", "same-origin"},
                  {"Referrer-Policy", "same-origin"},
                  {"X-Content-Type-Options", "nosniff"},
                  {"X-Frame-Options", "DENY"}});
  if (response.status == 304) headers.erase("Content-Length");
  std::string head = fmt::format("HTTP/1.1 {} {}\r\n", response.status, std::string{reason});
  for (const auto& [name, value] : headers) head += fmt::format("{}: {}\r\n", name, value);
  return head + "\r\n";
}

}  // namespace

struct HttpServer::State {
  void accept();

  std::list<Connection*> connections;  // The one that has waited longest for its client is first.
  asio::io_context context{1};
  asio::basic_socket_acceptor<tcp, Executor> acceptor{context};
  Timer retry{context};
  asio::thread_pool quick_answers{8};
  asio::thread_pool slow_answers{2};
  Admit admit;
  std::size_t most_connections = room_for_connections();
};

// It lives for as long as an operation on its socket, or an answer, is under way.
class HttpServer::Connection : public std::enable_shared_from_this<Connection> {
 public:
  Connection(State& server, Socket socket)
      : server_{server},
        socket_{std::move(socket)},
        timer_{server.context},
        place_{server.connections.insert(server.connections.end(), this)} {}
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection() { server_.connections.erase(place_); }

  void await_request(seconds patience) {
    stage_ = Stage::idle;
    request_ = {};
    admission_ = {};
    parser_.emplace();
    parser_->header_limit(largest_head);
    parser_->body_limit(largest_body);
    server_.connections.splice(server_.connections.end(), server_.connections, place_);
    allow(patience);
    received_.empty() ? read() : parse();
  }

  [[nodiscard]] bool waits_for_client() const {
    return stage_ != Stage::answering && socket_.is_open();
  }

  void close() {
    error_code ignored;
    socket_.close(ignored);
  }

 private:
  enum class Stage { idle, reading, too_slow, answering, writing, hanging_up };

  void allow(seconds time) {
    timer_.expires_after(time);
    timer_.async_wait([weak = weak_from_this()](const error_code&) {
      const auto self = weak.lock();
      if (self && self->timer_.expiry() <= Timer::clock_type::now()) self->time_out();
    });
  }

  void time_out() {
    if (stage_ == Stage::answering) return;
    if (stage_ != Stage::reading) return close();
    stage_ = Stage::too_slow;
    error_code ignored;
    socket_.cancel(ignored);
  }

  void read() {
    socket_.async_read_some(asio::buffer(piece_), [self = shared_from_this()](
                                                      const error_code& error, std::size_t size) {
      if (self->stage_ == Stage::too_slow) {
        return self->refuse({408, "the request took too long to arrive", "send it again"});
      }
      if (error) return;
      if (self->stage_ == Stage::hanging_up) return self->read();
      self->received_.append(self->piece_.data(), size);
      self->parse();
    });
  }

  void parse() {
    if (std::exchange(stage_, Stage::reading) == Stage::idle) allow(time_for_a_message);
    try {
      for (error_code error; !parser_->is_done();) {
        if (received_.empty() || error) {
          if (received_.size() > largest_head) throw refusal_for(http::error::header_limit);
          return read();
        }
        received_.erase(0, parser_->put(asio::buffer(received_), error));
        if (error && error != http::error::need_more) throw refusal_for(error);
        if (parser_->is_header_done() && !admission_.answer) admit();
      }
    } catch (const HttpError& error) {
      return refuse(error);
    }
    answer();
  }

  void admit() {
    const auto& message = parser_->get();
    request_.method = std::string{message.method_string()};
    read_target(std::string{message.target()}, request_);
    for (const auto& header : message) {
      std::string& value = request_.headers[ascii_lower(std::string{header.name_string()})];
      value += (value.empty() ? "" : ", ") + std::string{header.value()};
    }
    error_code ignored;
    request_.local_address = socket_.local_endpoint(ignored).address().to_string();
    admission_ = server_.admit(request_);
    if (parser_->is_done()) return;
    allow(time_for(parser_->content_length().value_or(largest_body)));
    if (ascii_lower(field(request_.headers, "expect")) == "100-continue") {
      socket_.send(asio::buffer(std::string_view{"HTTP/1.1 100 Continue\r\n\r\n"}), 0, ignored);
    }
  }

  void answer() {
    stage_ = Stage::answering;
    request_.arrived = std::chrono::floor<seconds>(std::chrono::system_clock::now());
    request_.body = std::move(parser_->get().body());
    asio::post(admission_.is_slow ? server_.slow_answers : server_.quick_answers,
               [self = shared_from_this()]() mutable {
                 Response response;
                 try {
                   response = self->admission_.answer(self->request_);
                 } catch (const HttpError& error) {
                   response = error.response();
                 }
                 // The connection moves along, so that only its own thread can destroy it.
                 auto& context = self->server_.context;
                 asio::post(context, [same = std::move(self), ready = std::move(response)] {
                   same->send(ready, same->parser_->keep_alive());
                 });
               });
  }

  void refuse(const HttpError& error) { send(error.response(), false); }

  void send(const Response& response, bool keep_alive) {
    stage_ = Stage::writing;
    keep_alive_ = keep_alive;
    unsent_ = head_of(response, keep_alive);
    if (request_.method != "HEAD") unsent_ += response.body;
    allow(4 * time_for(unsent_.size()));
    write_from(0);
  }

  void write_from(std::size_t offset) {
    socket_.async_write_some(
        asio::buffer(unsent_) + offset,
        [self = shared_from_this(), offset](const error_code& error, std::size_t size) {
          if (error) return;
          if (offset + size < self->unsent_.size()) return self->write_from(offset + size);
          std::string{}.swap(self->unsent_);
          self->keep_alive_ ? self->await_request(time_between_requests) : self->hang_up();
        });
  }

  // Closing a socket that has unread data resets it, and the client might lose the refusal.
  void hang_up() {
    stage_ = Stage::hanging_up;
    error_code ignored;
    socket_.shutdown(tcp::socket::shutdown_send, ignored);
    allow(time_to_hang_up);
    read();
  }

  State& server_;
  Socket socket_;
  Timer timer_;
  std::list<Connection*>::iterator place_;
  Stage stage_ = Stage::idle;
  std::array<char, 8 << 10> piece_{};
  std::string received_;
  std::optional<http::request_parser<http::string_body>> parser_;
  Request request_;
  Admission admission_;
  std::string unsent_;
  bool keep_alive_ = false;
};

void HttpServer::State::accept() {
  acceptor.async_accept([this](const error_code& error, Socket socket) {
    if (error) {
      retry.expires_after(std::chrono::milliseconds{50});
      return retry.async_wait([this](const error_code&) { accept(); });
    }
    if (connections.size() >= most_connections) {
      const auto oldest = std::ranges::find_if(connections, &Connection::waits_for_client);
      if (oldest == connections.end()) return accept();
      (*oldest)->close();
    }
    error_code ignored;
    socket.set_option(tcp::no_delay{true}, ignored);
    socket.non_blocking(true, ignored);
    std::make_shared<Connection>(*this, std::move(socket))->await_request(time_for_a_message);
    accept();
  });
}

HttpServer::HttpServer(const std::string& host, int port) : state_{std::make_unique<State>()} {
  error_code error;
  const tcp::endpoint endpoint{
      asio::ip::make_address(host == "localhost" ? "127.0.0.1" : host, error),
      static_cast<asio::ip::port_type>(port)};
  if (error) {
    throw UserError{fmt::format("--listen names \"{}\", which is not an IP address", host),
                    "give one of this machine's addresses, or 0.0.0.0 for all of them; a name for "
                    "the links goes in --url"};
  }
  auto& acceptor = state_->acceptor;
  acceptor.open(endpoint.protocol(), error);
  if (!error) acceptor.set_option(asio::socket_base::reuse_address{true}, error);
  if (!error) acceptor.bind(endpoint, error);
  if (!error) acceptor.listen(asio::socket_base::max_listen_connections, error);
  if (!error) return;
  throw UserError{fmt::format("cannot listen on port {} of {}: {}", port, host, error.message()),
                  "give --listen another address, or port 0 for any free one"};
}

HttpServer::~HttpServer() = default;

int HttpServer::port() const { return state_->acceptor.local_endpoint().port(); }

bool HttpServer::is_on_loopback() const {
  return state_->acceptor.local_endpoint().address().is_loopback();
}

bool HttpServer::is_on_every_address() const {
  return state_->acceptor.local_endpoint().address().is_unspecified();
}

void HttpServer::run(Admit admit) {
  state_->admit = std::move(admit);
  state_->accept();
  state_->context.run();
}

}  // namespace judge::serve
