#include "campaign/quests.hpp"

#include <fmt/core.h>

#include "campaign/travel.hpp"
#include "model/table_rolls.hpp"
#include "sim/step_parts.hpp"

namespace grotto {
namespace {

constexpr int kTargetDistance = 6;

class QuestBook {
 public:
  QuestBook(const Campaign& campaign, RunState& run, Workspace& work)
      : campaign_(campaign),
        catalog_(campaign.catalog()),
        run_(run),
        world_(run.world.value()),
        step_{*run.stage, run.board, work} {}

  void arrive() {
    const Stratum& stratum = present_stratum(campaign_, run_);
    for (const std::string& name : stratum.grants) {
      if (const auto id = find_named<QuestId>(catalog_.quests, name)) take_on(*id);
    }
    for (const std::string& name : stratum.completes) {
      if (const auto id = find_named<QuestId>(catalog_.quests, name)) complete(take_on(*id));
    }
    const StratumRef here = stratum_at(campaign_.game().dungeons, run_.floor, campaign_.seed());
    for (QuestState& quest : world_.quests) {
      const bool is_here = !quest.quest && !quest.is_done && quest.dungeon == run_.floor.dungeon &&
                           quest.stratum == here.index && here.dungeon == run_.floor.dungeon;
      if (is_here) bring_targets(quest, stratum);
    }
  }

  void after_step() {
    // Rewards append events to the list, so it is walked by index, and only as far as its present end.
    const std::size_t count = step_.work.events.size();
    for (std::size_t number = 0; number < count; ++number) {
      const Event event = step_.work.events[number];
      if (event.kind == EventKind::Killed && event.subject == Tile::Monster) count_kill(event);
      if (event.kind == EventKind::Visited) hear(event.creature);
    }
    for (std::size_t index = 0; index < world_.quests.size(); ++index) {
      QuestState& quest = world_.quests[index];
      if (quest.is_done || quest.goal.kind == GoalKind::Arrive) continue;
      if (quest.goal.kind == GoalKind::Collect) quest.progress = gathered(quest.goal);
      if (quest.progress < quest.goal.count) continue;
      if (quest.goal.kind == GoalKind::Collect) hand_over(quest.goal);
      complete(index);
    }
  }

 private:
  // How many of the goal's items the whole party holds, up to the number that it asks for.
  int gathered(const Goal& goal) const {
    int count = 0;
    for (const Character& hero : run_.board.characters)
      count += std::min(goal.count - count, hero[goal.item].count);
    return count;
  }

  void hand_over(const Goal& goal) {
    int owed = goal.count;
    for (Character& hero : run_.board.characters) {
      const int share = std::min(owed, hero[goal.item].count);
      if (share > 0) hero.lose(catalog_, {goal.item, share});
      owed -= share;
    }
  }

  std::size_t add(const QuestState& quest) {
    world_.quests.push_back(quest);
    step_.report({.kind = EventKind::QuestGiven, .amount = static_cast<int>(world_.quests.size()) - 1});
    return world_.quests.size() - 1;
  }

  // Adds the quest to the log unless it is there already, and returns its index.
  std::size_t take_on(QuestId id) {
    for (std::size_t index = 0; index < world_.quests.size(); ++index) {
      if (world_.quests[index].quest == id) return index;
    }
    return add({.quest = id, .goal = catalog_[id].goal});
  }

  void complete(std::size_t index) {
    QuestState& quest = world_.quests[index];
    if (std::exchange(quest.is_done, true)) return;
    quest.progress = quest.goal.count;
    step_.report({.kind = EventKind::QuestDone, .amount = static_cast<int>(index)});
    const int experience = quest.quest ? catalog_[*quest.quest].experience : quest.experience;
    const std::vector<Amount> rewards =
        quest.quest ? catalog_[*quest.quest].rewards : std::vector<Amount>{{ItemId::Gold, quest.gold}};
    for (std::size_t hero = 0; hero < run_.board.characters.size(); ++hero) {
      step_.concerning(hero, [&] {
        if (experience > 0) gain_experience(step_, hero, experience);
        for (const Amount reward : rewards) give(step_, hero, reward);
      });
    }
  }

  void count_kill(const Event& event) {
    for (QuestState& quest : world_.quests) {
      const bool is_wanted = quest.goal.kind == GoalKind::Kill ||
                             (quest.goal.kind == GoalKind::KillChampion && event.is_champion);
      if (is_wanted && !quest.is_done && quest.goal.creature == event.creature) ++quest.progress;
    }
  }

  void hear(CreatureKindId giver) {
    for (std::size_t index = 0; index < catalog_.quests.size(); ++index) {
      if (catalog_.quests[index].giver == giver) take_on(static_cast<QuestId>(index));
    }
    const auto is_open_random_quest = [](const QuestState& quest) { return !quest.quest && !quest.is_done; };
    if (catalog_[giver].role != Role::QuestGiver ||
        std::any_of(world_.quests.begin(), world_.quests.end(), is_open_random_quest))
      return;
    if (const std::optional<QuestState> quest = roll_random_quest()) add(*quest);
  }

