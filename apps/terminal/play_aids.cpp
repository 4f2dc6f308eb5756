#include <fmt/format.h>

#include "terminal/belongings.hpp"
#include "terminal/descriptions.hpp"
#include "terminal/hint_search.hpp"
#include "terminal/narration.hpp"
#include "terminal/play_screen.hpp"
#include "terminal/travel_words.hpp"
#include "terminal/wording.hpp"

namespace grotto::ui {
namespace {

constexpr auto kLookKeys = std::to_array<KeyHelp>(
    {{"Arrows", "move the cursor"}, {"Enter", "read it all"}, {"Esc", "back to play"}});

std::string look_prompt(const std::string& words, int width) {
  const std::string full = "Look: " + words + "  (Esc ends)";
  return display_width(full) <= width ? full : "Look: " + words;
}

}  // namespace

void PlayScreen::seek(Help help) {
  hint_.reset();
  const std::optional<Advice> advice =
      await_advice(terminal_, advisor_, run_.moves(), [&](Canvas& canvas, std::int64_t positions) {
        Overlay thinking = overlay();
        thinking.prompt = fmt::format("Thinking; any key stops ({} tried)", positions);
        thinking.help_key.clear();
        view_.draw(canvas, thinking);
      });
  if (!advice) return;
  const Verdict& verdict = advice->verdict;
  if (verdict.answer == Answer::Unknown && !advice->rewind_to) {
    return view_.say(fmt::format("No way on was found: {}. Play on, and ask again.", verdict.reason),
                     kAccent);
  }
  run_.mark_assisted();
  if (verdict.moves.empty()) return offer_rewind(*advice);
  if (help == Help::NextMove) {
    hint_ = verdict.moves.front();
  } else {
    solution_.assign(verdict.moves.begin(), verdict.moves.end());
    solution_due_ = now();
  }
}

void PlayScreen::offer_rewind(const Advice& advice) {
  const Verdict& verdict = advice.verdict;
  Menu menu{.title = "Hint",
            .text = fmt::format("{}: {}.",
                                verdict.answer == Answer::Impossible ? "This level can no longer be won"
                                                                     : "No way on was found",
                                verdict.reason),
            .items = {{"Play on", 'n'}},
            .placement = view_.hero_is_high() ? Placement::Bottom : Placement::Top};
  if (advice.rewind_to) {
    const std::string steps = counted(run_.state().steps - *advice.rewind_to, "step");
    menu.items.insert(menu.items.begin(), {fmt::format("Rewind {}, to where it can", steps), 'y'});
  }
  Overlay marked = overlay();
  for (const Point mark : verdict.marks) marked.highlights[mark] = Highlight::Problem;
  const std::optional<std::size_t> choice = choose(
      terminal_, [&](Canvas& canvas) { view_.draw(canvas, marked); }, menu);
  if (advice.rewind_to && choice == std::size_t{0}) rewind_to(*advice.rewind_to);
}

void PlayScreen::look_around() {
  Point cursor = board().terrain.point_of(board().leader().at);
  const bool says_much = stage().has_characters() || !stage().board.signs.empty() || run_.state().world;
  for (;;) {
    std::string words = cell_in_words(stage(), board(), cursor);
    if (const std::string way = destination_in_words(run_, cursor);
        !way.empty() && is_in_sight(stage(), board(), cursor))
      words += (words.ends_with('.') ? " " : ". ") + way;
    const Overlay looking{.highlights = {{cursor, Highlight::Cursor}},
                          .prompt = says_much ? "Look: Enter reads it all, Esc ends"
                                              : look_prompt(words, terminal_.size().width),
                          .focus = cursor,
                          .ranking = run_.ranking(),
                          .caption = says_much ? capitalised(words) : "",
                          .shows_borders = shows_borders_};
    terminal_.draw([&](Canvas& canvas) { view_.draw(canvas, looking); });
    const Input input = terminal_.read(view_.next_frame());
    if (input.kind == InputKind::Quit) return;
    if (input.kind != InputKind::Key) continue;
    if (input.key.is(Key::Enter) || input.key.asks_for_help()) {
      show_keys(terminal_, "Look", input.key.is(Key::Enter) ? std::span<const KeyHelp>() : kLookKeys,
                capitalised(words));
      continue;
    }
    const std::optional<Direction> direction =
        options_.keys.direction_for(input.key, stage().settings.diagonals);
    if (!direction) return;
    const Point next = cursor + delta(on_board(stage().settings, *direction));
    if (board().terrain.size().contains(next)) cursor = next;
  }
}

void PlayScreen::show_inventory() {
  if (!stage().catalog().is_plain()) return deal([&] { return inventory_of(run_.state()); });
  const Kit kit = run_.state().hero().kit;
  ask_key(terminal_, backdrop(), "You carry",
          fmt::format("{}\n{}, of up to {}\n{}", counted(kit.arrows, "arrow"),
                      counted(kit.teleports, "teleport"), counted(stage().settings.teleport_range, "cell"),
                      counted(run_.state().diamonds, "diamond")),
          "Any key closes");
}

}  // namespace grotto::ui
