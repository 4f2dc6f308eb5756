#pragma once

#include <functional>

#include "base/diagnostic.hpp"
#include "model/game.hpp"

namespace grotto {

// Warnings about what a level says to no effect.

class Fields;
struct GridText;

// A hero's health, arrows, teleports and level are set where play starts, and are carried on from there.
// `place_of` finds a stage's setting in the file, and gives nothing if the stage did not name it itself.
using SettingPlace = std::function<std::optional<Place>(std::size_t stage, std::string_view setting)>;
void warn_of_ignored_supplies(const Game& game, const SettingPlace& place_of, Warnings& warnings);
// The same, for stages that came from one file each.
void warn_of_ignored_supplies(const Game& game, const std::vector<std::string>& files, Warnings& warnings);

// `boards` share a catalog and a hero, and `tables` has the tables that each was read from.
void warn_of_dead_locks(const std::vector<Board>& boards, const std::vector<Fields>& tables,
                        Warnings& warnings, const std::vector<Dungeon>& dungeons = {});

// Several `J` give the seed a choice of starts. On a board with mechanics, the author has more likely meant
// several heroes.
void warn_of_spare_starts(const Board& board, const GridText& grid, Warnings& warnings);
// Says that only one of a board's starts is used. Empty if it has only one.
std::string spare_starts_note(const Board& board);

// Warns of settings under a drawn board's own [rules] that only the generator of caves would read.
void warn_of_unread_settings(const Board& board, const Fields& tables, Warnings& warnings);

}  // namespace grotto
