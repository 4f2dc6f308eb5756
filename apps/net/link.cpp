#include "net/link.hpp"

namespace grotto::instance {
namespace {

// A peer this far behind is not reading.
constexpr std::size_t kMostUnsent = 20'000;

}  // namespace

void Link::start(std::function<void(const Message&)> on_message, std::function<void()> on_close) {
  on_message_ = std::move(on_message);
  on_close_ = std::move(on_close);
  // A key must not wait for a fuller packet. A Unix socket refuses this, and needs none of it.
  ErrorCode not_tcp;
  socket_.set_option(asio::ip::tcp::no_delay(true), not_tcp);
  read();
}

void Link::read() {
  asio::async_read_until(socket_, inbox_, '\n',
                         [self = shared_from_this()](ErrorCode error, std::size_t length) {
                           if (self->is_closing_) return;
                           if (error) return self->close();
                           self->take_line(length);
                         });
}

void Link::take_line(std::size_t length) {
  const auto first = asio::buffers_begin(inbox_.data());
  const std::string line(first, first + static_cast<std::ptrdiff_t>(length));
  inbox_.consume(length);
  try {
    const Message message = Message::parse(line, [](int depth, Message::parse_event_t, const Message& value) {
      if (depth > 1 || value.is_number_float())
        throw std::length_error("messages are flat, with whole numbers");
      return true;
    });
    if (!message.is_object()) return close();
    on_message_(message);
  } catch (const std::exception&) {
    return close();
  }
  if (!is_closing_) read();
}

void Link::send(const Message& message) {
  if (is_closing_) return;
  outbox_.push_back(message.dump(-1, ' ', false, Message::error_handler_t::replace) + "\n");
  if (outbox_.size() == 1) write();
  // Later, since the sender may be walking its list of links.
  if (outbox_.size() == kMostUnsent)
    asio::post(socket_.get_executor(), [self = shared_from_this()] { self->close(); });
}

void Link::write() {
  asio::async_write(socket_, asio::buffer(outbox_.front()),
                    [self = shared_from_this()](ErrorCode error, std::size_t) {
                      self->outbox_.pop_front();
                      if (error || (self->outbox_.empty() && self->is_closing_)) return self->close();
                      if (!self->outbox_.empty()) self->write();
                    });
}

void Link::close_when_sent() {
  is_closing_ = true;
  if (outbox_.empty()) asio::post(socket_.get_executor(), [self = shared_from_this()] { self->close(); });
}

void Link::close() {
  const auto self = shared_from_this();
  is_closing_ = true;
  ErrorCode ignored;
  socket_.close(ignored);
  if (const auto on_close = std::exchange(on_close_, nullptr)) on_close();
}

}  // namespace grotto::instance
