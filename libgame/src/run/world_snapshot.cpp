#include "run/world_snapshot.hpp"

namespace grotto {
namespace {

template <typename K, typename Field>
void floor_fields(K& key, Field field) {
  field("dungeon", key.dungeon);
  field("depth", key.depth);
  field("roll", key.roll);
  field("level", key.level);
}

template <typename D, typename Field>
void dungeon_fields(D& dungeon, Field field) {
  field("level", dungeon.level);
  field("roll", dungeon.roll);
  field("depth", dungeon.depth);
}

template <typename Q, typename Field>
void quest_fields(Q& quest, Field field) {
  field("quest", quest.quest);
  field("goal", quest.goal.kind);
  field("creature", quest.goal.creature);
  field("item", quest.goal.item);
  field("count", quest.goal.count);
  field("progress", quest.progress);
  field("is_done", quest.is_done);
  field("gold", quest.gold);
  field("experience", quest.experience);
  field("dungeon", quest.dungeon);
  field("stratum", quest.stratum);
}

template <typename P, typename Field>
void portal_fields(P& portal, Field field) {
  floor_fields(portal.floor, field);
  field("x", portal.spot.x);
  field("y", portal.spot.y);
}

FloorKey carried_floor(const Json& json, const Campaign& campaign) {
  FloorKey key;
  floor_fields(key, FieldReader{json});
  require(campaign.game().floors.contains(key), "a floor is missing");
  return key;
}

QuestState quest_from_json(const Json& json, const Campaign& campaign) {
  QuestState quest;
  quest_fields(quest, FieldReader{json});
  const Catalog& catalog = campaign.catalog();
  require(to_index(quest.goal.creature) < catalog.creatures.size() &&
              to_index(quest.goal.item) < catalog.items.size() &&
              (!quest.quest || to_index(*quest.quest) < catalog.quests.size()) &&
              to_index(quest.stratum) < campaign.game().dungeons.at(to_index(quest.dungeon)).strata.size(),
          "a quest is unknown");
  return quest;
}

}  // namespace

Json world_to_json(const RunState& run) {
  const World& world = run.world.value();
  Json json{{"dungeons", Json::array()},
            {"left", Json::array()},
            {"quests", Json::array()},
            {"seen", Json::array()},
            {"pet_returns_at", world.pet_returns_at},
            {"pet_gold", world.pet_gold}};
  floor_fields(run.floor, FieldWriter{json["floor"]});
  for (const DungeonState& dungeon : run.dungeons)
    dungeon_fields(dungeon, FieldWriter{json["dungeons"].emplace_back()});
  for (const QuestState& quest : world.quests)
    quest_fields(quest, FieldWriter{json["quests"].emplace_back()});
  for (const auto& [key, left] : run.seen.entries()) {
    floor_fields(key, FieldWriter{json["seen"].emplace_back()});
    if (left)
      floor_fields(key, FieldWriter{json["left"].emplace_back(Json{{"board", board_to_json(*left)}})});
  }
  if (world.portal) portal_fields(*world.portal, FieldWriter{json["portal"]});
  return json;
}

void read_world(const Json& json, const Campaign& campaign, RunState& run) {
  World& world = run.world.emplace();
  run.floor = carried_floor(json.at("floor"), campaign);
  FieldReader{json}("pet_returns_at", world.pet_returns_at);
  FieldReader{json}("pet_gold", world.pet_gold);
  for (const Json& saved : json.at("dungeons"))
    dungeon_fields(run.dungeons.emplace_back(), FieldReader{saved});
  require(run.dungeons.size() == campaign.game().dungeons.size(), "a dungeon is missing");
  require(run.floor.depth == run.stage_index + 1, "its floor is not its stage");
  for (const Json& saved : json.at("quests")) world.quests.push_back(quest_from_json(saved, campaign));
  for (const Json& saved : json.at("seen")) run.seen.set(carried_floor(saved, campaign), nullptr);
  for (const Json& saved : json.at("left")) {
    const FloorKey key = carried_floor(saved, campaign);
    run.seen.set(
        key, std::make_shared<const BoardState>(board_from_json(saved.at("board"), *campaign.floor(key))));
  }
  if (json.contains("portal")) {
    portal_fields(world.portal.emplace(), FieldReader{json.at("portal")});
    require(
        campaign.floor(carried_floor(json.at("portal"), campaign))->board->grid.contains(world.portal->spot),
        "the portal is off the board");
  }
}

}  // namespace grotto
