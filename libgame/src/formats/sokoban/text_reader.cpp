// Collections in plain text. The format has no standard, so which level a note is about has to be worked out.
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>
#include "base/input_budget.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/sokoban/collection.hpp"

namespace grotto {
namespace {

// A line that is no part of a level.
struct Note {
  enum class Key : std::uint8_t { None, Title, Author, Copyright, Collection, Comment, Solution, Other };

  Key key = Key::None;
  std::string text;
  Place place;
  // A blank line comes before it.
  bool starts_paragraph = false;

  bool may_be_title() const { return key == Key::Title || key == Key::None; }
};

using Notes = std::vector<Note>;

struct KeyWord {
  std::string_view word;
  Note::Key key;
};

constexpr auto kKeyWords = std::to_array<KeyWord>({{"title", Note::Key::Title},
                                                   {"author", Note::Key::Author},
                                                   {"copyright", Note::Key::Copyright},
                                                   {"collection", Note::Key::Collection},
                                                   {"set", Note::Key::Collection},
                                                   {"comment", Note::Key::Comment},
                                                   {"description", Note::Key::Comment},
                                                   {"date", Note::Key::Other},
                                                   {"date created", Note::Key::Other},
                                                   {"date of last change", Note::Key::Other},
                                                   {"email", Note::Key::Other},
                                                   {"homepage", Note::Key::Other}});

bool is_lurd(std::string_view text) {
  return text.find_first_not_of("lurdLURD0123456789() ") == std::string_view::npos &&
         text.find_first_of("lurdLURD") != std::string_view::npos;
}

Note note_of(std::string_view line, const Place& place) {
  line = trim(line.substr(std::min(line.find_first_not_of("; \t"), line.size())));
  const std::string word = lowercase(trim(line.substr(0, line.find(':'))));
  const std::string_view value =
      line.find(':') == std::string_view::npos ? "" : trim(line.substr(line.find(':') + 1));
  if (word.starts_with("solution") || word.starts_with("best solution"))
    return {Note::Key::Solution, std::string(is_lurd(value) ? value : ""), place};
  for (const KeyWord& known : kKeyWords) {
    if (word == known.word && line.find(':') != std::string_view::npos)
      return {known.key, std::string(known.key == Note::Key::Other ? line : value), place};
  }
  const bool is_copyright =
      word.starts_with("copyright") || word.starts_with("(c)") || word.starts_with("\u00A9");
  return {is_copyright ? Note::Key::Copyright : Note::Key::None, std::string(line), place};
}

// Splits the text into levels, and the notes before each and after the last.
class LineSorter {
 public:
  explicit LineSorter(const std::string& file) : place_{file, 0, 1} {}

  void read(std::string_view text) {
    while (!text.empty()) {
      const std::string_view line = take_until(text, '\n');
      ++place_.line;
      if (!read_comment(trim(line)) && !read_row(line)) read_note(trim(line));
    }
    if (in_comment_ && comment_holds_rows_)
      throw InputError(comment_start_,
                       "this comment never ends, and so hides the levels below; add a line Comment-End:, or "
                       "remove this one");
    end_level();
  }

  SokobanCollection collection;
  std::vector<Notes> gaps{1};

 private:
  void add(Note note) {
    if (++notes_ > kMostValues) fail_over_limit(place_, kMostValues, "lines of notes", "remove some");
    note.starts_paragraph = std::exchange(follows_blank_, false);
    gaps.back().push_back(std::move(note));
  }

  bool read_comment(std::string_view line) {
    if (!in_comment_) return false;
    const std::string lower = lowercase(line);
    in_comment_ = !lower.starts_with("comment-end") && !lower.starts_with("comment_end");
    comment_holds_rows_ = in_comment_ && (comment_holds_rows_ || line.starts_with("###"));
    if (in_comment_ && !line.empty()) add({Note::Key::Comment, std::string(line), place_});
    return true;
  }

