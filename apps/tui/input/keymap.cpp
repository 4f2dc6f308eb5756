#include "tui/input/keymap.hpp"

#include <algorithm>

namespace grotto::ui {
namespace {

constexpr std::array<char32_t, kKeyPresetNames.size()> everywhere(char32_t code) {
  return {code, code, code};
}

constexpr auto kCommands = std::to_array<CommandInfo>({
    {Command::Up, {'z', 'w', 'k'}, {Key::Up, '8'}, "walk up"},
    {Command::Right, {'d', 'd', 'l'}, {Key::Right, '6'}, "walk right"},
    {Command::Down, {'s', 's', 'j'}, {Key::Down, '2'}, "walk down"},
    {Command::Left, {'q', 'a', 'h'}, {Key::Left, '4'}, "walk left"},
    {Command::UpRight, {'e', 'e', 'u'}, {Key::PageUp, '9'}, "walk up-right"},
    {Command::DownRight, {'c', 'c', 'n'}, {Key::PageDown, '3'}, "walk down-right"},
    {Command::DownLeft, {'w', 'z', 'b'}, {Key::End, '1'}, "walk down-left"},
    {Command::UpLeft, {'a', 'q', 'y'}, {Key::Home, '7'}, "walk up-left"},
    {Command::Wait, everywhere('.'), {Key::Centre, '5'}, "wait a step"},
    {Command::Fire, everywhere(' '), {'f'}, "fire, then direction"},
    {Command::Teleport, everywhere('t'), {}, "teleport, then direction"},
    {Command::Grab, everywhere('g'), {}, "grab, then direction"},
    {Command::Undo, everywhere(Key::Backspace), {}, "undo; hold to rewind"},
    {Command::Redo, {'n', 'n', 'z'}, {}, "redo; so does Ctrl-Y"},
    {Command::Hint, everywhere(Key::Tab), {}, "show the next move"},
    {Command::Solve, everywhere('o'), {}, "play the solution"},
    {Command::Restart, everywhere('r'), {}, "restart the stage"},
    {Command::Inventory, everywhere('i'), {}, "what you carry"},
    {Command::Look, everywhere('x'), {}, "look around"},
    {Command::Help, everywhere('?'), {Key::F1}, "keys and legend"},
    {Command::Menu, everywhere(Key::Escape), {'p'}, "pause, or cancel"},
    {Command::Achievements, everywhere('m'), {}, "achievements"},
    {Command::Borders, everywhere('v'), {}, "show or hide borders"},
    {Command::Portal, {'b', 'b', 'e'}, {}, "portal to town and back"},
    {Command::Pet, {'y', 'y', 's'}, {}, "send the pet to sell"},
    {Command::Fish, {'h', 'h', 'c'}, {}, "fish, beside water"},
    {Command::Quests, {'j', 'j', 'q'}, {}, "quest log"},
    {Command::Run, everywhere(','), {}, "run, then direction"},
    {Command::Travel, everywhere('>'), {}, "go to the exit or cursor"},
    {Command::Explore, everywhere(';'), {}, "explore and gather"},
    {Command::Danger, everywhere('!'), {}, "mark deadly cells"},
    {Command::Clue, everywhere(':'), {}, "this stage's clue"},
    {Command::Log, {'l', 'l', 'a'}, {}, "messages and stories"},
});

}  // namespace

std::span<const CommandInfo> command_table() { return kCommands; }

const CommandInfo& command_info(Command command) {
  return *std::find_if(kCommands.begin(), kCommands.end(),
                       [&](const CommandInfo& row) { return row.command == command; });
}

Shift shift_of(Key key) {
  const char32_t code = without_shift(key.code);
  const bool is_letter = code >= 'a' && code <= 'z';
  // Some layouts need Shift for digits, so there it means nothing more.
  if (!key.shift || (key.is_text() && !is_letter)) return Shift::None;
  return is_letter && key.physical == 0 ? Shift::HeldOrLocked : Shift::Held;
}

std::optional<KeyPreset> layout_suggested_by(Key key) {
  const char32_t code = key.is_chord() ? 0 : without_shift(key.code);
  if (code == 'w' || code == 'a') return KeyPreset::Qwerty;
  return code == 'z' || code == 'q' ? std::optional(KeyPreset::Azerty) : std::nullopt;
}

void Keymap::bind(Command command, char32_t code) {
  code = without_shift(code);
  if (const std::optional<Command> owner = owner_of(code)) changes_[*owner] = key_for(command);
  changes_[command] = code;
  std::erase_if(changes_, [&](const auto& change) {
    return change.second == command_info(change.first).keys[to_index(preset_)];
  });
}

char32_t Keymap::key_for(Command command) const {
  const auto change = changes_.find(command);
  return change != changes_.end() ? change->second : command_info(command).keys[to_index(preset_)];
}

std::optional<Command> Keymap::owner_of(char32_t code) const {
  for (const CommandInfo& row : kCommands) {
    if (key_for(row.command) == code) return row.command;
  }
  return std::nullopt;
}

std::optional<Command> Keymap::command_for(Key key, bool diagonals) const {
  if (key.is_ctrl('y')) return Command::Redo;
  if (key.is_chord() || key.code == 0) return std::nullopt;
  const char32_t code = without_shift(key.code);
  const std::optional<Command> owner = owner_of(code);
  const bool is_free = !owner || is_diagonal(direction_of(*owner).value_or(Direction::Up));
  if (!diagonals && is_free && code == 'w') return Command::Up;
  if (!diagonals && is_free && code == 'a') return Command::Left;
  if (owner) return owner;
  // As in the editors.
  if (code == 'u') return Command::Undo;
  for (const CommandInfo& row : kCommands) {
    if (std::count(row.also.begin(), row.also.end(), code) > 0) return row.command;
  }
  return std::nullopt;
}

std::optional<Direction> Keymap::direction_for(Key key, bool diagonals) const {
  const std::optional<Command> command = command_for(key, diagonals);
  const std::optional<Direction> direction = command ? direction_of(*command) : std::nullopt;
  if (direction && is_diagonal(*direction) && !diagonals) return std::nullopt;
  return direction;
}

}  // namespace grotto::ui
