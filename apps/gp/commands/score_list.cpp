#include "gp/commands/score_list.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "cli/places.hpp"
#include "play/progress/records.hpp"
#include "storage/disk_store.hpp"

namespace grotto {

void print_scores(const Campaign& campaign, const Arguments& arguments) {
  DiskStore store(data_folder());
  const Leaderboard board = Records(store, {}).leaderboard(campaign);
  auto json = nlohmann::ordered_json::array();
  std::string table;
  for (const Ranking ranking : {Ranking::Unassisted, Ranking::Assisted}) {
    const bool assisted = ranking == Ranking::Assisted;
    int rank = 0;
    for (const ScoreEntry& entry : board.scores) {
      if (entry.ranking != ranking) continue;
      if (++rank == 1 && assisted) table += "Assisted\n";
      table += fmt::format("{:>3}. {:>8}  {}\n", rank, entry.total, printable(entry.name));
      json.push_back(
          {{"rank", rank}, {"name", printable(entry.name)}, {"total", entry.total}, {"assisted", assisted}});
    }
  }
  if (arguments.has(kJsonFlag)) {
    fmt::print("{}\n", json.dump());
  } else {
    fmt::print("{}\n{}", printable(campaign.game().credits.name), table.empty() ? "No scores yet.\n" : table);
  }
}

}  // namespace grotto
