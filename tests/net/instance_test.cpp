#include <fmt/core.h>
#include <gmock/gmock.h>

#include "campaign/checksum.hpp"
#include "net/guest.hpp"
#include "net/host.hpp"
#include "net/link.hpp"
#include "sim/glyph_rows.hpp"
#include "storage/level_file.hpp"
#include "support/games.hpp"
#include "support/scratch.hpp"

namespace grotto::testing {
namespace {

using namespace std::chrono_literals;
using instance::Guest;
using instance::Host;
using ::testing::HasSubstr;

constexpr auto kLongEnough = 30s;

void follow_to(Guest& guest, int steps) {
  while (guest.run().state().steps < steps)
    ASSERT_TRUE(guest.follow(kLongEnough)) << guest.ending().value_or("silence");
}

// The stored proof, up to the moment that the queen has lost some health.
grotto::Run hive_in_mid_fight() {
  Warnings warnings;
  grotto::Run run(std::make_shared<const Campaign>(load_level(source_path("games/hive.game"), warnings),
                                                   overrides_from({"health=5000"})));
  const Catalog& catalog = run.campaign().catalog();
  for (const Action action : parse_moves(run.campaign().game().proof->moves, catalog)) {
    run.play(action);
    for (const Creature& creature : run.state().board.creatures) {
      if (catalog[creature.kind].guards && creature.attackers != 0) return run;
    }
  }
  throw std::runtime_error("the proof never meets the queen");
}

// Toward the nearest creature that can be hurt, as the crow flies.
Action charge(const RunState& state) {
  const Terrain& terrain = state.board.terrain;
  std::pair<int, Direction> best{std::numeric_limits<int>::max(), Direction::Up};
  for (const Creature& creature : state.board.creatures) {
    for (const Direction direction : kDirections) {
      const Point to = terrain.point_of(state.hero().at) + delta(direction);
      const Tile tile = terrain.top(terrain.index_of(to));
      if (creature.health == 0 || (tile != Tile::Floor && tile != Tile::Monster && tile != Tile::Item))
        continue;
      best = std::min(best, {squared_distance(to, terrain.point_of(creature.at)), direction});
    }
  }
  return {Verb::Walk, best.second};
}

class Instance : public ::testing::TestWithParam<bool> {
 protected:
  void open(grotto::Run run) {
    host_.emplace(std::move(run),
                  GetParam() ? std::optional(instance::TcpAddress{"127.0.0.1", "0"}) : std::nullopt);
  }
  void open_room() { open(played(campaign_of({board_from({"J        ", "        +"})}), "")); }

  instance::Invitation invitation(const std::string& name) const {
    return {host_->id(),
            GetParam() ? std::optional(instance::parse_address(host_->tcp_address(), "--at")) : std::nullopt,
            name};
  }

  std::string refusal(const instance::Invitation& asked) const {
    try {
      const Guest guest(asked);
    } catch (const InputError& error) {
      return error.what();
    }
    return "let in";
  }

  instance::Socket connection(instance::asio::io_context& context) const {
    namespace asio = instance::asio;
    instance::Socket socket(context);
    if (const auto at = invitation("").at) {
      socket.connect(asio::ip::tcp::endpoint(asio::ip::make_address(at->host), std::stoi(at->port)));
    } else {
      socket.connect(asio::local::stream_protocol::endpoint(instance::socket_path(host_->id()).string()));
    }
    return socket;
  }

  // All that the host says to these bytes before it hangs up.
  std::string answer_to(const std::string& bytes) const {
    namespace asio = instance::asio;
    asio::io_context context;
    instance::Socket socket = connection(context);
    instance::ErrorCode hung_up;
    asio::write(socket, asio::buffer(bytes), hung_up);
    std::string answer;
    asio::read(socket, asio::dynamic_buffer(answer), hung_up);
    return answer;
  }

  std::string hello(std::string_view version = instance::kProgramVersion) const {
    return fmt::format(R"({{"protocol":1,"version":"{}","id":"{}","name":"odd"}})"
                       "\n",
                       version, host_->id());
  }