  bool read_row(std::string_view line) {
    std::optional<std::vector<std::string>> rows = sokoban_rows_in(collection, line, place_);
    const bool has_wall = line.find('#') != std::string_view::npos;
    if (!rows && in_level_ && trim(line).starts_with('#') && trim(line).ends_with('#'))
      fail_as_bad_row(line, place_);
    if (!rows || !(has_wall || (in_level_ && line.find_first_of("-_*") != std::string_view::npos)))
      return false;
    if (!std::exchange(in_level_, true)) add_sokoban_level(collection, place_);

    add_sokoban_rows(collection.levels.back(), std::move(*rows), place_);
    return true;
  }

  void end_level() {
    if (!std::exchange(in_level_, false)) return;
    std::vector<std::string>& rows = collection.levels.back().rows;
    const auto holds = [](std::string_view glyphs) {
      return [glyphs](const std::string& row) { return row.find_first_of(glyphs) != std::string::npos; };
    };
    // A line of dashes under a level, or of hashes by itself, only sets things apart.
    while (rows.size() > 1 && !holds("#*")(rows.back())) rows.pop_back();
    if (std::none_of(rows.begin(), rows.end(), holds("@+$*.pPbB"))) return collection.levels.pop_back();
    gaps.emplace_back();
    follows_blank_ = false;
  }

  void read_note(std::string_view line) {
    end_level();
    if (line.starts_with("::")) return;
    Note note = note_of(line, place_);
    if (note.key == Note::Key::None && note.text.find_first_not_of("-=_*#~ ") == std::string::npos) {
      follows_blank_ = true;
    } else if (note.key == Note::Key::Comment && note.text.empty() && !line.starts_with(';')) {
      in_comment_ = true;
      comment_start_ = place_;
    } else if (Notes& notes = gaps.back(); note.key == Note::Key::None && gaps.size() > 1 &&
                                           is_lurd(note.text) && goes_on_solution(notes)) {
      notes.back().text += "\n" + note.text;
    } else {
      // Moves under a level need no heading, if there are too many to be a title.
      if (gaps.size() > 1 && note.key == Note::Key::None && is_lurd(note.text) &&
          note.text.size() > kLongestLurdWord)
        note.key = Note::Key::Solution;
      if (!lowercase(note.text).starts_with("comment-end")) add(std::move(note));
    }
  }

  bool goes_on_solution(const Notes& notes) const {
    return !notes.empty() && notes.back().key == Note::Key::Solution &&
           (notes.back().text.empty() || !follows_blank_);
  }

  static constexpr std::size_t kLongestLurdWord = 5;

