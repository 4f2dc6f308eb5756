#include "formats/native/game_proof.hpp"

#include <algorithm>
#include <vector>

#include "formats/native/board_tables.hpp"
#include "model/proof_parts.hpp"

namespace grotto {

std::string read_proof_part(const Fields& stage) {
  const std::optional<Fields> own = stage.table("proof");
  std::string moves = stage.text_or(kProofPartKey, own ? own->text("moves") : "");
  std::replace(moves.begin(), moves.end(), '\n', ' ');
  return moves;
}

std::optional<Proof> read_game_proof(const Fields& top, Warnings& warnings) {
  std::optional<Proof> proof = read_proof(top, warnings);
  const std::vector<Fields> stages = top.tables("stage");
  if (!proof || !proof->moves.empty() || stages.size() < 2 || top.has("endless")) return proof;
  std::vector<std::string> parts(stages.size());
  std::transform(stages.begin(), stages.end(), parts.begin(), read_proof_part);
  proof->moves = joined_parts(parts);
  return proof;
}

}  // namespace grotto
