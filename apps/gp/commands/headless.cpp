#include "gp/commands/headless.hpp"

#include <fmt/format.h>

#include <chrono>

#include "formats/sokoban/lurd.hpp"
#include "gp/commands/flags.hpp"
#include "run/random_walk.hpp"
#include "run/state_json.hpp"
#include "sim/glyph_rows.hpp"
#include "storage/files.hpp"

namespace grotto {
namespace {

PartyMoves given_moves(const Campaign& campaign, const Arguments& arguments) {
  const Catalog& catalog = campaign.catalog();
  const std::size_t heroes = campaign.setup().party;
  const auto file = arguments.text(kMovesFileFlag);
  if (const std::optional<std::string> lurd = arguments.text(kLurdFlag)) {
    if (file || arguments.has(kMovesFlag))
      throw InputError(Place::whole("--lurd"), "give this or other moves, not both");
    const Moves moves = parse_lurd(*lurd, {"--lurd"});
    return {moves.begin(), moves.end()};
  }
  if (!file) return parse_party_moves(arguments.text(kMovesFlag).value_or(""), heroes, catalog, {"--moves"});
  if (arguments.has(kMovesFlag))
    throw InputError(Place::whole("--moves-file"), "give this or --moves, not both");
  return *file == "-" ? parse_party_moves(read_standard_input(), heroes, catalog, {"standard input"})
                      : parse_party_moves(read_text(*file), heroes, catalog, {*file});
}

void print_board(const RunState& run) {
  const Kit kit = run.hero().kit;
  fmt::print(
      "{}\nStage {}\nTeleports: {}\nDiamonds: {}\nArrows: {}\nHealth: {}\nScore: {}\nStatus: {} after {}\n",
      fmt::join(glyph_rows(run.board, run.stage->catalog(), run.stage->board->legend), "\n"),
      run.stage_index + 1, kit.teleports, run.diamonds, kit.arrows, kit.health, run.total(),
      name_of(run.status), counted(run.steps, "step"));
}

void play_and_print(Run& run, const PartyMoves& moves, const Arguments& arguments) {
  const bool traces = arguments.has(kTraceFlag);
  for (const PartyMove& move : moves) {
    if (run.state().status != Status::Playing) break;
    run.play(move);
    if (traces) fmt::print("{}\n", state_json(run.campaign(), run.state(), run.fired()));
  }
  record_if_asked(run, arguments);
  if (traces && !moves.empty()) return;
  if (traces || arguments.has(kJsonFlag)) {
    fmt::print("{}\n", state_json(run.campaign(), run.state()));
  } else {
    print_board(run.state());
  }
}

}  // namespace

void record_if_asked(const Run& run, const Arguments& arguments) {
  if (const auto file = arguments.text(kRecordFlag)) write_atomically(*file, write_replay(record(run)));
}

void play_given_moves(const std::shared_ptr<const Campaign>& campaign, const Arguments& arguments) {
  const PartyMoves moves = given_moves(*campaign, arguments);
  Run run(campaign);
  play_and_print(run, moves, arguments);
}

void print_replay(const Replay& replay, const Arguments& arguments) {
  Run run(replay.campaign);
  play_and_print(run, replay.moves, arguments);
}

void run_bot(const Campaign& campaign, const Arguments& arguments) {
  if (const std::string bot = arguments.text(kBotFlag).value_or(""); bot != "random") {
    throw InputError(
        Place::whole("--bot"),
        fmt::format("the only bot is 'random', not '{}'; to bring your own, use --agent", excerpt(bot)));
  }
  const std::int64_t steps = arguments.whole_number(kStepsFlag, 0, kMillion * kMillion).value_or(kMillion);
  const RunState start = begin_run(campaign);
  const auto began = std::chrono::steady_clock::now();
  const WalkReport report = walk_at_random(campaign, start, steps);
  const std::chrono::duration<double> took = std::chrono::steady_clock::now() - began;
  const double speed = static_cast<double>(steps) / std::max(took.count(), 1e-9);
  if (arguments.has(kJsonFlag)) {
    fmt::print(R"({{"steps": {}, "runs": {}, "wins": {}, "deaths": {}, "steps_per_second": {:.0f}}})"
               "\n",
               steps, report.runs, report.wins, report.deaths, speed);
  } else {
    fmt::print("steps: {}\nruns: {}\nwins: {}\ndeaths: {}\nsteps_per_second: {:.0f}\n", steps, report.runs,
               report.wins, report.deaths, speed);
  }
}

}  // namespace grotto
