#include "campaign/checksum.hpp"

namespace grotto {
namespace {

void add_floor(Digest& digest, const FloorKey& key) {
  digest.add(key.dungeon).add(key.depth).add(key.roll).add(key.level);
}

Digest present_digest(const RunState& run) {
  Digest digest;
  digest.add(checksum(run.board)).add(run.status).add(run.stage_index).add(run.deepest_index).add(run.steps);
  digest.add(run.diamonds).add(run.score).add(run.time_bonus);
  if (run.world) add_world_to_digest(digest, run);
  return digest;
}

}  // namespace

void add_world_to_digest(Digest& digest, const RunState& run) {
  const World& world = run.world.value();
  add_floor(digest, run.floor);
  digest.add(world.pet_returns_at).add(world.pet_gold);
  for (const DungeonState& dungeon : run.dungeons)
    digest.add(dungeon.level.value_or(0)).add(dungeon.roll).add(dungeon.depth);
  // A floor that has been left cannot change, and was covered in full at that moment.
  digest.add(run.seen.kept());
  if (world.portal)
    add_floor(digest.add(world.portal->spot.x).add(world.portal->spot.y), world.portal->floor);
  for (const QuestState& quest : world.quests) {
    digest.add(quest.quest ? to_index(*quest.quest) + 1 : 0)
        .add(quest.goal.kind)
        .add(quest.goal.creature)
        .add(quest.goal.item)
        .add(quest.goal.count);
    digest.add(quest.progress)
        .add(quest.is_done)
        .add(quest.gold)
        .add(quest.experience)
        .add(quest.dungeon)
        .add(quest.stratum);
  }
}

std::uint64_t present_checksum(const RunState& run) { return present_digest(run).value(); }

std::uint64_t checksum(const RunState& run) {
  Digest digest = present_digest(run);
  for (const auto& [key, left] : run.seen.entries()) {
    if (left && !run.world) digest.add(key.depth - 1).add(checksum(*left));
  }
  return digest.value();
}

}  // namespace grotto
