#include "run/state_json.hpp"

#include <fmt/format.h>

namespace grotto {

// Agents ask for this at every step, and no glyph needs escaping, so it is formatted directly.
std::string state_json(const RunState& run) {
  const Kit kit = run.hero().kit;
  const Stage& stage = *run.stage;
  const std::string steps_left =
      stage.is_timed() ? std::to_string(std::max(0, stage.last_step - run.board.steps)) : "null";
  return fmt::format(
      R"({{"status": "{}", "steps": {}, "stage": {}, "score": {}, "time_bonus": {}, "collected": {}, "diamonds": {}, )"
      R"("arrows": {}, "teleports": {}, "health": {}, "required": {}, "steps_left": {}, "grid": ["{}"]}})",
      name_of(run.status), run.steps, run.stage_index + 1, run.score, run.time_bonus, run.board.collected,
      run.diamonds, kit.arrows, kit.teleports, kit.health,
      stage.exit_sites.empty() ? 0 : stage.settings.required_count, steps_left,
      fmt::join(glyph_rows(run.board), R"(", ")"));
}

}  // namespace grotto
