#include "formats/native/dungeon_checks.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "base/input_budget.hpp"
#include "base/text.hpp"
#include "formats/catalog/fields.hpp"
#include "formats/native/board_tables.hpp"

namespace grotto {
namespace {

constexpr std::size_t kMostStrata = 10'000;
constexpr std::size_t kLongestDungeonName = 256;

class DungeonChecker {
 public:
  DungeonChecker(const Game& game, const Errors& errors)
      : game_(game), catalog_(game.catalog()), errors_(errors) {
    for (const Board& drawing : game.drawings) drawings_.emplace(drawing.credits.name, &drawing);
    for (int index = 0; to_index(index) < game.dungeons.size(); ++index) {
      const Dungeon& dungeon = game.dungeons[to_index(index)];
      if (dungeon.name.size() > kLongestDungeonName)
        fail_over_limit(dungeon.origin.place.value_or(Place::whole("dungeon")), kLongestDungeonName,
                        "bytes in a dungeon's name", "shorten it");
      if (!dungeon.name.empty()) dungeons_.emplace(lowercase(dungeon.name), index);
    }
  }

  void check(const Dungeon& dungeon) {
    place_ = dungeon.origin.place.value_or(Place::whole(dungeon.name));
    if (dungeon.name.empty() && !is_whole_) return;
    if (dungeon.name.empty()) fail("this dungeon has no name; give it one");
    if (&game_.dungeons[to_index(dungeon_named(dungeon.name))] != &dungeon)
      errors_.add(place_, fmt::format("two dungeons are named '{}'; rename one", excerpt(dungeon.name)));
    for (const std::string* name : {&dungeon.parent_dungeon, &dungeon.parent_town, &dungeon.leads_to}) {
      if (!name->empty()) errors_.attempt([&] { dungeon_named(*name); });
    }
    errors_.attempt([&] { check_parents(dungeon); });
    if (is_whole_) errors_.attempt([&] { check_floors(dungeon); });
    errors_.each(dungeon.strata, [&](const Stratum& stratum) {
      check(stratum);
      if (!stratum.ruleset.board.empty()) drawing_named(stratum.ruleset.board);
      if (is_whole_) check_room(stratum, dungeon.thins);
    });
  }

  void check_floors(const Dungeon& dungeon) const {
    if (dungeon.strata.empty() || (dungeon.floor_count() == 0 && !dungeon.bottomless))
      fail(fmt::format("'{}' has no floor; give it a stratum", excerpt(dungeon.name)));
    if (game_.endless && &dungeon == &game_.dungeons.front() && !dungeon.bottomless)
      fail("the first dungeon of an endless game must be bottomless");
    if (dungeon.bottomless) check_pool(dungeon);
  }

  void check_doors(const Board& drawing, const Place& place) {
    place_ = place;
    errors_.each(drawing.destinations, [&](const auto& door) { dungeon_named(door.second); });
  }

 private:
  [[noreturn]] void fail(std::string_view message) const { throw InputError(place_, message); }

  int dungeon_named(const std::string& name) const {
    const auto found = dungeons_.find(lowercase(name));
    if (found == dungeons_.end()) throw unknown_name("dungeon", Word{name, place_}, names_of(game_.dungeons));
    return found->second;
  }

  void check_parents(const Dungeon& dungeon) const {
    std::string path = excerpt(dungeon.name);
    const Dungeon* above = &dungeon;
    for (std::size_t left = game_.dungeons.size(); left > 0; --left) {
      const auto parent = dungeons_.find(lowercase(above->parent_dungeon));
      if (parent == dungeons_.end()) return;
      above = &game_.dungeons[to_index(parent->second)];
      path += " > " + excerpt(above->name);
      if (above == &dungeon) fail(fmt::format("its parents loop ({}); take one of those parents away", path));
    }
  }

  void check_pool(const Dungeon& dungeon) const {
    const std::string& name = dungeon.strata.back().pool;
    const Dungeon& pool = name.empty() ? dungeon : game_.dungeons[to_index(dungeon_named(name))];
    if (pool.can_be_drawn_from()) return;
    fail(fmt::format("'{}' is bottomless, but '{}' has no stratum with a weight to draw",
                     excerpt(dungeon.name), excerpt(pool.name)));
  }

