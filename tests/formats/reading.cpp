#include "formats/reading.hpp"
#include "support/property.hpp"

#include <fmt/format.h>
#include <algorithm>
#include "support/scene.hpp"

namespace grotto::testing {
namespace {

std::string any_words(Dice& roll) {
  constexpr std::array kParts{"a", " ", "\"", "'''", "\\", "\n", "\t", "#", "[]", "<&>", "李", "=", "{."};
  std::string text;
  for (int left = roll.below(4); left > 0; --left) text += kParts[to_index(roll.below(kParts.size()))];
  return text;
}

Overrides any_settings(Dice& roll) {
  Overrides settings;
  for (const SettingInfo& setting : setting_table()) {
    // A drawn board warns of those.
    if (setting.scope == SettingScope::RandomCave) continue;
    if (!roll.one_in(setting.choices.empty() ? 20 : 4)) continue;
    const SettingValue near = std::min(setting.most, setting.least + roll.below(3));
    settings.parse(setting.name, fmt::to_string(setting.format(roll.one_in(4) ? setting.most : near)));
  }
  return settings;
}

Piece any_piece(Dice& roll) {
  const Tile tile = kTiles[to_index(roll.below(kTiles.size()))].tile;
  if (has(tile, Trait::Catalogued)) return {};
  if (!has(tile, Trait::Faces)) return {tile};
  return {tile, kDirections[to_index(roll.below(tile == Tile::Arrow ? 8 : 4))]};
}

}  // namespace

Board parsed_board(std::string_view text) {
  Warnings warnings;
  Board board = read_board(text, "a.board", warnings);
  EXPECT_THAT(warnings.lines(), IsEmpty()) << text;
  return board;
}

void expect_alike(const Board& board, const Board& expected) {
  EXPECT_EQ(checksum(Scene(board).state), checksum(Scene(expected).state));
  Board redrawn = board;
  for (const auto& [at, placed] : expected.placed) {
    if (!placed.name.empty()) redrawn.placed[at].name = placed.name;
  }
  EXPECT_EQ(write_board(redrawn), write_board(expected));
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

std::string repeated(std::string_view text, int times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

Board any_board(Dice& roll) {
  Board board;
  const Size size{1 + roll.below(6), 1 + roll.below(6)};
  board.grid = Grid<Piece>(size);
  const int sparseness = 1 + roll.below(6);
  for_each_point(size, [&](Point p) {
    if (roll.one_in(sparseness)) board.grid[p] = any_piece(roll);
    if (roll.one_in(20)) board.labels[p] = roll.one_in(2) ? "é" : "\"";
  });
  board.grid[{roll.below(size.width), roll.below(size.height)}] = {Tile::Hero};
  if (roll.one_in(2)) board.credits = {any_words(roll), any_words(roll), any_words(roll), any_words(roll)};
  if (roll.one_in(2)) board.settings = any_settings(roll);
  if (roll.one_in(2)) {
    board.proof = Proof{"6 f8",
                        Seed{roll.below(2)},
                        {100, roll.below(3), 1},
                        roll.one_in(2) ? any_settings(roll) : Overrides{}};
  }
  return board;
}

}  // namespace grotto::testing
