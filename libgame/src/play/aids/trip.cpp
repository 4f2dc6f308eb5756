#include "play/aids/trip.hpp"

#include <algorithm>
#include "base/grid.hpp"
#include "sim/actors/creature_facts.hpp"
#include "sim/sight.hpp"
#include "sim/step.hpp"
#include "text/phrases.hpp"

namespace grotto {
namespace {

// A foe this near is dealt with a step at a time.
constexpr int kFoeDistance = 3;
// Where sight is not limited, foes count from this far, as if they came into view there.
constexpr int kUsualSight = 8;

bool is_foe(const CellView& cell) {
  if (has(cell.tile, Trait::Enemy)) return true;
  return cell.tile == Tile::Monster &&
         (cell.creature == nullptr ||
          (cell.creature->role == Role::Fighter && cell.creature->disposition == Disposition::Aggressive));
}

// Such as an urn: it can be struck, and does not strike first.
bool is_prop(const CellView& cell) {
  return cell.tile == Tile::Monster && !is_foe(cell) && cell.creature->role == Role::Fighter;
}

// Not a wall, but nothing that a trip may push, open or set off.
bool is_obstacle(const CellView& cell) {
  return cell.is_known && (cell.tile == Tile::Monster || cell.tile == Tile::LockedDoor ||
                           cell.tile == Tile::Trap || has(cell.tile, Trait::Pushable));
}

// The cells in sight on which signalled blows will fall.
std::set<Point> aimed_cells(const Stage& stage, const BoardState& state) {
  std::set<Point> cells;
  for (const Creature& creature : state.creatures) {
    for (const Point cell : signalled_cells(stage, state, creature)) {
      if (is_in_sight(stage, state, cell)) cells.insert(cell);
    }
  }
  return cells;
}

// An item on a level's own ground, such as an altar, may cost something to take.
bool is_a_choice(const CellView& cell) { return cell.tile == Tile::Item && cell.own_on(LayerId::Ground); }

bool is_worth_taking(const CellView& cell) {
  return cell.tile == Tile::Item || cell.tile == Tile::Quiver || cell.tile == Tile::Charge ||
         has(cell.tile, Trait::Loot);
}

bool is_way_out(const CellView& cell) { return cell.tile == Tile::OpenExit || cell.tile == Tile::ClosedExit; }

bool keeps_hero_out(const CellView& cell) {
  return std::any_of(cell.own_tiles.begin(), cell.own_tiles.end(),
                     [](OwnTileView own) { return own.tile->blocks.contains(Mover::Hero); });
}

// Doors out of the floor are gone through only on purpose.
bool is_open_ground(const CellView& cell) {
  return cell.is_known && has(cell.tile, Trait::Walkable) && !keeps_hero_out(cell) && !is_a_choice(cell) &&
         cell.tile != Tile::Trap && cell.tile != Tile::Arrow && cell.tile != Tile::OpenExit &&
         cell.tile != Tile::Entry;
}

bool is_open_at(const Scene& known, Point p) { return known.size.contains(p) && is_open_ground(known.at(p)); }

bool borders_the_unknown(const Scene& known, Point p) {
  return std::any_of(kDirections.begin(), kDirections.end(), [&](Direction direction) {
    return known.size.contains(p + delta(direction)) && !known.at(p + delta(direction)).is_known;
  });
}

bool knows_exits_to_several_places(const Board& board, const Scene& known) {
  std::set<std::string_view> places;
  for (const Point door : board.exits()) {
    if (known.at(door).tile != Tile::OpenExit) continue;
    const auto named = board.destinations.find(door);
    places.insert(named == board.destinations.end() ? std::string_view() : named->second);
  }
  return places.size() > 1;
}

// The first step of a shortest way to a goal, which need not be open itself.
std::optional<Direction> first_step(const Stage& stage, const Scene& known, Point hero, const auto& is_goal,
                                    const auto& is_passable) {
  Grid<std::uint8_t> firsts(known.size);
  std::vector<Point> queue{hero};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    for (const Direction direction : stage.directions()) {
      const Point p = queue[next] + delta(direction);
      if (!known.size.contains(p) || p == hero || firsts[p] != 0) continue;
      firsts[p] = next == 0 ? static_cast<std::uint8_t>(to_index(direction) + 1) : firsts[queue[next]];
      if (is_goal(p)) return static_cast<Direction>(firsts[p] - 1);
      if (is_passable(known.at(p))) queue.push_back(p);
    }
  }
  return std::nullopt;
}

Trip::Next up_to_obstacle(const Stage& stage, const CellView& ahead, Direction way) {
  if (is_open_ground(ahead)) return {way};
  if (is_foe(ahead)) return {{}, "A foe is in the way."};
  if (is_a_choice(ahead)) return {{}, "What is left here is yours to choose. Look before you take."};
  const OwnTileView own = ahead.own_on(LayerId::Object);
  const std::string name = ahead.creature != nullptr ? the(*ahead.creature)
                           : own                     ? "the " + own.tile->title
                                 : "the " + std::string(stage.catalog().title_of(ahead.tile));
  return {{}, capitalised(name) + " is in the way." + (is_prop(ahead) ? " Walk into it to strike it." : "")};
}

}  // namespace