  std::optional<Host> host_;
};

TEST_P(Instance, FourFightTheQueenToEqualChecksumsThoughOneDropsOutAndReturns) {
  open(hive_in_mid_fight());
  std::array<std::optional<Guest>, 4> players;
  players[0].emplace(invitation("host"));
  int steps = players[0]->run().state().steps;
  const auto all_follow = [&] {
    ++steps;
    for (auto& player : players) {
      if (player) follow_to(*player, steps);
    }
  };
  const auto fight = [&](int rounds) {
    for (; rounds > 0 && players[0]->run().state().status == Status::Playing; --rounds) {
      for (auto& player : players) {
        if (player) player->send(charge(player->run().state()));
      }
      all_follow();
    }
  };
  for (std::size_t hero = 1; hero < players.size(); ++hero) {
    players[hero].emplace(invitation(std::to_string(hero)));
    all_follow();
  }
  fight(10);
  players[2].reset();
  fight(10);
  EXPECT_EQ(players[0]->run().state().board.hero_slots[2].presence, Presence::Away);
  players[2].emplace(invitation("2"));
  all_follow();
  fight(120);

  const RunState& end = players[0]->run().state();
  for (std::size_t hero = 0; hero < players.size(); ++hero) {
    EXPECT_EQ(players[hero]->hero(), hero);
    EXPECT_EQ(checksum(players[hero]->run().state()), checksum(end));
  }
  const auto queen = find_named<CreatureKindId>(end.stage->catalog().creatures, "queen").value();
  int queens_killed = 0;
  for (const Character& character : end.board.characters) queens_killed += character.kills[to_index(queen)];
  EXPECT_EQ(queens_killed, 1);
}

TEST_P(Instance, AGuestThatDriftsIsGivenTheStateAgain) {
  open_room();
  Guest guest(invitation("a"));
  guest.run().play({Verb::Walk, Direction::Down});
  guest.send({Verb::Walk, Direction::Right});
  ASSERT_TRUE(guest.follow(kLongEnough) && guest.follow(kLongEnough));
  EXPECT_EQ(glyph_rows(guest.run().state().board)[0], " J       ");
}

TEST_P(Instance, AWrongIdAnotherVersionAndAFifthPlayerAreRefused) {
  open_room();
  instance::Invitation wrong = invitation("a");
  wrong.id = "not-it";
  EXPECT_THAT(refusal(wrong), HasSubstr("not-it: there is no instance with this id"));
  wrong.id = "../it";
  EXPECT_THAT(refusal(wrong), HasSubstr("letters, digits and hyphens"));
  EXPECT_EQ(answer_to("{\"id\":\"guess\"}\n"), "{\"refused\":\"there is no instance with this id\"}\n");
  EXPECT_THAT(answer_to(hello("0.0.0")), HasSubstr("same version"));
  for (const auto& [protocol, said] :
       {std::pair{"2", "guest speaks protocol 2"}, {"\"two\"", "guest speaks another"}})
    EXPECT_THAT(answer_to(fmt::format("{{\"protocol\":{},\"id\":\"{}\"}}\n", protocol, host_->id())),
                HasSubstr(said));
  std::array<std::optional<Guest>, 4> players;
  for (auto& player : players) player.emplace(invitation("same"));
  EXPECT_THAT(refusal(invitation("fifth")), HasSubstr("party is full"));
}

TEST_P(Instance, BadPeersAreDroppedAndTheGameGoesOn) {
  open_room();
  Guest player(invitation("a"));
  std::string flood;
  for (int count = 0; count < 20'000; ++count) flood += "{\"move\":\"5\"}\n";
  for (const std::string& strange :
       {std::string("junk\n"), std::string("[[[[\n"), std::string(5000, 'x'), std::string()})
    EXPECT_EQ(answer_to(strange), "");
  for (const std::string& rude : {std::string("{\"move\":\"[6,5]\"}\n"), std::string("{\"move\":7}\n"),
                                  std::string("{\"move\":\"l\"}\n"), flood}) {
    answer_to(hello() + rude);
  }
  while (player.follow(200ms)) {
  }
  EXPECT_EQ(player.run().state().board.terrain.point_of(player.run().state().hero().at), Point{});
  player.send({Verb::Fire, Direction::Down});
  while (player.run().state().hero().kit.arrows == 2) ASSERT_TRUE(player.follow(kLongEnough));
}

TEST_P(Instance, ASilentGuestsHeroGoesToItsPlayerButANamesakeGetsAnother) {
  open_room();
  const Guest first(invitation("odd"));
  instance::asio::io_context context;
  instance::Socket silent = connection(context);
  std::string heard;
  instance::asio::write(silent, instance::asio::buffer(hello()));
  instance::asio::read_until(silent, instance::asio::dynamic_buffer(heard), '\n');
  ASSERT_THAT(heard, HasSubstr("\"hero\":1"));

  const Guest returned(invitation("odd"));
  EXPECT_EQ(returned.hero(), 1U);
  const Guest namesake(invitation("odd"));
  EXPECT_EQ(namesake.hero(), 2U);
}

TEST_P(Instance, GuestsAreToldWhenTheHostEnds) {
  open_room();
  Guest guest(invitation("a"));
  const Path socket = instance::socket_path(host_->id());
  host_.reset();
  EXPECT_FALSE(guest.follow(kLongEnough));
  EXPECT_EQ(guest.ending(), "The host has ended the game.");
  EXPECT_FALSE(std::filesystem::exists(socket));
}

INSTANTIATE_TEST_SUITE_P(Over, Instance, ::testing::Bool(),
                         [](const auto& kind) { return kind.param ? "Loopback" : "UnixSocket"; });

}  // namespace
}  // namespace grotto::testing
