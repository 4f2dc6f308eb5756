#include "net/guest.hpp"

#include <fmt/core.h>

#include <condition_variable>
#include <mutex>
#include <thread>

#include "base/text.hpp"
#include "campaign/checksum.hpp"
#include "net/link.hpp"
#include "run/save.hpp"

namespace grotto::instance {
namespace {

constexpr std::chrono::seconds kTimeToBeWelcomed{10};
constexpr std::size_t kLongestName = 100;
// Hours of steps, for a player who sits in a menu.
constexpr std::size_t kMostUnplayed = 200'000;

}  // namespace

// The link has a thread of its own, so that the host is answered while the player is in a menu.
class Guest::Client {
 public:
  explicit Client(const Invitation& invitation) : place_(Place::whole(invitation.id)) {
    check_id(invitation.id);
    const std::string id = lowercase(invitation.id);
    link_ = std::make_shared<Link>(connect(id, invitation.at), kMaxFileBytes);
    link_->start([this](const Message& message) { receive(message); },
                 [this] {
                   const std::lock_guard lock(mutex_);
                   is_closed_ = true;
                   news_.notify_one();
                 });
    link_->send({{"protocol", kProtocol},
                 {"version", kProgramVersion},
                 {"id", id},
                 {"name", printable(invitation.name.substr(0, kLongestName))},
                 {"only_asking", invitation.only_asking}});
    thread_ = std::jthread([this](const std::stop_token& stop) {
      const std::stop_callback on_stop(stop, [this] { hang_up(); });
      context_.run();
    });
    if (!follow(kTimeToBeWelcomed) || !run)
      throw InputError(place_, farewell_.value_or("the host did not answer as a Grotto instance does"));
  }

  void send(const Message& message) {
    asio::post(context_, [this, message] { link_->send(message); });
  }

  bool follow(std::chrono::milliseconds patience) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (const std::optional<Message> message = next_message(deadline)) {
      try {
        if (obey(*message)) return true;
      } catch (const std::exception& error) {
        farewell_ = printable(fmt::format("the host sent what cannot be played: {}", error.what()));
        hang_up();
        const std::lock_guard lock(mutex_);
        inbox_.clear();
        is_closed_ = true;
      }
    }
    return false;
  }

  std::optional<std::string> ending() const {
    const std::lock_guard lock(mutex_);
    if (!is_closed_ || !inbox_.empty()) return std::nullopt;
    return farewell_.value_or("The link to the host is lost; gp join returns you to your hero.");
  }

  std::optional<Run> run;
  std::size_t hero = 0;

 private:
  void hang_up() {
    asio::post(context_, [this] { link_->close(); });
  }

  void receive(const Message& message) {
    if (message.contains("ping")) return link_->send({{"pong", true}});
    const std::lock_guard lock(mutex_);
    if (inbox_.size() == kMostUnplayed) throw std::length_error("a flood");
    if (!is_closed_) inbox_.push_back(message);
    news_.notify_one();
  }

  std::optional<Message> next_message(std::chrono::steady_clock::time_point deadline) {
    std::unique_lock lock(mutex_);
    news_.wait_until(lock, deadline, [this] { return !inbox_.empty() || is_closed_; });
    if (inbox_.empty()) return std::nullopt;
    std::optional<Message> message(std::in_place, std::move(inbox_.front()));
    inbox_.pop_front();
    return message;
  }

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
      Run sent = read_save(message.at("state").get_ref<const std::string&>(), place_);
      // It is this copy that the host's player stores.
      if (run) sent.set_tally(run->tally());
      run = std::move(sent);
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
    run->view_hero(hero);
    return true;
  }

  Place place_;
  asio::io_context context_;
  std::shared_ptr<Link> link_;
  // Guards the inbox, and whether the link is closed.
  mutable std::mutex mutex_;
  std::condition_variable news_;
  std::deque<Message> inbox_;
  bool is_closed_ = false;
  bool has_drifted_ = false;
  std::optional<std::string> farewell_;
  std::jthread thread_;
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
