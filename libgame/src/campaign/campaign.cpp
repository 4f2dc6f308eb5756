#include "campaign/campaign.hpp"

#include <fmt/core.h>

#include "generate/floors.hpp"

namespace grotto {

Campaign::Campaign(Game game, Overrides overrides, Outset outset)
    : game_(std::move(game)),
      overrides_(std::move(overrides)),
      outset_(std::move(outset)),
      stage_overrides_(overrides_) {
  class_named(catalog(), outset_.hero_class);
  stage_overrides_.erase("level");
  if (is_endless()) stage_overrides_.erase("seed");

  const int level =
      (game_.boards.empty() ? overrides_ : game_.boards.front().rules.under(overrides_)).resolve().level;
  first_stage_ = std::max(level, 1) - 1;
  if (!is_endless() && slot(first_stage_) >= game_.boards.size()) {
    throw InputError(
        Place::whole(game_.credits.name),
        fmt::format("level must be from 0 to {}, its last stage, not {}", game_.boards.size(), level));
  }
}

std::shared_ptr<const Stage> Campaign::stage(int index) const {
  const std::lock_guard lock(mutex_);
  if (const auto known = stages_.find(index); known != stages_.end()) return known->second;
  const std::size_t listed = slot(is_endless() ? index - first_stage_ : index);
  Board board = listed < game_.boards.size() ? game_.boards[listed]
                                             : make_floor(game_.endless.value(), index + 1, stage_overrides_);
  const WayBack back = index > first_stage_ && !is_endless() ? WayBack::Open : WayBack::Closed;
  return stages_[index] = std::make_shared<const Stage>(std::move(board), stage_overrides_, back, outset_);
}

Game Campaign::carried(int deepest) const {
  Game game = game_;
  if (!is_endless()) return game;
  for (int index = first_stage_ + static_cast<int>(game.boards.size()); index <= deepest; ++index) {
    game.boards.push_back(stage(index)->board);
  }
  return game;
}

std::uint64_t Campaign::digest() const {
  Digest digest;
  digest.add(first_stage_);
  if (const auto& endless = game_.endless) {
    digest.add(endless->kind).add(seed_from_text(endless->seed)).add(endless->generator);
    // Floors choose their own defaults, so naming a setting counts even at its usual value.
    for (const auto& [setting, value] : stage_overrides_.values()) {
      if (setting->scope != SettingScope::Display) digest.add(setting->name).add(value);
    }
    return digest.value();
  }
  for (const Board& board : game_.boards) {
    digest.add(grid_digest(board)).add(rules_digest(board.rules.under(stage_overrides_).resolve()));
  }
  return digest.value();
}

}  // namespace grotto
