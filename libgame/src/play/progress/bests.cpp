#include "play/progress/bests.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "check/game_problem.hpp"
#include "play/progress/entry_fields.hpp"
#include "play/progress/stage_choice.hpp"
#include "play/progress/stage_par.hpp"

namespace grotto {
namespace {

std::string layout_in(const std::string& stage_key) { return stage_key.substr(0, stage_key.find('/')); }

std::string name_or_number(const Game& game, int stage_index) {
  const std::string& name = game.boards.at(to_index(stage_index)).credits.name;
  return name.empty() ? std::to_string(stage_index + 1) : name;
}

std::string best_in_words(const Clearing& best) {
  if (best.is_helped) return "solved with help";
  if (best.is_in_par()) return fmt::format("in par, {}", best.steps);
  return fmt::format("solved in {}{}", best.steps, best.par ? fmt::format(", par {}", *best.par) : "");
}

}  // namespace

std::optional<Clearing> clearing_in(const std::string& text) {
  constexpr std::int64_t kMostPoints = std::int64_t{1} << 48U;
  const nlohmann::json fields = fields_in(text);
  const auto par = field_of<int>(fields, "par");
  const Clearing best{field_of<int>(fields, "steps"), par > 0 ? std::optional(par) : std::nullopt,
                      field_of<bool>(fields, "helped"),
                      std::clamp<std::int64_t>(field_of<std::int64_t>(fields, "score"), 0, kMostPoints),
                      field_of<bool>(fields, "assisted") ? Ranking::Assisted : Ranking::Unassisted};
  return best.steps > 0 ? std::optional(best) : std::nullopt;
}

std::optional<Bests::Stored> Bests::Stored::read(std::string name, const std::string& text) {
  const std::optional<Clearing> clearing = clearing_in(text);
  if (!clearing) return std::nullopt;
  Stored stored{std::move(name), *clearing};
  if (stored.name.find('/') == std::string::npos) return stored;
  const nlohmann::json fields = fields_in(text);
  const auto supply = [&](const char* field) {
    return std::clamp(field_of<int>(fields, field), 0, 1'000'000);
  };
  stored.catalog_key = stored.name.substr(stored.name.find('/'));
  stored.version = Version{field_of<std::uint64_t>(fields, "game_version")};
  stored.settings = field_of<std::uint64_t>(fields, "settings");
  stored.stage = field_of<std::string>(fields, "stage");
  stored.moves = field_of<std::string>(fields, "moves");
  stored.kit = {std::max(supply("health"), 1), supply("arrows"), supply("teleports")};
  stored.engine = engine_numbered(field_of<std::int64_t>(fields, "rules")).value_or(kCurrentEngine);
  return stored;
}

std::string Bests::Stored::text() const {
  return text_of_fields({{"steps", clearing.steps},
                         {"par", clearing.par.value_or(0)},
                         {"helped", clearing.is_helped},
                         {"score", clearing.score},
                         {"assisted", clearing.ranking == Ranking::Assisted},
                         {"game_version", static_cast<std::uint64_t>(version)},
                         {"settings", settings.value_or(0)},
                         {"stage", stage},
                         {"moves", moves},
                         {"health", kit.health},
                         {"arrows", kit.arrows},
                         {"teleports", kit.teleports},
                         {"rules", engine.number}});
}

Bests::Bests(Records& records, const Campaign& campaign)
    : records_(records),
      campaign_(campaign),
      prefix_(prefix_of(campaign.game())),
      version_(version_of(campaign.game())) {}

void Bests::load() {
  if (std::ssize(stage_keys_) == campaign_.stage_count()) return;
  const std::string start = prefix_ + "note/best/";
  const Entries entries = records_.store().read(start);
  std::set<std::string> layouts;
  for (int index = 0; index < campaign_.stage_count(); ++index)
    layouts.insert(layout_in(stage_keys_.emplace_back(stage_key(campaign_, index))));
  const std::uint64_t settings = overrides_digest(campaign_);
  for (const auto& [key, text] : entries) {
    std::optional<Stored> stored = Stored::read(key.substr(start.size()), text);
    if (!stored) continue;
    if (stored->catalog_key.empty()) learn_from_replay(*stored);
    if (!layouts.contains(layout_in(stored->name)) && stored->settings.value_or(settings) == settings)
      strays_.emplace(stored->stage, stored->name);
    stored_.emplace(stored->name, *stored);
  }
}

// Release 2 kept only a best's figures beside its replay, which was of that stage alone if it could be.
void Bests::learn_from_replay(Stored& stored) {
  try {
    const Replay replay =
        read_replay(records_.store().get(prefix_ + "note/replay/" + stored.name).value_or(""), "your best");
    const Campaign& old = *replay.campaign;
    const std::string key = stage_key(old, 0);
    stored.catalog_key = key.substr(key.find('/'));
    if (old.game().boards.size() > 1) return;
    stored.stage = old.game().boards[0].credits.name;
    stored.clearing.score = replay.claim.score + replay.claim.time_bonus;
    if (old.stage(0)->has_characters()) return;
    stored.moves = format_moves(replay.moves, old.catalog());
    stored.kit = Kit::starting(old.stage(0)->settings);
    stored.engine = old.setup().engine;
  } catch (const std::exception&) {
    // The figures stand without it.
    stored.catalog_key = stage_keys_[0].substr(stage_keys_[0].find('/'));
  }
}

// Those of this layout under any catalog, and those of a stage of this name that was drawn otherwise. The
// best come first.
std::vector<Bests::Stored*> Bests::likely_for(int stage_index) {
  const std::string layout = layout_in(stage_keys_.at(to_index(stage_index)));
  std::vector<Stored*> found;
  for (auto at = stored_.lower_bound(layout); at != stored_.end() && at->first.starts_with(layout); ++at)
    found.push_back(&at->second);
  for (auto [at, end] = strays_.equal_range(name_or_number(campaign_.game(), stage_index)); at != end; ++at) {
    if (Stored& stray = stored_.at(at->second); stray.version != version_) found.push_back(&stray);
  }
  std::stable_sort(found.begin(), found.end(),
                   [](const Stored* a, const Stored* b) { return a->clearing.beats(b->clearing); });
  return found;
}

const Bests::Stored* Bests::best_on(int stage_index) {
  const std::string& key = stage_keys_.at(to_index(stage_index));
  const std::vector<Stored*> likely = likely_for(stage_index);
  for (const Stored* stored : likely) {
    if (layout_in(stored->name) + stored->catalog_key == key) return stored;
  }
  const bool has_adopted = std::any_of(likely.begin(), likely.end(),
                                       [&](const Stored* other) { return adopt(stage_index, *other); });
  return has_adopted ? &stored_.at(key) : nullptr;
}

// Nothing unless its moves clear the stage, with the last of them.
std::optional<Run> Bests::played_alone(int stage_index, const Stored& stored) const {
  const Board& board = campaign_.game().boards.at(to_index(stage_index));
  Game game = Game::of(board);
  game.boards[0].settings.erase(&Settings::level);
  game.mechanics = campaign_.game().mechanics;
  Overrides settings = campaign_.stage_settings();
  if (stage_index > 0 && !is_played_by_stage(campaign_)) {
    settings.set(&Settings::health, stored.kit.health);
    settings.set(&Settings::arrows, stored.kit.arrows);
    settings.set(&Settings::teleports, stored.kit.teleports);
  }
  RunSetup setup = campaign_.setup();
  setup.engine = stored.engine;
  Run alone(std::make_shared<const Campaign>(std::move(game), settings, setup));
  for (const Action action : moves_of(stored.moves, campaign_.catalog())) alone.play(action);
  const bool clears = alone.state().status == Status::Won && alone.state().steps == stored.clearing.steps;
  return clears ? std::optional(std::move(alone)) : std::nullopt;
}

bool Bests::adopt(int stage_index, const Stored& other) {
  const std::optional<Run> alone = other.moves.empty() ? std::nullopt : played_alone(stage_index, other);
  if (!alone) return false;
  Stored own = entry_for(stage_index, other.clearing);
  own.moves = other.moves;
  own.kit = other.kit;
  own.engine = other.engine;
  RunState arrival = begin_run(alone->campaign());
  arrival.stage_index = stage_index;
  own.clearing.par = par_on_arrival(campaign_, arrival);
  stored_.emplace(own.name, own);
  try {
    // Finding par may take a search, so this is done once.
    records_.store().write({{prefix_ + "note/best/" + own.name, own.text()}});
  } catch (const InputError&) {
    // It is adopted again the next time.
  }
  return true;
}

Bests::Stored Bests::entry_for(int stage_index, const Clearing& clearing) const {
  const std::string key = stage_key(campaign_, stage_index);
  return {key,
          clearing,
          key.substr(key.find('/')),
          version_,
          overrides_digest(campaign_),
          name_or_number(campaign_.game(), stage_index)};
}

std::vector<StageMark> Bests::all() {
  load();
  const VersionNames names(records_.store(), prefix_);
  // The page's first format also noted each stage that a run had passed.
  const Entries passed = records_.store().read(prefix_ + "solved/");
  std::vector<StageMark> marks(stage_keys_.size());
  for (int index = 0; index < std::ssize(marks); ++index) {
    StageMark& mark = marks[to_index(index)];
    if (const Stored* best = best_on(index)) {
      mark = {best->clearing, true, best_in_words(best->clearing)};
    } else if (const std::vector<Stored*> others = likely_for(index); !others.empty()) {
      mark.words = "solved in " + names.name_of(others.front()->version, version_);
    } else if (!passed.empty() && passed.contains(fmt::format("{}solved/{:016x}", prefix_,
                                                              layout_digest(*campaign_.stage(index))))) {
      mark = {std::nullopt, true, "solved"};
    }
  }
  return marks;
}

Replay Bests::replay(int stage_index) {
  load();
  if (const Stored* best = best_on(stage_index)) {
    if (const std::optional<Run> alone = played_alone(stage_index, *best)) return record(*alone);
    if (const std::optional<std::string> text = records_.store().get(prefix_ + "note/replay/" + best->name))
      return read_sound_replay(*text, "your best");
  }
  throw InputError(Place::whole("your best"), "it has no replay");
}

std::optional<Run> Bests::run_of_all() {
  load();
  Run whole(from_the_start(campaign_));
  for (int index = 0; index < std::ssize(stage_keys_); ++index) {
    const Stored* best = best_on(index);
    if (best == nullptr || whole.state().stage_index != index) return std::nullopt;
    for (const Action action : moves_of(best->moves, campaign_.catalog())) whole.play(action);
    if (best->clearing.is_helped || best->clearing.ranking == Ranking::Assisted) whole.mark_assisted();
  }
  return whole.state().status == Status::Won ? std::optional(std::move(whole)) : std::nullopt;
}

void Bests::keep(const Clearing& clearing, const RunState& arrival, const Run& run) {
  Stored best = entry_for(arrival.stage_index, clearing);
  best.moves = format_moves(PartyMoves(run.party_moves().begin() + arrival.steps, run.party_moves().end()),
                            campaign_.catalog());
  best.kit = arrival.hero().kit;
  best.engine = campaign_.setup().engine;
  Changes changes;
  if (arrival.stage->has_characters() || !played_alone(arrival.stage_index, best)) {
    if (!is_played_by_stage(campaign_)) best.moves.clear();
    changes[prefix_ + "note/replay/" + best.name] = write_replay(record(run));
  }
  changes[prefix_ + "note/best/" + best.name] = best.text();
  records_.add_version(changes, prefix_, version_);
  records_.store().write(changes);
  stored_.insert_or_assign(best.name, best);
}

std::string clearing_in_words(const Clearing& clearing, const std::optional<Clearing>& best_before) {
  std::string text =
      "Cleared in " + counted(clearing.steps, "step") + (clearing.is_helped ? ", with help" : "");
  if (clearing.par) text += fmt::format("; par {}", *clearing.par);
  if (best_before)
    text += (clearing.beats(*best_before) ? "; a new best, was " : "; your best is ") +
            std::to_string(best_before->steps);
  return text + (clearing.is_in_par() ? "!" : ".");
}

std::string progress_in_words(const std::vector<StageMark>& marks) {
  if (marks.size() == 1) return marks[0].words;
  const auto solved =
      std::count_if(marks.begin(), marks.end(), [](const StageMark& mark) { return mark.is_solved; });
  const auto in_par = std::count_if(
      marks.begin(), marks.end(), [](const StageMark& mark) { return mark.best && mark.best->is_in_par(); });
  if (solved == 0) return "";
  return fmt::format("{} of {} solved{}", solved, marks.size(),
                     in_par > 0 ? fmt::format(", {} in par", in_par) : "");
}

std::optional<int> first_unsolved(const std::vector<StageMark>& marks, int from) {
  for (std::size_t count = 0; count < marks.size(); ++count) {
    if (const std::size_t index = (to_index(from) + count) % marks.size(); !marks[index].is_solved)
      return static_cast<int>(index);
  }
  return std::nullopt;
}

}  // namespace grotto
