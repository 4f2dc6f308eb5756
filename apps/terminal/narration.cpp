#include "terminal/narration.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "terminal/eyesight.hpp"
#include "terminal/wording.hpp"

namespace grotto::ui {
namespace {

std::string pick_up_sentence(Tile tile) {
  if (tile == Tile::Item) return {};
  if (tile == Tile::Charge) return "You gain a teleport.";
  return fmt::format("You pick up {}.", with_article(tile));
}

std::string sentence_for(const Event& event) {
  const bool is_hero = event.subject == Tile::Hero;
  const std::string victim = is_hero ? "you" : with_article(event.subject);
  switch (event.kind) {
    case EventKind::PickedUp: return pick_up_sentence(event.subject);
    case EventKind::ExitsOpened: return "The exit opens!";
    case EventKind::ExitStillClosed: return "The exit is closed: collect more first.";
    case EventKind::Hurt: return fmt::format("{} hurts {}.", harmer(event.harm), victim);
    case EventKind::Killed:
      return is_hero ? cause_of_death(event.harm) : fmt::format("{} kills {}.", harmer(event.harm), victim);
    case EventKind::Exploded:
      if (event.harm.kind != HarmKind::Blast) return {};
      return fmt::format("A{} explodes.", with_article(event.harm.source).substr(1));
    case EventKind::Destroyed: return fmt::format("An arrow destroys {}.", victim);
    case EventKind::Hatched: return "An egg hatches.";
    case EventKind::MagicWoke: return "The magic wall wakes.";
    case EventKind::AmoebaTurned: return fmt::format("The amoeba turns into {}s.", info(event.subject).name);
    case EventKind::OutOfArrows: return "You have no arrows.";
    case EventKind::OutOfTeleports: return "You have no teleports.";
    case EventKind::NowhereToLand: return "There is nowhere to land.";
    case EventKind::NoBite: return "Nothing bites.";
    case EventKind::FishedOut: return "This floor is fished out.";
    default: return {};
  }
}

}  // namespace

std::string with_article(Tile tile) {
  const std::string_view name = info(tile).name;
  return fmt::format("{} {}", name.find_first_of("aeiou") == 0 ? "an" : "a", name);
}

std::string harmer(Harm harm) {
  switch (harm.kind) {
    case HarmKind::Crush: return fmt::format("A falling {}", info(harm.source).name);
    case HarmKind::Blast: return fmt::format("An exploding {}", info(harm.source).name);
    case HarmKind::Burn: return "Fire";
    default: return "A" + with_article(harm.source).substr(1);
  }
}

std::string narrate(std::span<const Event> events) {
  std::vector<std::string> sentences;
  for (const Event& event : events) {
    std::string sentence = sentence_for(event);
    if (!sentence.empty() && std::count(sentences.begin(), sentences.end(), sentence) == 0)
      sentences.push_back(std::move(sentence));
  }
  return fmt::to_string(fmt::join(sentences, " "));
}

std::string cause_of_death(Harm harm, const Catalog& catalog) {
  if (harm.source == Tile::Monster && harm.creature != CreatureKindId::Monster)
    return capitalised(the(catalog[harm.creature])) + " killed you.";
  if (harm.kind == HarmKind::Time) return "Time ran out.";
  return fmt::format("{} {} you.", harmer(harm), harm.kind == HarmKind::Crush ? "crushed" : "killed");
}

std::string move_in_words(const Stage& stage, const BoardState& state, Action action) {
  if (has_operand(action.verb)) return dealing_in_words(stage.catalog(), state.leading_character(), action);
  constexpr std::array<std::string_view, 5> kVerbs{"wait", "walk", "fire", "teleport", "grab"};
  if (action.verb == Verb::Wait) return "wait";
  if (action.verb == Verb::Portal) return "take a portal";
  if (action.verb == Verb::Pet) return "send the pet";
  if (action.verb == Verb::Fish) return "fish";
  return fmt::format("{} {}", kVerbs[slot(action.verb)],
                     name_of(on_screen(stage.settings, action.direction)));
}

std::string introduction(const Credits& credits) {
  std::string text = credits.name;
  if (!credits.author.empty()) text += (text.empty() ? "By " : ", by ") + credits.author;
  if (!text.empty() && !credits.description.empty()) text += ": ";
  return text + credits.description;
}

}  // namespace grotto::ui
