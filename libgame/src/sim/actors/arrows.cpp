#include "sim/step_parts.hpp"

namespace grotto {

void arrow_enters(Step& step, CellIndex at, Flight flight) {
  const Tile met = step.terrain.top(at);
  switch (met) {
    case Tile::Floor:
      return step.terrain.put(at, Cell{Tile::Arrow}.facing(flight.direction).shot_by(flight.archer));
    case Tile::Monster: return arrow_hits_creature(step, at, flight.archer);
    case Tile::Trap:
    case Tile::Balloon:
      step.report_at(at, {EventKind::Destroyed, met});
      return step.terrain.put(at, {met == Tile::Balloon ? Tile::Diamond : Tile::Floor});
    default:
      if (met == Tile::Bomb || has(met, Trait::Enemy)) queue_blast(step, at, {HarmKind::Blast, met});
  }
}

void fly_arrows(Step& step) {
  std::vector<Flight>& flights = step.work.flights;
  // A cave creature may have run into one since the scan passed it.
  std::erase_if(flights, [&](Flight flight) { return step.terrain.top(flight.at) != Tile::Arrow; });
  // All leave before any lands, so that arrows in a file do not run into each other.
  for (const Flight flight : flights) step.terrain.put(flight.at, {});
  for (const Flight flight : flights)
    arrow_enters(step, flight.at + step.terrain.offset(flight.direction), flight);
}

}  // namespace grotto
