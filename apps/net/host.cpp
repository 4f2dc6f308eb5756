#include "net/host.hpp"

#include <fmt/core.h>

#include <list>
#include <mutex>
#include <thread>

#include "campaign/checksum.hpp"
#include "net/link.hpp"
#include "net/referee.hpp"
#include "run/save.hpp"

namespace grotto::instance {
namespace {

constexpr std::size_t kLongestGuestLine = 1024;
constexpr std::size_t kMostConnections = 32;
constexpr std::chrono::seconds kTimeToSayHello{5};
constexpr std::chrono::seconds kTimeToAnswer{3};
constexpr std::chrono::seconds kTimeToSayGoodbye{1};
// Each message spends some of a guest's allowance, which time refills. A held key sends some 30 a second.
constexpr std::chrono::milliseconds kCostOfAMove{1};
constexpr std::chrono::milliseconds kCostOfTheState{500};
constexpr std::chrono::seconds kAllowance{2};

Instant clock_now() { return std::chrono::steady_clock::now(); }

// Takes the same time wherever the two differ.
bool is_same_secret(std::string_view guess, std::string_view secret) {
  unsigned difference = guess.size() == secret.size() ? 0 : 1;
  for (std::size_t at = 0; at < std::min(guess.size(), secret.size()); ++at)
    difference |= static_cast<unsigned>(guess[at] ^ secret[at]);
  return difference == 0;
}

// Empty if the guest plays the same game as this program does.
std::string mismatch_in(const Message& hello) {
  if (const Message protocol = hello.value("protocol", Message()); protocol != kProtocol) {
    return fmt::format(
        "the host runs Grotto {}, which speaks protocol {}, and the guest speaks {}; use the same version of "
        "Grotto",
        kProgramVersion, kProtocol, protocol.is_number() ? "protocol " + protocol.dump() : "another");
  }
  if (hello.value("version", Message()) == std::string(kProgramVersion)) return {};
  return fmt::format("the host runs Grotto {}; use the same version", kProgramVersion);
}

}  // namespace

class Host::Server {
 public:
  Server(Run run, const std::optional<TcpAddress>& listen) : referee_(std::move(run)) {
    try {
      if (listen) {
        const asio::ip::tcp::endpoint wanted =
            *asio::ip::tcp::resolver(context_).resolve(listen->host, listen->port).begin();
        tcp_.emplace(context_, wanted);
        tcp_address = fmt::format(fmt::runtime(wanted.address().is_v6() ? "[{}]:{}" : "{}:{}"),
                                  wanted.address().to_string(), tcp_->local_endpoint().port());
        accept(*tcp_);
      }
    } catch (const boost::system::system_error& error) {
      throw InputError(Place::whole("--listen"), fmt::format("cannot listen on {}:{}: {}", listen->host,
                                                             listen->port, error.code().message()));
    }
    local_.emplace(context_, socket_file_.string());
    write_atomically(title_file_, referee_.run().campaign().game().credits.name);
    accept(*local_);
    thread_ = std::jthread([this] { serve(); });
  }

  ~Server() {
    context_.stop();
    thread_.join();
    std::error_code ignored;
    for (const Path& file : {socket_file_, title_file_}) std::filesystem::remove(file, ignored);
  }

  const std::string id = fresh_id();
  std::string tcp_address;

  std::vector<std::string> players() const {
    const std::lock_guard lock(players_mutex_);
    return players_;
  }

 private:
  struct Visitor {
    std::shared_ptr<Link> link;
    asio::steady_timer deadline;
    std::optional<std::size_t> hero;
    Instant spent_until;
    // From a good hello, until it is refused.
    std::optional<std::string> name{};
    bool owes_answer = false;
  };

  void serve() {
    std::string farewell = "The host has ended the game.";
    try {
      context_.run();
    } catch (const std::exception& error) {
      farewell = fmt::format("The game cannot go on: {}", error.what());
    }
    is_ending_ = true;
    local_.reset();
    tcp_.reset();
    timer_.cancel();
    for (Visitor& visitor : visitors_) {
      visitor.deadline.cancel();
      if (visitor.hero) visitor.link->send({{"bye", farewell}});
      visitor.link->close_when_sent();
    }
    context_.restart();
    context_.run_for(kTimeToSayGoodbye);
  }

  template <typename Acceptor>
  void accept(Acceptor& acceptor) {
    acceptor.async_accept([this, &acceptor](ErrorCode error, auto socket) {
      if (is_ending_) return;
      if (!error) admit(Socket(std::move(socket)));
      accept(acceptor);
    });
  }

  void admit(Socket socket) {
    // The longest silent makes way, so that strangers cannot keep a friend out.
    if (visitors_.size() >= kMostConnections) {
      std::find_if(visitors_.begin(), visitors_.end(), [](const Visitor& visitor) {
        return !visitor.hero;
      })->link->close();
    }
    const auto link = std::make_shared<Link>(std::move(socket), kLongestGuestLine);
    const auto visitor = visitors_.insert(
        visitors_.end(), {link, asio::steady_timer(context_, kTimeToSayHello), std::nullopt, {}});
    close_at_deadline(*visitor);
    link->start(
        [this, visitor](const Message& message) {
          visitor->hero ? hear(*visitor, message) : greet(*visitor, message);
        },
        [this, visitor] {
          if (visitor->hero) referee_.unseat(*visitor->hero);
          visitors_.erase(visitor);
          seat_newcomers();
          schedule();
        });
  }

