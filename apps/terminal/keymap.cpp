#include "terminal/keymap.hpp"

#include <algorithm>

namespace grotto::ui {
namespace {

constexpr std::array<char32_t, kKeyPresetNames.size()> everywhere(char32_t code) {
  return {code, code, code};
}

constexpr auto kCommands = std::to_array<CommandInfo>({
    {Command::Up, "up", {'z', 'w', 'k'}, {Key::Up, '8'}, "walk up"},
    {Command::Right, "right", {'d', 'd', 'l'}, {Key::Right, '6'}, "walk right"},
    {Command::Down, "down", {'s', 's', 'j'}, {Key::Down, '2'}, "walk down"},
    {Command::Left, "left", {'q', 'a', 'h'}, {Key::Left, '4'}, "walk left"},
    {Command::UpRight, "up-right", {'e', 'e', 'u'}, {Key::PageUp, '9'}, "walk up-right"},
    {Command::DownRight, "down-right", {'c', 'c', 'n'}, {Key::PageDown, '3'}, "walk down-right"},
    {Command::DownLeft, "down-left", {'w', 'z', 'b'}, {Key::End, '1'}, "walk down-left"},
    {Command::UpLeft, "up-left", {'a', 'q', 'y'}, {Key::Home, '7'}, "walk up-left"},
    {Command::Wait, "wait", everywhere('.'), {Key::Centre, '5'}, "wait a step"},
    {Command::Fire, "fire", everywhere(' '), {'f'}, "fire, then direction"},
    {Command::Teleport, "teleport", everywhere('t'), {}, "teleport, then direction"},
    {Command::Grab, "grab", everywhere('g'), {}, "grab, then direction"},
    {Command::Undo, "undo", everywhere(Key::Backspace), {}, "undo; hold to rewind"},
    {Command::Hint, "hint", everywhere(Key::Tab), {}, "show the next move"},
    {Command::Solve, "solve", everywhere('o'), {}, "play the solution"},
    {Command::Restart, "restart", everywhere('r'), {}, "restart the stage"},
    {Command::Inventory, "inventory", everywhere('i'), {}, "what you carry"},
    {Command::Look, "look", everywhere('x'), {}, "look around"},
    {Command::Help, "help", everywhere('?'), {Key::F1}, "keys and legend"},
    {Command::Menu, "menu", everywhere(Key::Escape), {'p'}, "pause, or cancel"},
    {Command::Achievements, "achievements", everywhere('m'), {}, "achievements"},
    {Command::Borders, "borders", everywhere('v'), {}, "show or hide borders"},
    {Command::Portal, "portal", {'b', 'b', 'e'}, {}, "portal to town and back"},
    {Command::Pet, "pet", {'y', 'y', 's'}, {}, "send the pet to sell"},
    {Command::Fish, "fish", {'h', 'h', 'c'}, {}, "fish, beside water"},
    {Command::Quests, "quests", {'j', 'j', 'q'}, {}, "quest log"},
});

}  // namespace

std::span<const CommandInfo> command_table() { return kCommands; }

void Keymap::bind(Command command, char32_t code) {
  code = without_shift(code);
  if (const std::optional<Command> owner = owner_of(code)) changes_[*owner] = key_for(command);
  changes_[command] = code;
  std::erase_if(changes_, [&](const auto& change) {
    return change.second == command_info(change.first).keys[slot(preset_)];
  });
}

char32_t Keymap::key_for(Command command) const {
  const auto change = changes_.find(command);
  return change != changes_.end() ? change->second : command_info(command).keys[slot(preset_)];
}

std::optional<Command> Keymap::owner_of(char32_t code) const {
  for (const CommandInfo& row : kCommands) {
    if (key_for(row.command) == code) return row.command;
  }
  return std::nullopt;
}

std::optional<Command> Keymap::command_for(Key key, bool diagonals) const {
  if (key.ctrl || key.code == 0) return std::nullopt;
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
