#include "generate/dungeon_floor.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/limits.hpp"
#include "generate/inhabitants.hpp"
#include "generate/layouts.hpp"
#include "generate/proving.hpp"
#include "generate/random_cave.hpp"
#include "generate/vaults.hpp"
#include "model/drawing.hpp"

namespace grotto {
namespace {

constexpr ProofBudget kFloorBudget{8'000, {3, 10}};
constexpr int kAttemptsAtRolledNumbers = 6;
constexpr int kAttemptsWithStrictness = 24;
constexpr int kUsualSight = 8;

int walkable_area(const Board& board) {
  const std::vector<Piece>& cells = board.grid.cells();
  return static_cast<int>(std::count_if(cells.begin(), cells.end(), [](Piece piece) {
    return has(piece.tile, Trait::Walkable | Trait::Prowlable | Trait::Enemy) && piece.tile != Tile::Entry &&
           piece.tile != Tile::OpenExit;
  }));
}

class FloorMaker {
 public:
  FloorMaker(const Game& game, const FloorKey& key, Seed seed, const Overrides& settings)
      : game_(game),
        key_(key),
        dungeon_(game.dungeons[slot(key.dungeon)]),
        ref_(stratum_at(game.dungeons, key, seed)),
        stratum_(stratum_of(game.dungeons, ref_)),
        ruleset_(stratum_.ruleset),
        settings_(settings),
        seed_(floor_seed(game.dungeons, key, seed)),
        monster_level_(dungeon_.monster_level(key.level, stratum_)),
        layout_(ruleset_.layouts.at(slot(Roll(seed, Purpose::Floor, 0, 0).below(kMillion) + key.depth) %
                                    ruleset_.layouts.size())) {}

  DungeonFloor make() {
    for (int attempt = 0; attempt < kMostAttempts; ++attempt) {
      std::optional<DungeonFloor> floor = draft(attempt);
      if (!floor) continue;
      if (!needs_proof(*floor)) return std::move(*floor);
      const Verdict verdict = prove_floor(floor->board, strictness(attempt), kFloorBudget);
      if (verdict.answer == Answer::Beatable) return std::move(*floor);
      trouble_ =
          verdict.answer == Answer::Impossible
              ? verdict.reason
              : fmt::format(
                    "a hero of level {} could not get past its {} of level {}; lower their number or level",
                    key_.level,
                    counted(floor->counts[slot(Folk::Monsters)] + floor->counts[slot(Folk::Champions)],
                            "monster"),
                    monster_level_);
    }
    throw InputError(stratum_.origin.place.value_or(Place::whole(dungeon_.name)),
                     fmt::format("stratum {} allows no winnable floor {} of {} that {} tries could find: {}",
                                 ref_.index, key_.depth, dungeon_.name, kMostAttempts, trouble_));
  }

 private:
  bool is_drawn() const { return !ruleset_.board.empty(); }
  bool is_cave() const { return !is_drawn() && layout_ == Layout::Cave; }

  // A drawn floor is its author's business, unless we have added to its dangers and it asks for no key from
  // elsewhere.
  bool needs_proof(const DungeonFloor& floor) const {
    const bool is_added_to = floor.counts[slot(Folk::Monsters)] + floor.counts[slot(Folk::Champions)] > 0 ||
                             !ruleset_.pieces.empty();
    return !is_drawn() || (is_added_to && floor.board.locks.empty());
  }

  Strictness strictness(int attempt) const {
    const int ticket = Roll(seed_, Purpose::Floor, 0, 1).below(100);
    if (attempt >= kAttemptsWithStrictness) return Strictness::Any;
    return ticket < ruleset_.punishing                        ? Strictness::Punishing
           : ticket < ruleset_.punishing + ruleset_.forgiving ? Strictness::Forgiving
                                                              : Strictness::Any;
  }

  Board drawing(const std::string& name) const {
    const auto found = std::find_if(game_.drawings.begin(), game_.drawings.end(),
                                    [&](const Board& board) { return board.credits.name == name; });
    if (found == game_.drawings.end())
      throw InputError(Place::whole(dungeon_.name), fmt::format("the game has no drawing named '{}'", name));
    Board board = *found;
    board.proof.reset();
    name_drawn_pieces(board, monster_level_);
    return board;
  }

  // False, with the trouble noted, if the vaults found no room.
  bool lay_out_floor(Board& board, std::vector<Area>& vaults, Roll& roll) {
    // Odd, for the maze, where the range allows it.
    const auto side = [&](Range range) {
      const int rolled = roll_within(range, roll);
      return rolled % 2 == 1 || range.least == range.most ? rolled
             : rolled < range.most                        ? rolled + 1
                                                          : rolled - 1;
    };
    const int width = side(ruleset_.width);
    const Size size{width, side(ruleset_.height)};
    board.catalog = game_.own_catalog;
    board.grid =
        is_cave() ? random_cave(size, {{Tile::Wall, size.area() / 16}, {Tile::Rock, size.area() / 7}}, roll)
                  : lay_out(layout_, size, roll);
    for (int left = ruleset_.vaults.empty() ? 0 : roll_within(ruleset_.vault_count, roll); left > 0; --left) {
      const std::string& name = roll.pick(ruleset_.vaults);
      const std::optional<Area> plot = stitch_vault(board, drawing(name), vaults, roll);
      if (!plot) return fail(fmt::format("the vault '{}' found no room; make the floor larger", name));
      vaults.push_back(*plot);
    }
    return true;
  }

  void furnish(Board& board) const {
    const std::string& title = dungeon_.display_name.empty() ? dungeon_.name : dungeon_.display_name;
    const bool is_one_floor = dungeon_.floor_count() == 1 && !dungeon_.bottomless;
    board.credits.name = !stratum_.name_override.empty()    ? stratum_.name_override
                         : is_one_floor && stratum_.is_town ? title
                                                            : fmt::format("{} {}", title, key_.depth);
    if (ref_.is_first_floor && !stratum_.description.empty())
      board.credits.description = stratum_.description;
    if (ref_.is_first_floor && !stratum_.cinematic.empty()) board.story = stratum_.cinematic;
    Roll roll(seed_, Purpose::Floor, 0, 2);
    if (const auto fish = table_for_floor(*board.catalog, stratum_.fish, roll))
      board.fish = (*board.catalog)[*fish].name;

    Overrides rules;
    if (!is_drawn()) rules.set("dirtPoints", 0);
    if (is_cave()) {
      rules.set("gravity", "true");
      rules.set("diagonals", "false");
    }
    if (stratum_.is_town) {
      rules.set("peaceful", "true");
      rules.set("requiredCount", 0);
    }
    if (stratum_.camera_mult)
      rules.set("sight", std::clamp<std::int64_t>(
                             (kUsualSight * millionths(*stratum_.camera_mult) + kMillion / 2) / kMillion, 1,
                             kMaxBoardSide));
    constexpr std::int64_t kCircle = 360 * kMillion;
    if (const std::int64_t turns =
            (millionths(stratum_.angle_offset) % kCircle + kCircle + kCircle / 8) % kCircle / (kCircle / 4);
        turns != 0)
      rules.set("rotation", turns);
    if (!board.catalog->is_plain()) rules.set("heroLevel", key_.level);
    board.rules = rules.under(board.rules).under(stratum_.rules).under(settings_.only(SettingScope::Rules));
    board.rules.erase("level");
    board.rules.set("seed", roll.below(kMillion));
  }

  bool place_essentials(const Board& board, Populator& populator, Roll& roll) {
    const bool leads_up =
        game_.is_world() && (key_.depth > 1 || find_dungeon(game_.dungeons, dungeon_.way_out()));
    if (!populator.place_start(leads_up) || !populator.place_exit())
      return fail("there is no room for its doors; make the floor larger");
    for (int left = is_drawn() ? 0 : board.rules.resolve().required_count; left > 0; --left) {
      if (!populator.place_diamond()) return fail("there is no room for its diamonds; lower requiredCount");
    }
    if (!is_drawn() && !board.fish.empty() && !populator.dig_pond())
      return fail("there is no room for water");
    for (const Ruleset::Scatter& scatter : ruleset_.pieces) {
      for (int left = roll_within(scatter.count, roll); left > 0; --left) {
        if (!populator.scatter(scatter.tile))
          return fail(fmt::format("there is no room for every {}", info(scatter.tile).name));
      }
    }
    return true;
  }

  std::optional<DungeonFloor> draft(int attempt) {
    Roll roll(seed_, Purpose::Layout, 0, attempt);
    DungeonFloor floor{is_drawn() ? drawing(ruleset_.board) : Board{}, ref_, 0, monster_level_, {}};
    Board& board = floor.board;
    std::vector<Area> vaults;
    if (!is_drawn() && !lay_out_floor(board, vaults, roll)) return std::nullopt;
    furnish(board);
    Populator populator(board.grid, vaults, is_cave(), roll);
    if (!place_essentials(board, populator, roll)) return std::nullopt;

    floor.area = walkable_area(board);
    Inhabitants inhabitants(board, populator, monster_level_, roll);
    for (std::size_t index = 0; index < kFolkNames.size(); ++index) {
      const auto folk = static_cast<Folk>(index);
      if (stratum_.is_town && (folk == Folk::Monsters || folk == Folk::Champions)) continue;
      const Population& population = stratum_[folk];
      const std::optional<int> wanted =
          head_count(population, floor.area,
                     attempt < kAttemptsAtRolledNumbers ? Appetite::Rolled : Appetite::Least, roll);
      const bool borrows = folk == Folk::Champions && population.from.name.empty();
      const std::optional<int> brought =
          inhabitants.bring(folk, borrows ? stratum_[Folk::Monsters].from : population.from, wanted);
      floor.counts[index] = brought.value_or(0);
      if (brought) continue;
      fail(fmt::format("its {}{} do not fit on {}, or their class yields none", kFolkNames[index],
                       wanted ? fmt::format(" ({})", *wanted) : "", counted(floor.area, "cell")));
      return std::nullopt;
    }
    if (stratum_.is_town && !inhabitants.bring_townsfolk() && !fail("there is no room for its townsfolk"))
      return std::nullopt;
    return floor;
  }

  bool fail(std::string trouble) {
    trouble_ = std::move(trouble);
    return false;
  }

  const Game& game_;
  FloorKey key_;
  const Dungeon& dungeon_;
  StratumRef ref_;
  const Stratum& stratum_;
  const Ruleset& ruleset_;
  const Overrides& settings_;
  Seed seed_;
  int monster_level_;
  Layout layout_;
  std::string trouble_;
};

}  // namespace

DungeonFloor make_dungeon_floor(const Game& game, const FloorKey& floor, Seed seed,
                                const Overrides& settings) {
  const Dungeon& dungeon = game.dungeons.at(slot(floor.dungeon));
  if (!dungeon.has_floor(floor.depth)) {
    throw InputError(dungeon.strata.back().origin.place.value_or(Place::whole(dungeon.name)),
                     fmt::format("{} has {}, so there is no floor {}", dungeon.name,
                                 counted(dungeon.floor_count(), "floor"), floor.depth));
  }
  return FloorMaker(game, floor, seed, settings).make();
}

}  // namespace grotto
