#include "gc/editor/playtest.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "edit/tools/tools.hpp"
#include "edit/verdicts/problems.hpp"
#include "gc/editor/board_editor.hpp"

namespace grotto::editor {
namespace {

constexpr std::chrono::milliseconds kPlaybackFrame{150};

// False if a key came first.
bool show_frame(BoardEditor& editor, std::optional<Instant> until) {
  for (;;) {
    editor.terminal().draw(editor.backdrop());
    const ui::InputKind kind = editor.terminal().read(until).kind;
    if (kind == ui::InputKind::Timeout) return true;
    if (kind == ui::InputKind::Key || kind == ui::InputKind::Quit) return false;
  }
}

}  // namespace

void cycle_overlay(BoardEditor& editor) {
  constexpr auto kMeanings = std::to_array<std::string_view>(
      {"none", "the solution", "cells that cannot be reached", "where things will have fallen",
       "pieces that make no difference to par"});
  EditorState& state = editor.state();
  const std::size_t next = (static_cast<std::size_t>(state.analysis.overlay) + 1) % kMeanings.size();
  state.analysis.overlay = static_cast<Overlay>(next);
  const std::optional<BoardAnalysis>& result = state.analysis.result;
  if (state.analysis.overlay == Overlay::Solution && result && result->verdict.answer != Answer::Beatable)
    return state.say("Overlay: there is no solution to show", ui::kAccent);
  state.say(fmt::format("Overlay: {}", kMeanings[next]), ui::kAccent);
}

void tell_verdict(BoardEditor& editor) {
  const EditorState& state = editor.state();
  ui::tell(editor.terminal(), editor.backdrop(), "Verdict", state.analysis.in_full(state.problems));
}

void watch_solution(BoardEditor& editor) {
  EditorState& state = editor.state();
  const std::optional<BoardAnalysis>& result = state.analysis.result;
  if (!result || !result->start || result->verdict.answer != Answer::Beatable)
    return state.say(result ? "There is no solution to watch" : "The solver is still at work", ui::kAccent);

  const Point cursor = state.cursor;
  const Moves& moves = result->verdict.moves;
  Snapshot& playback = state.analysis.playback.emplace(*result->start);
  Workspace work;
  for (std::size_t played = 0; played <= moves.size(); ++played) {
    const bool is_over = played == moves.size();
    state.jump(playback.hero());
    state.say(fmt::format("Solution: step {} of {}; any key returns", played, moves.size()));
    if (!show_frame(editor, is_over ? std::nullopt : std::optional(ui::now() + kPlaybackFrame))) break;
    if (!is_over) step(*playback.stage, playback.state, moves[played], work);
  }
  state.analysis.playback.reset();
  state.cursor = cursor;
  state.message = {};
}

void visit_next_mark(BoardEditor& editor) {
  EditorState& state = editor.state();
  if (!state.analysis.result || state.analysis.result->verdict.marks.empty())
    return state.say("The verdict marks no cell", ui::kAccent);
  const Verdict& verdict = state.analysis.result->verdict;
  auto mark = std::find(verdict.marks.begin(), verdict.marks.end(), state.cursor);
  if (mark == verdict.marks.end() || ++mark == verdict.marks.end()) mark = verdict.marks.begin();
  state.jump(*mark);
  state.say(verdict.reason, ui::kBad);
}

void playtest_from_start(BoardEditor& editor) {
  EditorState& state = editor.state();
  if (starts_of(state.draft.board()).empty())
    return state.say("To playtest, first type J for the hero", ui::kBad);
  const std::optional<Moves> win = editor.play(state.draft.board());
  if (!win) return;
  const bool is_proof = editor.wins_are_proofs();
  if (is_proof) editor.keep_as_proof(*win);
  state.say(
      fmt::format("Won in {}{}", counted(std::ssize(*win), "step"),
                  is_proof ? "; kept as the proof, which k drops" : ", with settings that are not saved"));
}

void toggle_proof(BoardEditor& editor) {
  EditorState& state = editor.state();
  const std::optional<BoardAnalysis>& result = state.analysis.result;
  if (state.draft.board().proof) {
    set_proof(state.draft, std::nullopt);
    state.say("Proof dropped; u brings it back");
  } else if (result && result->verdict.answer == Answer::Beatable && editor.wins_are_proofs()) {
    editor.keep_as_proof(result->verdict.moves);
    state.say("The solution is now the board's proof");
  } else {
    state.say("There is no win to keep; win a playtest (t)", ui::kAccent);
  }
}

void playtest_from_cursor(BoardEditor& editor) {
  EditorState& state = editor.state();
  const Tile tile = state.under_cursor().tile;
  if (tile != Tile::Floor && tile != Tile::Dirt && tile != Tile::Hero)
    return state.say("To playtest from here, put the cursor on floor or dirt", ui::kBad);
  Draft trial(state.draft.board());
  paint(trial, state.cursor, {Tile::Hero});
  if (const std::optional<Moves> win = editor.play(trial.board()))
    state.say(fmt::format("Won in {} from the cursor, which is no proof", counted(std::ssize(*win), "step")));
}

}  // namespace grotto::editor
