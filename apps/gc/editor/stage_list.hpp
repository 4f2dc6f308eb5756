#pragma once

#include "gc/editor/background.hpp"
#include "model/board.hpp"
#include "tui/widgets/widgets.hpp"

namespace grotto::editor {

// A game's stages on the screen, each with the verdict on it for a hero with the game's starting supplies.
class StageList {
 public:
  explicit StageList(Overrides settings) : settings_(std::move(settings)) {}

  // Collects the solver's answer, and sets it to work on the stage that has had the least.
  void judge(const std::vector<Board>& stages);
  bool is_judging() const { return solver_.is_busy(); }
  void pause() { solver_.cancel(); }

  void draw(ui::Canvas& canvas, ui::Rect area, const std::vector<Board>& stages, std::size_t selected);
  // The stage that was last drawn at this place on the screen.
  std::optional<std::size_t> stage_at(Point at) const;
  ui::Span verdict_on(const std::vector<Board>& stages, std::size_t index) const;

 private:
  // Kept by board, so that moving a stage costs no search.
  struct Judgement {
    Board board;
    Overrides supplies;
    Answer answer{};
    ui::Span words;
    // Past the last if there is no more to learn.
    std::size_t next_round = 0;
  };

  const Judgement* judgement_of(const std::vector<Board>& stages, std::size_t index) const;

  Overrides settings_;
  // The rows last drawn, and the stage on the first.
  ui::Rect drawn_;
  std::size_t first_ = 0;
  std::vector<Judgement> judgements_;
  Background<Judgement> solver_;
};

}  // namespace grotto::editor
