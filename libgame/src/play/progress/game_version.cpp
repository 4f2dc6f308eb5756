#include "play/progress/game_version.hpp"

#include <fmt/core.h>

#include "check/legs.hpp"
#include "sim/mechanics/cell_things.hpp"

namespace grotto {
namespace {

void add_name(Digest& digest, const Catalog& catalog, Thing thing) {
  switch (tile_of(thing)) {
    case Tile::Own: digest.add(catalog[own_tile_of(thing)].name); break;
    case Tile::Monster: digest.add(catalog[creature_of(thing)].name); break;
    case Tile::Item: digest.add(catalog[item_of(thing)].name); break;
    default: digest.add(thing);
  }
}

void add_settings(Digest& digest, const Overrides& settings) {
  for (const auto& [setting, value] : settings.values()) {
    if (setting->scope == SettingScope::Play && setting != &setting_of(&Settings::seed))
      digest.add(setting->name).add(value);
  }
}

}  // namespace

std::string identity_of(const Game& game) {
  return (game.endless ? game.reseeded("").credits.name : game.credits.name) + "\n" + game.credits.author;
}

Version version_of(const Game& game) {
  Digest digest;
  const auto add_board = [&](const Board& board) {
    digest.add(grid_digest(board)).add(settings_digest(board.settings.resolve()));
  };
  // A sum, since starting in another dungeon puts them in another order.
  std::uint64_t dungeons = 0;
  for (const Dungeon& dungeon : game.dungeons) dungeons += dungeons_digest({dungeon});
  digest.add(dungeons).add(game.catalog().digest);
  add_settings(digest, game.settings);
  for (const std::string& name : game.mechanics) digest.add(name);
  std::for_each(game.drawings.begin(), game.drawings.end(), add_board);
  if (game.endless) return Version{digest.add(game.endless->kind).value()};
  std::for_each(game.boards.begin(), game.boards.end(), add_board);
  return Version{digest.value()};
}

std::uint64_t overrides_digest(const Campaign& campaign) {
  Overrides settings = campaign.overrides();
  settings.erase(&Settings::level);
  Digest digest;
  add_settings(digest, settings);
  for (const std::string& named : settings.only(SettingScope::RandomCave).assignments()) digest.add(named);
  return digest.add(campaign.setup().party).value();
}

std::uint64_t layout_digest(const Board& board) {
  const std::uint64_t rules = settings_digest(board.settings.resolve());
  return Digest{}.add(drawing_digest(board)).add(rules).value();
}

std::string stage_key(const Campaign& campaign, int stage_index) {
  Digest layout;
  layout.add(layout_digest(campaign.game().boards.at(to_index(stage_index))));
  // Other settings make another stage of it, but where the run began does not.
  add_settings(layout, campaign.stage_settings());
  Digest catalog;
  catalog.add(campaign.catalog().digest);
  for (const std::string& name : campaign.game().mechanics) catalog.add(name);
  return fmt::format("{:016x}/{:016x}", layout.value(), catalog.value());
}

std::uint64_t position_digest(const RunState& state) {
  const Catalog& catalog = state.stage->catalog();
  const BoardState& board = state.board;
  const std::vector<LayerId> layers = catalog.layers_from_top();
  Digest digest;
  for_each_point(board.terrain.size(), [&](Point p) {
    for (const LayerId layer : layers)
      add_name(digest, catalog, thing_at(board, board.terrain.index_of(p), layer));
  });
  for (const Creature& creature : board.creatures) digest.add(creature.health);
  for (const Hero& hero : board.heroes())
    digest.add(hero.kit.health).add(hero.kit.arrows).add(hero.kit.teleports);
  return digest.add(board.collected).add(state.status).value();
}

bool is_played_by_stage(const Campaign& campaign) {
  const int count = campaign.stage_count();
  if (count == 0 || campaign.setup().party > 1) return false;
  for (int index = std::min(1, count - 1); index < count; ++index) {
    if (!begins_afresh(campaign, index)) return false;
  }
  return true;
}

bool starts_further_on(const Campaign& campaign) {
  return campaign.overrides().contains(&Settings::level) &&
         (campaign.first_stage() > 0 || campaign.game().dungeons.size() > 1);
}

}  // namespace grotto
