#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "play/session/time.hpp"
#include "play/view/borders.hpp"
#include "run/run.hpp"
#include "text/run_text.hpp"
#include "text/tabbed_list.hpp"

namespace grotto {

struct Message {
  std::string text;
  Tone tone = Tone::Plain;
  // For where the text does not fit.
  std::string brief{};
  // It introduces the floor, and so outlasts an undo.
  bool is_introduction = false;
  // It answers one command, and is gone with the next step.
  bool is_reply = false;
};

enum class Reply : std::uint8_t { Yes, No, Retry, Undo, GiveUp, Leave };

struct Choice {
  Reply reply;
  std::string label;
};

enum class QuestionKind : std::uint8_t {
  Story,
  Carried,
  Rewind,
  Restart,
  SendPet,
  GiveUp,
  Death,
  Assist,
  Peril,
  Spend
};

// Something that the player must answer, or with no choices only read, before play goes on.
struct Question {
  QuestionKind kind;
  std::string title;
  std::string text;
  std::vector<Choice> choices{};
  std::size_t preferred = 0;
};

// What the next command will be taken for.
enum class Mode : std::uint8_t { Playing, Aiming, Looking, Thinking, Solving, Over, Travelling };

// All that a front end draws. Places and directions are those of the screen. It refers to the run, and holds
// until that changes.
struct View {
  const Run* run = nullptr;
  // What the scene shows: the run's, or an earlier round of its last step while some are left to be shown.
  const Stage* stage = nullptr;
  const BoardState* board = nullptr;
  int rounds_left = 0;
  // What the status tells of: the run's own state, unless those rounds are of a floor that it has left.
  const RunState* state = nullptr;
  Heading heading;
  Mode mode = Mode::Playing;
  Ranking ranking = Ranking::Unassisted;
  // With the points of the other solved stages, in a game that is played by stage.
  std::int64_t score = 0;
  // Of the present stage, if it has one.
  std::optional<int> par;
  // Grows each time that a floor is begun or begun again, when a camera should jump and not glide.
  int arrivals = 0;

  Scene scene;
  Point hero;
  // What the camera follows while the player looks around.
  std::optional<Point> cursor;
  Highlights highlights;
  // Only if they are to be shown. They can cover a large board, so a front end marks the part that it draws.
  std::optional<std::vector<Border>> borders;

  // What is under the cursor, or else the signs beside the hero, and any notice of the last few steps.
  std::string caption;
  // The latest last.
  std::vector<Message> messages;
  // The latest must not be missed.
  bool has_news = false;
  std::string prompt;
  // The prompt stays while steps are taken, so it must leave room for their messages.
  bool is_prompt_lasting = false;

  std::optional<Question> question;
  // An inventory, a shop or a log, which covers the board.
  std::optional<TabbedList> list;
  // The question or the list came unasked. For this long, input that may be meant for the board is kept from
  // it.
  Duration sudden_for{};
};

}  // namespace grotto
