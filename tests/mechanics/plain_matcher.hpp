#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>
#include "base/grid.hpp"
#include "support/property.hpp"
#include "support/scene.hpp"

namespace grotto::testing {

// The rule notation once more, as slowly and plainly as it can be written, and sharing no code with the
// engine. Things are the glyphs of kToyTiles, with J and X, and on two more layers: the roots f and q
// between the ground and the marks, and the clouds h and k over the objects.
enum class PlainLayers : std::uint8_t { Three, Five };

struct PlainTerm {
  // A glyph, or L for the group of B and C.
  char name = 'B';
  // One of < > ^ v, u d l r, s for stationary, n for `no`, or a space.
  char word = ' ';
};

struct PlainCell {
  bool is_gap = false;
  std::vector<PlainTerm> left;
  std::vector<PlainTerm> right;
};

struct PlainRule {
  bool is_late = false;
  bool is_joined = false;
  // Of u d l r.
  std::string directions;
  std::vector<std::vector<PlainCell>> brackets;
};

std::vector<PlainRule> random_rules(Dice& roll, PlainLayers layers = PlainLayers::Three);
std::string text_of(const std::vector<PlainRule>& rules);
inline constexpr std::string_view kLoadGroup = "groups = { load = ['crate', 'cask'] }\n";
Rows random_toy_rows(Dice& roll, Size size);

class PlainBoard {
 public:
  explicit PlainBoard(const Rows& rows);
  // `walk` is one of u d l r, or a space. False if a rule did not settle.
  bool step(const std::vector<PlainRule>& rules, char walk);
  void put(Point at, char thing);
  Rows topmost() const;
  // Of the layer that this thing is on.
  Rows layer_with(char thing) const;

 private:
  struct Slot {
    char thing = ' ';
    char intent = ' ';
    bool operator==(const Slot&) const = default;
  };
  using Slots = std::array<Slot, 5>;
  using Line = std::vector<Point>;

  bool run(const std::vector<PlainRule>& rules, bool late);
  bool apply(const PlainRule& rule, char direction);
  void find(const std::vector<PlainCell>& cells, char direction, Line line, Point at,
            std::vector<Line>& found) const;
  bool holds(const PlainCell& cell, char direction, Point at) const;
  void rewrite(const PlainCell& cell, char direction, Point at);
  void move();

  Grid<Slots> grid_;
};

}  // namespace grotto::testing