  // Every random quest that the game's strata allow is as likely as any other.
  std::optional<QuestState> roll_random_quest() const {
    Roll roll(campaign_.seed(), Purpose::Quest, std::ssize(world_.quests), 0);
    const std::vector<Dungeon>& dungeons = campaign_.game().dungeons;
    std::vector<QuestState> choices;
    for (int dungeon = 0; to_index(dungeon) < dungeons.size(); ++dungeon) {
      for (int index = 0; to_index(index) < dungeons[to_index(dungeon)].strata.size(); ++index) {
        const Stratum& stratum = stratum_of(dungeons, {dungeon, index});
        if (stratum.no_random_quests || stratum.is_town || stratum.floors == 0 ||
            campaign_.is_only_a_pool(dungeon))
          continue;
        for (const auto& [kind, from] : {std::pair(GoalKind::Kill, &stratum.quest_monsters),
                                         std::pair(GoalKind::Collect, &stratum.quest_items),
                                         std::pair(GoalKind::KillChampion, &stratum.quest_champions)}) {
          if (const std::optional<Goal> goal = roll_goal(kind, *from, roll)) {
            choices.push_back({.quest = std::nullopt, .goal = *goal, .dungeon = dungeon, .stratum = index});
          }
        }
      }
    }
    if (choices.empty()) return std::nullopt;
    QuestState quest = roll.pick(choices);
    const int effort = quest.goal.kind == GoalKind::KillChampion ? 8 : quest.goal.count;
    const int level = run_.board.characters.at(0).level;
    quest.gold = effort * (level + 4);
    quest.experience = std::max(1, experience_to_advance(catalog_, level) / 16 * effort);
    return quest;
  }

  std::optional<Goal> roll_goal(GoalKind kind, const SpawnClass& from, Roll& roll) const {
    const std::optional<TableId> table = table_for_floor(catalog_, from, roll);
    std::optional<Goal> goal;
    for (int tries = 0; table && !goal && tries < 20; ++tries) {
      draw_from(catalog_, *table, roll, [&](const Table::Entry& entry, int) {
        if (kind == GoalKind::Collect ? !entry.item : !entry.creature) return;
        goal = {kind, entry.creature.value_or(CreatureKindId::Monster), entry.item.value_or(ItemId::Gold), 1};
      });
    }
    if (goal && kind != GoalKind::KillChampion) goal->count = roll.between(3, 6);
    return goal;
  }

  // Makes up what the floor lacks for the quest, well away from the hero.
  void bring_targets(const QuestState& quest, const Stratum& stratum) {
    const Goal& goal = quest.goal;
    const bool is_champion = goal.kind == GoalKind::KillChampion;
    std::int64_t lacking = goal.count - quest.progress;
    if (goal.kind == GoalKind::Collect) {
      for (const Pile& pile : run_.board.piles)
        lacking -= pile.amount.item == goal.item ? pile.amount.count : 0;
    } else {
      lacking -= std::count_if(run_.board.creatures.begin(), run_.board.creatures.end(),
                               [&](const Creature& creature) {
                                 return creature.health > 0 && creature.kind == goal.creature &&
                                        (creature.is_champion || !is_champion);
                               });
    }
    std::vector<CellIndex> cells = far_cells();
    step_.roll(Purpose::Quest, 0).shuffle(cells);
    const int level =
        campaign_.game().dungeons[to_index(run_.floor.dungeon)].monster_level(run_.floor.level, stratum);
    for (const CellIndex at :
         std::span(cells).first(to_index(std::clamp<std::int64_t>(lacking, 0, std::ssize(cells))))) {
      if (goal.kind == GoalKind::Collect) {
        step_.terrain.put(at, {Tile::Item});
        run_.board.piles.push_back({at, {goal.item, 1}});
      } else {
        summon(step_,
               {.kind = goal.creature, .count = 1, .level = level, .beside = at, .is_champion = is_champion});
      }
    }
  }

  // Empty cells that the hero could walk to, but not soon.
  std::vector<CellIndex> far_cells() const {
    const Terrain& terrain = run_.board.terrain;
    const CellIndex origin = run_.hero().at;
    std::vector<bool> seen(to_index(terrain.cell_count()));
    std::vector<CellIndex> cells{origin};
    for (std::size_t next = 0; next < cells.size(); ++next) {
      for (const Direction direction : kStraightDirections) {
        const CellIndex at = cells[next] + terrain.offset(direction);
        if (seen[to_index(at)] || !has(terrain.top(at), Trait::Walkable | Trait::MonsterPassable)) continue;
        seen[to_index(at)] = true;
        cells.push_back(at);
      }
    }
    std::erase_if(cells, [&](CellIndex at) {
      return !terrain.empty(at) ||
             steps_between(terrain.point_of(at), terrain.point_of(origin)) < kTargetDistance;
    });
    return cells;
  }

  const Campaign& campaign_;
  const Catalog& catalog_;
  RunState& run_;
  World& world_;
  Step step_;
};

}  // namespace

std::string quest_title(const Campaign& campaign, const QuestState& quest) {
  const Catalog& catalog = campaign.catalog();
  if (quest.quest) return catalog[*quest.quest].title;
  const Dungeon& dungeon = campaign.game().dungeons[to_index(quest.dungeon)];
  int depth = 1;
  for (const Stratum& above : std::span(dungeon.strata).first(to_index(quest.stratum))) depth += above.floors;
  const std::string where = fmt::format("{}, floor {}", dungeon.title(), depth);
  const Goal& goal = quest.goal;
  if (goal.kind == GoalKind::Collect)
    return fmt::format("Collect {} x {} ({})", goal.count, catalog[goal.item].title, where);
  if (goal.kind == GoalKind::Kill)
    return fmt::format("Kill {} x {} ({})", goal.count, catalog[goal.creature].title, where);
  return fmt::format("Kill a champion {} ({})", catalog[goal.creature].title, where);
}

void quests_on_arrival(const Campaign& campaign, RunState& run, Workspace& work) {
  if (!run.board.characters.empty()) QuestBook(campaign, run, work).arrive();
}

void quests_after_step(const Campaign& campaign, RunState& run, Workspace& work) {
  if (!run.board.characters.empty()) QuestBook(campaign, run, work).after_step();
}

}  // namespace grotto
