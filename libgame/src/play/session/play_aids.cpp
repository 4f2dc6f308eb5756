#include "play/session/play.hpp"

#include <fmt/core.h>
#include <algorithm>

#include "base/text.hpp"
#include "play/aids/danger.hpp"
#include "play/aids/futility.hpp"
#include "text/descriptions.hpp"
#include "text/inventory_views.hpp"
#include "text/narration.hpp"
#include "text/phrases.hpp"
#include "text/step_messages.hpp"
#include "text/travel_text.hpp"

namespace grotto {

void Play::offer_advice(Command command) {
  const bool costs_rank = run_.ranking() == Ranking::Unassisted;
  const bool costs_star = arrival_ && !run_.helped_stages().contains(run_.state().stage_index);
  // Where nothing is stored there is nothing to lose.
  if (options_.keeper == nullptr || !(costs_rank || costs_star)) return ask_for_advice(command);
  wanted_advice_ = command;
  confirm(QuestionKind::Assist, command == Command::Hint ? "Hint" : "Solution",
          fmt::format("{}{}Go on?",
                      costs_rank ? "Help marks this run as assisted, and it is then ranked apart. " : "",
                      costs_star ? "A stage that is solved with help earns no star. " : ""));
}

void Play::ask_for_advice(Command command) {
  hint_.reset();
  thinking_ = command;
  forget_held_keys();
}

// In turn play a step that does nothing is not taken, and one that is certain death is asked about.
bool Play::holds_back(Action action) {
  if (board().leader().presence != Presence::Here) return false;
  // Whether one hero's action in a party comes to anything depends on the others', unless it meets a wall.
  const Terrain& terrain = board().terrain;
  const bool meets_a_wall = action.verb == Verb::Walk && !stage().program &&
                            is_masonry(terrain.top(board().leader().at + terrain.offset(action.direction)));
  if (const auto reason = party_ == nullptr || meets_a_wall ? why_futile(run_, action) : std::nullopt) {
    spectator_.reply(*reason, Tone::News);
    return true;
  }
  return warns_of(action);
}

bool Play::warns_of(Action action) {
  // Real time stands still in a list, so there is time to ask there too.
  if (board().leader().presence != Presence::Here || !options_.warns_of_death || !options_.warns_of_death() ||
      !Danger(stage(), board()).is_certain_death(action))
    return false;
  in_question_ = action;
  forget_held_keys();
  confirm(QuestionKind::Peril, "Certain death",
          fmt::format(fmt::runtime(has_direction(action.verb) || action.verb == Verb::Wait
                                       ? "That step would kill you{}. Take it anyway?"
                                       : "That takes a step, in which you would die{}. Do it anyway?"),
                      board().hero_count > 1 ? ", if the others wait" : ""));
  guard_.startle();
  return true;
}

void Play::take_advice(const Advice& advice) {
  const std::optional<Command> asked = std::exchange(thinking_, std::nullopt);
  if (!asked) return;
  const Verdict& verdict = advice.verdict;
  if (verdict.answer == Answer::Unknown && !advice.rewind_to)
    return say(fmt::format("No way on was found: {}. Play on, and ask again.", verdict.reason), Tone::Aside);

  // Any other move is taken, since its result tells the player something.
  run_.mark_assisted();
  run_.mark_helped(run_.state().stage_index);
  if (verdict.moves.empty()) {
    setback_ = advice;
    guard_.startle();
    Question& question = question_.emplace(
        Question{QuestionKind::Rewind, "Hint",
                 fmt::format("{}: {}.",
                             verdict.answer == Answer::Impossible ? "This level can no longer be won"
                                                                  : "No way on was found",
                             verdict.reason)});
    if (advice.rewind_to)
      question.choices.push_back(
          {Reply::Yes, fmt::format("Rewind {}, to where it can",
                                   counted(run_.state().steps - *advice.rewind_to, "step"))});
    question.choices.push_back({Reply::No, "Play on"});
  } else if (asked == Command::Hint) {
    // A search may pass the time by walking into a wall, which a player cannot.
    hint_ = why_futile(run_, verdict.moves.front()) ? Action{} : verdict.moves.front();
  } else {
    solution_.assign(verdict.moves.begin(), verdict.moves.end());
    solution_due_ = now_;
  }
}

bool Play::follow_hint() {
  if (!has_hint_to_follow()) return false;
  take_step(hint_.value());
  return true;
}

void Play::open_list(std::function<TabbedList()> compose) {
  stop_clock();
  guard_.settle();
  list_ = std::move(compose);
}

void Play::close_list() {
  list_ = nullptr;
  last_deal_.reset();
  guard_.spend_held_keys();
}

Paragraph Play::choose(Action action) {
  if (!list_ || question_ || is_over()) return {};
  // What is known to fail costs no step.
  if (std::string refusal = refusal_in_words(stage(), board(), action); !refusal.empty())
    return {std::move(refusal), Tone::Bad};
  return asks_about_deal(action) || warns_of(action) ? Paragraph() : carry_out(action);
}

// More of what was just bought or sold needs no second answer, unless it is worn.
bool Play::asks_about_deal(Action action) {
  const bool is_routine =
      action.verb == Verb::Buy ||
      (action.verb == Verb::Sell && !board().leading_character().wears(stage().catalog(), action.item()));
  std::string deal = deal_in_words(run_.state(), action);
  if (deal.empty() || (is_routine && last_deal_ == action)) return false;
  in_question_ = action;
  last_deal_.reset();
  confirm(QuestionKind::Spend, capitalised(std::string(info(action.verb).name)), std::move(deal));
  return true;
}

Paragraph Play::carry_out(Action action) {
  if (!list_) {
    take_turn(action);
    return {};
  }
  last_deal_ = action;
  const bool is_a_spell =
      action.verb == Verb::Use && stage().catalog()[action.item()].type == ItemType::Spell;
  take_step(action);
  // In a party one action is the hero's whole turn, and what a spell does is to be seen on the board.
  if (party_ != nullptr || is_a_spell) {
    close_list();
    return {};
  }
  const StepMessages messages = messages_of_step(run_);
  return {messages.routine + " " + messages.news, Tone::Strong};
}

void Play::show_inventory() {
  if (!stage().catalog().is_plain()) return open_list([this] { return inventory_of(run_.state()); });
  const Kit kit = run_.state().hero().kit;
  question_ = {
      QuestionKind::Carried, "You carry",
      fmt::format("{}\n{}, of up to {}\n{}", counted(kit.arrows, "arrow"), counted(kit.teleports, "teleport"),
                  counted(stage().settings.teleport_range, "cell"),
                  counted(run_.state().diamonds, "diamond"))};
}

void Play::show_wares(CreatureKindId keeper) {
  forget_held_keys();
  open_list([this, keeper] { return wares_of(run_.state(), keeper); });
  guard_.startle();
}

// In a party, a bench's or a merchant's list opens without a step. False if the action is no such visit.
bool Play::visits_at_once(Action action) {
  const Cell ahead = board().terrain[board().leader().at + board().terrain.offset(action.direction)];
  if (action.verb != Verb::Walk || ahead.top != Tile::Monster || board().leader().presence != Presence::Here)
    return false;
  const CreatureKindId keeper = board().creatures[ahead.actor_number()].kind;
  if (const Role role = stage().catalog()[keeper].role; role != Role::Bench && role != Role::Merchant)
    return false;
  show_wares(keeper);
  return true;
}

void Play::answer_visit() {
  const auto find = [&](EventKind kind) {
    return std::find_if(run_.events().begin(), run_.events().end(),
                        [&](const Event& event) { return event.kind == kind; });
  };
  const auto visit = find(EventKind::Visited);
  if (visit == run_.events().end() || is_over()) return;
  const CreatureKind& keeper = stage().catalog()[visit->creature];
  if (keeper.role != Role::QuestGiver) return show_wares(visit->creature);
  if (find(EventKind::QuestGiven) == run_.events().end())
    say(capitalised(the(keeper)) + " has no new quest for you.", Tone::Aside);
}

// A portal, the pet or a cast. What is known to fail costs no step.
void Play::attempt(Verb verb) {
  if (const std::string refusal = refusal_in_words(run_, {verb}); !refusal.empty())
    return spectator_.reply(refusal, Tone::News);
  in_question_ = {verb};
  if (verb == Verb::Pet)
    return confirm(QuestionKind::SendPet, "Send the pet to town?", pet_trip_in_words(run_.state()));
  // A key that stayed down would go straight back through the portal.
  if (verb == Verb::Portal) forget_held_keys();
  if (!warns_of({verb})) take_step({verb});
}

void Play::confirm(QuestionKind kind, std::string title, std::string text) {
  stop_clock();
  guard_.settle();
  question_ = {kind, std::move(title), std::move(text), {{Reply::Yes, "Yes"}, {Reply::No, "No"}}, 1};
}

void Play::tell_story() {
  const Board& floor = *stage().board;
  if (floor.story.empty()) return;
  const Story story = story_of(floor);
  question_ = {QuestionKind::Story, story.title, story.text};
}

void Play::name_new_pieces() {
  if (is_over()) return;
  const Point hero = board().terrain.point_of(board().leader().at);
  notices_.read_signs(signs_around(*stage().board, hero));
  spectator_.note(notices_.name_new_pieces(stage(), spectator_.known_scene(), hero, run_.state().steps),
                  Tone::Aside);
}

void Play::give_notice(std::string text) {
  notices_.give(text, run_.state().steps);
  spectator_.note(std::move(text), Tone::Aside);
}

}  // namespace grotto
