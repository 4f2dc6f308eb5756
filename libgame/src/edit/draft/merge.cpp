// A diff of lines cannot see that a stage has moved, and would carry an edit into whichever stage took its
// place. So a text is first cut into parts: its grid, its stages and its tables. Each part is paired with
// what it was in the base, wherever it now stands, and only then are its lines merged.
#include "edit/draft/merge.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <map>
#include <set>
#include <tuple>

#include "base/text.hpp"
#include "formats/native/board_file.hpp"
#include "formats/toml/editor.hpp"

namespace grotto {
namespace {

// No table can have this name.
constexpr std::string_view kGridPart = "\tgrid";
// Comparing parts by their lines takes the square of their number.
constexpr std::size_t kMostPartsCompared = 500;

struct TextPart {
  std::string name;
  std::string text;
  bool is_repeated = false;
  // What tells one of several apart: its place among them, its name or its cell, and its drawing.
  std::size_t ordinal = 0;
  std::string title{};
  std::string grid{};
};
using TextParts = std::vector<TextPart>;
// For each part of a side, the part of the base that it began as.
using PartOrigins = std::vector<std::optional<std::size_t>>;

// Where the lines of a stage's `grid` begin and end.
std::pair<std::size_t, std::size_t> grid_lines(std::string_view stage) {
  const TomlEditor editor(stage);
  for (const TomlEditor::Key& key : editor.headed_tables().front().keys) {
    if (key.name == "grid")
      return {stage.rfind('\n', key.statement.begin) + 1, stage.find('\n', key.statement.end - 1) + 1};
  }
  return {0, 0};
}

std::string title_of_part(const TextPart& part) {
  std::string cell;
  for (const std::string_view line : lines_with_ends(part.text)) {
    const std::string_view key = trim(line.substr(0, line.find('=')));
    if (key == "name" || key == "board.name") return std::string(line);
    if (part.name != "stage" && (key == "row" || key == "column")) cell += line;
  }
  return cell;
}

// A table takes those inside it along, unless it is the one that is being opened.
TextParts table_parts(std::string_view text, std::string_view opened = {}) {
  TextParts parts;
  std::map<std::string, std::size_t> last_named;
  std::map<std::string, std::size_t> counts;
  for (TableText& table : split_tables(text)) {
    const auto outer = last_named.find(table.name.substr(0, table.name.find('.', opened.size() + 1)));
    if (outer != last_named.end() && outer->first != table.name) {
      parts[outer->second].text += table.text;
      continue;
    }
    last_named[table.name] = parts.size();
    parts.push_back(
        {table.name, std::move(table.text), table.is_repeated && table.name != opened, counts[table.name]++});
  }
  for (TextPart& part : parts) {
    if (!part.is_repeated) continue;
    part.title = title_of_part(part);
    if (part.name != "stage") continue;
    const auto [begin, end] = grid_lines(part.text);
    part.grid = part.text.substr(begin, end - begin);
  }
  return parts;
}

TextParts toml_parts(std::string_view text) { return table_parts(text); }

TextParts board_parts(std::string_view text) {
  std::size_t offset = tables_offset(text);
  // A blank line comes and goes with the first table.
  if (offset < text.size() && text.substr(0, offset).ends_with("\n\n")) --offset;
  TextParts parts = table_parts(text.substr(offset));
  parts.insert(parts.begin(), {std::string(kGridPart), std::string(text.substr(0, offset))});
  return parts;
}

TextParts stage_parts(std::string_view text) {
  TextParts parts = table_parts(text, "stage");
  // The first part is what stands above the header, which is nothing.
  const std::string keys = parts[1].text;
  const auto [begin, end] = grid_lines(keys);
  parts[0].text += keys.substr(0, begin);
  parts[1].text = keys.substr(end);
  parts.insert(parts.begin() + 1, {std::string(kGridPart), keys.substr(begin, end - begin)});
  return parts;
}

// The share of their lines that two parts have in common, as a percentage.
std::size_t likeness(const TextPart& a, const TextPart& b) {
  std::array lines{lines_with_ends(a.text), lines_with_ends(b.text)};
  for (auto& side : lines) std::sort(side.begin(), side.end());
  std::vector<std::string_view> shared;
  std::set_intersection(lines[0].begin(), lines[0].end(), lines[1].begin(), lines[1].end(),
                        std::back_inserter(shared));
  return 200 * shared.size() / (lines[0].size() + lines[1].size());
}

// Pairs parts by the surest sign that is left. One that stays unpaired was added or removed.
class PartPairing {
 public:
  PartPairing(const TextParts& base, const TextParts& side)
      : base_(base), side_(side), origins_(side.size()), is_taken_(base.size()) {
    const auto words = [](const TextPart& part) { return std::string(trim(part.text)); };
    pair_by([&](const TextPart& part) {
      return std::to_string(part.ordinal) + " " + (part.is_repeated ? words(part) : "");
    });
    pair_by(words);
    pair_by([](const TextPart& part) { return part.grid.empty() ? "" : part.grid + part.title; });
    pair_by([](const TextPart& part) { return part.title; });
    pair_by([](const TextPart& part) { return part.grid; });
    pair_by_likeness();
    // A stage that was widened, or painted all over, has only its place and its height left.
    pair_by([](const TextPart& part) {
      if (part.grid.empty() || !part.title.empty()) return std::string();
      return std::to_string(part.ordinal) + " " + std::to_string(lines_with_ends(part.grid).size());
    });
  }

