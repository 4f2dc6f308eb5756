// The third part of a round: things follow their intents.
#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <tuple>
#include <utility>
#include <vector>
#include "sim/mechanics/cell_things.hpp"
#include "sim/mechanics/matcher.hpp"
#include "sim/step_parts.hpp"

namespace grotto {
namespace {

bool is_hero(const Terrain& terrain, const Traveller& traveller) {
  return traveller.layer == LayerId::Object && terrain.top(traveller.at) == Tile::Hero;
}

bool can_travel(const Step& step, CellIndex at, LayerId layer) {
  const Cell cell = step.terrain[at];
  if (layer != LayerId::Object) return step.terrain.flat(at).on(layer) != TileId::None;
  if (cell.top == Tile::Hero) return step.state.hero_slots[cell.actor_number()].presence == Presence::Here;
  return cell.top != Tile::Floor && cell.top != Tile::Border;
}

bool try_moving_flat(Terrain& terrain, const Traveller& traveller, CellIndex to) {
  const Flat ahead = terrain.flat(to);
  if (ahead.is_beyond_edge || ahead.on(traveller.layer) != TileId::None) return false;
  terrain.put(to, traveller.layer, terrain.flat(traveller.at).on(traveller.layer));
  terrain.put(traveller.at, traveller.layer, TileId::None);
  return true;
}

bool try_moving(Step& step, const Traveller& traveller) {
  Terrain& terrain = step.terrain;
  const CellIndex to = traveller.at + terrain.offset(traveller.direction);
  if (traveller.layer != LayerId::Object) return try_moving_flat(terrain, traveller, to);
  const Cell cell = terrain[traveller.at];
  const Mover mover = cell.top == Tile::Hero                                     ? Mover::Hero
                      : cell.top == Tile::Monster || has(cell.top, Trait::Enemy) ? Mover::Creature
                                                                                 : Mover::Piece;
  if (!terrain.empty(to) || (cell.top != Tile::Arrow && terrain.blocks(to, mover))) return false;
  terrain.put(traveller.at, {cell.ground});
  if (cell.top == Tile::Hero) {
    set_hero_down(step, cell.actor_number(), to);
    return true;
  }
  terrain.put(to, {cell.top, Tile::Floor, cell.bits});
  if (cell.top == Tile::Monster) step.state.creatures[cell.actor_number()].at = to;
  if (cell.top != Tile::Item) return true;
  for (Pile& pile : step.state.piles) pile.at = pile.at == traveller.at ? to : pile.at;
  return true;
}

// Heroes keep the places that reading order gives them, but take those in order of number, and one who is in
// another's way goes first.
void put_heroes_in_file(const Terrain& terrain, std::vector<Traveller>& travellers) {
  std::array<std::optional<Traveller>, kMaxHeroes> waiting;
  for (const Traveller& traveller : travellers) {
    if (is_hero(terrain, traveller)) waiting[terrain[traveller.at].actor_number()] = traveller;
  }
  auto place = travellers.begin();
  for (std::size_t number = 0; number < kMaxHeroes; ++number) {
    std::array<Traveller, kMaxHeroes> file{};
    std::size_t length = 0;
    for (std::size_t next = number; waiting[next];) {
      const Traveller hero = file[length++] =
          std::exchange(waiting[next], std::nullopt).value_or(Traveller{});
      const Cell ahead = terrain[hero.at + terrain.offset(hero.direction)];
      if (ahead.top == Tile::Hero) next = ahead.actor_number();
    }
    while (length > 0) {
      while (!is_hero(terrain, *place)) ++place;
      *place++ = file[--length];
    }
  }
}

void move_in_passes(Step& step, std::vector<Traveller>& travellers) {
  std::sort(travellers.begin(), travellers.end(), [](const Traveller& a, const Traveller& b) {
    return std::tie(a.at, a.layer) < std::tie(b.at, b.layer);
  });
  if (step.state.hero_count > 1) put_heroes_in_file(step.terrain, travellers);
  for (std::size_t before = 0; before != travellers.size();) {
    before = travellers.size();
    auto kept = travellers.begin();
    for (const Traveller& traveller : travellers) {
      if (!try_moving(step, traveller)) *kept++ = traveller;
    }
    travellers.erase(kept, travellers.end());
    step.work.rules.spent += std::ssize(travellers);
    if (is_out_of_work(step)) return;
  }
}

// Most often the only thing that means to move is the only hero.
Intent lone_walk(const Step& step) {
  const Intents& intents = step.work.rules.intents;
  const CellIndex at = step.state.hero_slots[0].at;
  return intents.entries().size() == 1 && step.state.hero_count == 1 && step.terrain.top(at) == Tile::Hero
             ? intents.of(at, LayerId::Object)
             : std::nullopt;
}

[[gnu::noinline]] void move_travellers(Step& step) {
  Intents& intents = step.work.rules.intents;
  std::vector<Traveller>& travellers = step.work.rules.travellers;
  travellers.clear();
  bool has_only_heroes = true;
  for (const auto [at, layer] : intents.entries()) {
    const Intent intent = intents.of(at, layer);
    if (!intent || !can_travel(step, at, layer)) continue;
    travellers.push_back({at, layer, *intent});
    has_only_heroes = has_only_heroes && is_hero(step.terrain, travellers.back());
  }
  intents.clear();
  if (!has_only_heroes) move_in_passes(step, travellers);
  std::array<Action, kMaxHeroes> walks{};
  for (const Traveller& traveller : travellers) {
    if (is_hero(step.terrain, traveller))
      walks[step.terrain[traveller.at].actor_number()] = {Verb::Walk, traveller.direction};
  }
  heroes_act(step, std::span(walks).first(step.state.hero_count));
}

}  // namespace

void move_things(Step& step) {
  Intents& intents = step.work.rules.intents;
  if (const Intent walk = lone_walk(step)) {
    intents.clear();
    const Action action{Verb::Walk, *walk};
    return heroes_act(step, std::span(&action, 1));
  }
  move_travellers(step);
}

}  // namespace grotto
