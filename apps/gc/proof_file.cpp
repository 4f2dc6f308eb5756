#include "gc/proof_file.hpp"

#include <fmt/core.h>

#include "cli/places.hpp"
#include "formats/gacre_game.hpp"
#include "formats/rewrite.hpp"

namespace grotto {

Path keep_proof(const Path& file, const Game& game, const Proof& proof) {
  const std::string text = read_text(file);
  const std::string extension = extension_of(file);
  if (extension != ".board" && (extension != ".game" || is_gacre_game(text))) {
    throw InputError(Place::whole(file.string()),
                     fmt::format("this format has no place for a proof; first run: gc convert {} NAME{}",
                                 file.string(), extension == ".game" ? extension : ".board"));
  }
  if (game.proof == proof) return file;
  Path target = is_shipped(file) ? place_for(file.filename()) : file;
  write_atomically(target, with_proof(text, proof, file.string()));
  return target;
}

}  // namespace grotto
