#include "terminal/belongings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "sim/dealings.hpp"
#include "terminal/descriptions.hpp"
#include "terminal/wording.hpp"

namespace grotto::ui {
namespace {

class Belongings {
 public:
  explicit Belongings(const RunState& run)
      : run_(run), stage_(*run.stage), catalog_(stage_.catalog()), hero_(run.board.leading_character()) {}

  std::string title(const std::string& name) const {
    return fmt::format("{}: {} gold, {}/{} HP", name, hero_.gold(), run_.hero().kit.health,
                       stats_of(catalog_, hero_)[Stat::Health]);
  }

  LedgerTab carried() const {
    LedgerTab tab{"Carried", {}, "You carry no items."};
    std::vector<ItemId> items = held();
    const auto rank = [&](ItemId id) {
      constexpr std::array kRanks{4, 3, 0, 1, 2};  // by ItemType: what saves a life comes first
      return kRanks[slot(catalog_[id].type)];
    };
    std::stable_sort(items.begin(), items.end(), [&](ItemId a, ItemId b) { return rank(a) < rank(b); });
    for (const ItemId id : items) tab.entries.push_back(carried_entry(id));
    return tab;
  }

  LedgerTab worn() const {
    LedgerTab tab{"Worn", {}};
    for (std::size_t place = 0; place < kSlotNames.size(); ++place) {
      const std::optional<ItemId> id = hero_.worn[place];
      LedgerEntry entry = id ? carried_entry(*id) : LedgerEntry{};
      entry.label = kSlotNames[place];
      entry.note = id ? label_of(*id) : "-";
      tab.entries.push_back(std::move(entry));
    }
    return tab;
  }

  LedgerTab figures() const {
    constexpr std::array<std::string_view, kStatNames.size()> kMeanings{
        "The most health that you can have.",
        "Walk into a creature to strike it for this, less its armour.",
        "Comes off each blow that you take.",
        "Comes off each shot and sting that you take.",
        "Comes off the armour of what you strike.",
        "The faster you are, the less often creatures act.",
        "The chance that a blow does double.",
        "More gold from each kill.",
        "More experience from each kill."};
    LedgerTab tab{"Hero", {}};
    if (hero_.hero_class)
      tab.entries.push_back(
          {"class", catalog_[*hero_.hero_class].title, {{catalog_[*hero_.hero_class].description}}});
    tab.entries.push_back(
        {"level", std::to_string(hero_.level), {{"Kills give experience, which raises it."}}});
    const Stats stats = stats_of(catalog_, hero_);
    for (std::size_t index = 0; index < kStatNames.size(); ++index) {
      const auto stat = static_cast<Stat>(index);
      tab.entries.push_back(
          {stat_name(stat), stat_value(stat, stats[stat]), {{std::string(kMeanings[index])}}});
    }
    tab.entries.push_back({"arrows", std::to_string(run_.hero().kit.arrows)});
    tab.entries.push_back({"teleports", std::to_string(run_.hero().kit.teleports)});
    tab.entries.push_back({"diamonds", std::to_string(run_.diamonds)});
    return tab;
  }

  LedgerTab recipes(CreatureKindId keeper) const {
    LedgerTab tab{"Craft", {}, "Nothing is made here."};
    for (std::size_t index = 0; index < catalog_.recipes.size(); ++index) {
      const Recipe& recipe = catalog_.recipes[index];
      if (recipe.at.value_or(keeper) != keeper) continue;
      LedgerEntry entry =
          offer(Action::craft(static_cast<RecipeId>(index)), recipe.makes.item, "crafts", recipe.description);
      if (recipe.makes.count > 1) entry.label += fmt::format(" x{}", recipe.makes.count);
      tab.entries.push_back(std::move(entry));
    }
    return tab;
  }

  LedgerTab upgrades() const {
    LedgerTab tab{"Upgrade", {}, "You have nothing to upgrade."};
    for (const ItemId id : held()) {
      if (const std::optional<Upgrade>& upgrade = catalog_[id].upgrade) {
        tab.entries.push_back(offer(Action::with(Verb::Upgrade, id), id, "upgrades",
                                    improvement(upgrade->adds, hero_[id].upgrades, upgrade->most)));
      }
    }
    return tab;
  }

