#include "play/view/spectator.hpp"

#include <fmt/core.h>
#include "sim/actors/creature_facts.hpp"
#include "text/descriptions.hpp"
#include "text/narration.hpp"
#include "text/step_messages.hpp"

namespace grotto {
namespace {

constexpr std::size_t kMessagesKept = 3;

Area on_screen(const Settings& settings, Size board, Area area) {
  const Point one = on_screen(settings, board, area.corner);
  const Point other =
      on_screen(settings, board, area.corner + Point{area.size.width - 1, area.size.height - 1});
  return {{std::min(one.x, other.x), std::min(one.y, other.y)}, on_screen(settings, area.size)};
}

}  // namespace

void Spectator::say(std::string text, Tone tone) {
  if (text.empty()) return;
  has_news_ = tone != Tone::Plain;
  if (!messages_.empty() && messages_.back().text == text) return;
  note(text, tone);
  messages_.push_back({std::move(text), tone});
  if (messages_.size() > kMessagesKept) messages_.erase(messages_.begin());
}

void Spectator::reply(const std::string& text, Tone tone) {
  say(text, tone);
  if (!text.empty()) messages_.back().is_reply = true;
}

void Spectator::catch_up(const std::string& refusal) {
  has_news_ = false;
  std::erase_if(messages_, [](const Message& message) { return message.is_reply; });
  std::shared_ptr<const Stage> played_on = stage_;
  const FloorKey played_at = floor_;
  const bool has_arrived = run_.state().arrived_at != arrived_at_;
  if (has_arrived) start_floor();
  rounds_.begin(played_on);
  if (rounds_.is_behind()) {
    left_ = run_.state();
    left_.stage = std::move(played_on);
    left_.floor = played_at;
  }
  const Catalog& catalog = run_.campaign().catalog();
  const std::string said = sayings(run_.events(), catalog);
  if (has_arrived) {
    say(said, Tone::News);
    // Only in a game of dungeons does arriving bring news.
    if (!run_.state().world) return;
  }
  if (!run_.state().stage->has_characters()) {
    say(narrate(run_.events(), catalog));
  } else {
    const StepMessages messages = messages_of_step(run_);
    say(messages.routine);
    if (!messages.routine.empty()) messages_.back().brief = messages.brief;
    say(refusal + (refusal.empty() || messages.news.empty() ? "" : " ") + messages.news, Tone::News);
  }
  say(said, Tone::News);
  tell_of_fallen_companions();
}

// A step's events are those of the hero whom the screen follows.
void Spectator::tell_of_fallen_companions() {
  const BoardState& board = run_.state().board;
  for (std::size_t hero = 0; hero < board.hero_count; ++hero) {
    const bool has_fallen = board.hero_slots[hero].presence == Presence::Fallen;
    if (has_fallen && !fallen_[hero] && hero != board.viewed_hero)
      say(fmt::format("Hero {} has fallen.", hero + 1), Tone::Bad);
    fallen_[hero] = has_fallen;
  }
}

void Spectator::start_floor() {
  const RunState& state = run_.state();
  const Credits& own = state.stage->board->credits;
  arrived_at_ = state.arrived_at;
  stage_ = state.stage;
  floor_ = state.floor;
  rounds_.skip();
  ++arrivals_;
  for (std::size_t hero = 0; hero < kMaxHeroes; ++hero)
    fallen_[hero] = state.board.hero_slots[hero].presence == Presence::Fallen;
  messages_.clear();
  for (const Credits* credits : {&run_.campaign().game().credits, &own}) {
    // The status already shows the name, so only an author or a description is worth a message.
    const bool says_more = !credits->author.empty() || !credits->description.empty();
    if (!says_more || (credits != &own && state.steps > 0)) continue;
    say(introduction(*credits), Tone::Aside);
    messages_.back().is_introduction = true;
  }
}

void Spectator::note(std::string text, Tone tone) {
  if (text.empty()) return;
  if (log_.size() == kMostLogLines) log_.pop_back();
  log_.push_front({{std::move(text), tone}, run_.state().steps});
}

TabbedList Spectator::log() const {
  ListTab stories{"Stories", {}, "No story has been told yet."};
  for (const auto& [floor, left] : run_.state().seen.entries()) {
    const Board& board = *run_.campaign().floor(floor)->board;
    if (board.story.empty()) continue;
    const Story story = story_of(board);
    stories.entries.push_back(
        {story.title.empty() ? fmt::format("Stage {}", floor.depth) : story.title, "", {{story.text}}});
  }
  TabbedList list{"Log", {{"Messages", {}, "Nothing has happened yet."}}};
  for (const auto& [message, step] : log_)
    list.tabs[0].entries.push_back(
        {message.text.substr(0, message.text.find('\n')), fmt::format("step {}", step), {message}});
  if (!stories.entries.empty()) list.tabs.push_back(std::move(stories));
  return list;
}

View Spectator::view(Highlights marks, bool shows_borders) {
  const Stage& stage = rounds_.stage();
  const BoardState& board = rounds_.board();
  const Size size = board.terrain.size();
  const Point hero = board.terrain.point_of(board.hero_slots[run_.state().board.viewed_hero].at);

  View view;
  view.run = &run_;
  if (rounds_.is_behind()) left_.board = board;
  view.state = rounds_.is_behind() ? &left_ : &run_.state();
  view.heading = heading_of(run_.campaign(), *view.state);
  view.ranking = run_.ranking();
  view.score = view.state->total();
  view.arrivals = arrivals_ - (rounds_.is_behind() ? 1 : 0);
  view.stage = &stage;
  view.board = &board;
  view.rounds_left = rounds_.rounds_left();
  view.scene =
      on_screen(stage.settings, rounds_.is_behind() ? scene_of(stage, board)
                                                    : explored_.survey(run_, scene_of(stage, board)));
  view.hero = on_screen(stage.settings, size, hero);
  view.caption = signs_around(*stage.board, hero);
  view.messages = messages_;
  view.has_news = has_news_;

  for (const Area zone : stage.has_characters() ? omens(stage, board) : std::vector<Area>())
    for_each_point(zone.size, [&](Point p) { marks.emplace(zone.corner + p, Highlight::Omen); });
  for (const auto& [p, highlight] : marks) {
    if (highlight == Highlight::Cursor) view.cursor = on_screen(stage.settings, size, p);
    if (highlight == Highlight::Cursor || is_in_sight(stage, board, p))
      view.highlights[on_screen(stage.settings, size, p)] = highlight;
  }
  if (shows_borders) {
    view.borders = borders_of(stage, board);
    for (Border& border : *view.borders) border.area = on_screen(stage.settings, size, border.area);
  }
  return view;
}

}  // namespace grotto
