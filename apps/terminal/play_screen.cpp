#include "terminal/play_screen.hpp"

#include <fmt/format.h>

#include <utility>

#include "campaign/travel.hpp"
#include "terminal/aim.hpp"
#include "terminal/encounter_narration.hpp"
#include "terminal/eyesight.hpp"
#include "terminal/help_page.hpp"
#include "terminal/narration.hpp"
#include "terminal/quest_log.hpp"
#include "terminal/story_card.hpp"
#include "terminal/travel_words.hpp"
#include "terminal/wording.hpp"

namespace grotto::ui {
namespace {

constexpr std::chrono::milliseconds kSolutionStep{100};
// Some levels have more keys than a row of the usual screen holds.
constexpr int kReminderWidth = 80;

Command command_for_verb(Verb verb) {
  switch (verb) {
    case Verb::Fire: return Command::Fire;
    case Verb::Teleport: return Command::Teleport;
    case Verb::Grab: return Command::Grab;
    case Verb::Portal: return Command::Portal;
    case Verb::Pet: return Command::Pet;
    case Verb::Fish: return Command::Fish;
    default: return Command::Wait;
  }
}

std::string keys_for_move(const Keymap& keys, const Settings& settings, Action action) {
  if (has_operand(action.verb)) return key_name(Key::Enter);
  if (action.verb == Verb::Wait || action.verb >= Verb::Portal)
    return keys.name_for(command_for_verb(action.verb));
  const std::string direction = keys.name_for(walk_command(on_screen(settings, action.direction)));
  return action.verb == Verb::Walk ? direction
                                   : keys.name_for(command_for_verb(action.verb)) + ", " + direction;
}

std::string aiming_prompt(Verb verb, Kit kit) {
  if (verb == Verb::Fire) return kit.arrows > 0 ? "Fire which way?" : "You have no arrows.";
  if (verb == Verb::Teleport) return kit.teleports > 0 ? "Teleport which way?" : "You have no teleports.";
  return "Grab which way?";
}

std::string key_reminder(const Keymap& keys, const Run& run, const std::string& pause_label) {
  const RunState& state = run.state();
  const Stage& stage = *state.stage;
  const Kit kit = state.hero().kit;
  std::string text =
      fmt::format("{} help  {} {}", keys.name_for(Command::Help), keys.name_for(Command::Menu), pause_label);
  const auto add = [&](Command command) {
    const std::string entry = fmt::format("  {} {}", keys.name_for(command), command_info(command).name);
    if (display_width(text + entry) <= kReminderWidth) text += entry;
  };
  if (stage.has_characters()) {
    add(Command::Inventory);
    add(Command::Look);
  }
  if (can_fish(stage, state.board, state.board.eyes)) add(Command::Fish);
  if (has_use(Command::Quests, run)) add(Command::Quests);
  if (!portal_barrier(run.campaign(), state)) add(Command::Portal);
  if (!pet_barrier(run.campaign(), state)) add(Command::Pet);
  if (kit.arrows > 0) add(Command::Fire);
  if (kit.teleports > 0) add(Command::Teleport);
  if (stage.settings.gravity) add(Command::Grab);
  for (const Command command : {Command::Undo, Command::Hint, Command::Restart}) add(command);
  return text;
}

}  // namespace

bool is_bottomless(const Run& run) {
  const std::optional<World>& world = run.state().world;
  return world ? run.campaign().game().dungeons[slot(world->floor.dungeon)].bottomless
               : run.campaign().is_endless();
}

PlayScreen::PlayScreen(Terminal& terminal, const Options& options, Run& run, bool shows_borders,
                       std::string pause_label)
    : terminal_(terminal),
      options_(options),
      run_(run),
      pause_label_(std::move(pause_label)),
      view_(terminal, options, run),
      advisor_(run.shared_campaign()),
      pacer_(step_duration(stage().settings)),
      shows_borders_(shows_borders),
      offers_borders_(shows_borders),
      is_story_due_(run.state().steps == 0) {
  if (run.state().steps == 0) mention_quests();
}

Interruption PlayScreen::play() {
  const int arrived_at = run_.state().arrived_at;
  stop_clock();
  if (std::exchange(is_story_due_, false) && !stage().board.story.empty())
    show_story(terminal_, backdrop(), stage().board.credits.name, stage().board.story);
  // The key that carried the hero through a door must not start the next stage's clock.
  if (is_realtime()) terminal_.ignore_held_key();
  while (run_.state().status == Status::Playing) {
    if (run_.state().arrived_at != arrived_at) return Interruption::NewStage;
    if (company_ != nullptr && company_->catch_up()) {
      tell_of_step();
      continue;
    }
    if (company_ != nullptr && company_->has_broken_up()) return Interruption::Quit;
    terminal_.draw(backdrop());
    const std::optional<Instant> news = company_ != nullptr ? company_->next_news() : std::nullopt;
    const Input input = terminal_.read(earliest(news, earliest(next_step(), view_.next_frame())));
    if (input.kind == InputKind::Quit) return Interruption::Quit;
    if (input.kind == InputKind::Redraw) pacer_.stop();
    if (input.kind == InputKind::Release) pacer_.release(input.key);
    if (input.kind == InputKind::Key && obey(input.key)) return Interruption::Paused;
    step_on_time();
  }
  stop_clock();
  terminal_.ignore_held_key();
  return run_.state().status == Status::Won ? Interruption::Won : Interruption::Died;
}

Painter PlayScreen::backdrop() {
  return [this](Canvas& canvas) { view_.draw(canvas, overlay()); };
}

Overlay PlayScreen::overlay() const {
  const Hero& hero = run_.state().hero();
  Overlay overlay{.prompt = prompt(),
                  .reminder = key_reminder(options_.keys, run_, pause_label_),
                  .ranking = run_.ranking(),
                  .shows_borders = shows_borders_,
                  .is_prompt_lasting = company_ != nullptr || !solution_.empty()};
  if (run_.state().status == Status::Playing && !aiming_ && solution_.empty())
    overlay.help_key = options_.keys.name_for(Command::Help);
  if (aiming_) {
    const bool lacking = (*aiming_ == Verb::Fire && hero.kit.arrows == 0) ||
                         (*aiming_ == Verb::Teleport && hero.kit.teleports == 0);
    if (!lacking) overlay.highlights = preview(stage(), board(), *aiming_);
  } else if (hint_) {
    overlay.highlights = preview(stage(), board(), *hint_);
  } else if (run_.state().status == Status::Dead) {
    overlay.highlights[board().terrain.point_of(hero.at)] = Highlight::Problem;
  }
  return overlay;
}

std::string PlayScreen::prompt() const {
  const Keymap& keys = options_.keys;
  if (run_.state().status != Status::Playing) return {};
  if (aiming_)
    return fmt::format("{} {} cancels", aiming_prompt(*aiming_, run_.state().hero().kit),
                       keys.name_for(Command::Menu));
  if (hint_)
    return fmt::format("Hint: {} ({})", move_in_words(stage(), board(), *hint_),
                       keys_for_move(keys, stage().settings, *hint_));
  if (!solution_.empty()) return "Playing the solution; any key stops";
  if (company_ != nullptr) return company_->prompt();
  if (is_realtime() && !pacer_.due())
    return fmt::format("Move to start the clock; {} for help", keys.name_for(Command::Help));
  return {};
}

std::optional<Instant> PlayScreen::next_step() const {
  return solution_.empty() ? pacer_.due() : solution_due_;
}

void PlayScreen::stop_clock() {
  pacer_ = Pacer(step_duration(stage().settings));
  solution_.clear();
}

bool PlayScreen::obey(Key key) {
  if (!solution_.empty()) {
    if (key.phase == KeyPhase::Press) stop_clock();
    return false;
  }
  if (hint_ && has_operand(hint_->verb) && !aiming_ && key.is(Key::Enter)) {
    take_step(*hint_);
    return false;
  }
  const bool diagonals = stage().settings.diagonals;
  if (const std::optional<Direction> direction = options_.keys.direction_for(key, diagonals)) {
    // Some layouts need Shift for digits, so there it cannot mean "grab".
    const bool grabs = key.shift && (is_capital(key.code) || !key.is_text());
    act({aiming_.value_or(grabs ? Verb::Grab : Verb::Walk), on_board(stage().settings, *direction)}, key);
    return false;
  }
  const std::optional<Command> command = options_.keys.command_for(key, diagonals);
  if (aiming_) {
    const bool is_still_aiming =
        command && (direction_of(*command) || *command == command_for_verb(*aiming_));
    if (!is_still_aiming) aiming_.reset();
    return false;
  }
  if (!command) return key.is(Key::Escape);
  if (*command == Command::Wait) {
    act({}, key);
  } else if (company_ != nullptr && (*command == Command::Hint || *command == Command::Solve)) {
    // The solver plays one hero, so a party has no hints.
    company_->switch_hero();
    if (!is_realtime() || *command == Command::Solve) view_.say("A party has no hints.", kAccent);
  } else if (!direction_of(*command) && is_offered(*command)) {
    stop_clock();
    obey(*command);
  }
  return *command == Command::Menu;
}

bool PlayScreen::is_offered(Command command) const {
  // In a game of dungeons, a key with no use on this floor says why.
  if (command >= Command::Portal && run_.state().world) return true;
  return has_use(command, run_) || (command == Command::Borders && offers_borders_);
}

void PlayScreen::obey(Command command) {
  switch (command) {
    case Command::Fire: aiming_ = Verb::Fire; break;
    case Command::Teleport: aiming_ = Verb::Teleport; break;
    case Command::Grab: aiming_ = Verb::Grab; break;
    case Command::Undo: return rewind_to(run_.state().steps - 1);
    case Command::Hint: return seek(Help::NextMove);
    case Command::Solve: return seek(Help::Solution);
    case Command::Restart: return restart_stage();
    case Command::Inventory: return show_inventory();
    case Command::Look: return look_around();
    case Command::Help: return show_help(terminal_, options_, run_);
    case Command::Achievements: return show_achievements();
    case Command::Portal: return attempt(Verb::Portal);
    case Command::Pet: return attempt(Verb::Pet);
    case Command::Fish: return attempt(Verb::Fish);
    case Command::Quests: return show_ledger(terminal_, [&] { return quest_log_of(run_); });
    case Command::Borders: shows_borders_ = !shows_borders_; break;
    default: break;
  }
}

void PlayScreen::act(Action action, Key key) {
  // An aimed action happens once, however long its key stays down.
  const bool can_be_held = terminal_.reports_releases() && !aiming_;
  aiming_.reset();
  if (is_realtime()) {
    pacer_.press(action, key, now(), can_be_held);
  } else {
    take_turn(action);
  }
}

void PlayScreen::step_on_time() {
  const std::optional<Instant> due = next_step();
  if (!due || now() < *due) return;
  if (solution_.empty()) return take_turn(pacer_.take(now()));
  solution_due_ = now() + std::min<Duration>(kSolutionStep, step_duration(stage().settings));
  const Action action = solution_.front();
  solution_.pop_front();
  take_step(action);
}

void PlayScreen::take_step(Action action) {
  hint_.reset();
  const std::string refusal = refusal_in_words(run_, action);
  if (company_ == nullptr) {
    run_.play(action);
  } else if (!company_->submit(action)) {
    return view_.say(refusal, kTitle);
  }
  tell_of_step(refusal);
}

void PlayScreen::tell_of_step(const std::string& refusal) {
  // A game of stages has no event for it.
  const RunState& state = run_.state();
  is_story_due_ |= !state.world && state.arrived_at == state.steps && state.board.steps == 0;
  for (const Event& event : run_.events()) is_story_due_ |= event.kind == EventKind::Story;
  view_.catch_up(refusal);
}

bool PlayScreen::may_go_back() {
  if (company_ == nullptr || company_->let_go_back()) return true;
  view_.say("A shared game cannot go back.", kAccent);
  return false;
}

void PlayScreen::take_turn(Action action) {
  if (company_ != nullptr && visits_at_once(action)) return;
  take_step(action);
  if (company_ == nullptr) answer_visit();
}

void PlayScreen::rewind_to(int steps) {
  if (!may_go_back() || steps < 0) return;
  hint_.reset();
  run_.rewind_to(steps);
  view_.forget_messages();
  view_.catch_up();
}

void PlayScreen::restart_stage() {
  if (!may_go_back()) return;
  const RunState& state = run_.state();
  const bool costs_rank =
      is_bottomless(run_) && state.arrived_at > 0 && run_.ranking() == Ranking::Unassisted;
  if (costs_rank && state.status == Status::Playing &&
      !confirm(terminal_, backdrop(), "Restart",
               "Restarting a floor marks an endless run as assisted. Restart?"))
    return;
  hint_.reset();
  if (costs_rank && state.steps > state.arrived_at) run_.mark_assisted();
  run_.restart_stage();
  view_.start_stage();
}

AfterDeath PlayScreen::ask_after_death(const std::string& leave) {
  const Keymap& keys = options_.keys;
  const bool u_undoes = keys.command_for({'u'}, true) == Command::Undo;
  const std::optional<std::size_t> choice = choose(
      terminal_, backdrop(),
      {.title = "You died",
       .text = death_in_words(run_),
       .items = {{"Retry the stage", keys.key_for(Command::Restart)},
                 {.label = "Undo", .key = keys.key_for(Command::Undo), .other_key = u_undoes ? U'u' : U'\0'},
                 {leave}},
       .selected = is_bottomless(run_) ? 2U : 0U,
       .footer = "Enter chooses, Esc " + pause_label_,
       .title_style = kBad,
       .placement = view_.hero_is_high() ? Placement::Bottom : Placement::Top});
  if (!choice) return AfterDeath::Menu;
  if (*choice == 0) restart_stage();
  if (*choice == 1) rewind_to(run_.state().steps - 1);
  return *choice == 2 ? AfterDeath::Leave : AfterDeath::PlayOn;
}

}  // namespace grotto::ui