  LedgerTab combinations() const {
    LedgerTab tab{"Combine", {}, "You have nothing to combine."};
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

  LedgerTab purchases(const CreatureKind& merchant) const {
    LedgerTab tab{"Buy", {}, "Nothing is for sale."};
    for (const ItemId id : merchant.sells) {
      tab.entries.push_back(
          offer(Action::with(Verb::Buy, id), id, "buys", fmt::format("You have {}.", hero_[id].count)));
      tab.entries.back().note = fmt::format("{} gold", catalog_[id].price);
    }
    return tab;
  }

  LedgerTab sales() const {
    LedgerTab tab{"Sell", {}, "You have nothing to sell."};
    for (const ItemId id : held()) {
      if (catalog_[id].price == 0) continue;
      LedgerEntry entry = carried_entry(id);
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
    const std::optional<ItemId> rival = hero_.worn[slot(item.slot)];
    if (!rival) return fmt::format("Your {} slot is free.", kSlotNames[slot(item.slot)]);
    Stats change = stats_of(item, hero_[id]);
    change.add(stats_of(catalog_[*rival], hero_[*rival]), -1);
    return fmt::format("Against {}: {}.", label_of(*rival),
                       change == Stats() ? "no change" : stats_in_words(change));
  }

  LedgerEntry carried_entry(ItemId id) const {
    const ItemType type = catalog_[id].type;
    const bool worn = hero_.wears(catalog_, id);
    LedgerEntry entry{label_of(id),
                      fmt::format("{}x{}", worn ? "worn, " : "", hero_[id].count),
                      {{comparison(id), kAccent}, {item_in_words(stage_, hero_, id)}}};
    const bool is_worn_kind = type == ItemType::Equipment;
    const Action action = Action::with(is_worn_kind ? Verb::Equip : Verb::Use, id);
    // A material has a use only where a door asks for it.
    if (type == ItemType::Material && refusal_of(stage_, run_.board, run_.board.eyes, action)) return entry;
    entry.action = action;
    entry.verb = worn ? "takes off" : is_worn_kind ? "wears" : "uses";
    return entry;
  }

  LedgerEntry offer(Action action, ItemId id, const std::string& verb, const std::string& remark) const {
    const std::string refusal = refusal_in_words(stage_, run_.board, action);
    const std::vector<Amount> cost = cost_of(catalog_, hero_, action);
    const bool shows_cost = !cost.empty() && action.verb != Verb::Combine;
    return {label_of(id),
            refusal.empty() ? "ready" : "-",
            {{refusal, kBad},
             {shows_cost ? fmt::format("Takes {}.", amounts_in_words(catalog_, cost)) : ""},
             {remark},
             {comparison(id), kAccent},
             {item_in_words(stage_, hero_, id)}},
            action,
            verb};
  }

  const RunState& run_;
  const Stage& stage_;
  const Catalog& catalog_;
  const Character& hero_;
};

LedgerEntry progress_entry(const CreatureKind& kind, int kills) {
  LedgerEntry entry{kind.title};
  std::optional<int> next;
  for (const Achievement& goal : kind.achievements) {
    const bool earned = kills >= goal.kills;
    if (!earned) next = std::min(next.value_or(goal.kills), goal.kills);
    entry.details.push_back({fmt::format("[{}] {}: {}", earned ? 'x' : ' ', counted(goal.kills, "kill"),
                                         stats_in_words(goal.bonus)),
                             earned ? kGood : kPlain});
  }
  entry.note = next ? fmt::format("{}/{}", kills, *next) : fmt::format("{}, all done", kills);
  return entry;
}

}  // namespace

Ledger inventory_of(const RunState& run) {
  const Belongings things(run);
  return {things.title("Inventory"), {things.carried(), things.worn(), things.figures()}};
}

Ledger wares_of(const RunState& run, CreatureKindId keeper) {
  const Belongings things(run);
  const CreatureKind& kind = run.stage->catalog()[keeper];
  Ledger ledger{things.title(capitalised(kind.title)), {}};
  LedgerTab recipes = things.recipes(keeper);
  if (!recipes.entries.empty()) ledger.tabs.push_back(std::move(recipes));
  if (kind.role == Role::Merchant)
    ledger.tabs.insert(ledger.tabs.end(), {things.purchases(kind), things.sales()});
  ledger.tabs.insert(ledger.tabs.end(), {things.upgrades(), things.combinations()});
  return ledger;
}

Ledger achievements_of(const RunState& run) {
  const std::vector<CreatureKind>& kinds = run.stage->catalog().creatures;
  LedgerTab progress{"Progress", {}, "This game has none."};
  Stats earned;
  for (std::size_t index = 0; index < kinds.size(); ++index) {
    const int kills = run.board.leading_character().kills[index];
    if (!kinds[index].achievements.empty()) progress.entries.push_back(progress_entry(kinds[index], kills));
    for (const Achievement& goal : kinds[index].achievements)
      earned.add(goal.bonus, kills >= goal.kills ? 1 : 0);
  }
  LedgerTab bonuses{"Bonuses", {}, "None earned yet."};
  for (std::size_t index = 0; index < kStatNames.size(); ++index) {
    const auto stat = static_cast<Stat>(index);
    if (earned[stat] != 0) bonuses.entries.push_back({stat_name(stat), signed_value(stat, earned[stat])});
  }
  return {"Achievements", {progress, bonuses}};
}

}  // namespace grotto::ui
