// What the rows of a catalog have in common, and the numbers by which they refer to each other.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

namespace grotto {

// Bounds that keep every sum within an int. Readers refuse anything beyond them.
inline constexpr int kMostCatalogRows = 1000;
inline constexpr int kMostCatalogNumber = 100'000;
inline constexpr int kMostLevel = 1000;
inline constexpr int kMostImprovements = 20;
inline constexpr std::size_t kMostPhases = 16;

// The first row of each is built in.
enum class CreatureKindId : std::uint16_t { Monster };
enum class ItemId : std::uint16_t { Gold };
enum class TableId : std::uint16_t {};
enum class RecipeId : std::uint16_t {};
enum class ClassId : std::uint16_t {};
enum class QuestId : std::uint16_t {};

struct Range {
  int least = 0;
  int most = 0;

  friend bool operator==(Range, Range) = default;
};

struct Amount {
  ItemId item{};
  int count = 1;

  friend bool operator==(Amount, Amount) = default;
};

// What every row of a catalog has.
struct Named {
  // For moves and for other rows: letters, digits, `_` and `-`. No creature shares one with an item.
  std::string name;
  // For players.
  std::string title;
  std::string description;
};

}  // namespace grotto
