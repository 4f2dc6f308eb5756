#include "text/phrases.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "base/text.hpp"
#include "sim/items/item_actions.hpp"

namespace grotto {
namespace {

constexpr std::string_view kSealedWords = "The door is sealed: no key opens it.";

std::string spaced_name(std::string_view name) {
  std::string words(name);
  std::replace(words.begin(), words.end(), '_', ' ');
  return words;
}

std::string places_of(const Lock& lock) {
  std::vector<std::string> places;
  places.reserve(lock.near.size());
  for (const std::string& zone : lock.near) places.push_back(spaced_name(zone));
  return listed(places, "or");
}

std::string class_of(const Catalog& catalog, const Lock& lock) {
  const auto id = find_named<ClassId>(catalog.classes, lock.hero_class);
  return id ? the(catalog[*id]) : lock.hero_class;
}

std::string levels_of(const Lock& lock) {
  if (lock.levels.most >= kMostLevel) return fmt::format("level {} or above", lock.levels.least);
  if (lock.levels.most == lock.levels.least) return fmt::format("level {}", lock.levels.least);
  return fmt::format("level {} to {}", lock.levels.least, lock.levels.most);
}

std::string uselessness(const Catalog& catalog, Action action) {
  if (!has_operand(action.verb) || action.verb == Verb::Craft) return "That would do nothing.";
  const std::string item = capitalised(the(catalog[action.item()]));
  switch (action.verb) {
    case Verb::Equip: return item + " cannot be worn.";
    case Verb::Upgrade: return item + " cannot be upgraded.";
    case Verb::Combine: return item + " cannot be combined.";
    case Verb::Buy:
    case Verb::Sell: return item + " has no price.";
    default: return item + " would do nothing here and now.";
  }
}

std::string bench_wanted(const Catalog& catalog, Action action) {
  const auto at = action.verb == Verb::Craft ? catalog[action.recipe()].at : std::nullopt;
  return fmt::format("You must be beside {}.", at ? the(catalog[*at]) : "a bench or a merchant");
}

}  // namespace

std::string capitalised(std::string text) {
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(std::toupper(text[0]));
  return text;
}

std::string listed(const std::vector<std::string>& phrases, std::string_view last) {
  if (phrases.size() < 2) return phrases.empty() ? "" : phrases.front();
  return fmt::format("{} {} {}", fmt::join(phrases.begin(), phrases.end() - 1, ", "), last, phrases.back());
}

std::string champion_name(const Stage& stage, const BoardState& state, const Creature& creature) {
  const auto found = stage.board->placed.find(state.terrain.point_of(creature.home));
  const bool is_named = found != stage.board->placed.end() && !found->second.champion.empty();
  return is_named ? found->second.champion : "champion " + stage.catalog()[creature.kind].title;
}

std::string the(const Named& row) {
  return lowercase(row.title).starts_with("the ") ? row.title : "the " + row.title;
}

std::string stat_name(Stat stat) { return spaced_name(kStatNames[to_index(stat)]); }

std::string stat_value(Stat stat, const Stats& stats) {
  return fmt::format("{}{}", static_cast<double>(stats.exact(stat)) / 100, is_percentage(stat) ? "%" : "");
}

std::string signed_value(Stat stat, const Stats& stats) {
  return (stats.exact(stat) > Hundredths{} ? "+" : "") + stat_value(stat, stats);
}

std::string stats_in_words(const Stats& stats) {
  std::vector<std::string> parts;
  for (std::size_t index = 0; index < kStatNames.size(); ++index) {
    const auto stat = static_cast<Stat>(index);
    if (stats.has(stat)) parts.push_back(signed_value(stat, stats) + " " + stat_name(stat));
  }
  return fmt::to_string(fmt::join(parts, ", "));
}

std::string amounts_in_words(const Catalog& catalog, const std::vector<Amount>& amounts) {
  std::vector<std::string> parts;
  parts.reserve(amounts.size());
  for (const Amount amount : amounts) {
    parts.push_back(amount.item == ItemId::Gold
                        ? fmt::format("{} gold", amount.count)
                        : fmt::format("{} x{}", catalog[amount.item].title, amount.count));
  }
  return listed(parts);
}

std::string item_action_in_words(const Catalog& catalog, const Character& character, Action action) {
  const ItemId item = action.verb == Verb::Craft ? catalog[action.recipe()].makes.item : action.item();
  if (action.verb == Verb::Use && catalog[item].type == ItemType::Spell) return "cast " + catalog[item].title;
  const bool takes_off = action.verb == Verb::Equip && character.wears(catalog, item);
  return fmt::format("{} {}", takes_off ? "take off" : info(action.verb).name, the(catalog[item]));
}

std::string lock_in_words(const Board& board, const Lock& lock) {
  if (lock.sealed) return std::string(kSealedWords);
  const Catalog& catalog = *board.catalog;
  std::vector<Amount> needs;
  for (const auto& [name, count] : lock.needs) {
    if (const auto item = find_named<ItemId>(catalog.items, name)) needs.push_back({*item, count});
  }
  std::vector<std::string> terms;
  if (!needs.empty()) terms.push_back("takes " + amounts_in_words(catalog, needs));
  if (!lock.near.empty()) terms.push_back("opens from " + places_of(lock));
  if (!lock.hero_class.empty()) terms.push_back("admits only " + class_of(catalog, lock));
  if (lock.levels != Lock().levels) terms.push_back("needs " + levels_of(lock));
  return terms.empty() ? "It opens at a touch." : fmt::format("It {}.", fmt::join(terms, "; it "));
}

std::string refusal_in_words(const Stage& stage, const BoardState& state, Action action) {
  if (!stage.has_characters()) return {};
  const std::optional<Refusal> refusal = refusal_of(stage, state, state.viewed_hero, action);
  if (!refusal) return {};
  const Catalog& catalog = stage.catalog();
  const Lock lock = refusal->lock ? stage.locks[*refusal->lock].lock : Lock();
  const auto sentence_for = [&](RefusalReason reason) -> std::string {
    switch (reason) {
      case RefusalReason::LacksItems: return "You lack " + amounts_in_words(catalog, refusal->missing) + ".";
      case RefusalReason::NoUse: return uselessness(catalog, action);
      case RefusalReason::ItemOfOtherClass:
        return fmt::format("It is only for {}.", the(catalog[catalog[action.item()].hero_class.value()]));
      case RefusalReason::LacksMana:
        return fmt::format("It takes {} mana, and you have {}.", catalog[action.item()].mana_cost,
                           mana_of(catalog, state.leading_character()));
      case RefusalReason::AtMost: return "It cannot be improved further.";
      case RefusalReason::NoBench: return bench_wanted(catalog, action);
      case RefusalReason::NoMerchant: return "You must be beside a merchant who deals in it.";
      case RefusalReason::Sealed: return std::string(kSealedWords);
      case RefusalReason::WrongPlace: return "You must stand at " + places_of(lock) + ".";
      case RefusalReason::WrongClass: return "Only " + class_of(catalog, lock) + " may pass.";
      case RefusalReason::WrongLevel:
        return fmt::format("You must be {}, and are level {}.", levels_of(lock),
                           state.leading_character().level);
    }
    return {};
  };
  std::vector<std::string> sentences;
  if (refusal->lock && !lock.sealed) sentences.emplace_back("The door stays locked.");
  for (const RefusalReason reason : refusal->reasons) sentences.push_back(sentence_for(reason));
  return fmt::to_string(fmt::join(sentences, " "));
}

}  // namespace grotto