  const Board& drawing_named(const std::string& name) const {
    if (const auto found = drawings_.find(name); found != drawings_.end()) return *found->second;
    KeyNames names;
    for (const Board& drawing : game_.drawings) names.push_back(drawing.credits.name);
    throw unknown_name("drawing", Word{name, place_}, names);
  }

  void check(const Stratum& stratum) {
    place_ = stratum.origin.place.value_or(place_);
    errors_.each(stratum.ruleset.vaults, [&](const std::string& vault) { drawing_named(vault); });
    for (const auto* names : {&stratum.grants, &stratum.completes}) {
      for (const std::string& name : *names) {
        if (!find_named<QuestId>(catalog_.quests, name))
          errors_.add(unknown_name("quest", Word{name, place_}, names_of(catalog_.quests)));
      }
    }
    for (const SpawnClass* from :
         {&stratum.fish, &stratum.quest_monsters, &stratum.quest_items, &stratum.quest_champions})
      check(*from);
    for (const Population& population : stratum.populations) check(population.from);
    for (const SpawnGroup group : {SpawnGroup::Props, SpawnGroup::Npcs, SpawnGroup::Creeps}) {
      const Population& population = stratum[group];
      const bool is_wanted = population.count ? population.count->most > 0
                                              : population.per_cell.value_or(Density{}).most > Decimal{};
      if (is_whole_ && is_wanted && population.from.name.empty())
        errors_.add(place_, fmt::format("its {} have a number but no class; name a table",
                                        kSpawnGroupNames[to_index(group)]));
    }
  }

  void check(const SpawnClass& from) const {
    if (!from.name.empty()) errors_.attempt([&] { table_id(catalog_, {from.name, place_}); });
  }

  // The floor cells of a drawing, which must be playable.
  int room_in(const std::string& name) {
    if (const auto known = room_.find(name); known != room_.end()) return known->second;
    const Board& board = drawing_named(name);
    require_start(board, place_);
    if (board.count(Tile::ClosedExit) + board.count(Tile::OpenExit) == 0 && catalog_.mechanics.empty())
      fail(fmt::format("the drawing '{}' has no exit; draw one", excerpt(name)));
    return room_[name] = board.count(Tile::Floor);
  }

  // Refuses a stratum that asks for more things than it has cells. A dungeon that thins its floors may ask
  // for any amount of gold.
  void check_room(const Stratum& stratum, bool thins) {
    const Ruleset& ruleset = stratum.ruleset;
    const std::int64_t cells =
        ruleset.board.empty() ? (ruleset.width.most - 2) * (ruleset.height.most - 2) : room_in(ruleset.board);
    std::int64_t wanted = 0;
    for (const Population& population : stratum.populations) {
      if (thins && &population == &stratum[SpawnGroup::Gold]) continue;
      wanted += population.count
                    ? population.count->least
                    : millionths(population.per_cell.value_or(Density{}).least) * cells / kMillion;
    }
    if (wanted > cells)
      fail(fmt::format("it asks for more creatures than cells: at least {} on at most {}; lower the numbers",
                       wanted, cells));
  }

  const Game& game_;
  const Catalog& catalog_;
  const Errors& errors_;
  // After an error some values are only defaults, and then only names are checked.
  bool is_whole_ = errors_.count() == 0;
  Place place_;
  // By name, in lower case.
  std::map<std::string, int> dungeons_;
  std::map<std::string_view, const Board*> drawings_;
  std::map<std::string, int> room_;
};

}  // namespace

void count_stratum(std::size_t& strata, const Place& place) {
  if (++strata > kMostStrata) fail_over_limit(place, kMostStrata, "strata in a game", "remove some");
}

void check_dungeons(const Game& game, const Errors& errors) {
  DungeonChecker checker(game, errors);
  errors.each(game.dungeons, [&](const Dungeon& dungeon) { checker.check(dungeon); });
  for (const Board& drawing : game.drawings)
    checker.check_doors(drawing,
                        game.dungeons.at(0).origin.place.value_or(Place::whole(drawing.credits.name)));
}

}  // namespace grotto
