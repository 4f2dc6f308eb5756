#include "solve/planner/piece_layout.hpp"

#include <algorithm>

namespace grotto {

PieceLayout::PieceLayout(const PieceModel& model)
    : model_(model),
      must_be_filled_(model.spot_count),
      holders_(model.spot_count, kEmpty),
      rooms_(model.spot_count),
      flooded_(model.spot_count + 1) {
  for (const PieceKind& kind : model.kinds) {
    for (const Spot start : kind.starts) {
      holders_[start] = static_cast<std::uint16_t>(pieces_.size());
      pieces_.push_back(start);
      kinds_.push_back(plans_.size());
    }
    for (const Spot target : kind.targets)
      must_be_filled_[target] = kind.needed == kind.targets.size() ? 1 : 0;
    plans_.emplace_back(model, kind);
  }
  is_held_still_.resize(pieces_.size());
}

void PieceLayout::place(std::span<const Spot> pieces) {
  for (const Spot spot : pieces_) holders_[spot] = kEmpty;
  pieces_.assign(pieces.begin(), pieces.end());
  for (std::size_t piece = 0; piece < pieces_.size(); ++piece)
    holders_[pieces_[piece]] = static_cast<std::uint16_t>(piece);
}

void PieceLayout::move(std::size_t piece, Spot to) {
  holders_[std::exchange(pieces_[piece], to)] = kEmpty;
  holders_[to] = static_cast<std::uint16_t>(piece);
}

void PieceLayout::flood(Spot from, Room room) {
  Spot* const queue = flooded_.data();
  Room* const rooms = rooms_.data();
  const bool has_pulls = !model_.pulled_spots.empty();
  std::size_t end = room_starts_.back();
  queue[end++] = from;
  rooms[from] = room;
  for (std::size_t next = end - 1; next < end; ++next) {
    for (const Spot& walk : model_.walks_from(queue[next])) {
      const Spot to =
          has_pulls && is_taken(model_.pulled_spots[to_index(&walk - model_.walks.data())]) ? Spot{0} : walk;
      // Without a branch, which would be guessed wrong half of the time.
      const Room seen = rooms[to];
      queue[end] = to;
      end += seen == kUnseen ? 1 : 0;
      rooms[to] = seen == kUnseen ? room : seen;
    }
  }
  room_starts_.push_back(end);
}

Spot PieceLayout::flood_from(Spot hero) {
  std::fill(rooms_.begin(), rooms_.end(), kUnseen);
  rooms_[0] = kSolid;
  for (const Spot spot : pieces_) rooms_[spot] = kSolid;
  room_starts_.assign(1, 0);
  flood(hero, kHeroRoom);
  return static_cast<Spot>(std::find(rooms_.begin(), rooms_.end(), kHeroRoom) - rooms_.begin());
}

int PieceLayout::count_rooms() {
  for (auto next = rooms_.begin(); room_starts_.back() + pieces_.size() + 1 < rooms_.size();) {
    next = std::find(next, rooms_.end(), kUnseen);
    flood(static_cast<Spot>(next - rooms_.begin()), static_cast<Room>(room_starts_.size()));
  }
  return static_cast<int>(room_starts_.size()) - 1;
}

bool PieceLayout::is_misplaced(std::size_t piece) const {
  return plan_of(piece).ranks[pieces_[piece]] == TargetPlan::kNoTarget &&
         !model_.kinds[kinds_[piece]].has_spares();
}

bool PieceLayout::is_playable(const PieceMove& move) const {
  return rooms_[move.stance] == kHeroRoom && !is_taken(move.to) &&
         (move.hero_to == move.from || !is_taken(move.hero_to));
}

// A piece is frozen if each of its moves leads to a dead spot, or needs one that a frozen piece holds.
bool PieceLayout::is_frozen(std::size_t piece, bool& has_misplaced) {
  if (is_held_still_[piece] != 0) return true;
  if (--looks_left_ < 0) return false;
  is_held_still_[piece] = 1;
  bool found_misplaced = is_misplaced(piece);
  bool can_move = false;
  for (const PieceMove& move : moves_of(piece)) {
    bool is_blocked = plan_of(piece).is_dead[move.to] != 0;
    for (const Spot needed : {move.to, move.stance, move.hero_to})
      is_blocked = is_blocked ||
                   (needed != move.from && is_taken(needed) && is_frozen(holders_[needed], found_misplaced));
    can_move = !is_blocked;
    if (can_move) break;
  }
  is_held_still_[piece] = 0;
  has_misplaced = has_misplaced || (!can_move && found_misplaced);
  return !can_move;
}

bool PieceLayout::freezes(std::size_t piece, const PieceMove& move) {
  // In a large heap the same pieces would be asked about again and again.
  constexpr int kMostLooks = 64;
  looks_left_ = kMostLooks;
  bool has_misplaced = false;
  this->move(piece, move.to);
  is_frozen(piece, has_misplaced);
  this->move(piece, move.from);
  return has_misplaced;
}

void PieceLayout::take_into_corral(Spot spot) {
  const auto take_piece = [&](std::size_t piece) {
    if (std::exchange(piece_in_corral_[piece], 1) != 0) return;
    corral_.push_back(piece);
    corral_must_open_ = corral_must_open_ || is_misplaced(piece);
  };
  if (is_taken(spot)) return take_piece(holders_[spot]);
  const Room room = rooms_[spot];
  if (std::exchange(room_in_corral_[room], 1) != 0) return;
  for (std::size_t index = room_starts_[room - 1]; index < room_starts_[room]; ++index) {
    corral_must_open_ = corral_must_open_ || must_be_filled_[flooded_[index]] != 0;
    for (const Spot beside : model_.walks_from(flooded_[index])) {
      if (is_taken(beside)) take_piece(holders_[beside]);
    }
  }
}

// A corral is a room that the hero is shut out of, with the pieces round it and whatever is in their way. If
// none of those can move except into it, then moving anything else first gains nothing.
bool PieceLayout::find_corral_options(Room first) {
  corral_.clear();
  corral_options_.clear();
  corral_must_open_ = false;
  piece_in_corral_.assign(pieces_.size(), 0);
  room_in_corral_.assign(room_starts_.size(), 0);
  take_into_corral(flooded_[room_starts_[first - 1]]);
  const auto is_in_corral = [&](Spot spot) {
    return is_taken(spot) ? piece_in_corral_[holders_[spot]] != 0 : room_in_corral_[rooms_[spot]] != 0;
  };
  // NOLINTNEXTLINE(modernize-loop-convert): it grows meanwhile
  for (std::size_t next = 0; next < corral_.size(); ++next) {
    const std::size_t piece = corral_[next];
    for (const PieceMove& move : moves_of(piece)) {
      if (plan_of(piece).is_dead[move.to] != 0 || (is_taken(move.to) && is_in_corral(move.to))) continue;
      if (rooms_[move.stance] != kHeroRoom) {
        take_into_corral(move.stance);
      } else if (!is_playable(move)) {
        take_into_corral(is_taken(move.to) ? move.to : move.hero_to);
      } else if (!freezes(piece, move)) {
        if (rooms_[move.to] == kHeroRoom) return false;
        take_into_corral(move.to);
        corral_options_.push_back({piece, &move});
      }
    }
  }
  return corral_must_open_;
}

const std::vector<PieceLayout::Option>& PieceLayout::options() {
  bool has_corral = false;
  for (std::size_t room = kHeroRoom + 1; room < room_starts_.size(); ++room) {
    if (!find_corral_options(static_cast<Room>(room)) ||
        (has_corral && corral_options_.size() >= options_.size()))
      continue;
    has_corral = true;
    std::swap(options_, corral_options_);
  }
  if (has_corral) return options_;
  options_.clear();
  for (std::size_t piece = 0; piece < pieces_.size(); ++piece) {
    for (const PieceMove& move : moves_of(piece)) {
      if (is_playable(move) && plan_of(piece).is_dead[move.to] == 0 && !freezes(piece, move))
        options_.push_back({piece, &move});
    }
  }
  return options_;
}

}  // namespace grotto
