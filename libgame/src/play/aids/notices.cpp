#include "play/aids/notices.hpp"

#include <fmt/format.h>
#include <algorithm>
#include "base/text.hpp"
#include "text/descriptions.hpp"

namespace grotto {
namespace {

// In steps. Real time takes more of them to read a line.
constexpr int kNoticeSteps = 4;
constexpr int kRealTimeNoticeSteps = 30;

// About what a screen shows.
constexpr int kNamingRange = 24;

// More pieces than this are explained only if that takes few letters.
constexpr std::size_t kMostExplained = 2;
constexpr std::size_t kMostLettersExplained = 110;
constexpr std::size_t kMostNamed = 6;

// Pieces that any player recognises are not introduced.
bool is_plain_to_see(Tile tile) {
  return tile == Tile::Floor || tile == Tile::Hero || is_masonry(tile) || tile == Tile::Own ||
         (has(tile, Trait::Transient) && tile != Tile::LockedDoor);
}

struct Sighting {
  Point at;
  // "trap", and "kills who steps on it, once"
  std::string name;
  std::string help;
};

// The nearest first.
std::vector<Sighting> first_sightings(const Stage& stage, const Scene& scene, Point hero,
                                      std::set<std::string>& named) {
  std::vector<Sighting> found;
  const auto note = [&](Point at, std::string_view name, const auto& help) {
    if (named.emplace(name).second) found.push_back({at, std::string(name), help()});
  };
  const auto look_at = [&](Point p) {
    if (!scene.size.contains(p)) return;
    const CellView cell = scene.at(p);
    if (cell.light == Light::Dark) return;
    for (const OwnTileView own : cell.own_tiles) {
      if (!own.tile->description.empty()) note(p, own.tile->title, [&] { return own.tile->description; });
    }
    if (cell.creature != nullptr && cell.glyph != 0 && cell.glyph != info(Tile::Monster).glyph)
      return note(p, cell.creature->title, [&] { return summary_of(*cell.creature); });
    if (cell.item != nullptr) return note(p, cell.item->title, [&] { return summary_of(*cell.item); });
    // An open exit is not introduced again if it was seen while it was closed.
    if (cell.tile == Tile::OpenExit &&
        named.contains(std::string(stage.catalog().title_of(Tile::ClosedExit))))
      return;
    if (!is_plain_to_see(cell.tile) && !is_own(cell.tile))
      note(p, stage.catalog().title_of(cell.tile), [&] { return std::string(help_for(cell.tile, stage)); });
  };
  for (int ring = 1; ring <= kNamingRange; ++ring) {
    for (int along = -ring; along < ring; ++along) {
      for (const Point offset : {Point{along, -ring}, {ring, along}, {-along, ring}, {-ring, -along}})
        look_at(hero + offset);
    }
  }
  return found;
}

std::string sightings_in_words(const std::vector<Sighting>& sightings) {
  if (sightings.empty()) return "";
  const auto words = [&](bool explains) {
    std::vector<std::string> parts;
    for (const Sighting& one : std::span(sightings).first(std::min(kMostNamed, sightings.size())))
      parts.push_back(explains && !one.help.empty() ? fmt::format("{} ({})", one.name, one.help) : one.name);
    return fmt::format("New: {}{}.", fmt::join(parts, ", "),
                       sightings.size() > kMostNamed ? " and more" : "");
  };
  return words(sightings.size() <= kMostExplained || words(true).size() <= kMostLettersExplained);
}

}  // namespace

void Notices::give(const std::string& text, int step) {
  if (notice_.step != step) clear();
  notice_.text += (notice_.text.empty() ? "" : "\n") + text;
  ++count_;
  notice_.step = step;
}

std::string Notices::name_new_pieces(const Stage& stage, const Scene& scene, Point hero, int step) {
  const std::vector<Sighting> found = first_sightings(stage, scene, hero, named_);
  std::string words = sightings_in_words(found);
  if (!found.empty()) give(words, step);
  for (const Sighting& sighting : found) notice_.cells.push_back(sighting.at);
  return words;
}

void Notices::read_signs(std::string_view texts) {
  for (const std::string_view text : split(texts, '\n'))
    count_ += !text.empty() && signs_read_.emplace(text).second ? 1 : 0;
}

std::string Notices::shown_at(int step, Clock clock) const {
  return step - notice_.step < (clock == Clock::Realtime ? kRealTimeNoticeSteps : kNoticeSteps) ? notice_.text
                                                                                                : "";
}

std::optional<Point> Notices::cell_at(int step) const {
  return notice_.step == step && notice_.cells.size() == 1 ? std::optional(notice_.cells[0]) : std::nullopt;
}

}  // namespace grotto