  Place place_;
  Place comment_start_;
  bool in_level_ = false;
  bool in_comment_ = false;
  bool comment_holds_rows_ = false;
  bool follows_blank_ = false;
  std::size_t notes_ = 0;
};

bool has_title_key(const Notes& notes) {
  return std::any_of(notes.begin(), notes.end(),
                     [](const Note& note) { return note.key == Note::Key::Title; });
}

bool has_digit(const Note& note) { return note.text.find_first_of("0123456789") != std::string::npos; }

// Titles follow their levels if the last level has one after it. A closing remark is told from a title by
// being unlike the one before: only one of the two has a number, or the first level has a numbered title
// above.
bool do_titles_follow(const std::vector<Notes>& gaps) {
  if (std::any_of(gaps.begin() + 1, gaps.end(), has_title_key)) return has_title_key(gaps.back());
  const auto first_title = [](const Notes& notes) {
    return std::find_if(notes.begin(), notes.end(), [](const Note& note) { return note.may_be_title(); });
  };
  const auto last = first_title(gaps.back());
  if (last == gaps.back().end()) return false;
  if (first_title(gaps.front()) == gaps.front().end()) return true;
  if (gaps.size() == 2)
    return !last->starts_paragraph && !has_title_key(gaps.front()) && !has_digit(gaps.front().back());
  const auto before = first_title(gaps[gaps.size() - 2]);
  if (before == gaps[gaps.size() - 2].end() || !before->starts_paragraph)
    return !last->starts_paragraph || before == gaps[gaps.size() - 2].end();
  return last->starts_paragraph && has_digit(*last) == has_digit(*before) &&
         (has_digit(*last) || has_digit(gaps.front().back()));
}

// Where the notes of the level below begin, when titles stand above: at its title's paragraph.
std::size_t start_of_next(const std::vector<Notes>& gaps, std::size_t gap) {
  const Notes& notes = gaps[gap];
  const bool is_header = gap == 0;
  // `Title:` in the header is the collection's own, unless the second level is headed so too.
  const bool has_key = has_title_key(notes) && (!is_header || gaps.size() == 2 || has_title_key(gaps[1]));
  std::size_t title = notes.size();
  for (std::size_t index = notes.size(); index-- > 0 && notes[index].key != Note::Key::Solution;) {
    const bool is_better = title == notes.size() || notes[index].key == Note::Key::Title ||
                           (notes[title].key != Note::Key::Title && !has_digit(notes[title]));
    if (notes[index].may_be_title() && is_better) title = index;
    if (notes[index].starts_paragraph && title < notes.size() &&
        (has_key == (notes[title].key == Note::Key::Title)))
      return is_header && index == 0 ? title : index;
  }
  return title;
}

// A level may have a bare number above it, as well as a title below.
void drop_level_numbers(std::vector<Notes>& gaps) {
  for (Notes& notes : std::span(gaps).first(gaps.size() - 1)) {
    if (!notes.empty() && notes.back().key == Note::Key::None &&
        notes.back().text.find_first_not_of("0123456789") == std::string::npos)
      notes.pop_back();
  }
}

void append_line(std::string& text, const std::string& line, std::string_view between = " ") {
  if (!line.empty()) text += (text.empty() ? "" : std::string(between)) + line;
}

void take_notes(std::span<const Note> notes, Credits& credits, Credits& collection,
                std::vector<SokobanLevel::Solution>& solutions) {
  const bool has_key = std::any_of(notes.begin(), notes.end(), [&](const Note& note) {
    return note.key == Note::Key::Title || (note.key == Note::Key::Collection && &credits == &collection);
  });
  for (const Note& note : notes) {
    const bool is_title =
        credits.name.empty() && (has_key ? note.key == Note::Key::Title : note.key == Note::Key::None);
    if (is_title)
      credits.name = note.text;
    else if (note.key == Note::Key::Collection)
      collection.name = note.text;
    else if (note.key == Note::Key::Author)
      append_line(credits.author, note.text, ", ");
    else if (note.key == Note::Key::Copyright)
      append_line(credits.license, note.text);
    else if (note.key == Note::Key::Solution)
      solutions.push_back({note.text, note.place});
    else
      append_line(credits.description, note.text);
  }
}

}  // namespace

SokobanCollection read_sokoban_text(std::string_view text, const std::string& file) {
  LineSorter sorter(file);
  sorter.read(text);
  SokobanCollection& collection = sorter.collection;
  std::vector<SokobanLevel>& levels = collection.levels;
  if (levels.empty()) return std::move(collection);
  const bool titles_follow = do_titles_follow(sorter.gaps);
  if (titles_follow && has_title_key(sorter.gaps.back())) drop_level_numbers(sorter.gaps);
  Notes own;
  std::vector<SokobanLevel::Solution> strays;
  for (std::size_t gap = 0; gap <= levels.size(); ++gap) {
    const Notes& notes = sorter.gaps[gap];
    const auto split = notes.begin() + static_cast<std::ptrdiff_t>(titles_follow || gap == levels.size()
                                                                       ? notes.size()
                                                                       : start_of_next(sorter.gaps, gap));
    own.insert(own.end(), notes.begin(), split);
    take_notes(own, gap == 0 ? collection.credits : levels[gap - 1].credits, collection.credits,
               gap == 0 ? strays : levels[gap - 1].solutions);
    own.assign(split, notes.end());
  }
  return std::move(collection);
}

}  // namespace grotto