  const PartOrigins& origins() const { return origins_; }

 private:
  void pair(std::size_t old, std::size_t index) {
    if (is_taken_[old] || origins_[index]) return;
    origins_[index] = old;
    is_taken_[old] = true;
  }

  // An empty sign pairs nothing.
  template <typename Sign>
  void pair_by(Sign sign_of) {
    std::multimap<std::pair<std::string, std::string>, std::size_t> unpaired;
    for (std::size_t old = 0; old < base_.size(); ++old) {
      if (!is_taken_[old]) unpaired.insert({{base_[old].name, sign_of(base_[old])}, old});
    }
    for (std::size_t index = 0; index < side_.size(); ++index) {
      if (origins_[index]) continue;
      const auto [first, end] = unpaired.equal_range({side_[index].name, sign_of(side_[index])});
      if (first == end || first->first.second.empty()) continue;
      pair(first->second, index);
      unpaired.erase(first);
    }
  }

  void pair_by_likeness() {
    if (to_index(std::count(origins_.begin(), origins_.end(), std::nullopt)) > kMostPartsCompared) return;
    std::set<std::tuple<std::size_t, bool, std::size_t, std::size_t>> best_first;
    for (std::size_t index = 0; index < side_.size(); ++index) {
      for (std::size_t old = 0; old < base_.size() && !origins_[index]; ++old) {
        const TextPart& a = base_[old];
        const TextPart& b = side_[index];
        if (is_taken_[old] || a.name != b.name) continue;
        const bool is_renamed = !a.title.empty() && !b.title.empty() && a.title != b.title;
        if (const std::size_t share = likeness(a, b); share >= (is_renamed ? 70 : 50))
          best_first.emplace(100 - share, a.ordinal != b.ordinal, old, index);
      }
    }
    for (const auto& [unlikeness, has_moved, old, index] : best_first) pair(old, index);
  }

