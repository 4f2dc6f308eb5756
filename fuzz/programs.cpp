#include <unistd.h>

#include <thread>

#include "base/text.hpp"
#include "formats/native/board_file.hpp"
#include "fuzz/targets.hpp"
#include "net/guest.hpp"
#include "net/host.hpp"
#include "net/link.hpp"
#include "tui/input/key_decoder.hpp"
#include "tui/options.hpp"

namespace grotto::fuzz {
namespace {

using namespace instance;
using UnixSocket = asio::local::stream_protocol::socket;

// Inputs cannot know these, so they stand for them.
std::string filled_in(std::string text, std::string_view id) {
  for (const auto& [mark, value] : {std::pair{"@ID", id}, std::pair{"@VV", kProgramVersion}}) {
    for (std::size_t at = text.find(mark); at != std::string::npos; at = text.find(mark, at))
      text.replace(at, std::string_view(mark).size(), value);
  }
  return text;
}

// Sends everything, and returns all that the other side says until it hangs up.
std::string converse(UnixSocket& socket, const std::string& text) {
  ErrorCode hung_up;
  asio::write(socket, asio::buffer(text), hung_up);
  socket.shutdown(UnixSocket::shutdown_send, hung_up);
  std::string answer;
  asio::read(socket, asio::dynamic_buffer(answer), hung_up);
  return answer;
}

void take_from_guest(std::string_view bytes) {
  static const auto campaign = [] {
    Warnings warnings;
    return std::make_shared<const Campaign>(
        Game::of(read_board("J  $s\n  :O-\n[[item]]\nname = 'key'\n", "room", warnings)));
  }();
  const Host host(Run(campaign), std::nullopt);
  asio::io_context context;
  UnixSocket socket(context);
  socket.connect(socket_path(host.id()).string());
  const std::string answer = converse(socket, filled_in(std::string(bytes), host.id()));
  try {
    const Guest next({host.id(), std::nullopt, "next"});
  } catch (const InputError& error) {
    if (std::string_view(error.what()).find("game is over") == std::string_view::npos)
      throw std::logic_error(std::string("the game did not go on: ") + error.what());
  }
  if (answer.find("\"state\"") == std::string::npos) throw InputError(Place::whole("guest"), "not let in");
}

// A host's state is a string inside a message; an input may give it as an object, which mutates better.
std::string with_states_sealed(std::string_view bytes) {
  std::string lines;
  for (const std::string_view line : split(bytes, '\n')) {
    const auto is_shallow = [](int depth, Message::parse_event_t, const Message&) {
      return depth < kMaxNesting;
    };
    Message message = Message::parse(line, is_shallow, false);
    const bool has_state = message.is_object() && message.contains("state") && message["state"].is_object();
    if (has_state) message["state"] = resealed(message["state"].dump());
    lines += (has_state ? message.dump() : std::string(line)) + "\n";
  }
  return lines;
}

void take_from_host(std::string_view bytes) {
  const std::string id = fresh_id();
  asio::io_context context;
  asio::local::stream_protocol::acceptor acceptor(context, socket_path(id).string());
  const std::jthread host([&] {
    UnixSocket socket = acceptor.accept();
    ::unlink(socket_path(id).c_str());
    converse(socket, with_states_sealed(bytes));
  });
  Guest guest({id, std::nullopt, "guest"});
  while (!guest.ending()) guest.follow(std::chrono::milliseconds(10));
}

void take_keys(std::string_view bytes) {
  ui::KeyDecoder decoder;
  decoder.feed(bytes.substr(0, bytes.size() / 2));
  decoder.feed(bytes.substr(bytes.size() / 2));
  decoder.flush();
  if (decoder.is_waiting()) throw std::logic_error("bytes are left after a flush");
}

void take_options(std::string_view bytes) {
  const Path file = std::filesystem::temp_directory_path() / ("grotto-options-" + std::to_string(::getpid()));
  write_atomically(file, bytes);
  Warnings warnings;
  ui::load_options(warnings, file);
  std::filesystem::remove(file);
  if (!warnings.lines().empty()) throw InputError(Place::whole("options"), warnings.lines().front());
}

constexpr auto kProgramTargets = std::to_array<Target>(
    {{"host", take_from_guest}, {"guest", take_from_host}, {"keys", take_keys}, {"options", take_options}});

}  // namespace

std::span<const Target> program_targets() { return kProgramTargets; }

}  // namespace grotto::fuzz
