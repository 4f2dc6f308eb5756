#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "formats/catalog/catalog_file.hpp"
#include "formats/encoding/decode.hpp"
#include "formats/format_table.hpp"
#include "formats/legacy/dungeon_script.hpp"
#include "formats/native/board_file.hpp"
#include "formats/native/board_rewrite.hpp"
#include "formats/native/game_file.hpp"
#include "formats/sokoban/lurd.hpp"
#include "formats/tiled/import.hpp"
#include "formats/torchlight/dat_file.hpp"
#include "fuzz/one_neighbour.hpp"
#include "fuzz/page_store.hpp"
#include "fuzz/targets.hpp"
#include "play/view/scene.hpp"
#include "render/sprites/cell_figures.hpp"
#include "run/replay.hpp"
#include "run/save.hpp"

namespace grotto::fuzz {
namespace {

constexpr const char* kFile = "input";

std::string text_of(std::string_view bytes) { return normalise_text(std::string(bytes)); }

void walk(Run& run) {
  for (const Action action : parse_moves("66f62g2t64885")) run.play(action);
  run.undo();
}

// What we wrote ourselves, we must be able to read.
template <typename Read>
void reread(Read read) {
  try {
    read();
  } catch (const InputError& error) {
    throw std::logic_error(fmt::format("our own text is refused: {}", error.what()));
  }
}

void play_and_copy(const Game& game) {
  Warnings warnings;
  reread([&] { read_embedded_game(write_game(game), kFile, warnings); });
  // Proving a generated floor takes a thousand times as long as reading its dungeon.
  if (game.boards.empty()) return;
  Run run(std::make_shared<const Campaign>(game));
  walk(run);
}

void play_board(const Board& board) {
  if (!starts_of(board).empty()) play_and_copy(Game::of(board));
}

void take_board(std::string_view bytes) {
  Warnings warnings;
  const std::string text = text_of(bytes);
  Board board = read_board(text, kFile, warnings);
  board.credits.name += "!";
  reread([&] { read_board(rewrite_board(text, board), kFile, warnings); });
  play_board(read_playable_board(text, kFile, warnings));
}

void take_game(std::string_view bytes) {
  Warnings warnings;
  play_and_copy(read_level(text_of(bytes), "input.game", warnings));
}

void take_catalog(std::string_view bytes) {
  Warnings warnings;
  const SharedCatalog catalog = read_catalog(text_of(bytes), kFile, warnings);
  reread([&] { read_catalog(catalog->source, kFile, warnings); });
}

template <TiledMap (*Read)(const TiledSource&, Warnings&)>
void take_tiled(std::string_view bytes) {
  Warnings warnings;
  const std::string text = text_of(bytes);
  play_board(import_tiled_map(Read({kFile, text}, warnings), warnings));
}

void take_script(std::string_view bytes) {
  Warnings warnings;
  play_board(read_dungeon_script(text_of(bytes), kFile, warnings));
}

void take_dat(std::string_view bytes) {
  Warnings warnings;
  play_and_copy(read_dat(text_of(bytes), kFile, warnings));
}

void take_replay(std::string_view bytes) {
  const Replay replay = read_replay(text_of(bytes), kFile);
  if (const auto fault = find_fault(replay)) throw InputError(Place::whole(kFile), fault->reason);
}

void take_save(std::string_view bytes) {
  Run run = read_save(resealed(bytes), Place::whole(kFile));
  write_save(run);
  walk(run);
}

void take_moves(std::string_view bytes) {
  static const auto campaign = [] {
    Warnings warnings;
    return std::make_shared<const Campaign>(Game::of(
        read_board("J $s\n :O-\n[[item]]\nname = 'key'\n[[creature]]\nname = 'rat'\n", kFile, warnings)));
  }();
  const PartyMoves moves = parse_party_moves(bytes, kMaxHeroes, campaign->catalog());
  reread(
      [&] { parse_party_moves(format_moves(moves, campaign->catalog()), kMaxHeroes, campaign->catalog()); });
  Run run(campaign);
  for (const PartyMove& move : moves) run.play(move);
}

void take_sokoban(std::string_view bytes) {
  Warnings warnings;
  play_and_copy(read_level(text_of(bytes), "input.sok", warnings));
}

void take_lurd(std::string_view bytes) { parse_lurd(bytes, {kFile}); }

// The input is a mechanic's rules, which play on a board that has some of everything.
void take_rules(std::string_view bytes) {
  Warnings warnings;
  const std::string text = fmt::format(
      "JBx$s\n iO!-\n[board]\nmechanics = ['crates', 'ice']\n[[mechanic]]\nname = 'own'\nrules = "
      "'''\n{}'''\n",
      bytes);
  play_board(read_playable_board(text_of(text), kFile, warnings));
}

void draw_and_play(const Board& board) {
  const Scene scene = scene_of(board);
  for_each_point(scene.size, [&](Point p) {
    const Figure figure = figure_of(scene.at(p));
    for (std::size_t frame = 0; frame < figure.frames(); ++frame) image_of(figure, frame);
  });
  play_board(board);
}

// The input is the keys of a look, and perhaps further tables.
void take_art(std::string_view bytes) {
  Warnings warnings;
  draw_and_play(read_playable_board(text_of(fmt::format("XJ$s-\n[[look]]\nname = 'hero'\n{}", bytes)), kFile,
                                    warnings));
}

void take_image(std::string_view bytes) {
  Warnings warnings;
  const OneNeighbour disk(bytes);
  draw_and_play(
      read_playable_board("XJ$s-\n[[look]]\nname = 'hero'\nimage = 'a.png'\n", {kFile, disk}, warnings));
}

// The input is the tileset's file, in either of Tiled's forms.
void take_tileset(std::string_view bytes) {
  Warnings warnings;
  const OneNeighbour disk(bytes);
  const std::string map = fmt::format(
      R"(<map width="4" height="1"><tileset firstgid="1" source="a.{}"/><layer><data encoding="csv">1,2,3,4</data></layer></map>)",
      bytes.starts_with('{') ? "tsj" : "tsx");
  draw_and_play(import_tiled_map(read_tiled_xml({{kFile, disk}, map}, warnings), warnings));
}

constexpr auto kReaderTargets = std::to_array<Target>({{"board", take_board},
                                                       {"game", take_game},
                                                       {"catalog", take_catalog},
                                                       {"tiled_json", take_tiled<read_tiled_json>},
                                                       {"tiled_xml", take_tiled<read_tiled_xml>},
                                                       {"script", take_script},
                                                       {"dat", take_dat},
                                                       {"replay", take_replay},
                                                       {"save", take_save},
                                                       {"moves", take_moves},
                                                       {"sokoban", take_sokoban},
                                                       {"lurd", take_lurd},
                                                       {"rules", take_rules},
                                                       {"art", take_art},
                                                       {"image", take_image},
                                                       {"tileset", take_tileset},
                                                       {"page_store", take_page_store},
                                                       {"progress", take_progress_file}});

}  // namespace

std::span<const Target> reader_targets() { return kReaderTargets; }

std::string resealed(std::string_view save) {
  using nlohmann::json;
  const auto is_shallow = [](int depth, json::parse_event_t, const json&) { return depth < kMaxNesting; };
  json fields = json::parse(save, is_shallow, false);
  if (!fields.is_object()) return std::string(save);
  fields.erase("seal");
  std::string seal = fmt::format("{:016x}", Digest{}.add(fields.dump()).value());
  fields["seal"] = std::move(seal);
  return fields.dump();
}

}  // namespace grotto::fuzz
