#include "campaign/campaign.hpp"

#include <fmt/core.h>

#include "generate/dungeon_floor.hpp"
#include "generate/floors.hpp"

namespace grotto {
namespace {

int first_stage_of(const Game& game, const Overrides& overrides) {
  return std::max((game.boards.empty() ? game.settings : game.boards.front().settings)
                      .under(overrides)
                      .resolve()
                      .level,
                  1) -
         1;
}

}  // namespace

Campaign::Campaign(std::shared_ptr<const Game> game, Overrides overrides, RunSetup setup)
    : game_(std::move(game)),
      overrides_(std::move(overrides)),
      setup_(std::move(setup)),
      first_stage_(first_stage_of(*game_, overrides_)),
      graph_(*game_, first_stage_ + 1),
      stage_overrides_(game_->settings.under(overrides_)),
      seed_(game_->endless ? seed_from_text(game_->endless->seed) : stage_overrides_.resolve().seed) {
  class_named(catalog(), setup_.hero_class);
  const Dungeon& first = graph_.dungeon(0);
  stage_overrides_.erase(&Settings::level);
  if (generates_floors()) stage_overrides_.erase(&Settings::seed);
  if (is_world() && !stage_overrides_.contains(&Settings::hero_level))
    stage_overrides_.set(&Settings::hero_level, first.level_match.least);
  starting_level_ = stage_overrides_.resolve().hero_level;
  if (!first.bottomless && first_stage_ >= first.floor_count()) {
    throw InputError(Place::whole(game_->credits.name),
                     fmt::format("level must be from 0 to {}, its last stage, not {}", first.floor_count(),
                                 first_stage_ + 1));
  }
}

Overrides Campaign::floor_settings() const {
  Overrides settings = stage_overrides_;
  settings.erase(&Settings::hero_level);
  return settings;
}

bool Campaign::is_only_a_pool(int dungeon) const {
  const auto draws_from_it = [&](const Dungeon& other) {
    return &other != &game_->dungeons[to_index(dungeon)] &&
           find_dungeon(game_->dungeons, other.strata.back().pool) == dungeon;
  };
  return dungeon > 0 && std::any_of(game_->dungeons.begin(), game_->dungeons.end(), draws_from_it);
}

// A board that the game holds is shared with it, since a large one takes megabytes.
std::shared_ptr<const Board> Campaign::board_of(const FloorKey& key) const {
  if (const auto carried = game_->floors.find(key); is_world() && carried != game_->floors.end())
    return {game_, &carried->second};
  if (is_world()) {
    DungeonFloor made = make_dungeon_floor(*game_, key, seed_, floor_settings(), checkpoint_);
    warn_if_thinned(*game_, key, made, floors_->warnings);
    return std::make_shared<const Board>(std::move(made.board));
  }
  const std::size_t listed = to_index(key.depth - 1 - (is_endless() ? first_stage_ : 0));
  if (listed < game_->boards.size()) return {game_, &game_->boards[listed]};
  return std::make_shared<const Board>(make_floor(*game_, key.depth, stage_overrides_, checkpoint_));
}

std::shared_ptr<const Stage> Campaign::floor(const FloorKey& key) const {
  checkpoint_();
  const std::lock_guard lock(floors_->mutex);
  std::shared_ptr<const Stage>& stage = floors_->made[key];
  if (!stage)
    stage = std::make_shared<const Stage>(board_of(key), stage_overrides_,
                                          graph_.leads_up(Site::of(key)) ? WayBack::Open : WayBack::Closed,
                                          setup_);
  return stage;
}

Warnings Campaign::warnings() const {
  const std::lock_guard lock(floors_->mutex);
  return floors_->warnings;
}

Campaign Campaign::watched_by(std::function<void()> checkpoint) const {
  Campaign watched = *this;
  watched.checkpoint_ = std::move(checkpoint);
  return watched;
}

std::uint64_t Campaign::digest() const {
  Digest digest;
  digest.add(first_stage_);
  if (setup_.party > 1) digest.add(setup_.party);
  if (const auto& endless = game_->endless) {
    digest.add(endless->kind).add(seed_from_text(endless->seed)).add(endless->generator);
    // The first generator had no dungeon behind it.
    if (endless->generator > 1) digest.add(dungeons_digest(game_->dungeons));
    // Floors choose their own defaults, so naming a setting counts even at its usual value.
    for (const auto& [setting, value] : stage_overrides_.values()) {
      if (setting->scope != SettingScope::Display) digest.add(setting->name).add(value);
    }
    return digest.value();
  }
  if (is_world()) {
    digest.add(seed_)
        .add(game_->generator)
        .add(dungeons_digest(game_->dungeons))
        .add(catalog().digest)
        .add(settings_digest(stage_overrides_.resolve()));
    for (const Board& drawing : game_->drawings)
      digest.add(grid_digest(drawing)).add(settings_digest(drawing.settings.resolve()));
  }
  for (const Board& board : game_->boards) {
    digest.add(grid_digest(board)).add(settings_digest(board.settings.under(stage_overrides_).resolve()));
  }
  return digest.value();
}

}  // namespace grotto
