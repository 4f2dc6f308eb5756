#include "check/party_search.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/games.hpp"
#include "support/plain_search.hpp"
#include "support/property.hpp"
#include "support/puzzles.hpp"
#include "support/random_board.hpp"

namespace grotto::testing {
namespace {

using BannedNames = std::vector<std::string>;

struct PartyCase {
  std::vector<Board> boards;
  BannedNames without{};
  std::size_t heroes = 2;

  Campaign campaign(BannedNames banned) const {
    Game game;
    game.boards = boards;
    return Campaign(std::move(game), {}, RunSetup{.party = heroes, .without = std::move(banned)});
  }
};

struct PartyAnswer {
  Answer answer{};
  int par = 0;
  bool is_proved = true;
};

// A win is played as a player would, who knows of no bans.
PartyAnswer checked_for_party(const PartyCase& asked, std::int64_t positions = 2'000'000) {
  const Campaign campaign = asked.campaign(asked.without);
  const RunState start = begin_run(campaign);
  SearchBudget budget(positions);
  const PartyFinding finding = search_for_party(GameProblem::onward(campaign, start), budget);
  PartyAnswer found{finding.verdict.answer};
  if (found.answer != Answer::Beatable) return found;
  const Campaign unbanned = asked.campaign({});
  RunState run = begin_run(unbanned);
  Workspace work;
  for (const PartyFinding::Crossing& crossing : finding.crossings) {
    const std::string text = format_moves(std::span(crossing.moves), unbanned.catalog());
    for (const PartyMove& move : parse_party_moves(text, asked.heroes, unbanned.catalog()))
      advance(unbanned, run, move, work);
    found.par += static_cast<int>(crossing.moves.size());
    found.is_proved = found.is_proved && crossing.is_shortest;
  }
  EXPECT_EQ(run.status, Status::Won);
  EXPECT_EQ(run.steps, found.par);
  return found;
}

auto is_won_in(int par) { return ::testing::FieldsAre(Answer::Beatable, par, true); }

TEST(PartySearch, BringsOnACompanionWhoStartsAway) {
  // The only room is beside the guardian, and only a teleport takes the loot beyond the wall.
  const PartyCase walled{{board_from({"XXXXX-X", "X$X$JgX", "XXXXXXX"}, {"preset=puzzle", "requiredCount=2",
                                                                         "teleports=1", "teleportRange=3"})}};
  ASSERT_EQ(begin_run(walled.campaign({})).board.hero_slots[1].presence, Presence::Away);
  EXPECT_THAT(checked_for_party(walled), is_won_in(plain_par(walled.campaign({}), 1'000'000).value()));
  EXPECT_EQ(checked_for_party({walled.boards, {"teleport"}}).answer, Answer::Impossible);
}

TEST(PartySearch, PlacesCompanionsAsPlayDoesWhateverIsBanned) {
  const Board room = board_from({"XXXXXX", "X-  JX", "X    X", "XXXXXX"}, {"preset=puzzle"});
  const PartyCase asked{{room}, {"wait"}};
  EXPECT_EQ(checksum(begin_run(asked.campaign({"wait"})).board),
            checksum(begin_run(asked.campaign({})).board));
  EXPECT_EQ(checked_for_party(asked).answer, Answer::Beatable);
}

TEST(PartySearch, WaitsForTheClockToEndOneWhoIsShutIn) {
  const Board cell = board_from({"-J# #"}, {"preset=puzzle", "timeLimit=1", "frameRate=0.2"});
  const Campaign campaign = PartyCase{{cell}}.campaign({});
  RunState start = begin_run(campaign);
  // A companion who has been set down beyond the border.
  step_aside(start.board, 1);
  Hero& companion = start.board.hero_slots[1];
  companion.presence = Presence::Here;
  companion.at = start.board.terrain.index_of({3, 0});
  start.board.terrain.put(companion.at, Cell::actor(Tile::Hero, 1, Tile::Floor));
  SearchBudget budget(100'000);
  const PartyFinding finding = search_for_party(GameProblem::onward(campaign, start), budget);
  ASSERT_EQ(finding.verdict.answer, Answer::Beatable);
  EXPECT_EQ(finding.crossings.at(0).moves.size(), 6);
}

TEST(PartySearch, ProvesNothingWhereThereAreTooManyMovesToList) {
  std::string items;
  std::string owned;
  for (int item = 0; item < 60; ++item) {
    items += fmt::format("[[item]]\nname = 'hat{}'\nslot = 'chest'\n", item);
    owned += fmt::format("{}hat{} = 1", item == 0 ? "" : ", ", item);
  }
  const Board board = board_in(fmt::format("XXXXXX\nX J  -\nXXXXXX\n[rules]\npreset = "
                                           "'puzzle'\n{}[[class]]\nname = 'hatter'\nitems = {{ {} }}\n",
                                           items, owned),
                               {});
  EXPECT_THAT(checked_for_party({{board}, {}, 4}, 60'000),
              ::testing::FieldsAre(Answer::Beatable, ::testing::_, false));
}

Rows small_party_rows(Dice& roll, std::string_view glyphs) {
  const int width = roll.between(3, 5);
  Rows rows(to_index(roll.between(1, 2)));
  for (std::string& row : rows) {
    while (std::ssize(row) < width) row += roll.pick(glyphs);
  }
  rows.back()[to_index(roll.below(width))] = '-';
  rows.front()[to_index(roll.below(width))] = 'J';
  return rows;
}

Assignments small_party_settings(Dice& roll) {
  Assignments settings{"preset=puzzle", "frameRate=0.2"};
  for (const char* setting :
       {"teleports=1", "arrows=1", "timeLimit=1", "gravity=1", "grab=1", "clock=realtime"}) {
    if (roll.one_in(4)) settings.emplace_back(setting);
  }
  settings.push_back(fmt::format("teleportRange={}", roll.between(2, 3)));
  settings.push_back(fmt::format("carry={}", roll.below(2)));
  return settings;
}

Board small_built_in_board(Dice& roll) {
  const Rows rows = small_party_rows(roll, "      XX#$$.OgbpsoDl!*");
  return board_from(rows, small_party_settings(roll));
}

Board small_board_of_any_pieces(Dice& roll) {
  const Size size{roll.between(2, 4), 2};
  Board board = random_board(roll, size);
  const Point exit{roll.below(size.width), 1};
  if (board.grid[exit].tile != Tile::Hero) board.grid[exit] = {Tile::ClosedExit};
  for (const char* supply : {"arrows", "teleports"}) board.settings.parse(supply, roll.one_in(4) ? "1" : "0");
  board.settings.parse("diagonals", roll.one_in(5) ? "1" : "0");
  return board;
}

Board small_board_with_mechanics(Dice& roll, BannedNames& bannable) {
  using Stock = std::pair<std::string_view, std::string_view>;
  constexpr auto kStock = std::to_array<Stock>({{"crumbling", "cc"},
                                                {"guards", "()"},
                                                {"ice", "ii"},
                                                {"conveyors", "46"},
                                                {"crates", "B"},
                                                {"plates", "TH"},
                                                {"levers", "LK"},
                                                {"pads", "00"}});
  const std::size_t first = to_index(roll.below(kStock.size()));
  const auto [one, its_glyphs] = kStock[first];
  const auto [other, other_glyphs] =
      kStock[(first + 1 + to_index(roll.below(kStock.size() - 1))) % kStock.size()];
  bannable.insert(bannable.end(), {std::string(one), std::string(one), std::string(other)});
  const Rows rows = small_party_rows(roll, fmt::format("     X${}{}", its_glyphs, other_glyphs));
  return board_in(stock_text(rows, fmt::format("'{}', '{}'", one, other)), small_party_settings(roll));
}

Board small_board_with_a_catalog(Dice& roll) {
  Rows rows = small_party_rows(roll, "     XXkrro");
  rows.front() += "D-";
  rows.back().resize(rows.front().size(), 'X');
  const std::string catalog = fmt::format(
      "[[class]]\nname = 'hero'\nhealth = 10\nattack = 2\n[[item]]\nname = 'key'\ntype = 'key'\nglyph = 'k'\n"
      "[[creature]]\nname = 'rat'\nglyph = 'r'\nhealth = 3\nattack = {}\nmovement = '{}'\n"
      "[[door]]\nrow = 1\ncolumn = {}\nneeds = {{ key = 1 }}\n",
      roll.pick(std::array{1, 6, 20}), roll.pick(std::array{"stand", "chase"}), rows.front().size() - 1);
  return board_in(stock_text(rows, "", catalog), small_party_settings(roll));
}

enum class PartyBoards : std::uint8_t { BuiltIn, AnyPieces, Mechanics, Catalog, TwoStages, ThreeHeroes };

PartyCase random_party_case(Dice& roll, PartyBoards kind) {
  BannedNames bannable{"wait", "wait", "fire", "teleport", "grab", "push"};
  PartyCase asked{{kind == PartyBoards::AnyPieces   ? small_board_of_any_pieces(roll)
                   : kind == PartyBoards::Mechanics ? small_board_with_mechanics(roll, bannable)
                   : kind == PartyBoards::Catalog   ? small_board_with_a_catalog(roll)
                                                    : small_built_in_board(roll)}};
  if (kind == PartyBoards::TwoStages) asked.boards.push_back(small_built_in_board(roll));
  if (kind == PartyBoards::ThreeHeroes) asked.heroes = 3;
  for (int count = roll.below(3); count > 0; --count) asked.without.push_back(roll.pick(bannable));
  return asked;
}

class PartySoundness : public ::testing::TestWithParam<PartyBoards> {};

TEST_P(PartySoundness, AgreesWithPlainExhaustiveSearch) {
  int pars = 0;
  int impossible = 0;
  check_property(60, [&](Dice& roll) {
    const PartyCase asked = random_party_case(roll, GetParam());
    SCOPED_TRACE(fmt::format("{} without {}", fmt::join(glyph_rows(asked.boards.front()), "/"),
                             fmt::join(asked.without, ", ")));
    const PartyAnswer found = checked_for_party(asked, 10'000);
    const std::optional<int> par = plain_par(asked.campaign(asked.without), 5'000);
    if (!par) return;
    if (found.answer == Answer::Impossible) {
      ++impossible;
      ASSERT_EQ(*par, 0);
    } else if (found.answer == Answer::Beatable) {
      pars += found.is_proved ? 1 : 0;
      ASSERT_GT(*par, 0);
      ASSERT_TRUE(found.is_proved ? found.par == *par : found.par >= *par) << found.par << " for " << *par;
    }
  });
  EXPECT_GT(pars, 0);
  EXPECT_GT(impossible, 0);
}

INSTANTIATE_TEST_SUITE_P(Kinds, PartySoundness,
                         ::testing::Values(PartyBoards::BuiltIn, PartyBoards::AnyPieces,
                                           PartyBoards::Mechanics, PartyBoards::Catalog,
                                           PartyBoards::TwoStages, PartyBoards::ThreeHeroes));

}  // namespace
}  // namespace grotto::testing
