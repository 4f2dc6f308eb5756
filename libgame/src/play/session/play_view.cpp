#include "play/session/play.hpp"

#include <fmt/core.h>

#include "play/aids/danger.hpp"
#include "play/view/aim.hpp"
#include "text/descriptions.hpp"
#include "text/narration.hpp"
#include "text/phrases.hpp"
#include "text/step_messages.hpp"
#include "text/travel_text.hpp"

namespace grotto {
namespace {

bool can_afford(Verb verb, Kit kit) {
  return (verb != Verb::Fire || kit.arrows > 0) && (verb != Verb::Teleport || kit.teleports > 0);
}

std::string aiming_prompt(Verb verb, Kit kit) {
  if (can_afford(verb, kit)) return capitalised(std::string(info(verb).name)) + " which way?";
  return verb == Verb::Fire ? "You have no arrows." : "You have no teleports.";
}

std::string controls_for(const PlayOptions& options, const Settings& settings, Action action) {
  if (has_operand(action.verb)) return options.accept_name;
  const std::optional<Command> command = command_for(action.verb);
  std::string first = command ? options.control_name(*command) : "";
  if (!has_direction(action.verb)) return first;
  return first + (command ? ", " : "") +
         options.control_name(walk_command(on_screen(settings, action.direction)));
}

std::string seen_at(const Run& run, Point at) {
  const RunState& state = run.state();
  std::string words = cell_in_words(*state.stage, state.board, at);
  if (const std::string way = destination_in_words(run, at);
      !way.empty() && is_in_sight(*state.stage, state.board, at))
    words += (words.ends_with('.') ? " " : ". ") + way;
  return words;
}

}  // namespace

View Play::view() {
  View view = spectator_.view(marks(), shows_borders_);
  view.mode = mode();
  view.prompt = prompt();
  view.is_prompt_lasting = party_ != nullptr || !solution_.empty();
  view.question = question();
  view.score += points_elsewhere_;
  view.par = spectator_.rounds().is_behind() ? par_before_ : par_;
  if (const std::string notice = notices_.shown_at(run_.state().steps, stage().settings.clock);
      !notice.empty())
    view.caption = notice + (view.caption.empty() ? "" : "\n" + view.caption);
  if (cursor_) view.caption = seen_at(run_, *cursor_);
  if (list_) view.list = list_();
  if (view.question || view.list) view.sudden_for = guard_.sudden_for();
  return view;
}

Mode Play::mode() const {
  if (thinking_) return Mode::Thinking;
  if (cursor_) return Mode::Looking;
  if (aiming_ || is_about_to_run_) return Mode::Aiming;
  if (trip_) return Mode::Travelling;
  if (!solution_.empty()) return Mode::Solving;
  return is_over() || ending_ ? Mode::Over : Mode::Playing;
}

Highlights Play::marks() const {
  const Hero& hero = run_.state().hero();
  if (cursor_) return {{*cursor_, Highlight::Cursor}};
  if (aiming_) return can_afford(*aiming_, hero.kit) ? preview(stage(), board(), *aiming_) : Highlights();
  if (hint_) return preview(stage(), board(), *hint_);
  Highlights marks;
  if (shows_danger_ && !is_over()) {
    for (const Point cell : Danger(stage(), board()).deadly_cells()) marks[cell] = Highlight::Danger;
  }
  if (const std::optional<Point> cell = notices_.cell_at(run_.state().steps);
      cell && !spectator_.rounds().is_behind())
    marks.emplace(*cell, Highlight::Selected);
  if (question_ && question_->kind == QuestionKind::Peril) {
    marks = preview(stage(), board(), in_question_);
    for (auto& [cell, highlight] : marks) highlight = Highlight::Danger;
  }
  if (run_.state().status == Status::Dead) marks[board().terrain.point_of(hero.at)] = Highlight::Problem;
  // The obstacle may lie on a later floor.
  if (question_ && question_->kind == QuestionKind::Rewind &&
      setback_.verdict.stage_index == run_.state().stage_index &&
      setback_.verdict.dungeon == run_.state().floor.dungeon) {
    for (const Point mark : setback_.verdict.marks) marks[mark] = Highlight::Problem;
  }
  return marks;
}

std::string Play::prompt() const {
  if (is_over() || cursor_ || thinking_) return {};
  if (is_about_to_run_) return fmt::format("Run which way? {} cancels", options_.control_name(Command::Menu));
  if (aiming_)
    return fmt::format("{} {} cancels", aiming_prompt(*aiming_, run_.state().hero().kit),
                       options_.control_name(Command::Menu));
  if (hint_)
    return fmt::format("Hint: {} ({})", move_in_words(stage(), board(), *hint_),
                       controls_for(options_, stage().settings, *hint_));
  if (!solution_.empty()) return "Playing the solution; any key stops";
  if (party_ != nullptr) return party_->prompt();
  if (is_realtime() && !pacer_.due())
    return fmt::format("Move to start the clock; {} for help", options_.control_name(Command::Help));
  return {};
}

// A death stays the question for as long as the hero is dead.
std::optional<Question> Play::question() const {
  if (spectator_.rounds().rounds_left() > 0) return std::nullopt;
  if (question_ || run_.state().status != Status::Dead || ending_ || mode() != Mode::Over || list_)
    return question_;
  const bool ends = run_.ends_at_death();
  Question death{
      QuestionKind::Death,
      "You died",
      death_in_words(run_),
      {{Reply::Retry, run_.restart_costs_rank() && options_.keeper != nullptr ? "Retry the stage (assisted)"
                                                                              : "Retry the stage"},
       {Reply::Undo,
        run_.ranking() == Ranking::Unassisted && options_.keeper != nullptr ? "Undo (assisted)" : "Undo"},
       {Reply::Leave, ends ? options_.end_label : options_.leave_label}},
      ends ? 2U : 0U};
  if (!ends && options_.keeper != nullptr && run_.campaign().generates_floors())
    death.choices.insert(death.choices.end() - 1, {Reply::GiveUp, "Give up"});
  return death;
}

}  // namespace grotto
