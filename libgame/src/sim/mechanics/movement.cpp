// The third part of a round: things follow their intents.
#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <utility>
#include <vector>
#include "sim/mechanics/cell_things.hpp"
#include "sim/mechanics/matcher.hpp"
#include "sim/mechanics/objects.hpp"
#include "sim/step_parts.hpp"

namespace grotto {
namespace {

bool is_hero(const Terrain& terrain, const Traveller& traveller) {
  return traveller.layer == LayerId::Object && terrain.top(traveller.at) == Tile::Hero;
}

bool can_travel(const Step& step, CellIndex at, LayerId layer) {
  return layer == LayerId::Object ? can_object_move(step.state, at)
                                  : step.terrain.layers().on(at, layer) != TileId::None;
}

bool try_moving(Step& step, const Traveller& traveller) {
  Terrain& terrain = step.terrain;
  const CellIndex to = traveller.at + terrain.offset(traveller.direction);
  if (traveller.layer == LayerId::Object) return try_moving_object(step, traveller.at, to);
  const Layers& layers = terrain.layers();
  if (layers[to].is_beyond_edge || layers.on(to, traveller.layer) != TileId::None) return false;
  terrain.put(to, traveller.layer, layers.on(traveller.at, traveller.layer));
  terrain.put(traveller.at, traveller.layer, TileId::None);
  return true;
}

// Reorders the heroes among the travellers, and leaves all else where it is. Heroes go in order of number,
// except that one who stands in another's way goes first.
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
  const Catalog& catalog = step.stage.catalog();
  std::sort(travellers.begin(), travellers.end(), [&](const Traveller& a, const Traveller& b) {
    return a.at != b.at ? a.at < b.at : catalog.height_of(a.layer) < catalog.height_of(b.layer);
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
