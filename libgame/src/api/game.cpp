#include "game/game.hpp"

#include "base/text.hpp"
#include "check/game_search.hpp"
#include "formats/native/board_file.hpp"

#include "formats/encoding/decode.hpp"
#include "formats/native/endless_game.hpp"
#include "sim/glyph_rows.hpp"
#include "storage/level_file.hpp"

namespace game {
namespace {

template <typename Work>
auto with_public_errors(Work work) {
  try {
    return work();
  } catch (const grotto::InputError& error) {
    throw Error(error.what());
  }
}

grotto::Overrides overrides_of(const Settings& settings) {
  grotto::Overrides overrides;
  for (const std::string& assignment : settings)
    overrides.assign(assignment, grotto::Place::whole("settings"));
  return overrides;
}

}  // namespace

struct Level::Data {
  using Reader = std::function<grotto::Game(grotto::Warnings&)>;

  Data(const Reader& read, const Settings& settings) : campaign(read(warnings), overrides_of(settings)) {}

  static Level make(const Reader& read, const Settings& settings) {
    return with_public_errors([&] { return Level(std::make_shared<const Data>(read, settings)); });
  }
  static Level without_end(grotto::FloorKind kind, std::string_view seed, const Settings& settings) {
    return make([&](grotto::Warnings&) { return grotto::builtin_endless(kind, std::string(seed)); },
                settings);
  }

  grotto::Warnings warnings;
  grotto::Campaign campaign;
};

Level Level::load(const std::filesystem::path& file, const Settings& settings) {
  return Data::make([&](grotto::Warnings& warnings) { return grotto::load_level(file, warnings); }, settings);
}

Level Level::parse(std::string_view board, const Settings& settings) {
  const auto read = [&](grotto::Warnings& warnings) {
    return grotto::Game::of(grotto::read_playable_board(grotto::normalise_text(board), "board", warnings));
  };
  return Data::make(read, settings);
}

Level Level::endless(std::string_view seed, const Settings& settings) {
  return Data::without_end(grotto::FloorKind::Dungeon, seed, settings);
}

Level Level::caves(std::string_view seed, const Settings& settings) {
  return Data::without_end(grotto::FloorKind::Cave, seed, settings);
}

std::string Level::name() const { return data_->campaign.game().credits.name; }

std::vector<std::string> Level::warnings() const { return data_->warnings.lines(); }

struct Play::Data {
  Level level;
  grotto::RunState run;
  // Made at the first step and never copied, so that a copy costs only the state.
  std::optional<grotto::Workspace> work;

  const grotto::Campaign& campaign() const { return level.data_->campaign; }
};

Play::Play(Level level) : data_(std::make_unique<Data>(Data{std::move(level), {}, {}})) {
  data_->run = with_public_errors([&] { return grotto::begin_run(data_->campaign()); });
}

Play::Play(const Play& other)
    : data_(std::make_unique<Data>(Data{other.data_->level, other.data_->run, {}})) {}
Play::Play(Play&& other) noexcept = default;
Play& Play::operator=(Play&& other) noexcept = default;
Play::~Play() = default;

Play& Play::operator=(const Play& other) {
  if (this == &other) return *this;
  if (!data_) return *this = Play(other);
  data_->level = other.data_->level;
  data_->run = other.data_->run;
  return *this;
}

Status Play::step(std::string_view moves) {
  if (!data_->work) data_->work.emplace();
  with_public_errors([&] {
    grotto::advance(data_->campaign(), data_->run, grotto::parse_moves(moves, data_->campaign().catalog()),
                    *data_->work);
  });
  return status();
}

Status Play::status() const {
  const grotto::Status status = data_->run.status;
  return status == grotto::Status::Won    ? Status::Won
         : status == grotto::Status::Dead ? Status::Dead
                                          : Status::Playing;
}

Observation Play::observe() const {
  const grotto::RunState& run = data_->run;
  const grotto::Kit kit = run.hero().kit;
  return {.status = status(),
          .steps = run.steps,
          .stage = run.stage_index + 1,
          .score = run.score,
          .time_bonus = run.time_bonus,
          .collected = run.board.collected,
          .diamonds = run.diamonds,
          .arrows = kit.arrows,
          .teleports = kit.teleports,
          .health = kit.health,
          .grid = grotto::glyph_rows(run.board, run.stage->catalog(), run.stage->board->legend)};
}

Solution Play::solve(const std::function<bool(std::int64_t)>& keep_going) const {
  grotto::SearchBudget budget(grotto::SearchBudget::kUnlimited, [&](const grotto::Progress& progress) {
    return keep_going(progress.positions);
  });
  const grotto::Verdict found = with_public_errors(
      [&] { return grotto::solve_game(grotto::GameProblem::onward(data_->campaign(), data_->run), budget); });
  const Verdict verdict = found.answer == grotto::Answer::Beatable     ? Verdict::Beatable
                          : found.answer == grotto::Answer::Impossible ? Verdict::Impossible
                                                                       : Verdict::Unknown;
  return {verdict, grotto::format_moves(found.moves, data_->campaign().catalog()), found.reason};
}

}  // namespace game
