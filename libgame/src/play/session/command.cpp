#include "play/session/command.hpp"

#include <algorithm>
#include <array>

#include "campaign/pet.hpp"

namespace grotto {
namespace {

struct CommandRow {
  Command command;
  std::string_view name;
  std::optional<Verb> verb{};
  std::optional<Direction> direction{};
};

constexpr auto kCommandRows = std::to_array<CommandRow>({
    {Command::Up, "up", {}, Direction::Up},
    {Command::Right, "right", {}, Direction::Right},
    {Command::Down, "down", {}, Direction::Down},
    {Command::Left, "left", {}, Direction::Left},
    {Command::UpRight, "up-right", {}, Direction::UpRight},
    {Command::DownRight, "down-right", {}, Direction::DownRight},
    {Command::DownLeft, "down-left", {}, Direction::DownLeft},
    {Command::UpLeft, "up-left", {}, Direction::UpLeft},
    {Command::Wait, "wait", Verb::Wait},
    {Command::Fire, "fire", Verb::Fire},
    {Command::Teleport, "teleport", Verb::Teleport},
    {Command::Grab, "grab", Verb::Grab},
    {Command::Undo, "undo"},
    {Command::Redo, "redo"},
    {Command::Hint, "hint"},
    {Command::Solve, "solve"},
    {Command::Restart, "restart"},
    {Command::Inventory, "inventory"},
    {Command::Look, "look"},
    {Command::Help, "help"},
    {Command::Menu, "menu"},
    {Command::Achievements, "achievements"},
    {Command::Borders, "borders"},
    {Command::Portal, "portal", Verb::Portal},
    {Command::Pet, "pet", Verb::Pet},
    {Command::Fish, "fish", Verb::Fish},
    {Command::Quests, "quests"},
    {Command::Run, "run"},
    {Command::Travel, "travel"},
    {Command::Explore, "explore"},
    {Command::Danger, "danger"},
    {Command::Clue, "clue"},
    {Command::Log, "log"},
});

const CommandRow& row_of(Command command) {
  return *std::find_if(kCommandRows.begin(), kCommandRows.end(),
                       [&](const CommandRow& row) { return row.command == command; });
}

template <typename Field, typename Value>
std::optional<Command> command_with(Field field, Value value) {
  for (const CommandRow& row : kCommandRows) {
    if (row.*field == value) return row.command;
  }
  return std::nullopt;
}

bool has_prices(const Catalog& catalog) {
  return std::any_of(catalog.items.begin(), catalog.items.end(),
                     [](const Item& item) { return item.price > 0; });
}

bool offers_quests(const Catalog& catalog) {
  return !catalog.quests.empty() ||
         std::any_of(catalog.creatures.begin(), catalog.creatures.end(),
                     [](const CreatureKind& kind) { return kind.role == Role::QuestGiver; });
}

}  // namespace

std::string_view name_of(Command command) { return row_of(command).name; }
std::optional<Command> command_named(std::string_view name) { return command_with(&CommandRow::name, name); }
Command walk_command(Direction direction) { return command_with(&CommandRow::direction, direction).value(); }
std::optional<Direction> direction_of(Command command) { return row_of(command).direction; }
std::optional<Command> command_for(Verb verb) { return command_with(&CommandRow::verb, verb); }
std::optional<Verb> verb_of(Command command) { return row_of(command).verb; }

bool has_use(Command command, const Run& run) {
  const RunState& state = run.state();
  const Stage& stage = *state.stage;
  switch (command) {
    // The solver plays one hero. In real time, a party has another use for the key.
    case Command::Hint: return state.board.hero_count == 1 || stage.settings.clock == Clock::Realtime;
    case Command::Solve: return state.board.hero_count == 1;
    case Command::Travel: return stage.has_exit;
    case Command::Clue: return !clue_of(run).empty();
    case Command::Grab: return stage.settings.grab;
    case Command::Fire: return stage.settings.preset != Preset::Puzzle || state.hero().kit.arrows > 0;
    case Command::Teleport: return stage.settings.preset != Preset::Puzzle || state.hero().kit.teleports > 0;
    case Command::Achievements: return stage.catalog().has_achievements();
    case Command::Borders: return stage.has_characters();
    case Command::Portal:
      return portal_refusal(run.campaign(), state).value_or(TravelRefusal::NoPortalOpen) ==
             TravelRefusal::NoPortalOpen;
    case Command::Pet:
      return has_prices(stage.catalog()) &&
             pet_refusal(run.campaign(), state) != TravelRefusal::NotAllowedHere;
    case Command::Fish: return stage.fish.has_value();
    case Command::Quests: return state.world && offers_quests(stage.catalog());
    default: return true;
  }
}

std::vector<Command> suggested_commands(const Run& run) {
  const RunState& state = run.state();
  const Stage& stage = *state.stage;
  std::vector<Command> commands;
  const auto add = [&](Command command, bool is_suggested = true) {
    if (is_suggested) commands.push_back(command);
  };
  add(Command::Inventory, stage.has_characters());
  add(Command::Look, stage.has_characters());
  add(Command::Fish, can_fish(stage, state.board, state.board.viewed_hero));
  add(Command::Quests, has_use(Command::Quests, run));
  constexpr int kRoomyArea = 600;
  const bool is_roomy =
      (run.campaign().generates_floors() || stage.board->grid.size().area() >= kRoomyArea) &&
      stage.settings.clock == Clock::Turn;
  add(Command::Explore, is_roomy && has_use(Command::Explore, run));
  add(Command::Travel,
      is_roomy && has_use(Command::Travel, run) && state.board.terrain.count(Tile::OpenExit) > 0);
  add(Command::Portal, !portal_refusal(run.campaign(), state));
  add(Command::Pet, !pet_refusal(run.campaign(), state));
  add(Command::Fire, state.hero().kit.arrows > 0);
  add(Command::Teleport, state.hero().kit.teleports > 0);
  add(Command::Grab, stage.settings.gravity && stage.settings.grab);
  add(Command::Undo);
  add(Command::Redo, !run.history().undone.empty());
  add(Command::Hint);
  add(Command::Restart);
  return commands;
}

std::string clue_of(const Run& run) {
  const std::string& own = run.state().stage->board->credits.description;
  return own.empty() ? run.campaign().game().credits.description : own;
}

}  // namespace grotto
