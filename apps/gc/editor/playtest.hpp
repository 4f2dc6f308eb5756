#pragma once

// Commands that show what the solver found, or try the draft out.
namespace grotto::editor {

class BoardEditor;

void cycle_overlay(BoardEditor& editor);
// For a verdict that its line cuts short.
void tell_verdict(BoardEditor& editor);
void watch_solution(BoardEditor& editor);
void visit_next_mark(BoardEditor& editor);
void playtest_from_start(BoardEditor& editor);
void playtest_from_cursor(BoardEditor& editor);
// Drops the board's proof; if it has none, keeps the solver's solution.
void toggle_proof(BoardEditor& editor);

}  // namespace grotto::editor
