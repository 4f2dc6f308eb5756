#include "formats/sokoban/text_notes.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <string_view>
#include <utility>
#include "base/text.hpp"

namespace grotto {
namespace {

using NoteKey = SokobanNote::Key;

constexpr auto kKeyWords =
    std::to_array<std::pair<std::string_view, NoteKey>>({{"title", NoteKey::Title},
                                                         {"author", NoteKey::Author},
                                                         {"authors", NoteKey::Author},
                                                         {"copyright", NoteKey::Copyright},
                                                         {"licence", NoteKey::Copyright},
                                                         {"license", NoteKey::Copyright},
                                                         {"collection", NoteKey::Collection},
                                                         {"set", NoteKey::Collection},
                                                         {"comment", NoteKey::Comment},
                                                         {"description", NoteKey::Comment}});
// What programs note of a level or a solution. Such a line is never a title.
constexpr auto kOtherKeys =
    std::to_array<std::string_view>({"boxorder",   "date",   "date created", "date of last change",
                                     "difficulty", "e-mail", "email",        "goalorder",
                                     "homepage",   "http",   "https",        "id",
                                     "moves",      "note",   "notes",        "optimality",
                                     "optimizer",  "pushes", "solver",       "time",
                                     "url",        "website"});
// These begin a title, as in "Level: 3".
constexpr auto kTitleWords = std::to_array<std::string_view>({"level", "maze", "name", "puzzle"});

constexpr std::string_view kMoveLetters = "lurdLURD";
constexpr std::string_view kMoveGlyphs = "lurdLURD0123456789()[]{}* \t";
// Such as "Dull".
constexpr std::size_t kLongestLurdWord = 5;

bool is_lurd(std::string_view text) {
  return text.find_first_not_of(kMoveGlyphs) == std::string_view::npos &&
         text.find_first_of(kMoveLetters) != std::string_view::npos;
}

// A line of moves, even with a slip in it.
bool is_mostly_lurd(std::string_view text) {
  const auto strays = std::count_if(
      text.begin(), text.end(), [](char glyph) { return kMoveGlyphs.find(glyph) == std::string_view::npos; });
  return is_lurd(text) || (text.find_first_of(kMoveLetters) != std::string_view::npos &&
                           text.find(' ') == std::string_view::npos && strays * 5 < std::ssize(text));
}

// "solution", "best solution 12/3" or "solution/moves", but not "solution city".
bool heads_solution(std::string_view word) {
  if (word.starts_with("best ")) word.remove_prefix(5);
  if (!word.starts_with("solution")) return false;
  const std::string_view rest = trim(word.substr(8));
  return rest.empty() || rest.find_first_of("/(0123456789") == 0;
}

// Empty if the line has no colon.
std::string key_word_of(std::string_view text) {
  return text.find(':') == std::string_view::npos ? "" : lowercase(trim(text.substr(0, text.find(':'))));
}

SokobanNote note_of(const SokobanTextLine& line) {
  std::string_view text = line.text.substr(std::min(line.text.find_first_not_of("; \t"), line.text.size()));
  if (const std::size_t end = text.find_first_not_of('#'); end > 0 && end < text.size() && text[end] == ' ')
    text = trim(text.substr(end, text.find_last_not_of('#') + 1 - end));
  const std::string word = key_word_of(text);
  const std::string lower = lowercase(text);
  const std::string value(word.empty() ? "" : trim(text.substr(text.find(':') + 1)));
  if (heads_solution(word.empty() ? lower : word) ||
      (word.find("solution") != std::string::npos && is_lurd(value)))
    return {NoteKey::Solution, value, line};
  for (const auto& [known, key] : kKeyWords) {
    if (word == known) return {key, value, line};
  }
  if (std::count(kOtherKeys.begin(), kOtherKeys.end(), word) > 0)
    return {NoteKey::Other, std::string(text), line};
  const bool is_copyright =
      lower.starts_with("copyright") || lower.starts_with("(c)") || lower.starts_with("\u00A9");
  return {is_copyright ? NoteKey::Copyright : NoteKey::None, std::string(text), line};
}

// How many lines come before Comment-End:, which is none if the comment has no end of its own.
std::size_t lines_of_comment(std::span<const SokobanTextLine> lines) {
  for (std::size_t index = 0; index < lines.size(); ++index) {
    if (ends_sokoban_comment(lines[index].text)) return index;
    if (note_of(lines[index]).key == NoteKey::Comment) break;
  }
  return 0;
}

class NoteReader {
 public:
  NoteReader(const SokobanGap& gap, GapPlace place) : gap_(gap), place_(place) {}

