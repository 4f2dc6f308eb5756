#include "solve/bounds/piece_graph.hpp"

#include <algorithm>
#include <numeric>
#include "sim/mechanics/cell_things.hpp"
#include "solve/bounds/fixed_walls.hpp"
#include "solve/bounds/impossibility.hpp"

namespace grotto {
namespace {

// Looking for a rule's places costs the board's area, so very many rules get no graph.
constexpr std::size_t kMostRuleCellsRead = 4'000'000;

// Finds the moves that rules and built-in traits allow some pieces.
class EdgeFinder {
 public:
  EdgeFinder(const Stage& stage, const BoardState& state, const ThingSet& pieces,
             const std::vector<bool>& walls)
      : stage_(stage),
        catalog_(stage.catalog()),
        state_(state),
        terrain_(state.terrain),
        pieces_(pieces),
        walls_(walls),
        edges_(to_index(terrain_.cell_count())),
        changing_(stage.effects().created) {
    changing_.add(stage.effects().moved);
    changing_.add(stage.effects().removed);
  }

  PieceGraph::Edges run() {
    for (const Thing thing : pieces_.members()) add_traits(catalog_[own_tile_of(thing)].traits);
    for (const MechanicId mechanic : stage_.program->mechanics) {
      for (const RuleId rule : catalog_[mechanic].rules) add_rule(catalog_[rule]);
    }
    return std::move(edges_);
  }

  // Only one way of moving them was found, and that takes the hero's own walk.
  bool is_by_hero_alone() const { return sources_ == 1 && sources_by_hero_ == 1; }

 private:
  bool is_wall(CellIndex at) const { return at < 0 || at >= terrain_.cell_count() || walls_[to_index(at)]; }

  bool keeps_pieces_out(CellIndex at) const {
    const Flat flat = terrain_.flat(at);
    return flat.blocks.contains(Mover::Piece) &&
           std::none_of(flat.tiles.begin(), flat.tiles.end(),
                        [&](TileId id) { return changing_.contains(thing_of(id)); });
  }

  void add_edge(CellIndex from, Direction direction, CellIndex helper) {
    const CellIndex to = from + terrain_.offset(direction);
    if (!is_wall(to) && !keeps_pieces_out(to)) edges_[to_index(from)].push_back({to, helper});
  }

  void add_traits(Trait traits) {
    const bool falls = overlap(traits, Trait::Loose) && stage_.settings.gravity;
    const bool is_pushed = overlap(traits, Trait::Pushable);
    const bool is_pushed_alone = is_pushed && stage_.settings.max_push_rocks == 1;
    sources_ += (falls ? 1 : 0) + (is_pushed ? 1 : 0);
    sources_by_hero_ += is_pushed_alone ? 1 : 0;
    for (CellIndex at = 0; at < terrain_.cell_count(); ++at) {
      for (const Direction direction : kStraightDirections) {
        const CellIndex behind = at - terrain_.offset(direction);
        if (is_wall(at)) break;
        if (falls && direction != Direction::Up) add_edge(at, direction, 0);
        if (is_pushed && !is_wall(behind)) add_edge(at, direction, is_pushed_alone ? behind : 0);
      }
    }
  }

  void add_rule(const Rule& rule) {
    for (const Bracket bracket : rule.brackets) {
      for (std::size_t cell = bracket.first; cell < bracket.first + bracket.count; ++cell) {
        for (const Term& term : rule.cells[cell].right) {
          if (sets_piece_going(rule, term))
            add_term(rule, run_around(rule, bracket, cell), cell, term.intent);
        }
      }
    }
  }

  // A piece that a rule made or moved outright would have left it without a graph, so this one stays put.
  bool sets_piece_going(const Rule& rule, const Term& term) const {
    if (term.is_absent || !names_a_move(term.intent) || !term.source) return false;
    const Term& matched = rule[*term.source];
    return (term.intent == IntentWord::Moving || matched.intent != term.intent) &&
           things_matched(catalog_, rule.cells[term.source->cell], matched).overlaps(pieces_);
  }

