#include "generate/inhabitants.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/limits.hpp"
#include "model/drawing.hpp"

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

std::optional<int> head_count(const Population& population, int area, Appetite appetite, Roll& roll) {
  const bool least = appetite == Appetite::Least;
  if (population.count) return least ? population.count->least : roll_within(*population.count, roll);
  if (!population.per_cell) return population.from.name.empty() ? std::optional(0) : std::nullopt;
  const std::int64_t low = millionths(population.per_cell->least);
  const std::int64_t high = millionths(population.per_cell->most);
  const std::int64_t spread = least ? 0 : high - low;
  const std::int64_t density = low + static_cast<std::int64_t>(roll.bits() % slot(spread + 1));
  const std::int64_t nearest = (density * area + kMillion / 2) / kMillion;
  // Rounding stays within the range, if a whole number lies in it.
  const std::int64_t fewest = (low * area + kMillion - 1) / kMillion;
  const std::int64_t most = high * area / kMillion;
  return static_cast<int>(fewest <= most ? std::clamp(nearest, fewest, most) : nearest);
}

bool Inhabitants::put_creature(Folk folk, CreatureKindId id) {
  const CreatureKind& kind = catalog_[id];
  const bool fights = folk == Folk::Monsters || folk == Folk::Champions;
  const bool guards = folk == Folk::Champions || (fights && roll_.percent(40));
  const Piece piece{Tile::Monster, Direction::Up, kind.glyph};
  std::optional<Point> p = populator_.place(piece, guards ? Spot::Guarding : fights ? Spot::Far : Spot::Open);
  if (!p && !fights) p = populator_.place(piece, Spot::Anywhere);
  if (!p) return false;
  if (catalog_.is_plain() && folk == Folk::Monsters) return true;
  Placed& placed = board_.placed[*p] = {kind.name, kind.role == Role::Fighter ? monster_level_ : 0, 1, {}};
  if (folk == Folk::Champions) placed = {kind.name, champion_level(monster_level_), 1, champion_name(roll_)};
  return true;
}

bool Inhabitants::put_item(Amount amount) {
  const Item& item = catalog_[amount.item];
  const std::optional<Point> p = populator_.place({Tile::Item, Direction::Up, item.glyph}, Spot::Anywhere);
  if (p) board_.placed[*p] = {item.name, 0, amount.count, {}};
  return p.has_value();
}

std::optional<int> Inhabitants::draw(Folk folk, TableId table, int most) {
  std::vector<std::pair<CreatureKindId, int>> groups;
  draw_from(catalog_, table, roll_, [&](const Table::Entry& entry, int size) {
    if (entry.item) put_item({*entry.item, size});
    if (entry.creature) groups.emplace_back(*entry.creature, size);
  });
  // One of each in turn, so that a floor with room for few still sees every kind.
  int brought = 0;
  for (; !groups.empty() && brought < most; std::erase_if(
           groups, [](const auto& group) { return group.second == 0; })) {
    for (auto group = groups.begin(); group != groups.end() && brought < most; ++group, ++brought) {
      if (!put_creature(folk, group->first)) return std::nullopt;
      --group->second;
    }
  }
  return brought;
}

std::optional<int> Inhabitants::bring(Folk folk, const SpawnClass& from, std::optional<int> wanted) {
  const std::optional<TableId> table = table_for_floor(catalog_, from, roll_);
  if (table && !wanted) return draw(folk, *table, kMaxCreatures);
  const int count = wanted.value_or(1);
  for (int brought = 0, empty_draws = 0; brought < count;) {
    const std::optional<int> more = table ? draw(folk, *table, count - brought) : put_plain(folk);
    empty_draws = more == 0 ? empty_draws + 1 : 0;
    if (!more || empty_draws == kMostEmptyDraws) return std::nullopt;
    brought += *more;
  }
  return count;
}

std::optional<int> Inhabitants::put_plain(Folk folk) {
  const bool fits = folk == Folk::Gold
                        ? put_item({ItemId::Gold, roll_.between(3, 8) * (monster_level_ + 4) / 5})
                        : put_creature(folk, CreatureKindId::Monster);
  return fits ? std::optional(1) : std::nullopt;
}

bool Inhabitants::bring_townsfolk() {
  for (const Role role : {Role::Bench, Role::Merchant, Role::QuestGiver}) {
    const auto has_role = [&](const CreatureKind& kind) { return kind.role == role; };
    const auto kind = std::find_if(catalog_.creatures.begin(), catalog_.creatures.end(), has_role);
    const bool is_there = std::any_of(board_.placed.begin(), board_.placed.end(), [&](const auto& entry) {
      return has_role(catalog_[find_named<CreatureKindId>(catalog_.creatures, entry.second.name)
                                   .value_or(CreatureKindId::Monster)]);
    });
    if (is_there || kind == catalog_.creatures.end()) continue;
    if (!put_creature(Folk::Npcs, static_cast<CreatureKindId>(kind - catalog_.creatures.begin())))
      return false;
  }
  return true;
}

}  // namespace grotto
