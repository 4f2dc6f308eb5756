#include "play/session/pacer.hpp"

#include <gtest/gtest.h>

#include <map>

namespace grotto::testing {
namespace {

enum class KeyPhase { Press, Repeat, Release };
struct Key {
  char32_t code = 0;
  KeyPhase phase = KeyPhase::Press;
};
using Strokes = std::multimap<int, Key>;

Instant after_ms(int milliseconds) { return Instant(std::chrono::milliseconds(milliseconds)); }

// The moves of a second of play, for number-pad keys struck at those milliseconds.
std::string paced(const Strokes& strokes, bool releases = false) {
  Pacer pacer(std::chrono::milliseconds(100));
  Moves moves;
  for (int time = 0; time < 1000; ++time) {
    for (const auto& [at, key] : strokes) {
      if (at != time) continue;
      if (key.phase == KeyPhase::Release) {
        pacer.release(key.code, after_ms(time));
      } else {
        pacer.press(parse_moves(std::string(1, static_cast<char>(key.code))).front(),
                    {key.code, key.phase == KeyPhase::Repeat, releases}, after_ms(time));
      }
    }
    if (pacer.due() && *pacer.due() <= after_ms(time)) moves.push_back(pacer.take(after_ms(time)));
  }
  return format_moves(moves);
}

Key released(char32_t code) { return {.code = code, .phase = KeyPhase::Release}; }

TEST(Pacer, TheClockStartsAtTheFirstKey) {
  EXPECT_EQ(paced({}), "");
  EXPECT_EQ(paced({{650, {'6'}}}), "6555");
}

TEST(Pacer, QuickTapsAreOneCellEach) {
  EXPECT_EQ(paced({{0, {'6'}}, {10, {'2'}}, {20, {'6'}}, {30, {'8'}}}), "6268555555");
  EXPECT_EQ(paced({{0, {'6'}}, {110, {'6'}}, {205, {'6'}}}), "6566555555");
}

TEST(Pacer, AHeldKeyMovesSteadilyAndStopsWhenLetGo) {
  Strokes strokes{{0, {'6'}}};
  for (int time = 250; time < 700; time += 30) strokes.insert({time, {'6'}});
  EXPECT_EQ(paced(strokes), "6556666655");
}

TEST(Pacer, ABurstOfRepeatsDoesNotPileUp) {
  Strokes strokes;
  for (int time = 0; time < 50; ++time) strokes.insert({time, {'6'}});
  EXPECT_EQ(paced(strokes), "6655555555");
}

TEST(Pacer, WithReleasesAHoldMovesOnEveryStepAndATapOnce) {
  EXPECT_EQ(paced({{0, {'6'}}, {150, released('6')}}, true), "6555555555");
  EXPECT_EQ(paced({{0, {'6'}}, {590, released('6')}}, true), "6666665555");
  EXPECT_EQ(paced({{0, {'6'}}, {10, released('6')}, {20, {'6'}}, {30, released('6')}}, true), "6655555555");
  EXPECT_EQ(paced({{0, {'6'}}, {350, {'2'}}, {450, released('2')}, {750, released('6')}}, true),
            "6662666555");
}

TEST(Pacer, DoesNotRaceAfterAStall) {
  Pacer pacer(std::chrono::milliseconds(100));
  pacer.press({Verb::Walk}, {'8', false, true}, after_ms(0));
  pacer.take(after_ms(0));
  EXPECT_EQ(pacer.take(after_ms(5000)), Action{});
  EXPECT_EQ(pacer.due(), after_ms(5100));
}

}  // namespace
}  // namespace grotto::testing
