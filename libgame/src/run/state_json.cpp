#include "run/state_json.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "campaign/quests.hpp"
#include "sim/actors/creature_facts.hpp"
#include "sim/glyph_rows.hpp"

namespace grotto {
namespace {

using Object = nlohmann::ordered_json;

Object with_place(Object object, Point p) {
  object["row"] = p.y + 1;
  object["column"] = p.x + 1;
  return object;
}

Object encounter_json(const Stage& stage, const BoardState& board) {
  const Catalog& catalog = stage.catalog();
  const Character& character = board.characters.front();
  Object json{{"class", character.hero_class ? Object(catalog[*character.hero_class].name) : Object()},
              {"experience", character.experience},
              {"gold", character.gold()},
              {"stats", Object::object()},
              {"equipment", Object::object()},
              {"effects", Object::object()},
              {"items", Object::array()},
              {"omens", Object::array()}};
  const Stats stats = stats_of(catalog, character);
  for (std::size_t index = 0; index < kStatNames.size(); ++index) {
    const auto stat = static_cast<Stat>(index);
    if (stat == Stat::Mana && !stats.has(stat)) continue;
    json["stats"][std::string(kStatNames[index])] =
        stats.fraction(stat) == 0 ? Object(stats[stat])
                                  : Object(static_cast<double>(stats.exact(stat)) / 100);
  }
  if (stats.has(Stat::Mana)) json["mana"] = mana_of(catalog, character);
  for (std::size_t place = 0; place < kSlotNames.size(); ++place) {
    if (const std::optional<ItemId> item = character.worn[place]) {
      json["equipment"][std::string(kSlotNames[place])] = {{"name", catalog[*item].name},
                                                           {"upgrades", character[*item].upgrades},
                                                           {"combinations", character[*item].combinations}};
    }
  }
  for (std::size_t item = 0; item < catalog.items.size(); ++item) {
    if (character.holdings[item].steps_left > 0)
      json["effects"][catalog.items[item].name] = character.holdings[item].steps_left;
  }
  for (const Pile& pile : board.piles) {
    json["items"].push_back(
        with_place({{"name", catalog[pile.amount.item].name}, {"count", pile.amount.count}},
                   board.terrain.point_of(pile.at)));
  }
  for (const Area zone : omens(stage, board))
    json["omens"].push_back(
        with_place({{"width", zone.size.width}, {"height", zone.size.height}}, zone.corner));
  return json;
}

Object inventory_json(const Catalog& catalog, const Character& character) {
  Object json = Object::object();
  for (std::size_t item = to_index(ItemId::Gold) + 1; item < catalog.items.size(); ++item) {
    if (const int count = character.holdings[item].count; count > 0) json[catalog.items[item].name] = count;
  }
  return json;
}

Object heroes_json(const Stage& stage, const BoardState& board) {
  constexpr std::array kPresenceNames{"here", "exited", "retreated", "fallen", "away"};
  Object heroes = Object::array();
  for (const Hero& hero : board.heroes()) {
    Object json{{"status", kPresenceNames.at(to_index(hero.presence))},
                {"health", hero.kit.health},
                {"arrows", hero.kit.arrows},
                {"teleports", hero.kit.teleports}};
    if (!board.characters.empty()) {
      const Character& character = board.characters[heroes.size()];
      json.update({{"level", character.level},
                   {"gold", character.gold()},
                   {"inventory", inventory_json(stage.catalog(), character)}});
    }
    heroes.push_back(with_place(std::move(json), board.terrain.point_of(hero.at)));
  }
  return heroes;
}

Object beings_json(const Stage& stage, const BoardState& board) {
  const Catalog& catalog = stage.catalog();
  Object json{{"level", board.characters.empty() ? 1 : board.characters.front().level},
              {"inventory", Object::object()},
              {"creatures", Object::array()}};
  for (const Creature& creature : board.creatures) {
    if (creature.health == 0) continue;
    const CreatureKind& kind = catalog[creature.kind];
    json["creatures"].push_back(with_place({{"name", kind.name},
                                            {"level", creature.level},
                                            {"champion", creature.is_champion},
                                            {"health", creature.health},
                                            {"max_health", full_health(kind, creature)},
                                            {"invulnerable", is_invulnerable(stage, board, creature)}},
                                           board.terrain.point_of(creature.at)));
  }
  if (board.characters.empty()) return json;
  json["inventory"] = inventory_json(catalog, board.characters.front());
  json.update(encounter_json(stage, board));
  return json;
}

Object firings_json(const Catalog& catalog, std::span<const Firing> fired) {
  Object json = Object::array();
  for (const Firing firing : fired) {
    const Rule& rule = catalog[firing.rule];
    json.push_back({{"mechanic", catalog[rule.mechanic].name},
                    {"rule", rule.number},
                    {"round", firing.round},
                    {"text", printable(rule.text)}});
  }
  return json;
}

Object world_json(const Campaign& campaign, const RunState& run, const World& world) {
  Object json{
      {"dungeon", printable(campaign.game().dungeons[to_index(run.floor.dungeon)].name)},
      {"dungeon_level", run.floor.level},
      {"place", printable(run.stage->board->credits.name)},
      {"portal", world.portal.has_value()},
      {"pet_returns_in", world.pet_returns_at == 0 ? Object() : Object(world.pet_returns_at - run.steps)},
      {"quests", Object::array()}};
  for (const QuestState& quest : world.quests) {
    json["quests"].push_back(
        {{"name", quest.quest ? Object(campaign.catalog()[*quest.quest].name) : Object()},
         {"title", printable(quest_title(campaign, quest))},
         {"progress", quest.progress},
         {"count", quest.goal.count},
         {"done", quest.is_done}});
  }
  return json;
}

}  // namespace

// The fields that every board has need no escaping, and keep the spacing that people read in a terminal.
std::string state_json(const Campaign& campaign, const RunState& run,
                       std::optional<std::span<const Firing>> fired) {
  Object rest = Object::object();
  if (!run.stage->catalog().tiles.empty()) {
    for (const LayerId layer : {LayerId::Ground, LayerId::Mark})
      rest[std::string(kLayerNames[to_index(layer)])] = layer_rows(run.board, layer, *run.stage->board);
  }
  rest.update(beings_json(*run.stage, run.board));
  if (fired && !campaign.catalog().mechanics.empty())
    rest["fired"] = firings_json(campaign.catalog(), *fired);
  if (run.board.hero_count > 1) rest["heroes"] = heroes_json(*run.stage, run.board);
  if (run.world) rest.update(world_json(campaign, run, *run.world));
  const Kit kit = run.hero().kit;
  const Stage& stage = *run.stage;
  const std::string steps_left =
      stage.is_timed() ? std::to_string(std::max(0, stage.last_step - run.board.steps)) : "null";
  return fmt::format(
      R"({{"status": "{}", "steps": {}, "stage": {}, "score": {}, "time_bonus": {}, "collected": {}, "diamonds": {}, )"
      R"("arrows": {}, "teleports": {}, "health": {}, "required": {}, "steps_left": {}, "grid": ["{}"], {})",
      name_of(run.status), run.steps, run.stage_index + 1, run.score, run.time_bonus, run.board.collected,
      run.diamonds, kit.arrows, kit.teleports, kit.health,
      stage.exit_sites.empty() ? 0 : stage.settings.required_count, steps_left,
      fmt::join(glyph_rows(run.board, stage.catalog(), stage.board->legend), R"(", ")"),
      rest.dump().substr(1));
}

}  // namespace grotto
