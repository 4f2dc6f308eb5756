#include "gc/editor_trials.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "edit/problems.hpp"
#include "edit/tools.hpp"
#include "gc/editor_session.hpp"

namespace grotto::editor {
namespace {

constexpr std::chrono::milliseconds kFilmFrame{150};

// False if a key came first.
bool hold_frame(Session& session, std::optional<ui::Instant> until) {
  for (;;) {
    session.terminal().draw(session.backdrop());
    const ui::InputKind kind = session.terminal().read(until).kind;
    if (kind == ui::InputKind::Timeout) return true;
    if (kind == ui::InputKind::Key || kind == ui::InputKind::Quit) return false;
  }
}

}  // namespace

void cycle_overlay(Session& session) {
  constexpr auto kMeanings = std::to_array<std::string_view>(
      {"none", "the solution", "cells that cannot be reached", "where things will have fallen"});
  Desk& desk = session.desk();
  const std::size_t next = (static_cast<std::size_t>(desk.insight.overlay) + 1) % kMeanings.size();
  desk.insight.overlay = static_cast<Overlay>(next);
  const std::optional<Survey>& survey = desk.insight.survey;
  if (desk.insight.overlay == Overlay::Solution && survey && survey->verdict.answer != Answer::Beatable)
    return desk.say("Overlay: there is no solution to show", ui::kAccent);
  desk.say(fmt::format("Overlay: {}", kMeanings[next]), ui::kAccent);
}

void tell_verdict(Session& session) {
  const Desk& desk = session.desk();
  ui::tell(session.terminal(), session.backdrop(), "Verdict", desk.insight.summary(desk.problems).text);
}

void watch_solution(Session& session) {
  Desk& desk = session.desk();
  const std::optional<Survey>& survey = desk.insight.survey;
  if (!survey || !survey->start || survey->verdict.answer != Answer::Beatable)
    return desk.say(survey ? "There is no solution to watch" : "The solver is still at work", ui::kAccent);

  const Point cursor = desk.cursor;
  const Moves& moves = survey->verdict.moves;
  Snapshot& film = desk.insight.film.emplace(*survey->start);
  Workspace work;
  for (std::size_t played = 0; played <= moves.size(); ++played) {
    const bool is_over = played == moves.size();
    desk.jump(film.hero());
    desk.say(fmt::format("Solution: step {} of {}; any key returns", played, moves.size()));
    if (!hold_frame(session, is_over ? std::nullopt : std::optional(ui::now() + kFilmFrame))) break;
    if (!is_over) step(*film.stage, film.state, moves[played], work);
  }
  desk.insight.film.reset();
  desk.cursor = cursor;
  desk.message = {};
}

void visit_next_mark(Session& session) {
  Desk& desk = session.desk();
  if (!desk.insight.survey || desk.insight.survey->verdict.marks.empty())
    return desk.say("The verdict marks no cell", ui::kAccent);
  const Verdict& verdict = desk.insight.survey->verdict;
  auto mark = std::find(verdict.marks.begin(), verdict.marks.end(), desk.cursor);
  if (mark == verdict.marks.end() || ++mark == verdict.marks.end()) mark = verdict.marks.begin();
  desk.jump(*mark);
  desk.say(verdict.reason, ui::kBad);
}

void playtest_from_start(Session& session) {
  Desk& desk = session.desk();
  if (starts_of(desk.draft.board()).empty())
    return desk.say("To playtest, first type J for the hero", ui::kBad);
  const std::optional<Moves> win = session.play(desk.draft.board());
  if (!win) return;
  const bool is_proof = session.wins_are_proofs();
  if (is_proof) set_proof(desk.draft, make_proof(desk.draft.board(), {}, *win));
  desk.say(
      fmt::format("Won in {}{}", counted(std::ssize(*win), "step"),
                  is_proof ? "; kept as the proof, which k drops" : ", with settings that are not saved"));
}

void toggle_proof(Session& session) {
  Desk& desk = session.desk();
  const std::optional<Survey>& survey = desk.insight.survey;
  if (desk.draft.board().proof) {
    set_proof(desk.draft, std::nullopt);
    desk.say("Proof dropped; u brings it back");
  } else if (survey && survey->verdict.answer == Answer::Beatable && session.wins_are_proofs()) {
    set_proof(desk.draft, make_proof(desk.draft.board(), {}, survey->verdict.moves));
    desk.say("The solution is now the board's proof");
  } else {
    desk.say("There is no win to keep; win a playtest (t)", ui::kAccent);
  }
}

void playtest_from_cursor(Session& session) {
  Desk& desk = session.desk();
  const Tile tile = desk.under_cursor().tile;
  if (tile != Tile::Floor && tile != Tile::Dirt && tile != Tile::Hero)
    return desk.say("To playtest from here, put the cursor on floor or dirt", ui::kBad);
  Draft trial(desk.draft.board());
  paint(trial, desk.cursor, {Tile::Hero});
  if (const std::optional<Moves> win = session.play(trial.board()))
    desk.say(fmt::format("Won in {} from the cursor, which is no proof", counted(std::ssize(*win), "step")));
}

}  // namespace grotto::editor
