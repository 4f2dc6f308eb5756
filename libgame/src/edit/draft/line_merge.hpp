#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace grotto {

enum class Side : std::uint8_t { Mine, Theirs };

// What each side made of the same lines. A side that removed them is empty.
struct Conflict {
  std::string mine;
  std::string theirs;

  friend bool operator==(const Conflict&, const Conflict&) = default;
};

// Notes each conflict of a merge, and answers with `sides[n]` for the nth, or mine for those beyond.
class Referee {
 public:
  explicit Referee(std::span<const Side> sides = {}) : sides_(sides) {}

  Side side_for(Conflict conflict);
  std::string text_for(const Conflict& conflict);
  const std::vector<Conflict>& conflicts() const { return conflicts_; }

 private:
  std::span<const Side> sides_;
  std::vector<Conflict> conflicts_;
};

struct ThreeTexts {
  std::string_view base;
  std::string_view mine;
  std::string_view theirs;
};

// Each with its line end.
std::vector<std::string_view> lines_with_ends(std::string_view text);

// Lines of TOML. A line that both sides changed is merged word by word, and a string is one word.
std::string merge_lines(const ThreeTexts& texts, Referee& referee);
// Rows of glyphs. A row that both sides changed is merged cell by cell.
std::string merge_rows(const ThreeTexts& texts, Referee& referee);

}  // namespace grotto