Trip::Next Trip::next(const Stage& stage, const BoardState& state, const Scene& seen) {
  for (const Creature& creature : state.creatures) {
    const Point at = state.terrain.point_of(creature.at);
    if (creature.health > 0 && is_prop(seen.at(at))) props_[at] = seen.at(at);
  }
  const Scene known{seen.size, [&](Point p) {
                      const CellView cell = seen.at(p);
                      return cell.light == Light::Dark && props_.contains(p) ? props_.at(p) : cell;
                    }};
  const Point hero = state.terrain.point_of(state.leader().at);
  if (std::optional<std::string> reason = reason_to_stop(stage, state, known))
    return {{}, std::move(*reason)};
  if (kind_ == Kind::ToExit && !expected_ && knows_exits_to_several_places(*stage.board, known))
    return {{}, "The exits lead to different places, so choose one yourself."};
  Next found = kind_ == Kind::Run ? run_on(stage, known, hero) : head_for_goal(stage, known, hero);
  if (!found.step) return found;
  // A hero who stands on a marked cell may be using the trip to get off it.
  const std::set<Point> aimed = aimed_cells(stage, state);
  if (aimed.contains(hero + delta(*found.step)) || (expected_ && !aimed.empty()))
    return {{}, "You stop: a foe is taking aim."};
  expected_ = hero + delta(*found.step);
  return found;
}

// What was there when the trip was asked for does not stop its first step.
std::optional<std::string> Trip::reason_to_stop(const Stage& stage, const BoardState& state,
                                                const Scene& known) {
  const Point hero = state.terrain.point_of(state.leader().at);
  const Area view = Area::around(hero, stage.settings.sight > 0 ? stage.settings.sight : kUsualSight);
  const auto note_find = [&](Point p) {
    const CellView cell = known.at(p);
    // An explorer is on the way to fetch what it finds.
    return (is_way_out(cell) || (kind_ != Kind::Explore && is_worth_taking(cell))) && finds_.insert(p).second;
  };
  if (!expected_) for_each_point(known.size, note_find);
  std::size_t foes = 0;
  bool is_foe_near = false;
  bool has_found = false;
  for_each_point(view.size, [&](Point offset) {
    const Point p = view.corner + offset;
    if (!known.size.contains(p)) return;
    const CellView cell = known.at(p);
    const bool is_hostile = is_foe(cell) && !(stage.settings.peaceful && cell.tile == Tile::Monster);
    foes += is_hostile ? 1 : 0;
    is_foe_near = is_foe_near || (is_hostile && steps_between(hero, p) <= kFoeDistance);
    has_found = note_find(p) || has_found;
  });
  int health = 0;
  for (const Hero& one : state.heroes()) health += one.kit.health;
  const bool is_hurt = std::exchange(party_health_, health) > health;
  const bool has_more_foes = std::exchange(foes_, foes) < foes;
  if (!expected_) return std::nullopt;
  const bool is_astray = *expected_ != hero || state.leader().presence != Presence::Here;
  if (is_hurt || is_astray || (kind_ == Kind::ToCell && hero == cell_)) return "";
  if (is_foe_near) return "You stop: a foe is near.";
  if (has_more_foes) return "You stop: there is a foe ahead.";
  if (has_found && stage.settings.sight > 0) return "You stop: something has come into view.";
  return std::nullopt;
}