  const TextParts& base_;
  const TextParts& side_;
  PartOrigins origins_;
  std::vector<bool> is_taken_;
};

// What one part is in each text. Null where it is not.
struct PartVersions {
  const TextPart* base = nullptr;
  const TextPart* mine = nullptr;
  const TextPart* theirs = nullptr;
};

std::string merge_parts(const ThreeTexts& texts, TextParts (*parts_of)(std::string_view), Referee& referee);

std::string merge_part(const PartVersions& part, Referee& referee) {
  const auto text_of = [](const TextPart* version) { return version != nullptr ? version->text : ""; };
  std::string base = text_of(part.base);
  std::string mine = text_of(part.mine);
  std::string theirs = text_of(part.theirs);
  if (mine == theirs || theirs == base) return mine;
  if (mine == base) return theirs;
  if (part.mine == nullptr || part.theirs == nullptr)
    return trim(mine + theirs) == trim(base) ? "" : referee.text_for({mine, theirs});
  if (part.mine->name == kGridPart) return merge_rows({base, mine, theirs}, referee);
  if (part.base == nullptr) {
    // Both added the table, so they have its header in common.
    for (const std::string_view line : lines_with_ends(mine)) {
      if (base.empty() && trim(line).starts_with('[')) base = line;
    }
  } else if (!part.base->grid.empty()) {
    return merge_parts({base, mine, theirs}, stage_parts, referee);
  }
  return merge_lines({base, mine, theirs}, referee);
}

std::string merge_parts(const ThreeTexts& texts, TextParts (*parts_of)(std::string_view), Referee& referee) {
  const TextParts base = parts_of(texts.base);
  const TextParts mine = parts_of(texts.mine);
  const TextParts theirs = parts_of(texts.theirs);

  // Number the parts. What both sides added is one part.
  std::vector<PartVersions> versions;
  versions.reserve(base.size());
  for (const TextPart& part : base) versions.push_back({.base = &part});
  std::multimap<std::string, std::size_t> added;
  const auto number = [&](const TextParts& parts, const TextPart* PartVersions::*side) {
    const PartPairing pairing(base, parts);
    std::vector<std::size_t> order;
    for (const TextPart& part : parts) {
      std::optional<std::size_t> id = pairing.origins()[order.size()];
      const std::string sign = id ? "" : part.is_repeated ? std::string(trim(part.text)) : part.name;
      for (auto [twin, end] = added.equal_range(sign); !id && twin != end; ++twin) {
        if (versions[twin->second].*side == nullptr) id = twin->second;
      }
      order.push_back(id.value_or(versions.size()));
      if (!id) {
        added.emplace(sign, versions.size());
        versions.emplace_back();
      }
      versions[order.back()].*side = &part;
    }
    return order;
  };
  std::vector<std::size_t> order = number(mine, &PartVersions::mine);
  std::vector<std::size_t> other = number(theirs, &PartVersions::theirs);

  // The side that moved parts gives the order.
  const auto lasting = [&](std::vector<std::size_t> ids) {
    std::erase_if(ids, [&](std::size_t id) {
      return id >= base.size() || versions[id].mine == nullptr || versions[id].theirs == nullptr;
    });
    return ids;
  };
  const std::vector<std::size_t> my_order = lasting(order);
  const std::vector<std::size_t> their_order = lasting(other);
  if (my_order != their_order && !std::is_sorted(their_order.begin(), their_order.end()) &&
      (std::is_sorted(my_order.begin(), my_order.end()) ||
       referee.side_for({std::string(texts.mine), std::string(texts.theirs)}) == Side::Theirs))
    order.swap(other);

  // A part that only the other side has comes after the same neighbour as there.
  const std::set<std::size_t> placed(order.begin(), order.end());
  for (std::size_t index = 1; index < other.size(); ++index) {
    if (!placed.contains(other[index]))
      order.insert(std::find(order.begin(), order.end(), other[index - 1]) + 1, other[index]);
  }
  std::string text;
  for (const std::size_t id : order) text += merge_part(versions[id], referee);
  return text;
}

std::string with_line_end(std::string_view text) {
  return std::string(text) + (text.empty() || text.ends_with('\n') ? "" : "\n");
}

}  // namespace

Merge merge_texts(Syntax syntax, const ThreeTexts& texts, std::span<const Side> sides) {
  if (texts.mine == texts.base) return {std::string(texts.theirs), {}};
  if (texts.theirs == texts.base || texts.theirs == texts.mine) return {std::string(texts.mine), {}};
  const std::string base = with_line_end(texts.base);
  const std::string mine = with_line_end(texts.mine);
  const std::string theirs = with_line_end(texts.theirs);
  Referee referee(sides);
  std::string text;
  try {
    text = merge_parts({base, mine, theirs}, syntax == Syntax::Board ? board_parts : toml_parts, referee);
  } catch (const InputError&) {
    // One of them is too broken to be cut into parts.
    referee = Referee(sides);
    text = referee.text_for({mine, theirs});
  }
  return {std::move(text), referee.conflicts()};
}

std::optional<std::size_t> follow_stage(std::string_view before, std::string_view after, std::size_t stage) {
  const TextParts old = table_parts(with_line_end(before));
  const TextParts parts = table_parts(with_line_end(after));
  const PartPairing pairing(old, parts);
  for (std::size_t index = 0; index < parts.size(); ++index) {
    const std::optional<std::size_t> origin = pairing.origins()[index];
    if (origin && old[*origin].name == "stage" && old[*origin].ordinal == stage) return parts[index].ordinal;
  }
  return std::nullopt;
}

}  // namespace grotto
