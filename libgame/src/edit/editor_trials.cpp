#include <fmt/core.h>

#include <algorithm>

#include "edit/draft/stage_import.hpp"
#include "edit/editor.hpp"
#include "edit/tools/tools.hpp"
#include "edit/verdicts/problems.hpp"
#include "text/phrases.hpp"

namespace grotto::edit {
namespace {

constexpr std::chrono::milliseconds kPlaybackFrame{150};

std::string won_in(const Moves& moves) { return "Won in " + counted(std::ssize(moves), "step"); }

}  // namespace

Overrides Editor::supplies() const {
  return is_game() ? supplies_for_stage(draft_.stages(), draft_.stage()) : Overrides();
}

void Editor::settle() {
  is_settled_ = true;
  secure();
  if (is_proving_) return save();
  if (draft_.fault()) return;
  if (screen_ == Screen::Stages) return judge_next_stage();
  start({0, JobKind::Analysis, Game::of(draft_.board()), trial_settings()});
  update_borders();
}

void Editor::start(Job job) {
  job.id = ++jobs_begun_;
  awaited_ = job.kind;
  request(std::move(job));
}

void Editor::judge_next_stage() {
  if (std::optional<Job> job = verdicts_.next_job(draft_.stages(), options_.settings)) start(std::move(*job));
}

void Editor::take(Finding finding, bool is_last) {
  if (!awaited_ || finding.job != jobs_begun_) return;
  const JobKind kind = *awaited_;
  if (is_last) awaited_.reset();
  if (kind == JobKind::Analysis) {
    const bool has_warned = findings_.result && !findings_.result->rule_warnings.empty();
    findings_ = {std::move(finding.problems), std::move(finding.analysis)};
    if (!has_warned && findings_.result && !findings_.result->rule_warnings.empty())
      say(capitalised(findings_.result->rule_warnings.front()), Tone::Bad);
  } else if (is_last && kind == JobKind::Proof) {
    attempt([&] { take_proof(finding); });
  } else if (is_last) {
    verdicts_.take(finding);
    judge_next_stage();
  }
}

void Editor::update_borders() {
  if (!options_.shows_borders) return borders_.clear();
  const Stage stage = stage_of_draft(draft_.board(), trial_settings());
  borders_ = borders_of(stage, stage.begin(Kit::starting(stage.settings)));
}

void Editor::cycle_overlay() {
  constexpr auto kMeanings = std::to_array<std::string_view>(
      {"none", "the solution", "cells that cannot be reached", "where things will have fallen",
       "pieces that make no difference to par"});
  overlay_ = static_cast<Overlay>((to_index(overlay_) + 1) % kMeanings.size());
  if (overlay_ == Overlay::Solution && findings_.result && findings_.solution() == nullptr)
    return say("Overlay: there is no solution to show", Tone::Aside);
  say(fmt::format("Overlay: {}", kMeanings[to_index(overlay_)]), Tone::Aside);
}

void Editor::visit_next_mark() {
  if (!findings_.result || findings_.result->verdict.marks.empty())
    return say("The verdict marks no cell", Tone::Aside);
  const Verdict& verdict = findings_.result->verdict;
  auto mark = std::find(verdict.marks.begin(), verdict.marks.end(), easel_.cursor);
  if (mark == verdict.marks.end() || ++mark == verdict.marks.end()) mark = verdict.marks.begin();
  easel_.jump(*mark);
  say(verdict.reason, Tone::Bad);
}

void Editor::watch() {
  const std::optional<BoardAnalysis>& result = findings_.result;
  if (!result || !result->start || findings_.solution() == nullptr)
    return say(result ? "There is no solution to watch" : "The solver is still at work", Tone::Aside);
  watching_ = {*result->start, result->verdict.moves, 0, kPlaybackFrame};
}

void Editor::Watching::advance(Duration elapsed) {
  Workspace work;
  for (next_in -= elapsed; next_in <= Duration{} && played < moves.size(); next_in += kPlaybackFrame)
    step(*play.stage, play.state, moves[played++], work);
}

void Editor::playtest() {
  if (starts_of(draft_.board()).empty()) return say("To playtest, first type J for the hero", Tone::Bad);
  secure();
  request(Playtest{draft_.board(), trial_settings(), options_.shows_borders,
                   [this, played = draft_.revision(), stage = draft_.stage()](const Moves& win) {
                     say(won_in(win));
                     if (screen_ == Screen::Stages || draft_.fault() || played != draft_.revision() ||
                         stage != draft_.stage())
                       return;
                     attempt([&] {
                       say(won_in(win) + (keep_as_proof(win) ? "; kept as the proof, which k drops"
                                                             : ", with settings that are not saved"));
                     });
                   }});
}

void Editor::playtest_here() {
  const Tile tile = easel_.under_cursor().tile;
  if (tile != Tile::Floor && tile != Tile::Dirt && tile != Tile::Hero)
    return say("To playtest from here, put the cursor on floor or dirt", Tone::Bad);
  Draft trial(draft_.board());
  paint(trial, easel_.cursor, {Tile::Hero});
  secure();
  request(Playtest{trial.board(), trial_settings(), options_.shows_borders,
                   [this](const Moves& win) { say(won_in(win) + " from the cursor, which is no proof"); }});
}

bool Editor::keep_as_proof(const Moves& moves) {
  if (trial_settings().only(SettingScope::Play) != supplies()) return false;
  set_proof(draft_, make_proof(draft_.board(), supplies(), moves));
  return true;
}

void Editor::toggle_proof() {
  if (draft_.board().proof) {
    set_proof(draft_, std::nullopt);
    say("Proof dropped; u brings it back");
  } else if (findings_.solution() != nullptr && keep_as_proof(*findings_.solution())) {
    say("The solution is now the board's proof");
  } else {
    say("There is no win to keep; win a playtest (t)", Tone::Aside);
  }
}

}  // namespace grotto::edit
