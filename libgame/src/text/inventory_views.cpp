#include "text/inventory_views.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "sim/items/item_actions.hpp"
#include "text/descriptions.hpp"
#include "text/phrases.hpp"

namespace grotto {
namespace {

class InventoryViews {
 public:
  explicit InventoryViews(const RunState& run)
      : run_(run), stage_(*run.stage), catalog_(stage_.catalog()), hero_(run.board.leading_character()) {}

  std::string title(const std::string& name) const {
    const Stats stats = stats_of(catalog_, hero_);
    return fmt::format("{}: {} gold, {}/{} HP{}", name, hero_.gold(), run_.hero().kit.health,
                       stats[Stat::Health],
                       stats[Stat::Mana] > 0 ? fmt::format(", {} mana", mana_of(catalog_, hero_)) : "");
  }

  ListTab carried() const {
    ListTab tab{"Carried", {}, "You carry no items."};
    std::vector<ItemId> items = held();
    const auto rank = [&](ItemId id) {
      // Healing items are listed first.
      constexpr std::array kOrder{ItemType::Potion, ItemType::Spell, ItemType::Elixir,  ItemType::Equipment,
                                  ItemType::Key,    ItemType::Relic, ItemType::Material};
      return std::find(kOrder.begin(), kOrder.end(), catalog_[id].type) - kOrder.begin();
    };
    std::stable_sort(items.begin(), items.end(), [&](ItemId a, ItemId b) { return rank(a) < rank(b); });
    for (const ItemId id : items) tab.entries.push_back(carried_entry(id));
    return tab;
  }

  ListTab worn() const {
    ListTab tab{"Worn", {}};
    for (std::size_t place = 0; place < kSlotNames.size(); ++place) {
      const std::optional<ItemId> id = hero_.worn[place];
      ListEntry entry = id ? carried_entry(*id) : ListEntry{};
      entry.label = kSlotNames[place];
      entry.note = id ? label_of(*id) : "-";
      tab.entries.push_back(std::move(entry));
    }
    std::stable_partition(tab.entries.begin(), tab.entries.end(),
                          [](const ListEntry& entry) { return !entry.details.empty(); });
    return tab;
  }

  ListTab figures() const {
    constexpr std::array<std::string_view, kStatNames.size()> kMeanings{
        "The most health that you can have.",
        "Walk into a creature to strike it for this, less its armour.",
        "Comes off each blow that you take.",
        "Comes off each shot and sting that you take.",
        "Comes off the armour of what you strike.",
        "The faster you are, the less often creatures act.",
        "The chance that a blow does double.",
        "More gold from each kill.",
        "More experience from each kill.",
        "The most mana that you can have. Spells spend it."};
    ListTab tab{"Hero", {}};
    if (hero_.hero_class)
      tab.entries.push_back(
          {"class", catalog_[*hero_.hero_class].title, {{catalog_[*hero_.hero_class].description}}});
    tab.entries.push_back(
        {"level", std::to_string(hero_.level), {{"Kills give experience, which raises it."}}});
    const Stats stats = stats_of(catalog_, hero_);
    for (std::size_t index = 0; index < kStatNames.size(); ++index) {
      const auto stat = static_cast<Stat>(index);
      if (stat == Stat::Mana && !stats.has(stat)) continue;
      tab.entries.push_back({stat_name(stat), stat_value(stat, stats), {{std::string(kMeanings[index])}}});
    }
    tab.entries.push_back({"arrows", std::to_string(run_.hero().kit.arrows)});
    tab.entries.push_back({"teleports", std::to_string(run_.hero().kit.teleports)});
    tab.entries.push_back({"diamonds", std::to_string(run_.diamonds)});
    return tab;
  }

  ListTab recipes(CreatureKindId keeper) const {
    ListTab tab{"Craft", {}, "Nothing is made here."};
    for (std::size_t index = 0; index < catalog_.recipes.size(); ++index) {
      const Recipe& recipe = catalog_.recipes[index];
      if (recipe.at.value_or(keeper) != keeper) continue;
      ListEntry entry =
          offer(Action::craft(static_cast<RecipeId>(index)), recipe.makes.item, "crafts", recipe.description);
      if (recipe.makes.count > 1) entry.label += fmt::format(" x{}", recipe.makes.count);
      tab.entries.push_back(std::move(entry));
    }
    return tab;
  }

