#include "text/analysis_text.hpp"

#include <fmt/format.h>
#include "base/diagnostic.hpp"
#include "base/text.hpp"

namespace grotto {

std::string par_in_words(std::size_t par, bool is_proved) {
  return fmt::format("par {}{}", is_proved ? "" : "at most ", par);
}

std::string needs_in_words(const StageAnalysis& analysis) {
  std::vector<std::string> names;
  for (const Use& use : analysis.uses) {
    if (use.without.answer != Answer::Beatable)
      names.push_back(printable(use.name) + (use.without.answer == Answer::Unknown ? "?" : ""));
  }
  return fmt::to_string(fmt::join(names, ", "));
}

std::string in_words(const Shortcut& shortcut) {
  const std::string when = shortcut.shared_steps == 0
                               ? "at once"
                               : "after " + counted(static_cast<long long>(shortcut.shared_steps), "step");
  return fmt::format("{}, where the kept proof takes {}; they part {}, at {}",
                     counted(static_cast<long long>(shortcut.found), "step"), shortcut.intended, when,
                     describe(shortcut.fork));
}

std::string in_words(const CarriedSupply& supply, std::size_t par) {
  return fmt::format("bringing {} cuts it from {} steps to {}", counted(supply.count, printable(supply.name)),
                     supply.par_without, par);
}

std::string idle_in_words(const std::vector<DrawnPiece>& pieces, std::size_t most_named) {
  std::vector<std::string> parts;
  for (const DrawnPiece& piece : std::span(pieces).first(std::min(most_named, pieces.size())))
    parts.push_back(fmt::format("{} at {}", printable(piece.name), describe(piece.at)));
  if (pieces.size() > most_named) parts.push_back(fmt::format("and {} more", pieces.size() - most_named));
  return fmt::to_string(fmt::join(parts, "; "));
}

}  // namespace grotto
