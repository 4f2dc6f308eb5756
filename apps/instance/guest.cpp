#include "instance/guest.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "instance/link.hpp"
#include "run/save.hpp"

namespace grotto::instance {
namespace {

constexpr std::chrono::seconds kTimeToBeWelcomed{10};
constexpr std::size_t kLongestName = 100;

}  // namespace

class Guest::Client {
 public:
  explicit Client(const Invitation& invitation) : place_(Place::whole(invitation.id)) {
    check_id(invitation.id);
    const std::string id = lowercase(invitation.id);
    link_ = std::make_shared<Link>(connect(id, invitation.at), kMaxFileBytes);
    link_->start([this](const Message& message) { inbox_.push_back(message); },
                 [this] { is_closed_ = true; });
    link_->send({{"protocol", kProtocol},
                 {"version", kProgramVersion},
                 {"id", id},
                 {"name", printable(invitation.name.substr(0, kLongestName))},
                 {"only_asking", invitation.only_asking}});
    if (!follow(kTimeToBeWelcomed) || !run)
      throw InputError(place_, farewell_.value_or("the host did not answer as a Grotto instance does"));
  }

  void send(const Message& message) {
    link_->send(message);
    context_.poll();
  }

  bool follow(std::chrono::milliseconds patience) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    if (inbox_.empty()) context_.poll();
    while (true) {
      while (inbox_.empty() && !is_closed_ && context_.run_one_until(deadline) > 0) {
      }
      if (inbox_.empty()) return false;
      const Message message = std::move(inbox_.front());
      inbox_.pop_front();
      try {
        if (obey(message)) return true;
      } catch (const std::exception& error) {
        farewell_ = printable(fmt::format("the host sent what cannot be played: {}", error.what()));
        inbox_.clear();
        link_->close();
      }
    }
  }

  std::optional<std::string> ending() const {
    if (!is_closed_ || !inbox_.empty()) return std::nullopt;
    return farewell_.value_or("The link to the host is lost; gp join returns you to your hero.");
  }

  std::optional<Run> run;
  std::size_t hero = 0;

 private:
  Socket connect(const std::string& id, const std::optional<TcpAddress>& at) {
    ErrorCode error;
    if (!at) {
      asio::local::stream_protocol::socket socket(context_);
      socket.connect(socket_path(id).string(), error);
      if (error)
        throw InputError(place_,
                         "there is no instance with this id; gp instances lists yours, and --at reaches "
                         "another machine's");
      return {std::move(socket)};
    }
    asio::ip::tcp::socket socket(context_);
    const auto endpoints = asio::ip::tcp::resolver(context_).resolve(at->host, at->port, error);
    if (!error) {
      error = asio::error::timed_out;
      asio::async_connect(socket, endpoints, [&](ErrorCode result, const auto&) { error = result; });
      context_.run_for(kTimeToBeWelcomed);
      context_.restart();
    }
    if (error)
      throw InputError(place_, fmt::format("cannot reach {}:{}: {}; the host needs --listen", at->host,
                                           at->port, error.message()));
    return {std::move(socket)};
  }

  // True if the run changed.
  bool obey(const Message& message) {
    if (message.contains("state")) {
      hero = std::min(message.at("hero").get<std::size_t>(), kMaxHeroes - 1);
      run = read_save(message.at("state").get_ref<const std::string&>(), place_);
      has_drifted_ = false;
    } else if (!message.contains("step")) {
      farewell_ = printable(message.value("bye", message.value("refused", "")));
      return false;
    } else if (has_drifted_) {
      return false;
    } else {
      Run& own = run.value();
      own.play(parse_party_moves(message.at("step").get<std::string>(), kMaxHeroes, own.campaign().catalog())
                   .at(0));
      has_drifted_ = checksum(own.state()) != message.at("check").get<std::uint64_t>();
      if (has_drifted_) send({{"drifted", true}});
    }
    run->look_through(hero);
    return true;
  }

  Place place_;
  asio::io_context context_;
  std::shared_ptr<Link> link_;
  std::deque<Message> inbox_;
  bool is_closed_ = false;
  bool has_drifted_ = false;
  std::optional<std::string> farewell_;
};

Guest::Guest(const Invitation& invitation) : client_(std::make_unique<Client>(invitation)) {}
Guest::~Guest() = default;

Run& Guest::run() { return client_->run.value(); }
std::size_t Guest::hero() const { return client_->hero; }
void Guest::send(Action action) {
  client_->send({{"move", format_move(action, run().campaign().catalog())}});
}
bool Guest::follow(std::chrono::milliseconds patience) { return client_->follow(patience); }
std::optional<std::string> Guest::ending() const { return client_->ending(); }

}  // namespace grotto::instance