  ListTab upgrades() const {
    ListTab tab{"Upgrade", {}, "You have nothing to upgrade."};
    for (const ItemId id : held()) {
      if (const std::optional<Upgrade>& upgrade = catalog_[id].upgrade) {
        tab.entries.push_back(offer(Action::with(Verb::Upgrade, id), id, "upgrades",
                                    improvement(upgrade->adds, hero_[id].upgrades, upgrade->most)));
      }
    }
    return tab;
  }

  ListTab combinations() const {
    ListTab tab{"Combine", {}, "You have nothing to combine."};
    for (const ItemId id : held()) {
      if (const std::optional<Combination>& merger = catalog_[id].combination) {
        tab.entries.push_back(
            offer(Action::with(Verb::Combine, id), id, "combines",
                  fmt::format("{} copies become one. {}", merger->copies,
                              improvement(merger->adds, hero_[id].combinations, merger->most))));
      }
    }
    return tab;
  }

  ListTab purchases(const CreatureKind& merchant) const {
    ListTab tab{"Buy", {}, "Nothing is for sale."};
    for (const ItemId id : merchant.sells) {
      tab.entries.push_back(
          offer(Action::with(Verb::Buy, id), id, "buys", fmt::format("You have {}.", hero_[id].count)));
      tab.entries.back().note = fmt::format("{} gold", catalog_[id].price);
    }
    return tab;
  }

  ListTab sales() const {
    ListTab tab{"Sell", {}, "You have nothing to sell."};
    for (const ItemId id : held()) {
      if (catalog_[id].price == 0) continue;
      ListEntry entry = carried_entry(id);
      entry.note += fmt::format(", {} gold", resale_price(catalog_[id]));
      entry.action = Action::with(Verb::Sell, id);
      entry.verb = "sells one";
      tab.entries.push_back(std::move(entry));
    }
    return tab;
  }

 private:
  std::vector<ItemId> held() const {
    std::vector<ItemId> items;
    for (std::size_t index = 0; index < hero_.holdings.size(); ++index) {
      const auto id = static_cast<ItemId>(index);
      if (id != ItemId::Gold && hero_[id].count > 0) items.push_back(id);
    }
    return items;
  }

  std::string label_of(ItemId id) const {
    const int improvements = hero_[id].upgrades + hero_[id].combinations;
    return catalog_[id].title + (improvements > 0 ? fmt::format(" +{}", improvements) : "");
  }

  static std::string improvement(const Stats& adds, int done, int most) {
    return fmt::format("Adds {} ({} of {} done).", stats_in_words(adds), done, most);
  }

  // What wearing it would change.
  std::string comparison(ItemId id) const {
    const Item& item = catalog_[id];
    if (item.type != ItemType::Equipment || hero_.wears(catalog_, id)) return {};
    const std::optional<ItemId> rival = hero_.worn[to_index(item.slot)];
    if (!rival) return fmt::format("Your {} slot is free.", kSlotNames[to_index(item.slot)]);
    Stats change = stats_of(item, hero_[id]);
    change.add(stats_of(catalog_[*rival], hero_[*rival]), -1);
    return fmt::format("Against {}: {}.", label_of(*rival),
                       change == Stats() ? "no change" : stats_in_words(change));
  }

  ListEntry carried_entry(ItemId id) const {
    const ItemType type = catalog_[id].type;
    const bool worn = hero_.wears(catalog_, id);
    ListEntry entry{label_of(id),
                    fmt::format("{}x{}", worn ? "worn, " : "", hero_[id].count),
                    {{comparison(id), Tone::Aside}, {item_in_words(stage_, hero_, id)}}};
    const bool is_worn_kind = type == ItemType::Equipment;
    const Action action = Action::with(is_worn_kind ? Verb::Equip : Verb::Use, id);
    // A material has a use only where a door asks for it.
    if ((type == ItemType::Material || type == ItemType::Relic) &&
        refusal_of(stage_, run_.board, run_.board.viewed_hero, action))
      return entry;
    entry.action = action;
    entry.verb = worn ? "takes off" : is_worn_kind ? "wears" : type == ItemType::Spell ? "casts" : "uses";
    return entry;
  }

  ListEntry offer(Action action, ItemId id, const std::string& verb, const std::string& remark) const {
    const std::string refusal = refusal_in_words(stage_, run_.board, action);
    const std::vector<Amount> cost = cost_of(catalog_, hero_, action);
    const bool shows_cost = !cost.empty() && action.verb != Verb::Combine;
    return {label_of(id),
            refusal.empty() ? "ready" : "-",
            {{refusal, Tone::Bad},
             {shows_cost ? fmt::format("Takes {}.", amounts_in_words(catalog_, cost)) : ""},
             {remark},
             {comparison(id), Tone::Aside},
             {item_in_words(stage_, hero_, id)}},
            action,
            verb};
  }

