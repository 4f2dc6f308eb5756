#include "text/quest_log.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "campaign/quests.hpp"
#include "text/phrases.hpp"

namespace grotto {
namespace {

std::string quest_progress(const Catalog& catalog, const QuestState& quest) {
  const Goal& goal = quest.goal;
  if (goal.kind == GoalKind::Arrive) return quest.is_done ? "You found the place." : "Find the place.";
  const std::string task = goal.kind == GoalKind::Collect ? "Collect " + catalog[goal.item].title
                           : goal.kind == GoalKind::Kill  ? "Kill " + catalog[goal.creature].title
                                                          : "Kill a champion " + catalog[goal.creature].title;
  return fmt::format("{}: {} of {}.", task, quest.is_done ? goal.count : quest.progress, goal.count);
}

std::string quest_rewards(const Catalog& catalog, const QuestState& quest) {
  std::vector<std::string> rewards;
  if (const int experience = quest.quest ? catalog[*quest.quest].experience : quest.experience;
      experience > 0)
    rewards.push_back(fmt::format("{} XP", experience));
  for (const Amount amount :
       quest.quest ? catalog[*quest.quest].rewards : std::vector<Amount>{{ItemId::Gold, quest.gold}})
    rewards.push_back(amounts_in_words(catalog, {amount}));
  return rewards.empty() ? "" : "Reward: " + listed(rewards) + ".";
}

ListEntry quest_entry(const Campaign& campaign, const QuestState& quest) {
  const Catalog& catalog = campaign.catalog();
  const std::string title = quest_title(campaign, quest);
  const bool is_counted = !quest.is_done && quest.goal.kind != GoalKind::Arrive;
  return {title,
          is_counted ? fmt::format("{}/{}", quest.progress, quest.goal.count) : "",
          {{quest.quest ? catalog[*quest.quest].description : title + "."},
           {quest_progress(catalog, quest), Tone::Strong},
           {quest_rewards(catalog, quest), Tone::Aside}}};
}

}  // namespace

TabbedList quest_log_of(const Run& run) {
  ListTab open{"Open", {}, "No quest is open."};
  ListTab done{"Done", {}, "No quest is done yet."};
  const std::vector<QuestState>& quests = run.state().world.value().quests;
  std::for_each(quests.rbegin(), quests.rend(), [&](const QuestState& quest) {
    (quest.is_done ? done : open).entries.push_back(quest_entry(run.campaign(), quest));
  });
  return {"Quests", {std::move(open), std::move(done)}};
}

}  // namespace grotto
