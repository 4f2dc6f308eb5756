#include "play/progress/daily.hpp"

#include <fmt/core.h>
#include "base/text.hpp"
#include "play/progress/entry_fields.hpp"
#include "text/run_text.hpp"

namespace grotto {
namespace {

// How long after its day a saved attempt still counts.
constexpr int kDaysToFinish = 7;
constexpr int kLongestTrail = 20;

nlohmann::json note_under(Records& records, const std::string& key) {
  return fields_in(records.store().get(key).value_or(""));
}

// Other rules, or a party, would make results that friends cannot compare.
bool is_played_as_set(const Campaign& campaign) {
  Overrides overrides = campaign.overrides();
  overrides.erase(&Settings::seed);
  overrides.erase(&Settings::level);
  return campaign.setup().party == 1 &&
         overrides.values().size() == overrides.only(SettingScope::Display).values().size();
}

std::string outcome_in_words(int floors, std::string_view status) {
  if (status == name_of(Status::Won)) return "Won in " + counted(floors, "floor");
  return fmt::format("{} on floor {}", status == name_of(Status::Dead) ? "Fell" : "Gave up", floors);
}

std::string trail_of(int floors, std::string_view status) {
  std::string trail;
  for (int floor = 1; floor < std::min(floors, kLongestTrail); ++floor) trail += "🟩";
  return trail + (status == name_of(Status::Won) ? "🏆" : status == name_of(Status::Dead) ? "💀" : "🚪");
}

}  // namespace

std::string seed_of(Day day) {
  const std::chrono::year_month_day date(day);
  return fmt::format("{}-{:02}-{:02}", static_cast<int>(date.year()), static_cast<unsigned>(date.month()),
                     static_cast<unsigned>(date.day()));
}

std::string Daily::key_of(Day day) const { return prefix_of(game_) + "note/daily/" + seed_of(day); }

std::optional<Day> Daily::day_of(const Campaign& campaign) {
  if (!campaign.generates_floors()) return std::nullopt;
  const Day today = records_.today();
  for (Day day = today; today - day < std::chrono::days(kDaysToFinish); day -= std::chrono::days(1)) {
    if (seed_from_text(seed_of(day)) == campaign.seed()) return day;
  }
  return std::nullopt;
}

bool Daily::is_under_way(const Campaign& asked_for) {
  const std::optional<Day> day = day_of(asked_for);
  if (!day || !is_played_as_set(asked_for) || starts_further_on(asked_for)) return false;
  const nlohmann::json note = note_under(records_, key_of(*day));
  return field_of<bool>(note, "begun") && !field_of<bool>(note, "done");
}

bool Daily::is_begun(const Campaign& campaign) {
  const std::optional<Day> day = day_of(campaign);
  return day && field_of<bool>(note_under(records_, key_of(*day)), "begun");
}

std::string Daily::admit(Run& run) {
  const std::optional<Day> day = day_of(run.campaign());
  if (!day || (!run.is_daily() && *day != records_.today())) return "";
  nlohmann::json note = note_under(records_, key_of(*day));
  const bool is_done = field_of<bool>(note, "done");
  const bool is_attempt =
      run.is_daily() || (run.is_untouched() && !field_of<bool>(note, "begun") && !run.is_taken_over() &&
                         is_played_as_set(run.campaign()) && !starts_further_on(run.campaign()));
  if (is_attempt) {
    run.mark_daily(true);
    // Another copy of its save has been played to the end.
    if (is_done) run.mark_assisted();
    if (is_done || !field_of<bool>(note, "scouted"))
      return run.is_untouched() ? "Today's daily: the first attempt is the one that counts." : "";
    run.mark_assisted();
    return "You have scouted today's floors, so this attempt is marked assisted.";
  }
  if (is_played_as_set(run.campaign())) run.mark_assisted();
  if (is_done) return "Today's daily is done, so this is practice.";
  note["scouted"] = true;
  records_.store().write({{key_of(*day), text_of_fields(note)}});
  return "This is a look at today's floors, and marks your daily attempt as assisted.";
}

void Daily::note(const Run& run, bool has_ended) {
  const std::optional<Day> day = run.is_daily() ? day_of(run.campaign()) : std::nullopt;
  if (!day) return;
  nlohmann::json note = note_under(records_, key_of(*day));
  if (field_of<bool>(note, "done") || (field_of<bool>(note, "begun") && !has_ended)) return;
  const RunState& state = run.state();
  note.update({{"begun", true},
               {"done", has_ended},
               {"total", state.total()},
               {"steps", state.steps},
               {"floors", floors_seen(state)},
               {"status", name_of(state.status)},
               {"assisted", run.ranking() == Ranking::Assisted || field_of<bool>(note, "scouted")}});
  records_.store().write({{key_of(*day), text_of_fields(note)}});
}

// A streak is not broken by a day that is not over.
int Daily::streak(Day last) {
  const Entries notes = records_.store().read(prefix_of(game_) + "note/daily/");
  const auto was_played = [&](Day day) {
    const auto found = notes.find(key_of(day));
    return found != notes.end() && field_of<bool>(fields_in(found->second), "begun");
  };
  int days = 0;
  for (Day day = was_played(last) ? last : last - std::chrono::days(1); was_played(day);
       day -= std::chrono::days(1))
    ++days;
  return days;
}

std::string Daily::status() {
  const Day today = records_.today();
  const nlohmann::json note = note_under(records_, key_of(today));
  const int days = streak(today);
  if (days == 0) return seed_of(today);
  return fmt::format("{}streak {}",
                     field_of<bool>(note, "done")    ? "done, "
                     : field_of<bool>(note, "begun") ? "begun, "
                                                     : "",
                     days);
}

std::string Daily::share(Day day) {
  const nlohmann::json note = note_under(records_, key_of(day));
  if (!field_of<bool>(note, "done")) return "";
  const std::string identity = identity_of(game_);
  const auto floors = field_of<int>(note, "floors");
  return fmt::format("{} daily, {}\n{}\n{}, {}, {}{}\nStreak: {}",
                     printable(trim(std::string_view(identity).substr(0, identity.find('\n')))), seed_of(day),
                     trail_of(floors, field_of<std::string>(note, "status")),
                     outcome_in_words(floors, field_of<std::string>(note, "status")),
                     counted(field_of<std::int64_t>(note, "total"), "point"),
                     counted(field_of<int>(note, "steps"), "step"),
                     field_of<bool>(note, "assisted") ? " (assisted)" : "", counted(streak(day), "day"));
}

std::string Daily::share(const Run& run) {
  const std::optional<Day> day = run.is_daily() ? day_of(run.campaign()) : std::nullopt;
  return day ? share(*day) : "";
}

}  // namespace grotto