Trip::Next Trip::run_on(const Stage& stage, const Scene& known, Point hero) {
  const std::pair sides(is_open_at(known, hero + delta(turned(direction_, Turn::Left))),
                        is_open_at(known, hero + delta(turned(direction_, Turn::Right))));
  const std::optional<std::pair<bool, bool>> before = std::exchange(sides_, sides);
  const bool is_at_an_opening =
      before && ((sides.first && !before->first) || (sides.second && !before->second));
  const bool is_on_a_trail = expected_ && stage.program && known.at(hero).flat();
  if (is_at_an_opening || is_on_a_trail) return {};
  if (is_open_at(known, hero + delta(direction_))) return {direction_};
  return {{}, expected_ ? "" : "There is no room to run that way."};
}

bool Trip::is_goal(const Scene& known, Point p) const {
  if (kind_ == Kind::ToCell) return p == cell_;
  const CellView cell = known.at(p);
  if (kind_ == Kind::ToExit) return cell.tile == Tile::OpenExit;
  return is_open_ground(cell) && (is_worth_taking(cell) || borders_the_unknown(known, p));
}

// With nothing left to fetch, exploring walks up to the obstacle, and leaves it to the player.
Trip::Next Trip::head_for_what_is_left(const Stage& stage, const Scene& known, Point hero) const {
  const auto is_open_or_foe = [](const CellView& cell) { return is_open_ground(cell) || is_foe(cell); };
  const auto is_open_or_prop = [&](const CellView& cell) { return is_open_or_foe(cell) || is_prop(cell); };
  const auto may_give_way = [&](const CellView& cell) { return is_open_or_prop(cell) || is_obstacle(cell); };
  const auto reaches = [&](Point p) {
    return is_goal(known, p) || (is_obstacle(known.at(p)) && borders_the_unknown(known, p));
  };
  const auto offers = [&](Point p) { return is_a_choice(known.at(p)); };
  std::optional<Direction> way = first_step(stage, known, hero, reaches, is_open_or_foe);
  if (!way) way = first_step(stage, known, hero, reaches, is_open_or_prop);
  if (!way) way = first_step(stage, known, hero, offers, is_open_or_prop);
  if (!way) way = first_step(stage, known, hero, reaches, may_give_way);
  if (way) return up_to_obstacle(stage, known.at(hero + delta(*way)), *way);
  const auto holds_a_foe = [&](Point p) { return is_foe(known.at(p)); };
  return {{},
          first_step(stage, known, hero, holds_a_foe, is_open_or_prop) ? "Only foes are left here."
                                                                       : "There is nothing left to explore."};
}

Trip::Next Trip::head_for_goal(const Stage& stage, const Scene& known, Point hero) const {
  const auto reaches = [&](Point p) { return is_goal(known, p); };
  // A level's own ground may do anything to whoever walks on it, and digging may bring rocks down.
  const auto is_bare_ground = [](const CellView& cell) {
    return is_open_ground(cell) && !cell.flat() && cell.tile != Tile::Dirt;
  };
  std::optional<Direction> way = first_step(stage, known, hero, reaches, is_bare_ground);
  if (!way) way = first_step(stage, known, hero, reaches, is_open_ground);
  const auto is_open_or_hero = [](const CellView& cell) {
    return is_open_ground(cell) || cell.tile == Tile::Hero;
  };
  if (!way && first_step(stage, known, hero, reaches, is_open_or_hero))
    return {{}, "Another hero is in the way."};
  if (!way && kind_ == Kind::Explore) return head_for_what_is_left(stage, known, hero);
  if (!way) {
    const auto is_open_or_prop = [](const CellView& cell) { return is_open_ground(cell) || is_prop(cell); };
    way = first_step(stage, known, hero, reaches, is_open_or_prop);
    if (way) return up_to_obstacle(stage, known.at(hero + delta(*way)), *way);
    return {{}, kind_ == Kind::ToExit ? "You know no way to an open exit." : "You know no way there."};
  }
  // A trip ends beside what would be pushed, struck or set off, unless that was all that it was asked to do.
  const CellView ahead = known.at(hero + delta(*way));
  const bool is_asked_for = ahead.tile == Tile::OpenExit || ahead.tile == Tile::Entry ||
                            (ahead.creature != nullptr && ahead.creature->role != Role::Fighter) ||
                            ahead.tile == Tile::LockedDoor;
  return !expected_ || is_open_ground(ahead) || is_asked_for ? Next{way} : Next{};
}

}  // namespace grotto
