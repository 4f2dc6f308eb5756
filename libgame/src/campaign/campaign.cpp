#include "campaign/campaign.hpp"

#include <fmt/core.h>

#include "generate/dungeon_floor.hpp"
#include "generate/floors.hpp"

namespace grotto {

Campaign::Campaign(Game game, Overrides overrides, Outset outset)
    : game_(std::move(game)),
      overrides_(std::move(overrides)),
      outset_(std::move(outset)),
      stage_overrides_(game_.rules.under(overrides_)),
      seed_(is_endless() ? seed_from_text(game_.endless->seed) : stage_overrides_.resolve().seed) {
  class_named(catalog(), outset_.hero_class);
  stage_overrides_.erase("level");
  if (is_endless() || is_world()) stage_overrides_.erase("seed");
  if (is_world() && !stage_overrides_.contains("heroLevel"))
    stage_overrides_.set("heroLevel", game_.dungeons.front().level_match.least);

  const int level =
      (game_.boards.empty() ? game_.rules : game_.boards.front().rules).under(overrides_).resolve().level;
  first_stage_ = std::max(level, 1) - 1;
  const bool has_no_end = is_endless() || (is_world() && game_.dungeons.front().bottomless);
  const std::size_t stages = is_world() ? slot(game_.dungeons.front().floor_count()) : game_.boards.size();
  if (!has_no_end && slot(first_stage_) >= stages) {
    throw InputError(Place::whole(game_.credits.name),
                     fmt::format("level must be from 0 to {}, its last stage, not {}", stages, level));
  }
}

Overrides Campaign::floor_settings() const {
  Overrides settings = stage_overrides_;
  settings.erase("heroLevel");
  return settings;
}

bool Campaign::is_only_a_pool(int dungeon) const {
  const auto draws_from_it = [&](const Dungeon& other) {
    return &other != &game_.dungeons[slot(dungeon)] &&
           find_dungeon(game_.dungeons, other.strata.back().pool) == dungeon;
  };
  return dungeon > 0 && std::any_of(game_.dungeons.begin(), game_.dungeons.end(), draws_from_it);
}

std::shared_ptr<const Stage> Campaign::floor(const FloorKey& key) const {
  const std::lock_guard lock(mutex_);
  if (const auto known = floors_.find(key); known != floors_.end()) return known->second;
  const auto carried = game_.floors.find(key);
  Board board = carried != game_.floors.end() ? carried->second
                                              : make_dungeon_floor(game_, key, seed_, floor_settings()).board;
  const bool leads_up =
      key.depth > 1 || find_dungeon(game_.dungeons, game_.dungeons[slot(key.dungeon)].way_out());
  return floors_[key] = std::make_shared<const Stage>(std::move(board), stage_overrides_,
                                                      leads_up ? WayBack::Open : WayBack::Closed, outset_);
}

std::shared_ptr<const Stage> Campaign::stage(int index) const {
  if (is_world()) return floor({0, index + 1, 0, game_.dungeons.front().level_for(starting_level())});
  const std::lock_guard lock(mutex_);
  if (const auto known = stages_.find(index); known != stages_.end()) return known->second;
  const std::size_t listed = slot(is_endless() ? index - first_stage_ : index);
  Board board =
      listed < game_.boards.size() ? game_.boards[listed] : make_floor(game_, index + 1, stage_overrides_);
  const WayBack back = index > first_stage_ && !is_endless() ? WayBack::Open : WayBack::Closed;
  return stages_[index] = std::make_shared<const Stage>(std::move(board), stage_overrides_, back, outset_);
}

Game Campaign::carried(int deepest, std::span<const FloorKey> seen) const {
  Game game = game_;
  for (const FloorKey& key : seen) game.floors[key] = floor(key)->board;
  if (!is_endless()) return game;
  for (int index = first_stage_ + static_cast<int>(game.boards.size()); index <= deepest; ++index) {
    game.boards.push_back(stage(index)->board);
  }
  return game;
}

std::uint64_t Campaign::digest() const {
  Digest digest;
  digest.add(first_stage_);
  if (outset_.party > 1) digest.add(outset_.party);
  if (const auto& endless = game_.endless) {
    digest.add(endless->kind).add(seed_from_text(endless->seed)).add(endless->generator);
    // The first generator had no dungeon behind it.
    if (endless->generator > 1) digest.add(dungeons_digest(game_.dungeons));
    // Floors choose their own defaults, so naming a setting counts even at its usual value.
    for (const auto& [setting, value] : stage_overrides_.values()) {
      if (setting->scope != SettingScope::Display) digest.add(setting->name).add(value);
    }
    return digest.value();
  }
  if (is_world()) {
    digest.add(seed_)
        .add(game_.generator)
        .add(dungeons_digest(game_.dungeons))
        .add(catalog().digest)
        .add(rules_digest(stage_overrides_.resolve()));
    for (const Board& drawing : game_.drawings)
      digest.add(grid_digest(drawing)).add(rules_digest(drawing.rules.resolve()));
  }
  for (const Board& board : game_.boards) {
    digest.add(grid_digest(board)).add(rules_digest(board.rules.under(stage_overrides_).resolve()));
  }
  return digest.value();
}

}  // namespace grotto
