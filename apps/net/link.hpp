#pragma once

// Boost 1.74's Asio uses std::exchange without including this.
#include <utility>

#include <boost/asio.hpp>
#include <deque>
#include <functional>
#include <memory>
#include <nlohmann/json.hpp>
#include <string>

namespace grotto::instance {

namespace asio = boost::asio;
using ErrorCode = boost::system::error_code;
// Unix or TCP.
using Socket = asio::generic::stream_protocol::socket;
using Message = nlohmann::json;

// Lockstep needs the same engine at both ends, so the programs' versions must match too.
inline constexpr int kProtocol = 1;
inline constexpr std::string_view kProgramVersion = GROTTO_VERSION;

// One JSON object to a line, both ways. Anything else, or a line that is too long, closes it.
class Link : public std::enable_shared_from_this<Link> {
 public:
  Link(Socket socket, std::size_t longest_line) : socket_(std::move(socket)), inbox_(longest_line) {}

  // `on_message` may throw to close the link. `on_close` is called once, however it closes.
  void start(std::function<void(const Message&)> on_message, std::function<void()> on_close);
  void send(const Message& message);
  // Once all that was sent has gone out. It hears nothing more.
  void close_when_sent();
  void close();

 private:
  void read();
  void take_line(std::size_t length);
  void write();

  Socket socket_;
  asio::streambuf inbox_;
  std::deque<std::string> outbox_;
  std::function<void(const Message&)> on_message_;
  std::function<void()> on_close_;
  bool is_closing_ = false;
};

}  // namespace grotto::instance
