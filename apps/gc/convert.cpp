#include <fmt/core.h>

#include "base/text.hpp"
#include "cli/levels.hpp"
#include "formats/level_file.hpp"
#include "gc/commands.hpp"
#include "run/film.hpp"
#include "run/poster.hpp"

namespace grotto {
namespace {

void convert_to_film(const Path& in, const Path& out) {
  if (!is_replay(in) || extension_of(out) != ".gif") {
    throw InputError(Place::whole(out.string()),
                     "a .gif is made from a .replay, which gp --record writes; a .png is made from a level");
  }
  write_atomically(out, film_of(read_sound_replay(read_text(in), in)));
}

void convert_to_poster(const Path& in, const Path& out, const Arguments& arguments) {
  const Poster poster = poster_of(Campaign(seeded(open_level(in), arguments), arguments.settings));
  write_atomically(out, encode_png(poster.picture));
  if (poster.left_out > 0)
    fmt::print(stderr, "The sheet has no room for the last {} of the stages.\n", poster.left_out);
}

void convert_to_level(const Path& in, const Path& out, const Arguments& arguments) {
  Game game = open_level(in);
  game.impose(arguments.settings);
  Warnings warnings;
  save_level(out, game, warnings);
  print_warnings(warnings);
}

}  // namespace

ExitStatus convert_level(const Arguments& arguments) {
  arguments.allow_only({}, "convert");
  if (arguments.words.size() != 3)
    throw InputError(Place::whole("gc convert"), "name two files, as in: gc convert IN.tmj OUT.board");
  const Path in = arguments.words[1];
  const Path out = arguments.words[2];
  const bool is_png = extension_of(out) == ".png";
  if (extension_of(out) == ".gif" || (is_png && is_replay(in))) {
    convert_to_film(in, out);
  } else if (is_png) {
    convert_to_poster(in, out, arguments);
  } else {
    convert_to_level(in, out, arguments);
  }
  fmt::print("Wrote {}\n", printable(out.string()));
  return ExitStatus::Done;
}

}  // namespace grotto
