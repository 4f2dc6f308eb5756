#include "gc/commands/proof_file.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "cli/places.hpp"
#include "formats/encoding/byte_rewrite.hpp"
#include "formats/encoding/decode.hpp"
#include "formats/legacy/gacre_game.hpp"
#include "formats/native/board_rewrite.hpp"
#include "storage/write_over.hpp"

namespace grotto {

Path keep_proof(const Path& file, const Game& game, const Proof& proof) {
  const std::string bytes = read_bytes(file);
  const std::string text = normalise_text(bytes);
  const std::string extension = extension_of(file);
  if (extension != ".board" && (extension != ".game" || is_gacre_game(text))) {
    throw InputError(Place::whole(file.string()),
                     fmt::format("this format has no place for a proof; first run: gc convert {} NAME{}",
                                 file.string(), extension == ".game" ? extension : ".board"));
  }
  if (game.proof == proof) return file;
  Path target = is_shipped(file) ? place_for(file.filename()) : file;
  if (target != file && is_file(target))
    throw InputError(Place::whole(target.string()),
                     "the shipped level would be copied over this file; check this one, or move it away");
  const std::string notice =
      write_over(target, rewrite_bytes(bytes, with_proof(text, proof, on_disk(file)), file.string()));
  if (!notice.empty()) fmt::print(stderr, "{}\n", notice);
  return target;
}

}  // namespace grotto
