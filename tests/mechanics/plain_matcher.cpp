#include "mechanics/plain_matcher.hpp"

#include <algorithm>
#include <map>

namespace grotto::testing {

namespace {

// From the bottom up.
constexpr std::array<std::string_view, 5> kPlainLayers{"xy", "fq", "m", "BCLJJX", "hk"};
constexpr std::size_t kPlainObjects = 3;

std::size_t layer_of(char name) {
  for (std::size_t layer = 0; layer < kPlainLayers.size(); ++layer) {
    if (kPlainLayers[layer].find(name) != std::string_view::npos) return layer;
  }
  return kPlainObjects;
}
bool is_named(char name, char thing) { return name == 'L' ? thing == 'B' || thing == 'C' : name == thing; }

Point toward(char direction) {
  return {direction == 'r' ? 1 : direction == 'l' ? -1 : 0, direction == 'd' ? 1 : direction == 'u' ? -1 : 0};
}

char intent_of(char word, char direction) {
  const std::string_view clockwise = "urdl";
  const std::size_t turns = std::string_view(">v<^").find(word);
  return turns != std::string_view::npos ? clockwise[(clockwise.find(direction) + turns) % 4]
         : word == 's'                   ? ' '
                                         : word;
}

char random_word(Dice& roll, bool is_late) {
  return is_late ? ' ' : roll.pick(std::string_view("                >>>><^vsssudlr"));
}

// The hero is only ever kept in place, and a group is only kept or removed.
PlainCell random_cell(Dice& roll, bool is_late, PlainLayers layers) {
  PlainCell cell;
  for (const std::string_view names : kPlainLayers) {
    if (layers == PlainLayers::Three && (names == "fq" || names == "hk")) continue;
    const char name = roll.pick(names);
    const bool is_there = roll.percent(names.size() > 2 ? 45 : 12);
    if (is_there)
      cell.left.push_back({name, random_word(roll, is_late)});
    else if (roll.percent(15))
      cell.left.push_back({name, 'n'});
    const char other = roll.pick(names.substr(0, 2));
    if (is_there && (name == 'J' || roll.percent(60)))
      cell.right.push_back({name, random_word(roll, is_late)});
    else if (roll.percent(15))
      cell.right.push_back({other, roll.one_in(3) ? 'n' : random_word(roll, is_late)});
  }
  return cell;
}

std::string text_of(const std::vector<PlainTerm>& terms) {
  const std::map<char, std::string> names{{'B', "crate"}, {'C', "cask"}, {'L', "load"}, {'J', "hero"},
                                          {'X', "wall"},  {'x', "goal"}, {'y', "moss"}, {'m', "mist"},
                                          {'f', "root"},  {'q', "pipe"}, {'h', "haze"}, {'k', "smoke"}};
  const std::map<char, std::string> words{{'n', "no"},   {'s', "stationary"}, {'u', "up"},
                                          {'d', "down"}, {'l', "left"},       {'r', "right"}};
  std::string text;
  for (const PlainTerm term : terms)
    text += (words.contains(term.word) ? words.at(term.word) : std::string(1, term.word)) + " " +
            names.at(term.name) + " ";
  return text;
}

}  // namespace

std::vector<PlainRule> random_rules(Dice& roll, PlainLayers layers) {
  std::vector<PlainRule> rules(to_index(roll.between(1, 4)));
  for (std::size_t index = 0; index < rules.size(); ++index) {
    PlainRule& rule = rules[index];
    rule.is_joined = index > 0 && roll.one_in(5);
    rule.is_late = rule.is_joined ? rules[index - 1].is_late : roll.one_in(3);
    rule.directions = roll.pick(std::array{"udlr", "udlr", "ud", "lr", "u", "r"});
    rule.brackets.resize(roll.one_in(6) ? 2 : 1);
    for (std::vector<PlainCell>& cells : rule.brackets) {
      for (int count = roll.between(1, 3); count > 0; --count)
        cells.push_back(random_cell(roll, rule.is_late, layers));
      if (cells.size() == 3 && roll.one_in(3)) cells[1] = {true, {}, {}};
    }
  }
  return rules;
}

std::string text_of(const std::vector<PlainRule>& rules) {
  const std::map<std::string, std::string> directions{
      {"udlr", ""}, {"ud", "vertical "}, {"lr", "horizontal "}, {"u", "up "}, {"r", "right "}};
  std::string text;
  for (const PlainRule& rule : rules) {
    text += std::string(rule.is_joined ? "+ " : "") + (rule.is_late ? "late " : "") +
            directions.at(rule.directions);
    for (const bool is_left : {true, false}) {
      for (const std::vector<PlainCell>& cells : rule.brackets) {
        for (const PlainCell& cell : cells)
          text += (&cell == cells.data() ? "[ " : "| ") +
                  (cell.is_gap ? "... " : text_of(is_left ? cell.left : cell.right));
        text += "] ";
      }
      text += is_left ? "-> " : "\n";
    }
  }
  return text;
}

Rows random_toy_rows(Dice& roll, Size size) {
  Rows rows(to_index(size.height));
  for (std::string& row : rows) {
    while (std::ssize(row) < size.width) row += roll.pick(std::string_view("       BBCXxxymP"));
  }
  const std::size_t row = to_index(roll.below(size.height));
  rows[row][to_index(roll.below(size.width))] = 'J';
  return rows;
}

PlainBoard::PlainBoard(const Rows& rows)
    : grid_({static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}) {
  for_each_point(grid_.size(), [&](Point p) {
    const char glyph = rows[to_index(p.y)][to_index(p.x)];
    for (const char thing : glyph == 'P' ? std::string("xB") : std::string(1, glyph)) put(p, thing);
  });
}

void PlainBoard::put(Point at, char thing) { grid_[at][layer_of(thing)].thing = thing; }

bool PlainBoard::step(const std::vector<PlainRule>& rules, char walk) {
  for_each_point(grid_.size(), [&](Point p) {
    if (grid_[p][kPlainObjects].thing == 'J') grid_[p][kPlainObjects].intent = walk;
  });
  if (!run(rules, false)) return false;
  move();
  return run(rules, true);
}

Rows PlainBoard::layer_with(char thing) const {
  Rows rows(to_index(grid_.height()));
  for_each_point(grid_.size(), [&](Point p) { rows[to_index(p.y)] += grid_[p][layer_of(thing)].thing; });
  return rows;
}

Rows PlainBoard::topmost() const {
  Rows rows(to_index(grid_.height()));
  for_each_point(grid_.size(), [&](Point p) {
    std::size_t shown = kPlainLayers.size() - 1;
    while (shown > 0 && grid_[p][shown].thing == ' ') --shown;
    rows[to_index(p.y)] += grid_[p][shown].thing;
  });
  return rows;
}

bool PlainBoard::run(const std::vector<PlainRule>& rules, bool late) {
  for (std::size_t first = 0, end = 0; first < rules.size(); first = end) {
    for (end = first + 1; end < rules.size() && rules[end].is_joined;) ++end;
    bool has_changed = rules[first].is_late == late;
    for (int repeat = 0; std::exchange(has_changed, false); ++repeat) {
      if (repeat == 30) return false;
      for (std::size_t index = first; index < end; ++index) {
        for (const char direction : rules[index].directions)
          has_changed = apply(rules[index], direction) || has_changed;
      }
    }
  }
  return true;
}

bool PlainBoard::apply(const PlainRule& rule, char direction) {
  std::vector<Line> matches{{}};
  std::vector<PlainCell> cells;
  for (const std::vector<PlainCell>& bracket : rule.brackets) {
    std::vector<Line> lines;
    for_each_point(grid_.size(), [&](Point p) { find(bracket, direction, {}, p, lines); });
    const std::vector<Line> before = std::exchange(matches, {});
    for (const Line& line : lines) {
      for (Line match : before) {
        match.insert(match.end(), line.begin(), line.end());
        matches.push_back(match);
      }
    }
    cells.insert(cells.end(), bracket.begin(), bracket.end());
  }
  bool has_changed = false;
  for (const Line& match : matches) {
    bool still_holds = true;
    for (std::size_t index = 0; index < cells.size(); ++index)
      still_holds = still_holds && holds(cells[index], direction, match[index]);
    if (!still_holds) continue;
    const Grid<Slots> before = grid_;
    for (std::size_t index = 0; index < cells.size(); ++index) rewrite(cells[index], direction, match[index]);
    has_changed = has_changed || grid_ != before;
  }
  return has_changed;
}

void PlainBoard::find(const std::vector<PlainCell>& cells, char direction, Line line, Point at,
                      std::vector<Line>& found) const {
  if (line.size() == cells.size()) return found.push_back(line);
  if (!grid_.contains(at)) return;
  const PlainCell& cell = cells[line.size()];
  line.push_back(at);
  for (; cell.is_gap && grid_.contains(at); at = at + toward(direction))
    find(cells, direction, line, at, found);
  if (!cell.is_gap && holds(cell, direction, at)) find(cells, direction, line, at + toward(direction), found);
}

bool PlainBoard::holds(const PlainCell& cell, char direction, Point at) const {
  return std::all_of(cell.left.begin(), cell.left.end(), [&](PlainTerm term) {
    const Slot slot = grid_[at][layer_of(term.name)];
    if (term.word == 'n') return !is_named(term.name, slot.thing);
    return is_named(term.name, slot.thing) &&
           (term.word == ' ' || slot.intent == intent_of(term.word, direction));
  });
}

void PlainBoard::rewrite(const PlainCell& cell, char direction, Point at) {
  Slots& slots = grid_[at];
  const Slots before = slots;
  for (const PlainTerm term : cell.left) {
    if (term.word == 'n') continue;
    slots[layer_of(term.name)].thing = ' ';
    if (term.word != ' ') slots[layer_of(term.name)].intent = ' ';
  }
  for (const PlainTerm term : cell.right) {
    Slot& slot = slots[layer_of(term.name)];
    if (term.word == 'n') {
      if (is_named(term.name, slot.thing)) slot.thing = ' ';
      continue;
    }
    slot.thing = term.name == 'L' ? before[kPlainObjects].thing : term.name;
    if (term.word != ' ') slot.intent = intent_of(term.word, direction);
  }
  for (Slot& slot : slots) slot.intent = slot.thing == ' ' ? ' ' : slot.intent;
}

void PlainBoard::move() {
  for (bool has_moved = true; std::exchange(has_moved, false);) {
    for_each_point(grid_.size(), [&](Point p) {
      for (std::size_t layer = 0; layer < kPlainLayers.size(); ++layer) {
        Slot& slot = grid_[p][layer];
        const Point to = p + toward(slot.intent);
        if (to == p || !grid_.contains(to) || grid_[to][layer].thing != ' ') continue;
        grid_[to][layer].thing = std::exchange(slot, {}).thing;
        has_moved = true;
      }
    });
  }
  for_each_point(grid_.size(), [&](Point p) {
    for (Slot& slot : grid_[p]) slot.intent = ' ';
  });
}

}  // namespace grotto::testing