  static void refuse(Visitor& visitor, const std::string& reason) {
    visitor.name.reset();
    visitor.link->send({{"refused", reason}});
    visitor.link->close_when_sent();
  }

  void greet(Visitor& visitor, const Message& hello) {
    // Before all else, so that a wrong id learns nothing.
    if (!is_same_secret(hello.at("id").get<std::string>(), id))
      return refuse(visitor, "there is no instance with this id");
    if (const std::string mismatch = mismatch_in(hello); !mismatch.empty()) return refuse(visitor, mismatch);
    if (hello.value("only_asking", false)) return refuse(visitor, "there is no terminal to play in");
    visitor.name = hello.value("name", "");
    // A link can die without a word, so a name in use is either its player returning, or a namesake.
    for (Visitor& other : visitors_) {
      const bool is_guest = other.hero.value_or(0) > 0;
      if (is_guest && other.name == visitor.name && !referee_.awaits(*visitor.name)) ping(other);
    }
    visitor.deadline.expires_after(kTimeToAnswer + kTimeToSayHello);
    close_at_deadline(visitor);
    seat_newcomers();
  }

  void ping(Visitor& visitor) {
    if (std::exchange(visitor.owes_answer, true)) return;
    visitor.link->send({{"ping", true}});
    visitor.deadline.expires_after(kTimeToAnswer);
    close_at_deadline(visitor);
  }

  static void close_at_deadline(Visitor& visitor) {
    visitor.deadline.async_wait(
        [link = visitor.link, has_hero = visitor.hero.has_value()](ErrorCode cancelled) {
          if (cancelled) return;
          if (has_hero)
            link->send({{"bye", "Your link was silent, and your hero went to a new one under your name."}});
          link->close();
        });
  }

  // Those whose namesakes have all answered or gone.
  void seat_newcomers() {
    for (Visitor& visitor : visitors_) {
      const auto is_in_doubt = [&](const Visitor& other) {
        return other.owes_answer && other.name == visitor.name;
      };
      if (!is_ending_ && visitor.name && !visitor.hero &&
          std::none_of(visitors_.begin(), visitors_.end(), is_in_doubt))
        seat(visitor);
    }
  }

  void seat(Visitor& visitor) {
    visitor.hero = referee_.seat(visitor.name.value(), clock_now());
    if (!visitor.hero)
      return refuse(
          visitor,
          "its party is full, or its game is over; to return to your hero, give the --name that you had");
    note_players();
    visitor.deadline.cancel();
    try {
      send_state(visitor);
    } catch (const InputError& error) {
      refuse(visitor, error.what());
    }
    schedule();
  }

  void note_players() {
    const std::lock_guard lock(players_mutex_);
    players_ = referee_.players();
  }

  void send_state(Visitor& visitor) {
    visitor.link->send({{"hero", visitor.hero.value()}, {"state", write_save(referee_.run())}});
  }

  // Throws, and so drops the guest, for anything that gp itself would not send.
  void hear(Visitor& visitor, const Message& message) {
    const Instant now = clock_now();
    const bool has_drifted = message.contains("drifted");
    visitor.spent_until = std::max(visitor.spent_until, now) + (has_drifted ? kCostOfTheState : kCostOfAMove);
    if (visitor.spent_until > now + kAllowance) throw std::length_error("a flood");
    if (std::exchange(visitor.owes_answer, false)) {
      visitor.deadline.cancel();
      seat_newcomers();
    }
    if (message.contains("pong")) return;
    if (has_drifted) return send_state(visitor);
    const Moves moves =
        parse_moves(message.at("move").get<std::string>(), referee_.run().campaign().catalog());
    if (moves.size() != 1 || moves.front().verb == Verb::Join || moves.front().verb == Verb::Leave)
      throw std::invalid_argument("not one move");
    referee_.choose(visitor.hero.value(), moves.front(), now);
    schedule();
  }

  void schedule() {
    const std::optional<Instant> due = is_ending_ ? std::nullopt : referee_.due();
    timer_.cancel();
    if (!due) return;
    timer_.expires_at(*due);
    timer_.async_wait([this](ErrorCode cancelled) {
      if (cancelled || is_ending_) return;
      if (referee_.due().value_or(Instant::max()) <= clock_now()) take_step();
      schedule();
    });
  }

  void take_step() {
    const PartyMove move = referee_.step(clock_now());
    const Run& run = referee_.run();
    const Message news{{"step", format_move(move, run.campaign().catalog())},
                       {"check", checksum(run.state())}};
    for (Visitor& visitor : visitors_) {
      if (visitor.hero) visitor.link->send(news);
    }
  }

  Path socket_file_ = socket_path(id);
  Path title_file_ = title_path(id);
  Referee referee_;
  asio::io_context context_;
  std::optional<asio::local::stream_protocol::acceptor> local_;
  std::optional<asio::ip::tcp::acceptor> tcp_;
  asio::steady_timer timer_{context_};
  std::list<Visitor> visitors_;
  bool is_ending_ = false;
  mutable std::mutex players_mutex_;
  std::vector<std::string> players_;
  std::jthread thread_;
};

Host::Host(Run run, const std::optional<TcpAddress>& listen)
    : server_(std::make_unique<Server>(std::move(run), listen)) {}
Host::~Host() = default;

const std::string& Host::id() const { return server_->id; }
std::vector<std::string> Host::players() const { return server_->players(); }
const std::string& Host::tcp_address() const { return server_->tcp_address; }

}  // namespace grotto::instance
