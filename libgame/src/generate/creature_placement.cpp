#include "generate/creature_placement.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "model/spelling.hpp"
#include "model/table_rolls.hpp"

namespace grotto {
namespace {

constexpr int kMostEmptyDraws = 200;

std::string champion_name(Roll& roll) {
  constexpr std::array kFirst{"Gor", "Mal", "Vex", "Thra", "Ul", "Skar", "Ny", "Bra", "Zul", "Mor"};
  constexpr std::array kSecond{"gath", "dren", "ka", "mog", "ris", "thul", "vek", "na"};
  constexpr std::array kEpithets{"Cruel", "Old", "Hungry", "Pale", "Unquiet", "Vast", "Sly", "Grim"};
  const char* first = roll.pick(kFirst);
  const char* second = roll.pick(kSecond);
  return fmt::format("{}{} the {}", first, second, roll.pick(kEpithets));
}

}  // namespace

std::optional<int> head_count(const Population& population, int area, CountChoice choice, Roll& roll) {
  const bool least = choice == CountChoice::Least;
  if (population.count) return least ? population.count->least : roll_within(*population.count, roll);
  if (!population.per_cell) return population.from.name.empty() ? std::optional(0) : std::nullopt;
  const std::int64_t low = millionths(population.per_cell->least);
  const std::int64_t high = millionths(population.per_cell->most);
  const std::int64_t spread = least ? 0 : high - low;
  const std::int64_t density = low + static_cast<std::int64_t>(roll.bits() % to_index(spread + 1));
  const std::int64_t nearest = (density * area + kMillion / 2) / kMillion;
  // Rounding stays within the range, if a whole number lies in it.
  const std::int64_t fewest = (low * area + kMillion - 1) / kMillion;
  const std::int64_t most = high * area / kMillion;
  return static_cast<int>(fewest <= most ? std::clamp(nearest, fewest, most) : nearest);
}

bool CreaturePlacer::put_creature(SpawnGroup group, CreatureKindId id) {
  const CreatureKind& kind = catalog_[id];
  const bool fights = group == SpawnGroup::Monsters || group == SpawnGroup::Champions;
  const bool guards = group == SpawnGroup::Champions || (fights && roll_.percent(40));
  const Piece piece = piece_drawn_as(board_, kind.glyph).value_or(Piece{Tile::Monster});
  std::optional<Point> p = placer_.place(piece, guards   ? SiteRule::Guarding
                                                : fights ? SiteRule::Far
                                                         : SiteRule::Open);
  if (!p && !fights) p = placer_.place(piece, SiteRule::Anywhere);
  if (!p) return false;
  if (catalog_.is_plain() && group == SpawnGroup::Monsters) return true;
  Placed& placed = board_.placed[*p] = {kind.name, kind.role == Role::Fighter ? monster_level_ : 0, 1, {}};
  if (group == SpawnGroup::Champions)
    placed = {kind.name, champion_level(monster_level_), 1, champion_name(roll_)};
  return true;
}

bool CreaturePlacer::put_item(Amount amount) {
  const Item& item = catalog_[amount.item];
  const std::optional<Point> p =
      placer_.place(piece_drawn_as(board_, item.glyph).value_or(Piece{Tile::Item}), SiteRule::Anywhere);
  if (p) board_.placed[*p] = {item.name, 0, amount.count, {}};
  return p.has_value();
}

Spawned CreaturePlacer::draw(SpawnGroup group, TableId table, int most) {
  std::vector<std::pair<CreatureKindId, int>> packs;
  int drawn = 0;
  draw_from(catalog_, table, roll_, [&](const Table::Entry& entry, int size) {
    if (entry.item) put_item({*entry.item, size});
    if (entry.creature) packs.emplace_back(*entry.creature, size);
    drawn += entry.creature ? size : 0;
  });
  // One of each in turn, so that a floor with room for few still sees every kind.
  int brought = 0;
  for (; !packs.empty() && brought < most; std::erase_if(
           packs, [](const auto& pack) { return pack.second == 0; })) {
    for (auto pack = packs.begin(); pack != packs.end() && brought < most; ++pack, ++brought) {
      if (!put_creature(group, pack->first)) return {brought, Lack::Room, drawn - brought};
      --pack->second;
    }
  }
  return {brought, Lack::Nothing, drawn - brought};
}

Spawned CreaturePlacer::bring(SpawnGroup group, const SpawnClass& from, std::optional<int> wanted, int most) {
  const std::optional<TableId> table = table_for_floor(catalog_, from, roll_);
  if (table && !wanted) return draw(group, *table, most);
  const int count = std::min(wanted.value_or(1), most);
  for (int brought = 0, empty_draws = 0; brought < count;) {
    const Spawned more = table ? draw(group, *table, count - brought) : put_plain(group);
    brought += more.count;
    empty_draws = more.count == 0 ? empty_draws + 1 : 0;
    if (more.lack != Lack::Nothing) return {brought, more.lack};
    if (empty_draws == kMostEmptyDraws) return {brought, Lack::Creatures};
  }
  return {count};
}

Spawned CreaturePlacer::put_plain(SpawnGroup group) {
  const bool fits = group == SpawnGroup::Gold
                        ? put_item({ItemId::Gold, roll_.between(3, 8) * (monster_level_ + 4) / 5})
                        : put_creature(group, CreatureKindId::Monster);
  return fits ? Spawned{1} : Spawned{0, Lack::Room};
}

bool CreaturePlacer::bring_townsfolk() {
  for (const Role role : {Role::Bench, Role::Merchant, Role::QuestGiver}) {
    const auto has_role = [&](const CreatureKind& kind) { return kind.role == role; };
    const auto kind = std::find_if(catalog_.creatures.begin(), catalog_.creatures.end(), has_role);
    const bool is_there = std::any_of(board_.placed.begin(), board_.placed.end(), [&](const auto& entry) {
      return has_role(catalog_[find_named<CreatureKindId>(catalog_.creatures, entry.second.name)
                                   .value_or(CreatureKindId::Monster)]);
    });
    if (is_there || kind == catalog_.creatures.end()) continue;
    if (!put_creature(SpawnGroup::Npcs, static_cast<CreatureKindId>(kind - catalog_.creatures.begin())))
      return false;
  }
  return true;
}

}  // namespace grotto