  const RunState& run_;
  const Stage& stage_;
  const Catalog& catalog_;
  const Character& hero_;
};

ListEntry class_entry(const Catalog& catalog, const HeroClass& hero) {
  std::vector<std::string> kit;
  if (hero.arrows > 0) kit.push_back(counted(*hero.arrows, "arrow"));
  if (hero.teleports > 0) kit.push_back(counted(*hero.teleports, "teleport"));
  for (const Amount amount : hero.items) kit.push_back(amounts_in_words(catalog, {amount}));
  return {hero.title,
          "",
          {{hero.description},
           {stats_in_words(hero.stats), Tone::Aside},
           {kit.empty() ? "" : "Starts with " + listed(kit) + "."}},
          std::nullopt,
          "chooses"};
}

ListEntry progress_entry(const CreatureKind& kind, int kills) {
  ListEntry entry{kind.title};
  std::optional<int> next;
  for (const Achievement& goal : kind.achievements) {
    const bool earned = kills >= goal.kills;
    if (!earned) next = std::min(next.value_or(goal.kills), goal.kills);
    entry.details.push_back({fmt::format("[{}] {}: {}", earned ? 'x' : ' ', counted(goal.kills, "kill"),
                                         stats_in_words(goal.bonus)),
                             earned ? Tone::Good : Tone::Plain});
  }
  entry.note = next ? fmt::format("{}/{}", kills, *next) : fmt::format("{}, all done", kills);
  return entry;
}

}  // namespace

TabbedList inventory_of(const RunState& run) {
  const InventoryViews things(run);
  return {things.title("Inventory"), {things.carried(), things.worn(), things.figures()}};
}

TabbedList wares_of(const RunState& run, CreatureKindId keeper) {
  const InventoryViews things(run);
  const CreatureKind& kind = run.stage->catalog()[keeper];
  TabbedList list{things.title(capitalised(kind.title)), {}};
  ListTab recipes = things.recipes(keeper);
  if (!recipes.entries.empty()) list.tabs.push_back(std::move(recipes));
  if (kind.role == Role::Merchant)
    list.tabs.insert(list.tabs.end(), {things.purchases(kind), things.sales()});
  list.tabs.insert(list.tabs.end(), {things.upgrades(), things.combinations()});
  return list;
}

std::string deal_in_words(const RunState& run, Action action) {
  if (action.verb == Verb::Use || action.verb == Verb::Equip) return {};
  const Catalog& catalog = run.stage->catalog();
  const Character& hero = run.board.leading_character();
  const std::string deed = capitalised(item_action_in_words(catalog, hero, action));
  if (action.verb == Verb::Sell)
    return fmt::format("{}{} for {} gold?", deed,
                       hero.wears(catalog, action.item()) ? ", which you wear," : "",
                       resale_price(catalog[action.item()]));
  const std::vector<Amount> cost = cost_of(catalog, hero, action);
  return cost.empty() ? deed + "?" : fmt::format("{} for {}?", deed, amounts_in_words(catalog, cost));
}

TabbedList achievements_of(const RunState& run) {
  const std::vector<CreatureKind>& kinds = run.stage->catalog().creatures;
  ListTab progress{"Progress", {}, "This game has none."};
  Stats earned;
  for (std::size_t index = 0; index < kinds.size(); ++index) {
    const int kills = run.board.leading_character().kills[index];
    if (!kinds[index].achievements.empty()) progress.entries.push_back(progress_entry(kinds[index], kills));
    for (const Achievement& goal : kinds[index].achievements)
      earned.add(goal.bonus, kills >= goal.kills ? 1 : 0);
  }
  ListTab bonuses{"Bonuses", {}, "None earned yet."};
  for (std::size_t index = 0; index < kStatNames.size(); ++index) {
    const auto stat = static_cast<Stat>(index);
    if (earned.has(stat)) bonuses.entries.push_back({stat_name(stat), signed_value(stat, earned)});
  }
  return {"Achievements", {progress, bonuses}};
}

ListTab classes_of(const Catalog& catalog) {
  ListTab tab{"Classes", {}};
  for (const HeroClass& hero : catalog.classes) tab.entries.push_back(class_entry(catalog, hero));
  return tab;
}

}  // namespace grotto
