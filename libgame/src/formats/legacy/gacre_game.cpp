#include "formats/legacy/gacre_game.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "formats/catalog/merger.hpp"
#include "formats/encoding/text_file.hpp"
#include "formats/native/board_file.hpp"
#include "formats/native/board_tables.hpp"
#include "formats/native/level_warnings.hpp"
#include "formats/source_file.hpp"

namespace grotto {
namespace {

Path find_listed_board(std::string name, const SourceFile& game_file, const Place& place) {
  check_path_length(name, place);
  std::replace(name.begin(), name.end(), '\\', '/');
  if (extension_of(name) != ".board" || name.find('\0') != std::string::npos) {
    throw InputError(place, fmt::format("'{}' is not a .board file; list only those", excerpt(name)));
  }
  const FileResolver& resolver = game_file.resolver();
  const Path home = game_file.real_folder();
  const std::array folders{resolver.real_path("."), home, home.parent_path()};
  std::vector<std::string> tried;
  for (const Path& folder : folders) {
    Path file = resolver.real_path(folder / name);
    const bool allowed = extension_of(file) == ".board" &&
                         std::any_of(folders.begin(), folders.end(),
                                     [&](const Path& root) { return lies_beneath(file, root); });
    if (!allowed) continue;
    if (resolver.is_file(file)) return file;
    if (std::find(tried.begin(), tried.end(), file.string()) == tried.end()) tried.push_back(file.string());
  }
  if (tried.empty()) {
    throw InputError(place, fmt::format("'{}' leads outside the boards that this game may use; move it "
                                        "beneath the game's folder",
                                        excerpt(name)));
  }
  throw InputError(
      place, fmt::format("cannot find the board '{}'; tried {}", excerpt(name), fmt::join(tried, ", ")));
}

void read_score_line(std::string_view entry, const Place& place, Game& game, Warnings& warnings) {
  if (entry.empty() || entry == "Leaderboard" || entry == "N/A") return;
  const std::size_t colon = entry.rfind(':');
  const auto score = colon == std::string_view::npos ? std::nullopt : parse_integer(entry.substr(colon + 1));
  if (score) {
    if (game.old_scores.size() == kMostOldScores)
      fail_over_limit(place, kMostOldScores, "scores", "remove some");
    game.old_scores.push_back({std::string(entry.substr(0, colon)), *score});
  } else {
    warnings.add(place, "this score is left out; write it as $ NAME:POINTS");
  }
}

}  // namespace

bool is_gacre_game(std::string_view text) {
  // To TOML the `#` lines are comments, so the first line of another kind decides.
  const bool opens_with_mark = trim(text).starts_with('#');
  for (text = trim(text); !text.empty(); text = trim(text)) {
    const std::string_view line = trim(take_until(text, '\n'));
    if (line.starts_with('#')) continue;
    const bool is_toml =
        line.starts_with('[') || line.starts_with("format") || line.find('=') != std::string_view::npos;
    return line.starts_with('$') || lowercase(line).ends_with(".board") || (opens_with_mark && !is_toml);
  }
  return false;
}

Game read_gacre_game(std::string_view text, const SourceFile& file, Warnings& warnings) {
  Game game;
  GameSizeCheck size_check;
  InputBudget input_budget;
  input_budget.spend_bytes(text.size(), {file.string()});
  const std::vector<std::string> files = Errors::collect([&](const Errors& errors) {
    std::vector<std::string> read;
    for (Place place{file.string()}; !text.empty(); ++place.line) {
      const std::string_view line = trim(take_until(text, '\n'));
      if (line.starts_with('$')) {
        read_score_line(trim(line.substr(1)), place, game, warnings);
      } else if (!line.empty() && !line.starts_with('#')) {
        errors.attempt([&] {
          const SourceFile board_file(find_listed_board(std::string(line), file, place), file.resolver());
          game.boards.push_back(TextFile(board_file).parse(warnings, [&](std::string_view board) {
            return read_playable_board(board, board_file, input_budget, warnings);
          }));
          read.push_back(board_file.string());
          size_check.add(game.boards.back(), place);
        });
      }
    }
    return read;
  });
  if (game.boards.empty()) throw InputError({file.string()}, "this game has no stage; list a .board file");
  share_one_catalog(game.boards, files, warnings);
  warn_of_ignored_supplies(game, files, warnings);
  return game;
}

}  // namespace grotto
