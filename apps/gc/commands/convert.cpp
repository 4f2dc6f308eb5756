#include <fmt/core.h>

#include "base/text.hpp"
#include "cli/levels.hpp"
#include "cli/places.hpp"
#include "gc/commands/chosen_stage.hpp"
#include "gc/commands/commands.hpp"
#include "gc/commands/emoji_sprites.hpp"
#include "gc/commands/page_file.hpp"
#include "render/files/level_image.hpp"
#include "render/files/png.hpp"
#include "render/files/replay_gif.hpp"
#include "storage/level_file.hpp"

namespace grotto {
namespace {

Game ready_to_draw(Game game) {
  Warnings warnings;
  game = with_emoji_as_sprites(std::move(game), warnings);
  print_warnings(warnings);
  return game;
}

void convert_to_gif(const Path& in, const Path& out) {
  if (!is_replay(in) || extension_of(out) != ".gif") {
    throw InputError(Place::whole(out.string()),
                     "a .gif is made from a .replay, which gp --record writes; a .png is made from a level");
  }
  Replay replay = read_sound_replay(open_text(in), in);
  replay.campaign = std::make_shared<const Campaign>(ready_to_draw(replay.campaign->game()),
                                                     replay.campaign->overrides(), replay.campaign->setup());
  write_atomically(out, replay_gif(replay));
}

void convert_to_png(const Path& in, const Path& out, const Arguments& arguments) {
  const LevelImage image = level_image(Campaign(
      ready_to_draw(seeded(narrowed(open_level(in), in, arguments), arguments)), arguments.settings));
  write_atomically(out, encode_png(image.picture));
  if (image.left_out > 0)
    fmt::print(stderr, "The sheet has no room for the last {} of the stages.\n", image.left_out);
}

// Browsers keep progress under a game's name and author, so two games that share both are taken for versions
// of one. The shipped games keep those that their players' progress is under.
void warn_if_anonymous(const Game& game, const Path& in) {
  Credits credits = game.credits;
  // An endless game's name ends in its seed.
  if (game.endless) credits.name = trim(game.reseeded("").credits.name);
  const Path file = find_level(in, shipped_folder());
  std::error_code missing;
  if (std::filesystem::equivalent(file, shipped_folder() / "games" / file.filename(), missing)) return;
  const bool has_name =
      credits.name != title_from(file) || read_text(file).find(credits.name) != std::string::npos;
  if (has_name && !credits.author.empty()) return;
  Warnings warnings;
  warnings.add(
      Place::whole(in.string()),
      fmt::format(
          "it has no {} of its own, so a browser takes any other such '{}' for a version of it; set that "
          "before you publish, and keep it",
          has_name                 ? "author"
          : credits.author.empty() ? "name or author"
                                   : "name",
          excerpt(credits.name)));
  print_warnings(warnings);
}

std::string page_of(const Path& in, const Arguments& arguments) {
  if (is_replay(in)) return page_for(read_sound_replay(open_text(in), in));
  std::optional<Game> endless = endless_game(std::span(arguments.words).subspan(1, 1), arguments, "0");
  if (endless) arguments.allow_only({}, "endless floors");
  const bool is_built_in = endless.has_value();
  const Campaign campaign(
      endless ? std::move(*endless) : seeded(narrowed(open_level(in), in, arguments), arguments),
      arguments.settings);
  // What would stop the page at its start is told now, to the author.
  begin_run(campaign);
  if (!is_built_in) warn_if_anonymous(campaign.game(), in);
  return page_for(campaign.game(), arguments.settings);
}

void convert_to_level(const Path& in, const Path& out, const Arguments& arguments) {
  const Game game = with_given_settings(narrowed(open_level(in), in, arguments), arguments);
  Warnings warnings;
  save_level(out, game, warnings);
  print_warnings(warnings);
}

}  // namespace

ExitStatus convert_level(const Arguments& arguments) {
  arguments.allow_only({kStageFlag}, "convert");
  if (arguments.words.size() != 3)
    throw InputError(Place::whole("gc convert"), "name two files, as in: gc convert IN.tmj OUT.board");
  const Path in = arguments.words[1];
  const Path out = arguments.words[2];
  if (is_replay(in)) arguments.allow_only({}, "a replay");
  if (is_replay(in) && !arguments.settings.values().empty())
    fmt::print(stderr, "{}\n",
               located(Place::whole(in.string()),
                       "warning: a replay keeps the settings that it was played with, so --set and --seed "
                       "have no effect"));
  const bool is_png = extension_of(out) == ".png";
  if (const std::string extension = extension_of(out); extension == ".html" || extension == ".zip") {
    const std::string page = page_of(in, arguments);
    write_atomically(out, extension == ".zip" ? zipped_page(page) : page);
  } else if (extension == ".gif" || (is_png && is_replay(in))) {
    convert_to_gif(in, out);
  } else if (is_png) {
    convert_to_png(in, out, arguments);
  } else {
    convert_to_level(in, out, arguments);
  }
  fmt::print("Wrote {}\n", printable(out.string()));
  return ExitStatus::Done;
}

}  // namespace grotto