  // The cells of the bracket that lie at a known distance from this one.
  static Bracket run_around(const Rule& rule, Bracket bracket, std::size_t cell) {
    std::size_t first = cell;
    std::size_t end = cell + 1;
    while (first > bracket.first && !rule.cells[first - 1].is_gap) --first;
    while (end < bracket.first + bracket.count && !rule.cells[end].is_gap) ++end;
    return {first, end - first};
  }

  void add_term(const Rule& rule, Bracket run, std::size_t cell, IntentWord word) {
    std::optional<std::size_t> helper;
    bool is_by_hero = false;
    for (std::size_t other = run.first; other < run.first + run.count; ++other) {
      for (const Term& term : rule.cells[other].left) {
        const Meaning& meaning = catalog_[term.meaning];
        if (term.is_absent || meaning.layers.size() != 1 || !meaning.layers.contains(LayerId::Object) ||
            meaning.things.overlaps(pieces_))
          continue;
        helper = helper.value_or(other);
        is_by_hero = is_by_hero || (meaning.single == thing_of(Tile::Hero) && turns_with_rule(term.intent));
      }
    }
    ++sources_;
    sources_by_hero_ += is_by_hero ? 1 : 0;
    for (const Direction direction : rule.directions) {
      const CellIndex stride = terrain_.offset(direction);
      for (CellIndex at = 0; at < terrain_.cell_count(); ++at) {
        const auto place_of = [&](std::size_t other) {
          return at + (static_cast<CellIndex>(other) - static_cast<CellIndex>(cell)) * stride;
        };
        if (is_wall(at) || !may_match(rule, run, place_of(run.first), stride)) continue;
        for (const Direction way : kDirections) {
          if (intent_fits(word, way, direction)) add_edge(at, way, helper ? place_of(*helper) : 0);
        }
      }
    }
  }

  bool may_match(const Rule& rule, Bracket run, CellIndex at, CellIndex stride) const {
    for (std::size_t cell = run.first; cell < run.first + run.count; ++cell, at += stride) {
      if (at < 0 || at >= terrain_.cell_count() || terrain_.flat(at).is_beyond_edge) return false;
      for (const Term& term : rule.cells[cell].left) {
        if (!term.is_absent && !may_hold(at, catalog_[term.meaning])) return false;
      }
    }
    return true;
  }

  bool may_hold(CellIndex at, const Meaning& meaning) const {
    if (layer_holding(state_, at, meaning) || (meaning.layers.contains(LayerId::Object) && !is_wall(at)))
      return true;
    return (meaning.layers.size() > 1 || !meaning.layers.contains(LayerId::Object)) &&
           changing_.overlaps(meaning.things);
  }

