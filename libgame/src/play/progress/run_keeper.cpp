#include "play/progress/run_keeper.hpp"

#include "campaign/checksum.hpp"
#include "play/progress/daily.hpp"
#include "play/progress/positions.hpp"
#include "run/save.hpp"

namespace grotto {
namespace {

// Raises the tally to the run's kills, and `added` by as much.
Tally with_new_kills(const Run& run, Kills& added) {
  Tally tally = run.tally();
  if (run.is_taken_over()) return tally;
  for (const auto& [kind, count] : run.kills()) {
    int& counted = tally.kills[kind];
    if (count > counted) added[kind] += count - std::exchange(counted, count);
  }
  return tally;
}

// For what only improves a write: a store that cannot be read just now may still take one.
template <typename Work>
void if_readable(Work work) {
  try {
    work();
  } catch (const InputError&) {
    return;
  }
}

}  // namespace

std::string finished_key(const Game& game) {
  return sibling_key(version_key(prefix_of(game), version_of(game)), "finished");
}

std::string carried_key(const Game& game, const std::string& save) {
  return sibling_key(version_key(prefix_of(game), version_of(game)), "carried") +
         save.substr(save.rfind('/'));
}

RunKeeper::RunKeeper(Records& records, Run& run, RunOrigin origin)
    : records_(records),
      run_(run),
      origin_(std::move(origin)),
      prefix_(prefix_of(run.campaign().game())),
      is_by_stage_(is_played_by_stage(run.campaign())),
      id_(records.store().stamp()) {
  if (origin_.run == 0) origin_.run = id_;
}

std::optional<Clearing> RunKeeper::note_clearing(const Clearing& clearing, const RunState& arrival) {
  if (is_by_stage())
    cleared_[position_key(run_.campaign(), arrival.stage_index)] =
        empty_position_text(run_.campaign(), arrival.stage_index, records_.store().stamp());
  Bests bests(records_, run_.campaign());
  std::vector<StageMark> marks = bests.all();
  StageMark& mark = marks.at(to_index(arrival.stage_index));
  if (!mark.best || clearing.beats(*mark.best)) bests.keep(clearing, arrival, run_);
  const bool was_solved = std::exchange(mark.is_solved, true);
  has_completed_game_ = is_by_stage() && !was_solved && !first_unsolved(marks);
  return mark.best;
}

void RunKeeper::come_back_to_stage() {
  if (is_by_stage()) origin_.news = restore_position(records_.store(), run_);
}

std::int64_t RunKeeper::points_elsewhere() {
  if (!is_by_stage()) return 0;
  std::int64_t points = 0;
  int index = 0;
  for (const StageMark& mark : Bests(records_, run_.campaign()).all()) {
    const bool is_in_run = index >= run_.campaign().first_stage() && index <= run_.state().stage_index;
    if (mark.best && !is_in_run) points += mark.best->score;
    ++index;
  }
  return points;
}

void RunKeeper::secure(const Log& log) {
  if (run_.state().status == Status::Playing) {
    if (!run_.is_untouched()) save(run_, log);
  } else if (run_.is_ranked()) {
    end();
  } else {
    keep(run_, {});
    Run retry = run_;
    retry.restart_stage();
    save(retry, log);
  }
}

Standing RunKeeper::standing() {
  if (has_completed_game_) return Standing::Finished;
  if (run_.state().status != Status::Won) return Standing::Lost;
  const Campaign& campaign = run_.campaign();
  const bool is_all_won = !starts_further_on(campaign) ||
                          (!campaign.generates_floors() && !first_unsolved(Bests(records_, campaign).all()));
  return is_all_won ? Standing::Finished : Standing::PartWon;
}

RunKeeper::End RunKeeper::end() {
  notice_other_windows();
  End end{standing(), {}, {}};
  if (has_completed_game_ && (run_.state().status != Status::Won || starts_further_on(run_.campaign())))
    end.whole = Bests(records_, run_.campaign()).run_of_all();
  Changes changes;
  Records::add_forgetting(changes, origin_.save);
  if (end.standing == Standing::Finished && !run_.is_taken_over())
    changes[finished_key(run_.campaign().game())] = "{}";
  const bool was_saved = !origin_.save.empty() || !origin_.carried_from.empty();
  if (was_saved && run_.ends_at_death() && run_.ranking() == Ranking::Unassisted)
    changes[ended_key(prefix_, origin_.run)] = "{}";
  end.entry = keep(end.whole ? *end.whole : run_, std::move(changes));
  origin_.save.clear();
  // To retry a first floor is to begin another run.
  origin_.run = records_.store().stamp();
  return end;
}

// Where a death is final, a second copy of the run would be a second life.
void RunKeeper::notice_other_windows() {
  if (!run_.ends_at_death() || run_.is_untouched()) return;
  if_readable([&] {
    const bool is_a_copy = origin_.save.empty()
                               ? run_.is_daily() && !has_written_ && origin_.carried_from.empty() &&
                                     Daily(records_, run_.campaign().game()).is_begun(run_.campaign())
                               : !records_.store().get(origin_.save);
    if (!is_a_copy) return;
    if (run_.ranking() == Ranking::Unassisted)
      origin_.news = "This run is being played in another window too, so here it is marked as assisted.";
    run_.mark_assisted();
    run_.mark_daily(false);
  });
}

// A run is saved beside its stages' positions so that it can be continued whole, but only the latest needs
// that. One that stands otherwise on the same stage is another window's, whose position this one is about to
// replace.
void RunKeeper::drop_saves_that_stages_hold(Changes& changes, const SaveEntry& own) {
  if_readable([&] {
    for (const SaveEntry& other : records_.saves(&run_.campaign().game())) {
      if (other.position_key.empty() || other.version != own.version || other.settings != own.settings)
        continue;
      const bool is_held = other.position == digest_of_position(std::nullopt) ||
                           (other.position_key == own.position_key && other.position == own.position) ||
                           (other.position_key != own.position_key &&
                            other.position == digest_of_position(records_.store().get(other.position_key)));
      if (is_held) Records::add_forgetting(changes, other.key);
    }
  });
}

void RunKeeper::write(Changes changes, const Kills& kills) {
  changes.insert(cleared_.begin(), cleared_.end());
  if (kills != kills_) Records::add_kills(changes, prefix_, id_, kills);
  if (!origin_.carried_from.empty())
    changes[carried_key(run_.campaign().game(), origin_.carried_from)] = "{}";
  if (!changes.empty()) records_.store().write(changes);
  cleared_.clear();
  kills_ = kills;
  has_written_ = true;
}

// Each save has a new key, so that two windows which go on from one save each keep their own.
void RunKeeper::save(Run& resumable, const Log& log) {
  const Tally before = resumable.tally();
  Kills kills = kills_;
  try {
    resumable.set_tally(with_new_kills(resumable, kills));
    std::string snapshot = write_save(resumable);
    if (!origin_.save.empty() && Digest{}.add(snapshot).value() == origin_.saved_as) return;
    const Ranking ranking = resumable.ranking();
    const bool was_daily = resumable.is_daily();
    notice_other_windows();
    if (ranking != resumable.ranking() || was_daily != resumable.is_daily()) snapshot = write_save(resumable);
    const std::uint64_t saved_as = Digest{}.add(snapshot).value();

    const std::int64_t stamp = records_.store().stamp();
    SaveEntry entry = SaveEntry::of(resumable, stamp);
    entry.run = origin_.run;
    Changes changes;
    if (is_by_stage()) {
      entry.position_key = position_key(resumable.campaign(), entry.stage_index);
      const std::optional<std::string> position = position_text(resumable, stamp);
      entry.position = digest_of_position(position);
      if (position) changes[entry.position_key] = position;
      if_readable([&] {
        // Merely to have come here must not outweigh a position that is imported later.
        if (!position && has_position(records_.store(), resumable.campaign(), entry.stage_index))
          changes[entry.position_key] = empty_position_text(resumable.campaign(), entry.stage_index, stamp);
      });
      if (!has_written_) drop_saves_that_stages_hold(changes, entry);
    }
    Records::add_forgetting(changes, origin_.save);
    records_.add_save(changes, entry, std::move(snapshot), log);
    write(std::move(changes), kills);
    origin_.save = entry.key;
    origin_.saved_as = saved_as;
  } catch (...) {
    resumable.set_tally(before);
    throw;
  }
  Daily(records_, run_.campaign().game()).note(run_, false);
}

std::string RunKeeper::keep(const Run& listed, Changes changes) {
  Daily(records_, run_.campaign().game()).note(run_, true);
  Kills kills = kills_;
  Tally tally = with_new_kills(run_, kills);
  const std::uint64_t ending = checksum(run_.state());
  std::string key = ScoreEntry::key_for(prefix_, listed.campaign().digest(), tally.entry);
  if (tally.entry == 0 || tally.ending != ending || !records_.store().get(key)) {
    const ScoreEntry entry = records_.add_score(changes, listed);
    key = entry.key;
    tally = {std::move(tally.kills), ending, entry.id()};
  }
  write(std::move(changes), kills);
  run_.set_tally(std::move(tally));
  return key;
}

}  // namespace grotto
