#include "text/narration.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "sim/sight.hpp"
#include "text/phrases.hpp"

#include "base/text.hpp"

namespace grotto {
namespace {

std::string pick_up_sentence(Tile tile, const Catalog& catalog) {
  if (tile == Tile::Item) return {};
  if (tile == Tile::Charge) return "You gain a teleport.";
  return fmt::format("You pick up {}.", with_article(tile, catalog));
}

std::string sentence_for(const Event& event, const Catalog& catalog) {
  const bool is_hero = event.subject == Tile::Hero;
  const std::string victim = is_hero ? "you" : with_article(event.subject, catalog);
  switch (event.kind) {
    case EventKind::PickedUp: return pick_up_sentence(event.subject, catalog);
    case EventKind::ExitsOpened: return "The exit opens!";
    case EventKind::ExitsShut: return "The exit shuts.";
    case EventKind::ExitStillClosed:
      return event.amount > 0 ? "The exit is closed: there is more to do first."
                              : "The exit is closed: collect more first.";
    case EventKind::ItemTaken: return fmt::format("You give up {}.", the(catalog[event.item]));
    case EventKind::Hurt: return fmt::format("{} hurts {}.", harmer(event.harm, catalog), victim);
    case EventKind::Killed:
      return is_hero ? cause_of_death(event.harm, catalog)
                     : fmt::format("{} kills {}.", harmer(event.harm, catalog), victim);
    case EventKind::Exploded:
      if (event.harm.kind != HarmKind::Blast) return {};
      return capitalised(with_article(event.harm.source, catalog)) + " explodes.";
    case EventKind::Destroyed: return fmt::format("An arrow destroys {}.", victim);
    case EventKind::Hatched: return capitalised(with_article(Tile::Egg, catalog)) + " hatches.";
    case EventKind::MagicWoke: return fmt::format("The {} wakes.", catalog.title_of(Tile::MagicWall));
    case EventKind::AmoebaTurned:
      return fmt::format("The {} turns into {}s.", catalog.title_of(Tile::Amoeba),
                         catalog.title_of(event.subject));
    case EventKind::OutOfArrows: return "You have no arrows.";
    case EventKind::OutOfTeleports: return "You have no teleports.";
    case EventKind::NowhereToLand: return "There is nowhere to land.";
    case EventKind::NoBite: return "Nothing bites.";
    case EventKind::FishedOut: return "This floor is fished out.";
    default: return {};
  }
}

}  // namespace

std::string with_article(Tile tile, const Catalog& catalog) {
  const std::string_view name = catalog.title_of(tile);
  return fmt::format("{} {}", name.find_first_of("aeiouAEIOU") == 0 ? "an" : "a", name);
}

std::string harmer(Harm harm, const Catalog& catalog) {
  const bool has_tile = harm.tile != TileId::None && to_index(harm.tile) <= catalog.tiles.size();
  switch (harm.kind) {
    case HarmKind::Rule:
    case HarmKind::Removal: return has_tile ? "The " + catalog[harm.tile].title : "Something";
    case HarmKind::Crush:
      return fmt::format("A falling {}", has_tile ? catalog[harm.tile].title : catalog.title_of(harm.source));
    case HarmKind::Blast: return fmt::format("An exploding {}", catalog.title_of(harm.source));
    case HarmKind::Burn: return capitalised(std::string(catalog.title_of(Tile::Fire)));
    case HarmKind::Attack:
      return harm.creature == CreatureKindId::Monster ? capitalised(with_article(Tile::Monster, catalog))
                                                      : capitalised(the(catalog[harm.creature]));
    default: return capitalised(with_article(harm.source, catalog));
  }
}

std::string sayings(std::span<const Event> events, const Catalog& catalog) {
  std::vector<std::string_view> texts;
  for (const Event& event : events) {
    if (event.kind != EventKind::Said) continue;
    for (const RuleCommand& command : catalog[static_cast<RuleId>(event.amount)].commands) {
      if (command.kind == CommandKind::Say && std::count(texts.begin(), texts.end(), command.text) == 0)
        texts.emplace_back(command.text);
    }
  }
  return fmt::to_string(fmt::join(texts, " "));
}

std::string narrate(std::span<const Event> events, const Catalog& catalog) {
  std::vector<std::string> sentences;
  for (const Event& event : events) {
    std::string sentence = sentence_for(event, catalog);
    if (!sentence.empty() && std::count(sentences.begin(), sentences.end(), sentence) == 0)
      sentences.push_back(std::move(sentence));
  }
  return fmt::to_string(fmt::join(sentences, " "));
}

std::string cause_of_death(Harm harm, const Catalog& catalog) {
  if (harm.source == Tile::Monster && harm.creature != CreatureKindId::Monster)
    return capitalised(the(catalog[harm.creature])) + " killed you.";
  if (harm.kind == HarmKind::Time) return "Time ran out.";
  return fmt::format("{} {} you.", harmer(harm, catalog),
                     harm.kind == HarmKind::Crush ? "crushed" : "killed");
}

std::string move_in_words(const Stage& stage, const BoardState& state, Action action) {
  if (has_operand(action.verb))
    return item_action_in_words(stage.catalog(), state.leading_character(), action);
  if (!has_direction(action.verb)) return std::string(info(action.verb).name);
  return fmt::format("{} {}", info(action.verb).name, name_of(on_screen(stage.settings, action.direction)));
}

Story story_of(const Board& board) {
  constexpr std::string_view kHeadingMark = "# ";
  const std::string_view story = trim(board.story);
  if (!story.starts_with(kHeadingMark)) return {"", board.credits.name, board.story};
  const std::string_view heading = story.substr(0, story.find('\n'));
  const std::string chapter(trim(heading.substr(kHeadingMark.size())));
  return {chapter, chapter.empty() ? board.credits.name : chapter,
          std::string(trim(story.substr(heading.size())))};
}

std::string introduction(const Credits& credits) {
  std::string text = credits.name;
  if (!credits.author.empty()) text += (text.empty() ? "By " : ", by ") + credits.author;
  if (!text.empty() && !credits.description.empty()) text += ": ";
  return text + credits.description;
}

}  // namespace grotto
