#include "play/progress/lobby.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "play/progress/daily.hpp"
#include "play/progress/new_version.hpp"
#include "play/progress/positions.hpp"
#include "play/progress/run_keeper.hpp"
#include "play/progress/stage_choice.hpp"

namespace grotto {
namespace {

template <typename Work>
void or_else_tell(RunOrigin& origin, Work work) {
  try {
    work();
  } catch (const InputError& error) {
    origin.news = fmt::format("Could not read your progress: {}", error.what());
  }
}

}  // namespace

Lobby::Lobby(Records& records, std::shared_ptr<const Campaign> level)
    : records_(records), level_(std::move(level)), hero_class_(level_->setup().hero_class) {}

Lobby Lobby::of(Records& records, const Run& run) {
  Lobby lobby(records, from_the_start(run.campaign()));
  lobby.go_on_from(run);
  return lobby;
}

std::string Lobby::fresh_seed() {
  return std::to_string(Digest{}.add(records_.store().stamp()).value() % 900'000 + 100'000);
}

std::string Lobby::seed() const {
  const std::optional<Endless>& endless = level_->game().endless;
  return seed_.value_or(endless ? endless->seed : "");
}

void Lobby::set_seed(const std::string& typed) {
  seed_ = trim(typed).empty() ? fresh_seed() : printable(trim(typed));
  last_.reset();
}

std::optional<SaveEntry> Lobby::latest_save(const std::function<bool(const SaveEntry&)>& fits) {
  const Game& game = level_->game();
  std::vector<SaveEntry> all = saves();
  std::erase_if(all, [&](const SaveEntry& save) {
    return !fits(save) || records_.store().get(carried_key(game, save.key)).has_value();
  });
  const auto remoteness = [](const SaveEntry& save) {
    return std::pair(save.is_taken_over, !save.version_name.empty());
  };
  const auto nearest = std::min_element(all.begin(), all.end(), [&](const SaveEntry& a, const SaveEntry& b) {
    return remoteness(a) < remoteness(b);
  });
  return nearest == all.end() ? std::nullopt : std::optional(*nearest);
}

std::optional<SaveEntry> Lobby::save_to_continue() {
  return latest_save([](const SaveEntry& /*save*/) { return true; });
}

std::optional<ActiveRun> Lobby::run_to_offer() {
  const bool names_seed = level_->is_endless() || level_->overrides().contains(&Settings::seed);
  const bool names_floor = level_->overrides().contains(&Settings::level);
  const std::optional<SaveEntry> save = latest_save([&](const SaveEntry& one) {
    // A daily is continued by asking for it.
    return one.settings == overrides_digest(*level_) && !one.is_daily && !one.is_taken_over &&
           (!names_seed || one.seed == level_->seed());
  });
  if (!save) return std::nullopt;
  // The player may yet decline.
  ActiveRun active = Lobby(*this).resume(save->key);
  const Campaign& saved = active.run.campaign();
  const bool is_as_named = (!names_floor || saved.first_stage() == level_->first_stage()) &&
                           (hero_class_.empty() || class_named(saved.catalog(), saved.setup().hero_class) ==
                                                       class_named(level_->catalog(), hero_class_));
  const bool has_begun = active.run.state().steps > 0 || saved.first_stage() != level_->first_stage();
  return is_as_named && has_begun ? std::optional(std::move(active)) : std::nullopt;
}

ActiveRun Lobby::resume(const std::string& save) {
  ActiveRun active = records_.resume(save);
  const std::shared_ptr<const Campaign> saved = active.run.shared_campaign();
  if (!is_same_edition(*level_, *saved)) {
    CarriedRun carried = carried_into(*level_, active.run);
    active.run = std::move(carried.run);
    if (!carried.change.empty()) active.origin.news = carried.change;
    // Each version keeps its own save.
    if (version_of(saved->game()) != version_of(level_->game()) ||
        overrides_digest(*saved) != overrides_digest(*level_)) {
      if (active.origin.news.empty())
        active.origin.news = "The game has changed since you played, but your run stands where it stood.";
      active.origin.carried_from = std::exchange(active.origin.save, {});
      if (active.run.ends_at_death() && records_.store().get(carried_key(level_->game(), save)))
        active.run.mark_assisted();
    }
  }
  go_on_from(active.run);
  return active;
}

void Lobby::go_on_from(const Run& run) {
  last_ = from_the_start(*set_up_like(*level_, run.campaign()));
  hero_class_ = last_->setup().hero_class;
  if (const std::optional<Endless>& endless = last_->game().endless; endless && !run.is_daily())
    seed_ = endless->seed;
}

std::shared_ptr<const Campaign> Lobby::on_chosen_seed(SeedChoice choice) {
  if (choice == SeedChoice::Same && last_) return last_;
  if (choice == SeedChoice::Daily) return on_seed(*level_, seed_of(records_.today()));
  if (choice == SeedChoice::Fresh && level_->is_endless()) seed_ = fresh_seed();
  if (seed_) return on_seed(*level_, *seed_);
  return choice == SeedChoice::Fresh || wants_fresh_seed(*level_) ? on_seed(*level_, fresh_seed()) : level_;
}

// The player's kills so far earn the hero their bonuses.
std::shared_ptr<const Campaign> Lobby::with_hero(const Campaign& campaign, RunOrigin& origin) {
  RunSetup setup{hero_class_, {}, level_->setup().party};
  or_else_tell(origin, [&] { setup.kills = records_.kills(campaign.game()); });
  return std::make_shared<const Campaign>(campaign.shared_game(), campaign.overrides(), setup);
}

std::optional<ActiveRun> Lobby::begun_daily(const Campaign& campaign) {
  if (!Daily(records_, campaign.game()).is_under_way(campaign)) return std::nullopt;
  const std::optional<SaveEntry> save =
      latest_save([&](const SaveEntry& one) { return one.is_daily && one.seed == campaign.seed(); });
  return save ? std::optional(resume(save->key)) : std::nullopt;
}

std::optional<SaveEntry> Lobby::save_of_first_stage(const Campaign& campaign) {
  const std::string key = position_key(campaign, campaign.first_stage());
  const std::optional<std::string> position = records_.store().get(key);
  const std::uint64_t settings = overrides_digest(campaign);
  return latest_save([&](const SaveEntry& one) {
    if (!one.version_name.empty() || one.stage_index != campaign.first_stage() || one.is_taken_over)
      return false;
    // In the older formats a save was all that held a position.
    if (one.position_key.empty()) return !position && one.settings == settings;
    return one.position_key == key && one.position == digest_of_position(position);
  });
}

ActiveRun Lobby::start(const NewRun& wanted) {
  RunOrigin origin;
  hero_class_ = wanted.hero_class.value_or(hero_class_);
  const std::shared_ptr<const Campaign> campaign = with_hero(*on_chosen_seed(wanted.seed), origin);
  last_ = campaign;
  std::optional<ActiveRun> begun;
  or_else_tell(origin, [&] {
    begun = begun_daily(*campaign);
    if (!is_played_by_stage(*campaign)) return;
    if (wanted.at == StartAt::Beginning) {
      // Its first move would replace a position that nothing else holds.
      if (save_of_first_stage(*campaign)) return;
      Run run(campaign);
      origin.news = restore_position(records_.store(), run);
      begun = ActiveRun{std::move(run), origin};
      return;
    }
    const int first = campaign->first_stage();
    const bool is_named = campaign->overrides().contains(&Settings::level);
    begun = pick(0, std::to_string(1 + (is_named ? first : first_unsolved(marks(), first).value_or(first))));
  });
  return begun ? std::move(*begun) : ActiveRun{Run(campaign), std::move(origin)};
}

ActiveRun Lobby::pick(int dungeon, std::string_view depth) {
  RunOrigin origin;
  last_ = with_hero(*on_chosen_seed(SeedChoice::Same), origin);
  ActiveRun active{Run(from_floor(*last_, dungeon, depth)), std::move(origin)};
  const Campaign& campaign = active.run.campaign();
  if (!is_played_by_stage(campaign)) return active;
  or_else_tell(active.origin, [&] {
    // The run that left this position has its undo and its log too.
    const std::optional<SaveEntry> save = save_of_first_stage(campaign);
    if (save) {
      active = resume(save->key);
    } else {
      active.origin.news = restore_position(records_.store(), active.run);
    }
  });
  return active;
}

std::vector<StartingDungeon> Lobby::starting_dungeons() const {
  std::vector<StartingDungeon> all;
  for (int index = 0; level_->stage_count() == 0 && index < std::ssize(level_->graph().dungeons()); ++index) {
    const Dungeon& dungeon = level_->graph().dungeon(index);
    if (level_->is_only_a_pool(index)) continue;
    all.push_back({index, dungeon.name, dungeon.title(),
                   dungeon.bottomless ? std::nullopt : std::optional(dungeon.floor_count())});
  }
  return all;
}

ActiveRun Lobby::take_over(Run run) const {
  const Game& game = run.campaign().game();
  const bool is_of_this_game =
      identity_of(game) == identity_of(level_->game()) && version_of(game) == version_of(level_->game());
  return {std::move(run), {}, is_of_this_game};
}

std::string Lobby::progress() {
  const Game& game = level_->game();
  const std::vector<StageMark> all = marks();
  std::string solved = progress_in_words(all);
  if (all.size() == 1) return solved;
  const std::string own_key = finished_key(game);
  const Entries finished = records_.store().read(prefix_of(game) + "finished/");
  const std::string standing = finished.contains(own_key) || (!all.empty() && !first_unsolved(all))
                                   ? "finished"
                               : !finished.empty() ? "finished in another version"
                                                   : "";
  return standing + (standing.empty() || solved.empty() ? "" : "; ") + solved;
}

std::string Lobby::version_name() {
  const VersionNames names(records_.store(), prefix_of(level_->game()));
  const Version version = version_of(level_->game());
  return names.has_other_than(version) ? names.name_of_new(version) : "";
}

}  // namespace grotto
