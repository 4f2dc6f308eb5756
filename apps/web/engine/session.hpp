#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "play/progress/lobby.hpp"
#include "play/session/playback.hpp"
#include "web/engine/messages.hpp"
#include "web/engine/view_json.hpp"

namespace grotto::web {

// One page: its level, its store, and the run that is being played or watched.
class Session {
 public:
  // Refers to the store.
  Session(Store& store, const Json& level);

  // These throw InputError, or the JSON library's errors. The last two give the next view.
  Json answer(Query query, const Json& given);
  Json make(Change change, const Json& given);
  Json take(PlayInput input, const Json& given);
  const std::vector<BoardCells::Cell>& cells(Area area) {
    return cells_.cells(play_ ? play_->view() : playback_.value().view(), area);
  }

 private:
  const Run& run() const { return run_ ? *run_ : playback_.value().run(); }
  void begin(ActiveRun active);
  void leave();
  void watch(const Replay& replay);
  void start(const Json& given);
  void resume(const Json& given);
  void play_moves(const Json& given);
  void pass_time(const Json& given);
  void control_play(Play& play, PlayInput input, const Json& given);
  void control_playback(Playback& playback, const Json& given);

  Json about();
  Json view();

  std::optional<Replay> replay_;
  Records records_;
  Lobby lobby_;
  std::map<std::string, std::string> control_names_;

  // Counts the runs, for whatever the page keeps about one.
  int runs_ = 0;
  bool warns_of_death_ = true;
  std::optional<Run> run_;
  std::optional<RunKeeper> keeper_;
  std::optional<Play> play_;
  std::optional<Replay> watched_;
  std::optional<Playback> playback_;
  BoardCells cells_;
  // Of the latest choice from a list.
  Paragraph outcome_;
};

}  // namespace grotto::web
