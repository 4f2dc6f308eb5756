#include "generate/dungeon_floor.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/limits.hpp"
#include "generate/creature_placement.hpp"
#include "generate/floor_proof.hpp"
#include "generate/layouts.hpp"
#include "generate/random_cave.hpp"
#include "generate/vaults.hpp"
#include "model/spelling.hpp"
#include "model/table_rolls.hpp"

namespace grotto {
namespace {

constexpr prover::Limits kFloorBudget{8'000, {3, 10}};
// A thinned floor gets no budget for searching, so a bot must win it. If only a search could, it would still
// be too crowded for the real hero.
constexpr prover::Limits kThinnedBudget{0, {1, 1}};
constexpr int kAttemptsAtEachThinning = 3;
constexpr int kAttemptsAtRolledNumbers = 6;
constexpr int kAttemptsWithStrictness = 24;
constexpr int kUsualSight = 8;

int walkable_area(const Board& board) {
  const std::vector<Piece>& cells = board.grid.cells();
  return static_cast<int>(std::count_if(cells.begin(), cells.end(), [](Piece piece) {
    return has(piece.tile, Trait::Walkable | Trait::MonsterPassable | Trait::Enemy) &&
           piece.tile != Tile::Entry && piece.tile != Tile::OpenExit;
  }));
}

class FloorMaker {
 public:
  FloorMaker(const Game& game, const FloorKey& key, Seed seed, const Overrides& settings,
             const Checkpoint& checkpoint)
      : game_(game),
        key_(key),
        dungeon_(game.dungeons[to_index(key.dungeon)]),
        ref_(stratum_at(game.dungeons, key, seed)),
        stratum_(stratum_of(game.dungeons, ref_)),
        ruleset_(stratum_.ruleset),
        settings_(settings),
        checkpoint_(checkpoint),
        seed_(floor_seed(game.dungeons, key, seed)),
        monster_level_(dungeon_.monster_level(key.level, stratum_)),
        layout_(ruleset_.layouts.at(to_index(Roll(seed, Purpose::Floor, 0, 0).below(kMillion) + key.depth) %
                                    ruleset_.layouts.size())) {}

  DungeonFloor make() {
    int attempt = 0;
    for (; attempt < kMostAttempts; ++attempt) {
      if (std::optional<DungeonFloor> floor = try_floor(attempt, kFloorBudget)) return std::move(*floor);
    }
    // Thinning starts only after every ordinary attempt has failed. A floor that can be won whole is
    // therefore the same whether or not its dungeon thins.
    if (dungeon_.thins) {
      Thinning& thinning = thinning_.emplace();
      do {
        for (int left = kAttemptsAtEachThinning; left > 0; --left) {
          const bool has_fighters =
              thinning.most(SpawnGroup::Monsters, 1) + thinning.most(SpawnGroup::Champions, 1) > 0;
          if (std::optional<DungeonFloor> floor =
                  try_floor(attempt++, has_fighters ? kThinnedBudget : kFloorBudget))
            return std::move(*floor);
        }
      } while (thinning.tighten(std::exchange(last_counts_, {})));
    }
    refuse(fmt::format(" that {} tries could find: {}", attempt, trouble_));
  }

 private:
  [[noreturn]] void refuse(std::string_view cause) const {
    throw InputError(stratum_.origin.place.value_or(Place::whole(dungeon_.name)),
                     fmt::format("stratum {} allows no winnable floor {} of {}{}", ref_.index, key_.depth,
                                 excerpt(dungeon_.name), cause));
  }

  std::optional<DungeonFloor> try_floor(int attempt, const prover::Limits& budget) {
    std::optional<DungeonFloor> floor = draft(attempt);
    if (!floor || !needs_proof(*floor)) return floor;
    last_counts_ = floor->counts;
    const Verdict verdict = prove_floor(floor->board, strictness(attempt), budget, checkpoint_);
    if (verdict.answer == Answer::Beatable) return floor;
    if (const auto cause = is_drawn() ? std::nullopt : why_hopeless(floor->board)) refuse(": " + *cause);
    trouble_ = verdict.answer == Answer::Impossible ? verdict.reason : why_not_won(*floor);
    return std::nullopt;
  }

  std::string why_not_won(const DungeonFloor& floor) const {
    const int fighters =
        floor.counts[to_index(SpawnGroup::Monsters)] + floor.counts[to_index(SpawnGroup::Champions)];
    const bool is_timed = floor.board.settings.resolve().time_limit > Decimal{};
    if (fighters == 0)
      return is_timed ? "the hero could not get out in time; raise timeLimit"
                      : "the hero could not get out; lower its numbers";
    return fmt::format(
        "a hero of level {} could not get past its {} of level {}{} lower their number or level", key_.level,
        counted(fighters, "monster"), monster_level_, is_timed ? " in time; raise timeLimit, or" : ";");
  }

  bool is_drawn() const { return !ruleset_.board.empty(); }
  bool is_cave() const { return !is_drawn() && layout_ == Layout::Cave; }

  // A drawn floor is proved only if the generator has added dangers to it. Even then it is not if it needs a
  // key from another floor, which the prover's hero would lack.
  bool needs_proof(const DungeonFloor& floor) const {
    const bool is_added_to =
        floor.counts[to_index(SpawnGroup::Monsters)] + floor.counts[to_index(SpawnGroup::Champions)] > 0 ||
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
      throw InputError(Place::whole(dungeon_.name),
                       fmt::format("the game has no drawing named '{}'", excerpt(name)));
    Board board = *found;
    board.proof.reset();
    name_drawn_pieces(board, monster_level_);
    return board;
  }

  // False, with the trouble noted, if the vaults found no room.
  bool lay_out_floor(Board& board, std::vector<Area>& vaults, Roll& roll) {
    // A maze needs sides of odd length, so a side is made odd where the range allows it.
    const auto side = [&](Range range) {
      const int rolled = roll_within(range, roll);
      return rolled % 2 == 1 || range.least == range.most ? rolled
             : rolled < range.most                        ? rolled + 1
                                                          : rolled - 1;
    };
    const int width = side(ruleset_.width);
    const Size size{width, side(ruleset_.height)};
    set_catalog(board, game_.own_catalog);
    board.mechanics = stratum_.mechanics;
    board.grid =
        is_cave() ? random_cave(size, {{Tile::Wall, size.area() / 16}, {Tile::Rock, size.area() / 7}}, roll)
                  : lay_out(layout_, size, roll);
    for (int left = ruleset_.vaults.empty() ? 0 : roll_within(ruleset_.vault_count, roll); left > 0; --left) {
      const std::string& name = roll.pick(ruleset_.vaults);
      const std::optional<Area> plot = stitch_vault(board, drawing(name), vaults, roll);
      if (!plot)
        return fail(fmt::format("the vault '{}' found no room; make the floor larger", excerpt(name)));
      vaults.push_back(*plot);
    }
    return true;
  }

  void apply_stratum(Board& board) const {
    add_mechanics(board, stratum_.mechanics);
    const std::string& title = dungeon_.title();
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

    Overrides overrides;
    if (!is_drawn()) overrides.set(&Settings::dirt_points, 0);
    if (is_cave()) {
      overrides.set(&Settings::gravity, true);
      overrides.set(&Settings::diagonals, false);
    }
    if (stratum_.is_town) {
      overrides.set(&Settings::peaceful, true);
      overrides.set(&Settings::required_count, 0);
    }
    if (stratum_.camera_mult)
      overrides.set(&Settings::sight,
                    static_cast<int>(std::clamp<std::int64_t>(
                        (kUsualSight * millionths(*stratum_.camera_mult) + kMillion / 2) / kMillion, 1,
                        kMaxBoardSide)));
    constexpr std::int64_t kCircle = 360 * kMillion;
    if (const std::int64_t turns =
            (millionths(stratum_.angle_offset) % kCircle + kCircle + kCircle / 8) % kCircle / (kCircle / 4);
        turns != 0)
      overrides.set(&Settings::rotation, static_cast<int>(turns));
    if (!board.catalog->is_plain()) overrides.set(&Settings::hero_level, key_.level);
    board.settings =
        overrides.under(board.settings).under(stratum_.settings).under(settings_.only(SettingScope::Play));
    board.settings.erase(&Settings::level);
    board.settings.set(&Settings::seed, static_cast<Seed>(roll.below(kMillion)));
  }

  void refuse_if_overfull(const Board& board) const {
    const int cells = (ruleset_.width.most - 2) * (ruleset_.height.most - 2);
    const int diamonds = board.settings.resolve().required_count;
    int pieces = 0;
    // Scattered dirt needs no free cell, since in a cave it may be laid on dirt.
    for (const Ruleset::Scatter& scatter : ruleset_.pieces)
      pieces += scatter.tile == Tile::Dirt ? 0 : scatter.count.least;
    if (diamonds + pieces <= cells) return;
    refuse(fmt::format(": there is no room for {} on at most {}; lower {}",
                       diamonds > pieces ? counted(diamonds, "diamond") : counted(pieces, "piece"),
                       counted(cells, "cell"), diamonds > pieces ? "requiredCount" : "their number"));
  }

  static bool scatter_one(Board& board, PiecePlacer& placer, const Ruleset::Scatter& scatter) {
    if (scatter.name.empty()) return placer.scatter(scatter.tile).has_value();
    if (scatter.tile == Tile::Item) {
      const Item& item = (*board.catalog)[find_named<ItemId>(board.catalog->items, scatter.name).value()];
      const std::optional<Point> at =
          placer.place(piece_drawn_as(board, item.glyph).value_or(Piece{Tile::Item}), SiteRule::Anywhere);
      if (at) board.placed[*at].name = item.name;
      return at.has_value();
    }
    const OwnTile& tile = (*board.catalog)[board.catalog->tile_named(scatter.name).value()];
    const std::optional<Piece> piece =
        spelled_piece(board, stack_of(*board.catalog, thing_of(board.catalog->id_of(tile))));
    const bool is_in_the_way = tile.layer == LayerId::Object || tile.blocks.contains(Mover::Hero);
    return piece && ((is_in_the_way && placer.place(*piece, SiteRule::Open)) ||
                     placer.place(*piece, SiteRule::Anywhere));
  }

  bool place_essentials(Board& board, PiecePlacer& placer, Roll& roll) {
    const bool leads_up =
        game_.is_world() && (key_.depth > 1 || find_dungeon(game_.dungeons, dungeon_.way_out()));
    const bool needs_exit = !is_drawn() || board.mechanics.empty() ||
                            board.count(Tile::ClosedExit) + board.count(Tile::OpenExit) > 0 ||
                            !Stage(board).has_other_win();
    if (!placer.place_start(leads_up) || !placer.place_exit(needs_exit))
      return fail("there is no room for its doors; make the floor larger");
    if (!is_drawn() && !placer.place_diamonds(board.settings.resolve().required_count))
      return fail("there is no room for its diamonds; lower requiredCount");
    if (!is_drawn() && !board.fish.empty() && !placer.dig_pond()) return fail("there is no room for water");
    for (const Ruleset::Scatter& scatter : ruleset_.pieces) {
      for (int left = roll_within(scatter.count, roll); left > 0; --left) {
        if (!scatter_one(board, placer, scatter))
          return fail(fmt::format("there is no room for every {}",
                                  scatter.name.empty() ? info(scatter.tile).name : scatter.name));
      }
    }
    return true;
  }

  std::optional<DungeonFloor> draft(int attempt) {
    Roll roll(seed_, Purpose::Layout, 0, attempt);
    DungeonFloor floor{is_drawn() ? drawing(ruleset_.board) : Board{}, ref_, 0, monster_level_, {}, {}};
    Board& board = floor.board;
    std::vector<Area> vaults;
    if (!is_drawn() && !lay_out_floor(board, vaults, roll)) return std::nullopt;
    apply_stratum(board);
    if (!is_drawn()) refuse_if_overfull(board);
    PiecePlacer placer(board.grid, vaults, is_cave(), roll);
    if (!place_essentials(board, placer, roll)) return std::nullopt;

    floor.area = walkable_area(board);
    CreaturePlacer inhabitants(board, placer, monster_level_, roll);
    for (std::size_t group = 0; group < kSpawnGroupNames.size(); ++group) {
      const CountChoice choice =
          attempt < kAttemptsAtRolledNumbers ? CountChoice::Rolled : CountChoice::Least;
      if (!populate(floor, static_cast<SpawnGroup>(group), choice, inhabitants, roll)) return std::nullopt;
    }
    if (const std::string fewer = shortfalls(floor.counts, floor.wanted); !fewer.empty())
      board.credits.description +=
          fmt::format("{}Thinned to {}.", board.credits.description.empty() ? "" : " ", fewer);
    if (stratum_.is_town && !inhabitants.bring_townsfolk()) {
      fail("there is no room for its townsfolk");
      return std::nullopt;
    }
    return floor;
  }

  bool populate(DungeonFloor& floor, SpawnGroup group, CountChoice choice, CreaturePlacer& inhabitants,
                Roll& roll) {
    if (stratum_.is_town && (group == SpawnGroup::Monsters || group == SpawnGroup::Champions)) return true;
    const Population& population = stratum_[group];
    const std::optional<int> wanted = head_count(population, floor.area, choice, roll);
    const bool borrows = group == SpawnGroup::Champions && population.from.name.empty();
    const SpawnClass& from = borrows ? stratum_[SpawnGroup::Monsters].from : population.from;
    const int most = thinning_ ? thinning_->most(group, floor.area) : kMaxCreatures;
    const Spawned arrivals = inhabitants.bring(group, from, wanted, most);
    floor.counts[to_index(group)] = arrivals.count;
    floor.wanted[to_index(group)] = wanted.value_or(arrivals.count + arrivals.turned_away);
    if (thinning_ || arrivals.lack == Lack::Nothing) return true;
    const std::string_view name = kSpawnGroupNames[to_index(group)];
    if (arrivals.lack == Lack::Creatures)
      return fail(fmt::format("{} are creatures, but the table '{}' yields none; name a table of creatures",
                              name, excerpt(from.name)));
    return fail(fmt::format("its {}{} do not fit on {}; lower their number", name,
                            wanted ? fmt::format(" ({})", *wanted) : "", counted(floor.area, "cell")));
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
  const Checkpoint& checkpoint_;
  Seed seed_;
  int monster_level_;
  Layout layout_;
  std::string trouble_;
  // How many creatures stood on the last attempt that was not won.
  HeadCounts last_counts_{};
  std::optional<Thinning> thinning_;
};

}  // namespace

DungeonFloor make_dungeon_floor(const Game& game, const FloorKey& floor, Seed seed, const Overrides& settings,
                                const Checkpoint& checkpoint) {
  const Dungeon& dungeon = game.dungeons.at(to_index(floor.dungeon));
  if (!dungeon.has_floor(floor.depth)) {
    throw InputError(dungeon.strata.back().origin.place.value_or(Place::whole(dungeon.name)),
                     fmt::format("{} has {}, so there is no floor {}", excerpt(dungeon.name),
                                 counted(dungeon.floor_count(), "floor"), floor.depth));
  }
  return FloorMaker(game, floor, seed, settings, checkpoint).make();
}

void warn_if_thinned(const Game& game, const FloorKey& key, const DungeonFloor& floor, Warnings& warnings) {
  const std::string fewer = shortfalls(floor.counts, floor.wanted);
  if (fewer.empty()) return;
  const std::string& name = game.dungeons[to_index(key.dungeon)].name;
  warnings.add(stratum_of(game.dungeons, floor.stratum).origin.place.value_or(Place::whole(name)),
               fmt::format("floor {} of {} is thinned to {}, so that a hero of level {} can win it",
                           key.depth, excerpt(name), fewer, key.level));
}

}  // namespace grotto
