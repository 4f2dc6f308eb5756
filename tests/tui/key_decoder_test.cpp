#include "tui/input/key_decoder.hpp"

#include <gmock/gmock.h>

#include <random>

namespace grotto::ui {
namespace {

std::string spelled(const std::vector<Key>& keys) {
  std::string text;
  for (const Key key : keys) {
    text += std::string(text.empty() ? "" : " ") + (key.alt ? "M-" : "") + (key.ctrl ? "C-" : "") +
            (key.shift ? "S-" : "") + (key.code == Key::Paste ? "Paste" : key_name(key.code));
    if (key.native != 0) text += "=" + key_name(key.native);
    if (key.phase != KeyPhase::Press) text += key.phase == KeyPhase::Repeat ? ":repeat" : ":release";
  }
  return text;
}

std::string decoded(std::string_view bytes) { return spelled(KeyDecoder().feed(bytes)); }

TEST(KeyDecoder, ReadsTextAndControlKeys) {
  EXPECT_EQ(decoded("aZ é李🙂"), "a S-Z Space é 李 🙂");
  EXPECT_EQ(decoded("\r\t\x7f\b\x03\x13"), "Enter Tab Backspace Backspace C-c C-s");
}

TEST(KeyDecoder, ReadsEachTerminalsCursorKeys) {
  EXPECT_EQ(decoded("\x1b[A\x1bOB\x1b[C\x1bOD"), "Up Down Right Left");
  EXPECT_EQ(decoded("\x1b[H\x1bOH\x1b[1~\x1b[7~"), "Home Home Home Home");
  EXPECT_EQ(decoded("\x1b[F\x1bOF\x1b[4~\x1b[8~"), "End End End End");
  EXPECT_EQ(decoded("\x1b[5~\x1b[6~\x1b[E\x1b[G\x1b[3~"), "PgUp PgDn Centre Centre Delete");
  EXPECT_EQ(decoded("\x1bOP\x1b[11~\x1b[[A\x1b[24~"), "F1 F1 F1 F12");
  EXPECT_EQ(decoded("\x1bOq\x1bOy\x1bOM\x1bOk"), "1 9 Enter +");
}

TEST(KeyDecoder, ReadsModifiers) {
  EXPECT_EQ(decoded("\x1b[1;2A\x1b[1;5C\x1b[5;2~\x1b[Z"), "S-Up C-Right S-PgUp S-Tab");
  EXPECT_EQ(decoded("\x1b[a\x1bOd\x1b[7$\x1b[8^"), "S-Up C-Left S-Home C-End");
}

TEST(KeyDecoder, KnowsEscapeByTheSilenceAfterIt) {
  KeyDecoder decoder;
  EXPECT_EQ(spelled(decoder.feed("\x1b")), "");
  EXPECT_TRUE(decoder.is_waiting());
  EXPECT_EQ(spelled(decoder.flush()), "Esc");
  EXPECT_EQ(spelled(decoder.feed("\x1b\x1b")), "");
  EXPECT_EQ(spelled(decoder.flush()), "Esc Esc");
}

TEST(KeyDecoder, ReadsAltAndItsLikeAsChords) {
  EXPECT_EQ(decoded("\033d\033D\033\r\033\x7f\033é\033\x13"), "M-d M-S-D M-Enter M-Backspace M-é M-C-s");
  EXPECT_EQ(decoded("\x1b[1;3A\x1b\x1b[A\x1b[3;9~"), "M-Up M-Up M-Delete");
  for (const char* modifiers : {"3", "9", "17", "33", "73"})
    EXPECT_EQ(decoded(std::string("\x1b[114;") + modifiers + ";114u"), "M-r");
}

TEST(KeyDecoder, LocksAreNotShift) {
  EXPECT_EQ(decoded("\x1b[100;65;68u\x1b[100;65u\x1b[100;129;100u\x1b[1;193A"), "D D d Up");
}

TEST(KeyDecoder, GivesTheLatinKeyForAnotherAlphabetOnly) {
  EXPECT_EQ(decoded("\x1b[1074::100;;1074u\x1b[1074:1042:100;2;1042u\x1b[1074::100;65;1042u"),
            "d=в S-D=В D=В");
  EXPECT_EQ(decoded("\x1b[1093:1061:91;2;1061u\x1b[1074::100;1:3u"), "S-{=Х d=в:release");
  // AZERTY
  EXPECT_EQ(decoded("\x1b[122::119;;122u\x1b[233::50;;233u\x1b[233:50:50;2;50u\x1b[122::119;5u"),
            "z é S-2 C-z");
}

TEST(KeyDecoder, ReadsEachKindOfMouseReport) {
  const std::vector<Key> click{{.code = Key::LeftButton, .at = {67, 80}},
                               {.code = Key::ButtonUp, .at = {67, 80}}};
  for (const char* bytes :
       {"\x1b[<0;68;81M\x1b[<0;68;81m", "\x1b[32;68;81M\x1b[35;68;81M", "\x1b[M dq\x1b[M#dq"})
    EXPECT_TRUE(KeyDecoder().feed(bytes) == click) << ::testing::PrintToString(bytes);
}

TEST(KeyDecoder, SwallowsReplies) {
  for (const std::string reply :
       {"\x1b]11;rgb:dd/dd/dd\a", "\x1b]10;rgb:0/0/0\x1b\\", "\x1bP>|XTerm(379)\x1b\\", "\x1b_Gi=1;OK\x1b\\",
        "\x1b[?2004;1$y", "\x1b[>0;276;0c", "\x1b[12;40R", "\x1bO2P"})
    EXPECT_EQ(decoded(reply + "a"), "a") << ::testing::PrintToString(reply);
}

TEST(KeyDecoder, APasteIsOneKeyWhereverReadsEnd) {
  const std::string bytes = "\x1b[200~d\r\n\x03\x1b[A\r\x1b[201~a";
  for (std::size_t cut = 0; cut < bytes.size(); ++cut) {
    KeyDecoder decoder;
    std::vector<Key> keys = decoder.feed(bytes.substr(0, cut));
    for (const Key key : decoder.feed(bytes.substr(cut))) keys.push_back(key);
    ASSERT_EQ(spelled(keys), "Paste a");
    EXPECT_EQ(decoder.take_paste(), "d\n\x03\x1b[A\n");
  }
}

TEST(KeyDecoder, APasteThatNeverEndsGivesTheKeyboardBack) {
  KeyDecoder decoder;
  decoder.feed("\x1b[200~d");
  EXPECT_EQ(spelled(decoder.flush()), "Paste");
  EXPECT_EQ(spelled(decoder.feed("d")), "d");
}

TEST(KeyDecoder, ReadsTheKittyProtocol) {
  EXPECT_EQ(decoded("\x1b[100;;100u\x1b[100;1:2;100u\x1b[100;1:3u"), "d d:repeat d:release");
  EXPECT_EQ(decoded("\x1b[1;1:3A\x1b[27u\x1b[13u\x1b[127u\x1b[57400u"), "Up:release Esc Enter Backspace 1");
  EXPECT_EQ(decoded("\x1b[99;5u\x1b[122;69u\x1b[1089::99;5u"), "C-c C-z C-c");
  EXPECT_EQ(decoded("\x1b[57441;2u\x1b[97:65;2;65u\x1b[47:63;2u\x1b[97;2u"), "S-A S-? S-A");
  EXPECT_EQ(KeyDecoder().feed("\x1b[57441;1:3u").at(0).code, Key::ShiftKey);
  EXPECT_EQ(decoded("\x1b[0;;26446:26126u"), "李 明");
}

TEST(KeyDecoder, LearnsWhetherReleasesAreReported) {
  KeyDecoder decoder;
  EXPECT_EQ(spelled(decoder.feed("\x1b[?1u")), "");
  EXPECT_FALSE(decoder.reports_releases());
  decoder.feed("\x1b[?31u");
  EXPECT_TRUE(decoder.reports_releases());
}

TEST(KeyDecoder, DropsWhatItDoesNotKnow) {
  EXPECT_EQ(decoded("\x1b[201~a\x1b[?62;4c\xff"
                    "b\x1b[99999999999999999999u"),
            "a b");
}

TEST(KeyDecoder, DoesNotCareWhereReadsEnd) {
  constexpr std::string_view kBytes = "\x1b\x1b\x1b[[[O]M\\$;:0123u~Aa\xe6\x9d\x8e";
  std::mt19937 random(1);
  for (int round = 0; round < 2000; ++round) {
    std::string bytes;
    std::vector<Key> keys;
    KeyDecoder piecemeal;
    for (int count = 0; count < 16; ++count) {
      bytes += kBytes[random() % kBytes.size()];
      for (const Key key : piecemeal.feed(bytes.substr(bytes.size() - 1))) keys.push_back(key);
    }
    ASSERT_EQ(spelled(keys), decoded(bytes)) << ::testing::PrintToString(bytes);
  }
}

}  // namespace
}  // namespace grotto::ui