  const Stage& stage_;
  const Catalog& catalog_;
  const BoardState& state_;
  const Terrain& terrain_;
  const ThingSet& pieces_;
  const std::vector<bool>& walls_;
  PieceGraph::Edges edges_;
  ThingSet changing_;
  int sources_ = 0;
  int sources_by_hero_ = 0;
};

bool must_meet_conditions(const Stage& stage) {
  const RuleEffects& rules = stage.effects();
  return !rules.wins && stage.board->count(Tile::OpenExit) == 0 && !rules.created.contains(Tile::OpenExit) &&
         !rules.disturbs(Tile::OpenExit) && !rules.disturbs(Tile::ClosedExit);
}

bool can_be_followed(const Delivery& delivery, const RuleEffects& rules) {
  const ThingSet& pieces = delivery.piece->things;
  const ThingSet& targets = delivery.target->things;
  const std::vector<Thing> kinds = pieces.members();
  return std::all_of(kinds.begin(), kinds.end(), [](Thing thing) { return tile_of(thing) == Tile::Own; }) &&
         !rules.created.overlaps(pieces) && !rules.relocated.overlaps(pieces) &&
         !(delivery.is_of_every_piece && rules.removed.overlaps(pieces)) &&
         !rules.created.overlaps(targets) && !rules.moved.overlaps(targets) &&
         !rules.removed.overlaps(targets);
}

}  // namespace

std::vector<PieceGraph> PieceGraph::all_of(const Stage& stage, const BoardState& state) {
  std::vector<PieceGraph> graphs;
  if (stage.conditions().empty() || state.hero_count > 1 || !must_meet_conditions(stage) ||
      blasts_possible(stage, state) ||
      stage.conditions().size() * stage.catalog().rules.size() * to_index(state.terrain.cell_count()) >
          kMostRuleCellsRead)
    return graphs;
  std::vector<bool> walls;
  for (Delivery& delivery : deliveries_of(stage, state)) {
    if (!can_be_followed(delivery, stage.effects())) continue;
    if (walls.empty()) walls = fixed_walls(stage, state);
    graphs.push_back(PieceGraph(stage, state, std::move(delivery), walls));
  }
  return graphs;
}

PieceGraph::PieceGraph(const Stage& stage, const BoardState& state, Delivery delivery,
                       const std::vector<bool>& walls)
    : delivery_(std::move(delivery)),
      keys_(delivery_.piece->things.members()),
      pieces_last_(!stage.effects().removed.overlaps(delivery_.piece->things)),
      is_frozen_(walls.size()) {
  EdgeFinder finder(stage, state, delivery_.piece->things, walls);
  edges_ = finder.run();
  one_at_a_time_ =
      finder.is_by_hero_alone() && !stage.effects().repeats && !stage.effects().moved.contains(Tile::Hero);
  measure_distances();
}

void PieceGraph::measure_distances() {
  std::vector<std::vector<CellIndex>> sources(edges_.size());
  for (std::size_t from = 0; from < edges_.size(); ++from) {
    for (const Edge edge : edges_[from]) sources[to_index(edge.to)].push_back(static_cast<CellIndex>(from));
  }
  distances_.assign(edges_.size(), kDead);
  std::vector<CellIndex> queue = delivery_.targets;
  for (const CellIndex target : queue) distances_[to_index(target)] = 0;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    for (const CellIndex from : sources[to_index(queue[next])]) {
      if (distances_[to_index(from)] != kDead) continue;
      distances_[to_index(from)] = distances_[to_index(queue[next])] + 1;
      queue.push_back(from);
    }
  }
}

// Takes all the pieces to be frozen, and frees each that has a move which the frozen ones do not block.
void PieceGraph::find_frozen() {
  // With no piece to spare, a move to a dead cell is no way out.
  const bool needs_all = pieces_.size() <= delivery_.needed;
  const auto is_open = [&](Edge edge) {
    return is_frozen_[to_index(edge.to)] == 0 && is_frozen_[to_index(edge.helper)] == 0 &&
           !(needs_all && distances_[to_index(edge.to)] == kDead);
  };
  for (const CellIndex at : pieces_) is_frozen_[to_index(at)] = 1;
  for (bool has_freed = true; std::exchange(has_freed, false);) {
    for (const CellIndex at : pieces_) {
      const std::vector<Edge>& edges = edges_[to_index(at)];
      if (is_frozen_[to_index(at)] == 0 || std::none_of(edges.begin(), edges.end(), is_open)) continue;
      is_frozen_[to_index(at)] = 0;
      has_freed = true;
    }
  }
}

std::optional<int> PieceGraph::least_moves(const BoardState& state) {
  const Layers& layers = state.terrain.layers();
  pieces_.clear();
  for (const Thing key : keys_) {
    for (CellIndex at = layers.next(key, 0); at != Layers::kNowhere; at = layers.next(key, at + 1))
      pieces_.push_back(at);
  }
  if (pieces_last_) find_frozen();
  lost_.clear();
  live_distances_.clear();
  for (const CellIndex at : pieces_) {
    const int distance = distances_[to_index(at)];
    const bool is_frozen = std::exchange(is_frozen_[to_index(at)], 0) != 0;
    if (distance == kDead || (is_frozen && distance > 0))
      lost_.push_back(at);
    else
      live_distances_.push_back(distance);
  }
  if (live_distances_.size() < delivery_.needed) return std::nullopt;
  const auto end = live_distances_.begin() + static_cast<std::ptrdiff_t>(delivery_.needed);
  std::nth_element(live_distances_.begin(), end, live_distances_.end());
  return std::accumulate(live_distances_.begin(), end, 0);
}

}  // namespace grotto
