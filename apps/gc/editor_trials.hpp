#pragma once

// Commands that show what the solver found, or try the draft out.
namespace grotto::editor {

class Session;

void cycle_overlay(Session& session);
// For a verdict that its line cuts short.
void tell_verdict(Session& session);
void watch_solution(Session& session);
void visit_next_mark(Session& session);
void playtest_from_start(Session& session);
void playtest_from_cursor(Session& session);
// Drops the board's proof; if it has none, keeps the solver's solution.
void toggle_proof(Session& session);

}  // namespace grotto::editor
