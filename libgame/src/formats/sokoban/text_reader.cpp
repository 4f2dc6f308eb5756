// Collections in plain text: which level each note is about. By the Sokoban File Format, a note is about the
// level above it, except for a title line. Other layouts are guessed, unless the file quotes that standard.
#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>
#include "base/text.hpp"
#include "formats/sokoban/collection.hpp"
#include "formats/sokoban/text_levels.hpp"
#include "formats/sokoban/text_notes.hpp"

namespace grotto {
namespace {

bool has_digit(const SokobanNote& note) { return note.text.find_first_of("0123456789") != std::string::npos; }

// The notes between one level and the next.
struct GapNotes {
  using Key = SokobanNote::Key;

  std::vector<SokobanNote> notes;
  bool touches_below = false;

  std::size_t size() const { return notes.size(); }
  // The size, if there is none.
  std::size_t find(Key key, std::size_t from = 0) const {
    while (from < size() && notes[from].key != key) ++from;
    return from;
  }
  bool has(Key key, std::size_t from = 0) const { return find(key, from) < size(); }
  // Moves end a paragraph too.
  std::size_t paragraph_of(std::size_t index) const {
    while (index > 0 && !notes[index].line.starts_paragraph && !notes[index - 1].is_moves()) --index;
    return index;
  }
  std::size_t last_paragraph() const { return notes.empty() ? 0 : paragraph_of(size() - 1); }
  bool touches_above(std::size_t index) const {
    return std::none_of(notes.begin(), notes.begin() + static_cast<std::ptrdiff_t>(index) + 1,
                        [](const SokobanNote& note) { return note.line.starts_paragraph; });
  }
  // The standard's rule: the last line, if it is the only one or a blank line comes before it.
  bool has_title_line() const { return last_paragraph() + 1 == size() && notes.back().key == Key::None; }
};

class NoteSorter {
  using Key = SokobanNote::Key;

 public:
  NoteSorter(std::vector<GapNotes> gaps, bool is_standard)
      : gaps_(std::move(gaps)),
        inner_(std::span(gaps_).subspan(1, gaps_.size() - 2)),
        is_standard_(is_standard),
        keys_precede_(do_keys_precede()),
        titles_follow_(!is_standard && do_bare_titles_follow()),
        have_title_lines_(!inner_.empty() && all_above([](auto& gap) { return gap.has_title_line(); })),
        have_headings_(!inner_.empty() && gaps_.back().notes.empty() && all_above([](auto& gap) {
          return !gap.has_title_line() && gap.has(Key::None, gap.last_paragraph());
        })) {}

  // The collection's notes, and then each level's.
  std::vector<std::vector<SokobanNote>> sort() && {
    std::vector<std::vector<SokobanNote>> owned(gaps_.size());
    for (std::size_t index = 0; index < gaps_.size(); ++index) {
      GapNotes& gap = gaps_[index];
      if (titles_follow_ && index > 0) gap.notes[gap.find(Key::None)].key = Key::TitleLine;
      const std::size_t split =
          titles_follow_ || index + 1 == gaps_.size() ? gap.size() : start_of_heading(index);
      for (std::size_t at = 0; at < gap.size(); ++at)
        owned[at < split ? index : index + 1].push_back(std::move(gap.notes[at]));
    }
    return owned;
  }

 private:
  template <typename Test>
  bool all_above(Test test) const {
    return std::all_of(gaps_.begin(), gaps_.end() - 1, test);
  }

  // `Title:` is about the level that it touches. If that does not tell, the ends of the file do.
  bool do_keys_precede() const {
    int lead = 0;
    bool has_any = inner_.empty() && !gaps_.front().has_title_line();
    for (const GapNotes& gap : inner_) {
      const std::size_t key = gap.find(Key::Title);
      if (key == gap.size()) continue;
      has_any = true;
      lead += (gap.touches_below && key >= gap.last_paragraph() ? 1 : 0) - (gap.touches_above(key) ? 1 : 0);
    }
    return lead != 0 ? lead > 0 : has_any && gaps_.front().has(Key::Title) && !gaps_.back().has(Key::Title);
  }

  // They do if every level has a bare line after it and no other title, and the first level either has none
  // above or one that is unlike the rest.
  bool do_bare_titles_follow() const {
    const auto after = std::span(gaps_).subspan(1);
    const auto all_after = [&](auto test) { return std::all_of(after.begin(), after.end(), test); };
    if (keys_precede_ || !all_after([](auto& gap) { return gap.has(Key::None) && !gap.has(Key::Title); }) ||
        std::any_of(inner_.begin(), inner_.end(), [](auto& gap) {
          return gap.has(Key::None, std::max(gap.find(Key::None) + 1, gap.last_paragraph())) &&
                 (gap.last_paragraph() > 0 || gap.touches_below);
        }))
      return false;
    const GapNotes& header = gaps_.front();
    const std::size_t above = header.find(Key::None, header.last_paragraph());
    if (above == header.size()) return true;
    const bool is_numbered = has_digit(header.notes[above]) || has_digit(header.notes.back());
    if (inner_.empty()) return !header.has_title_line() && !is_numbered && gaps_.back().touches_above(0);
    return all_after(
               [](auto& gap) { return gap.touches_above(gap.find(Key::None)) && !gap.touches_below; }) ||
           (!is_numbered && all_after([](auto& gap) { return has_digit(gap.notes[gap.find(Key::None)]); }));
  }