  std::vector<SokobanNote> read() && {
    for (std::span<const SokobanTextLine> rest = gap_.lines; !rest.empty();) {
      SokobanNote note = note_of(rest.front());
      rest = rest.subspan(1);
      if (ends_sokoban_comment(note.line.text)) {
        is_in_comment_ = false;
      } else if (note.key == NoteKey::None) {
        add_bare(std::move(note), rest.empty() && place_ != GapPlace::AfterLast);
      } else {
        is_in_comment_ = note.key == NoteKey::Comment && note.text.empty();
        if (note.is_moves() && place_ == GapPlace::BeforeFirst)
          note = {NoteKey::None, std::string(note.line.text), note.line};
        const std::size_t more = note.key == NoteKey::Comment ? lines_of_comment(rest) : 0;
        for (const SokobanTextLine& line : rest.first(more))
          note.text.append(note.text.empty() ? "" : " ").append(line.text);
        rest = rest.subspan(more);
        notes_.push_back(std::move(note));
      }
    }
    return std::move(notes_);
  }

 private:
  // `is_last` if a level comes next.
  void add_bare(SokobanNote note, bool is_last) {
    const bool stands_alone = note.line.starts_paragraph || notes_.empty();
    const bool is_remark = note.line.text.starts_with(';');
    const bool heads_level = is_last && gap_.touches_below;
    is_in_comment_ = is_in_comment_ && !stands_alone && !is_remark;
    if (!notes_.empty() && notes_.back().is_moves() && goes_on_moves(note, heads_level || is_remark)) return;
    const bool may_be_title =
        is_last && stands_alone &&
        (note.text.size() <= kLongestLurdWord || parse_integer(note.text.substr(note.text.size() - 1)));
    if (place_ != GapPlace::BeforeFirst && !is_remark && !may_be_title && !is_in_comment_ &&
        is_lurd(note.text))
      return begin_moves(std::move(note));
    if (is_in_comment_)
      note.key = NoteKey::Comment;
    else if (has_unknown_key(note) && !note.line.starts_paragraph && !heads_level &&
             (place_ != GapPlace::BeforeFirst || !notes_.empty()))
      note.key = NoteKey::Other;
    notes_.push_back(std::move(note));
  }

  static bool has_unknown_key(const SokobanNote& note) {
    const std::string word = key_word_of(note.text);
    return !word.empty() && word.find_first_of("0123456789") == std::string::npos &&
           std::count(kTitleWords.begin(), kTitleWords.end(), word) == 0;
  }

  bool goes_on_moves(const SokobanNote& note, bool may_be_title) {
    std::string& moves = notes_.back().text;
    const bool is_near = !note.line.starts_paragraph;
    if (moves.empty() ? !is_lurd(note.text) && (!is_near || may_be_title || !key_word_of(note.text).empty())
                      : !is_near || !(is_mostly_lurd(note.text) || note.text == ")"))
      return false;
    // As in "Solution: 12 moves".
    if (moves.rfind('\n') == std::string::npos && !is_mostly_lurd(moves)) moves.clear();
    moves += "\n" + note.text;
    return true;
  }

  // Moves may have a title line of their own, by the same rule as a level.
  void begin_moves(SokobanNote note) {
    note.key = NoteKey::Solution;
    if (!notes_.empty() && notes_.back().key == NoteKey::None && !notes_.back().line.text.starts_with(';') &&
        (notes_.back().line.starts_paragraph || notes_.size() == 1 || notes_[notes_.size() - 2].is_moves())) {
      const std::string title = lowercase(notes_.back().text);
      if (title.find("save") != std::string::npos || title.find("snapshot") != std::string::npos)
        note.key = NoteKey::SavedGame;
      note.line = notes_.back().line;
      notes_.pop_back();
    }
    notes_.push_back(std::move(note));
  }

  const SokobanGap& gap_;
  GapPlace place_;
  std::vector<SokobanNote> notes_;
  // In the first paragraph of a comment that has no end.
  bool is_in_comment_ = false;
};

}  // namespace

std::vector<SokobanNote> sokoban_notes_in(const SokobanGap& gap, GapPlace place) {
  return NoteReader(gap, place).read();
}

}  // namespace grotto
