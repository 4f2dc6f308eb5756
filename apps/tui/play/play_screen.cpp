#include "tui/play/play_screen.hpp"

#include <fmt/core.h>

#include "text/phrases.hpp"
#include "tui/play/help_page.hpp"
#include "tui/play/hint_search.hpp"
#include "tui/widgets/story_card.hpp"
#include "tui/widgets/tabbed_list.hpp"

namespace grotto::ui {
namespace {

// Some levels have more keys than a row of the usual screen holds.
constexpr int kReminderWidth = 80;

constexpr auto kLookKeys = std::to_array<KeyHelp>({{"Arrows", "move the cursor"},
                                                   {"Enter", "read it all"},
                                                   {">", "travel there"},
                                                   {"Esc", "back to play"}});

PlayOptions with_options(PlayOptions play_options, const Options& options) {
  play_options.control_name = [&options](Command command) { return options.keys.name_for(command); };
  play_options.warns_of_death = [&options] { return options.warns_of_death; };
  return play_options;
}

char32_t control_of(Key key) { return key.physical != 0 ? key.physical : key.code; }

std::string reminder_row(const Keymap& keys, const Run& run, const std::string& menu_label) {
  std::string text =
      fmt::format("{} help  {} {}", keys.name_for(Command::Help), keys.name_for(Command::Menu), menu_label);
  for (const Command command : suggested_commands(run)) {
    const std::string entry = fmt::format("  {} {}", keys.name_for(command), name_of(command));
    if (display_width(text + entry) <= kReminderWidth) text += entry;
  }
  return text;
}

// A plain board's descriptions are short enough for the prompt's row.
void lay_out_look(View& view, int width) {
  const RunState& state = view.run->state();
  if (state.stage->has_characters() || !state.stage->board->signs.empty() || state.world ||
      state.board.terrain.has_layers()) {
    view.prompt = "Look: Enter reads it all, Esc ends";
    view.caption = capitalised(view.caption);
    return;
  }
  view.prompt = "Look: " + std::exchange(view.caption, {});
  if (const std::string full = view.prompt + "  (Esc ends)"; display_width(full) <= width) view.prompt = full;
}

MenuItem item_for(const Choice& choice, const Keymap& keys) {
  switch (choice.reply) {
    case Reply::Yes: return {choice.label, 'y'};
    case Reply::No: return {choice.label, 'n'};
    case Reply::Retry: return {choice.label, keys.key_for(Command::Restart)};
    case Reply::Undo:
      return {.label = choice.label,
              .key = keys.key_for(Command::Undo),
              .other_key = keys.command_for({'u'}) == Command::Undo ? U'u' : U'\0'};
    case Reply::GiveUp:
    case Reply::Leave: break;
  }
  return {choice.label};
}

}  // namespace

PlayScreen::PlayScreen(Terminal& terminal, Options& options, Run& run, PlayOptions play_options,
                       std::string menu_label)
    : terminal_(terminal),
      options_(options),
      run_(run),
      menu_label_(std::move(menu_label)),
      play_(run, with_options(std::move(play_options), options)),
      view_(terminal, options),
      advisor_(run.shared_campaign()) {}

Request PlayScreen::run() {
  // The key that closed the screen before this one.
  terminal_.act_once();
  for (;;) {
    play_.tick(stopwatch_.lap());
    while (const std::optional<Request> request = play_.take_request()) {
      if (request == Request::ForgetHeldKeys) {
        terminal_.ignore_held_key();
      } else if (request == Request::ShowHelp) {
        terminal_.act_once();
        show_help(terminal_, options_, run_);
      } else {
        terminal_.act_once();
        return *request;
      }
    }
    if (terminal_.is_quitting()) return Request::Leave;
    if (play_.ignores_repeats()) terminal_.act_once();

    const View view = play_.view();
    if (view.question || view.list) {
      converse(view);
    } else if (view.mode == Mode::Thinking) {
      await_advice();
    } else {
      terminal_.draw([&](Canvas& canvas) { draw(canvas, view); });
      read_input(view);
    }
  }
}

Painter PlayScreen::backdrop() {
  return [this](Canvas& canvas) { draw(canvas, play_.view()); };
}

void PlayScreen::draw(Canvas& canvas, View view) {
  if (view.mode == Mode::Looking) lay_out_look(view, canvas.size().width);
  view_.draw(canvas, view,
             {reminder_row(options_.keys, run_, menu_label_),
              view.mode == Mode::Playing ? options_.keys.name_for(Command::Help) : ""});
}

void PlayScreen::read_input(const View& view) {
  terminal_.report_mouse(true);
  const Input input =
      terminal_.read(earliest(stopwatch_.after(play_.time_to_next_tick()), view_.next_frame()));
  if (input.kind == InputKind::Redraw) play_.pause();
  if (input.kind == InputKind::Release) {
    input.key.code == Key::ShiftKey ? play_.set_grabbing(false) : play_.release(control_of(input.key));
  }
  if (input.kind == InputKind::Mouse && input.key.code == Key::LeftButton) {
    play_.tick(stopwatch_.lap());
    const std::optional<Point> cell = view_.cell_at(input.key.at);
    cell ? play_.point_at(*cell) : play_.interrupt();
  }
  if (input.kind != InputKind::Key) return;
  if (view.mode == Mode::Looking && (input.key.is(Key::Enter) || input.key.asks_for_help()))
    return show_keys(terminal_, "Look", input.key.is(Key::Enter) ? std::span<const KeyHelp>() : kLookKeys,
                     capitalised(view.caption));
  // The pacer tells taps from repeats by when they come.
  play_.tick(stopwatch_.lap());
  pass_on(input.key, view.mode);
}

void PlayScreen::pass_on(Key key, Mode mode) {
  if (key.is(Key::Enter) && play_.follow_hint()) return;
  const bool picks_layout =
      !options_.has_chosen_keys && options_.keys.changes().empty() && layout_suggested_by(key);
  if (picks_layout) options_.choose_keys(Keymap(layout_suggested_by(key).value_or(KeyPreset::Azerty)));
  const Press press{control_of(key), key.phase != KeyPhase::Press, terminal_.reports_releases()};
  const bool diagonals = run_.state().stage->settings.diagonals;
  if (const std::optional<Command> command = options_.keys.command_for(key, diagonals)) {
    const bool walks = mode == Mode::Playing && options_.keys.direction_for(key, diagonals);
    if (!repeats(*command)) terminal_.act_once();
    play_.handle(*command, press, walks ? verb_for(key) : Verb::Walk);
  } else if (key.is(Key::Escape)) {
    play_.handle(Command::Menu, press);
  } else if (!press.is_repeat) {
    play_.interrupt();
  }
  if (picks_layout) remember_layout();
}

void PlayScreen::remember_layout() {
  const bool is_qwerty = options_.keys.preset() == KeyPreset::Qwerty;
  play_.say(is_qwerty ? "QWERTY keys: w a s d walk. Options has others."
                      : "AZERTY keys: z q s d walk. Options has others.",
            Tone::News);
  try {
    // Only this is remembered here, and not what the command line has changed.
    Warnings already_given;
    Options stored = load_options(already_given);
    stored.choose_keys(options_.keys);
    if (const std::string notice = save_options(stored); !notice.empty()) play_.say(notice, Tone::News);
  } catch (const InputError& error) {
    play_.say(fmt::format("Could not remember the keys: {}", error.what()), Tone::Bad);
  }
}

Verb PlayScreen::verb_for(Key direction_key) {
  const Shift shift = shift_of(direction_key);
  if (shift != Shift::HeldOrLocked) return shift == Shift::Held ? Verb::Grab : Verb::Walk;
  // Only under falling rocks is a quick grab worth the doubt.
  if (!run_.state().stage->settings.gravity || !has_use(Command::Grab, run_)) return Verb::Walk;
  play_.say("A capital letter grabs. To walk, turn Caps Lock off.", Tone::Aside);
  return Verb::Grab;
}

// A key or a click that was meant for the board, before the player saw what now covers it.
bool PlayScreen::is_stray(Key key) {
  const std::optional<Command> command = options_.keys.command_for(key);
  if (!key.is_mouse() && !(command && is_a_move(*command))) return false;
  return play_.drops_stray_move(stopwatch_.lap());
}

void PlayScreen::converse(const View& view) {
  terminal_.act_once();
  if (view.sudden_for > Duration{}) terminal_.drop_strays([this](Key key) { return is_stray(key); });
  if (view.question) {
    const std::optional<Reply> reply = ask(*view.question);
    if (!terminal_.is_quitting()) play_.answer(reply);
  } else {
    show_tabbed_list(
        terminal_, [&] { return play_.view().list.value_or(TabbedList()); },
        [&](Action action) { return choose_entry(action); });
    play_.close_list();
  }
  terminal_.drop_strays({});
  terminal_.act_once();
  // Time spent here must not count toward reading whatever comes next.
  stopwatch_.lap();
}

Paragraph PlayScreen::choose_entry(Action action) {
  Paragraph outcome = play_.choose(action);
  for (View view = play_.view(); view.list && view.question && !terminal_.is_quitting();
       view = play_.view()) {
    outcome = play_.answer(ask(*view.question));
    terminal_.act_once();
  }
  return outcome;
}

std::optional<Reply> PlayScreen::ask(const Question& question) {
  if (question.kind == QuestionKind::Story) {
    show_story(terminal_, backdrop(), question.title, question.text);
    return std::nullopt;
  }
  if (question.choices.empty()) {
    ask_key(terminal_, backdrop(), question.title, question.text, "Any key closes");
    return std::nullopt;
  }
  Menu menu{.title = question.title, .text = question.text, .selected = question.preferred};
  for (const Choice& choice : question.choices) menu.items.push_back(item_for(choice, options_.keys));
  // These are about the board, so they keep clear of the hero.
  if (question.kind == QuestionKind::Death || question.kind == QuestionKind::Rewind ||
      question.kind == QuestionKind::Peril) {
    menu.placement = view_.hero_is_high() ? Placement::Bottom : Placement::Top;
  }
  if (question.kind == QuestionKind::Death) {
    menu.footer = "Enter chooses, Esc " + menu_label_;
    menu.title_style = kBad;
  }
  const std::optional<std::size_t> chosen = choose(terminal_, backdrop(), menu);
  return chosen ? std::optional(question.choices[*chosen].reply) : std::nullopt;
}

void PlayScreen::await_advice() {
  const std::optional<Advice> advice =
      ui::await_advice(terminal_, advisor_, run_.moves(), [&](Canvas& canvas, std::int64_t positions) {
        View view = play_.view();
        view.prompt = fmt::format("Thinking; any key stops ({} tried)", positions);
        draw(canvas, std::move(view));
      });
  advice ? play_.take_advice(*advice) : play_.interrupt();
}

}  // namespace grotto::ui