  // Where the notes about the level below begin. Marks its title line.
  std::size_t start_of_heading(std::size_t index) {
    GapNotes& gap = gaps_[index];
    if (gap.notes.empty()) return 0;
    if (keys_precede_ && gap.has(Key::Title) && !(index == 0 && gap.has_title_line())) {
      std::size_t key = gap.size() - 1;
      while (gap.notes[key].key != Key::Title) --key;
      return shares_paragraph(index, key) ? key : gap.paragraph_of(key);
    }
    const SokobanNote& last = gap.notes.back();
    const GapNotes& below = gaps_[index + 1];
    if (!keys_precede_ && below.has(Key::Title)) {
      // The key wins, so a line that only numbers the level or repeats its title says nothing.
      if (last.key == Key::None &&
          (parse_integer(last.text) || last.text == below.notes[below.find(Key::Title)].text)) {
        gap.notes.pop_back();
        return gap.size();
      }
      if (!gap.has_title_line() || !(is_standard_ || have_title_lines_ || likeness_to_title(last) == 2))
        return gap.size();
    }
    if (!gap.has_title_line()) return is_standard_ ? gap.size() : guess_heading(index);
    gap.notes.back().key = Key::TitleLine;
    return gap.size() - 1;
  }

  // Whether the note's paragraph begins as the collection's, or as the level's above.
  bool shares_paragraph(std::size_t index, std::size_t note) const {
    const GapNotes& gap = gaps_[index];
    return index > 0 ? gap.touches_above(note)
                     : gap.paragraph_of(note) == 0 || gap.has(Key::Collection, gap.paragraph_of(note));
  }

  // 2 for such as "12" or "Level 3", and 1 for any other line with a digit.
  static int likeness_to_title(const SokobanNote& note) {
    if (!has_digit(note)) return 0;
    const std::string text = lowercase(note.text);
    return parse_integer(text) || text.starts_with("level") || text.starts_with('#') ? 2 : 1;
  }

  // A heading of several lines, such as a number and a name.
  std::size_t guess_heading(std::size_t index) {
    GapNotes& gap = gaps_[index];
    const std::size_t start = gap.last_paragraph();
    std::size_t title = gap.find(Key::None, start);
    if (title == gap.size()) return title;
    const bool is_shared = shares_paragraph(index, title);
    int best = 0;
    for (std::size_t at = title; at < gap.size(); at = gap.find(Key::None, at + 1)) {
      const int likeness = likeness_to_title(gap.notes[at]);
      if (likeness > best || (likeness == best && is_shared)) title = at;
      best = std::max(best, likeness);
    }
    const bool is_numbered = best == 2;
    const bool is_heading =
        gap.touches_below ||
        (is_shared ? index == 0 && (is_numbered || have_headings_)
                   : is_numbered || have_headings_ || gap.notes[title].line.text.starts_with(';'));
    if (!is_heading) return gap.size();
    gap.notes[title].key = Key::TitleLine;
    return is_shared ? title : start;
  }

  std::vector<GapNotes> gaps_;
  // Those with a level on each side.
  std::span<const GapNotes> inner_;
  bool is_standard_;
  bool keys_precede_;
  bool titles_follow_;
  // Every level has one.
  bool have_title_lines_;
  bool have_headings_;
};

void append_line(std::string& text, std::string_view line, std::string_view between = " ") {
  if (!line.empty()) text.append(text.empty() ? "" : between).append(line);
}

// The name is the first note with the earliest of `name_keys`.
void take_credits(const std::vector<SokobanNote>& notes, std::initializer_list<SokobanNote::Key> name_keys,
                  Credits& credits) {
  using Key = SokobanNote::Key;
  const SokobanNote* name = nullptr;
  for (const Key key : name_keys) {
    for (const SokobanNote& note : notes) {
      if (name == nullptr && note.key == key && !note.text.empty()) name = &note;
    }
  }
  bool is_about_moves = false;
  for (const SokobanNote& note : notes) {
    is_about_moves = is_about_moves || note.is_moves();
    if (&note == name)
      credits.name = note.text;
    else if (note.key == Key::Author && (!is_about_moves || credits.author.empty()))
      append_line(credits.author, note.text, ", ");
    else if (note.key == Key::Copyright)
      append_line(credits.license, note.text);
    else if (note.key == Key::Collection)
      append_line(credits.description, note.line.text);
    else if (!is_about_moves || note.key == Key::None || note.key == Key::Comment)
      append_line(credits.description, note.text);
  }
}

bool quotes_standard(std::string_view text) {
  const std::size_t at = text.find("File Format 0.");
  return at != std::string_view::npos && text.substr(text.rfind('\n', at) + 1).starts_with("::");
}

}  // namespace

SokobanCollection read_sokoban_text(std::string_view text, const std::string& file) {
  using Key = SokobanNote::Key;
  SokobanCollection collection;
  const std::vector<SokobanGap> lines = find_sokoban_levels(text, file, collection);
  if (collection.levels.empty()) return collection;
  std::vector<GapNotes> gaps;
  gaps.reserve(lines.size());
  for (const SokobanGap& gap : lines) {
    const GapPlace place = gaps.empty()            ? GapPlace::BeforeFirst
                           : &gap == &lines.back() ? GapPlace::AfterLast
                                                   : GapPlace::Between;
    gaps.push_back({sokoban_notes_in(gap, place), gap.touches_below && place != GapPlace::AfterLast});
  }
  const auto notes = NoteSorter(std::move(gaps), quotes_standard(text)).sort();
  take_credits(notes.front(), {Key::Collection, Key::Title, Key::None}, collection.credits);
  for (std::size_t index = 0; index < collection.levels.size(); ++index) {
    SokobanLevel& level = collection.levels[index];
    take_credits(notes[index + 1], {Key::Title, Key::TitleLine}, level.credits);
    for (const SokobanNote& note : notes[index + 1]) {
      if (note.is_moves() && !note.text.empty())
        level.solutions.push_back({note.text, {file, note.line.number}, note.key == Key::SavedGame});
    }
  }
  return collection;
}

}  // namespace grotto
