#include <benchmark/benchmark.h>
#include <fmt/core.h>
#include <malloc.h>
#include <unistd.h>

#include <fstream>

#include "boards.hpp"
#include "formats/native/board_file.hpp"
#include "formats/native/game_file.hpp"
#include "formats/sokoban/lurd.hpp"
#include "fuzz/page_store.hpp"
#include "play/progress/lobby.hpp"
#include "play/progress/run_keeper.hpp"
#include "render/files/png.hpp"
#include "run/replay.hpp"
#include "run/save.hpp"
#include "storage/level_file.hpp"

// Each reader at a usual size, and at ten and a hundred times that. Time and memory should keep in step.
namespace grotto {
namespace {

class ReaderFolder {
 public:
  ReaderFolder() = default;
  ReaderFolder(const ReaderFolder&) = delete;
  ReaderFolder& operator=(const ReaderFolder&) = delete;
  ~ReaderFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }

  Path operator/(const Path& name) const { return path_ / name; }
  Path write(const Path& name, std::string_view text) const {
    write_atomically(path_ / name, text);
    return path_ / name;
  }

 private:
  Path path_ = std::filesystem::temp_directory_path() / fmt::format("grotto-readers-{}", ::getpid());
};

double status_kib(std::string_view key) {
  const std::string status = read_bytes("/proc/self/status");
  return std::stod(status.substr(status.find(key) + key.size()));
}

// Memory is the rise in the kernel's high-water mark during one read, with the heap given back before it.
template <typename Read>
void measure_reader(benchmark::State& timer, Read read) {
  read();
  ::malloc_trim(0);
  std::ofstream("/proc/self/clear_refs") << "5";
  const double before = status_kib("VmRSS:");
  const auto kept = read();
  timer.counters["peak_KiB"] = status_kib("VmHWM:") - before;
  while (timer.KeepRunning()) benchmark::DoNotOptimize(read());
}

void measure_level(benchmark::State& timer, const Path& file) {
  measure_reader(timer, [&] {
    Warnings warnings;
    return load_level(file, warnings);
  });
}

int scale_of(const benchmark::State& timer) { return static_cast<int>(timer.range(0)); }

// Of 80x25 cells, times the scale.
Size scaled_size(int scale) { return {scale >= 10 ? 800 : 80, scale >= 100 ? 250 : 25}; }

std::string rows_like(std::string_view pattern, int count) {
  std::string text;
  for (int number = 0; number < count; ++number) text += fmt::format(fmt::runtime(pattern), number);
  return text;
}

Run waiting_run(int steps) {
  Warnings warnings;
  Run run(std::make_shared<const Campaign>(Game::of(read_board("XJ $-", "a", warnings))));
  while (steps-- > 0) run.play(Action{});
  return run;
}

void read_cave(benchmark::State& timer, const char* name) {
  const ReaderFolder folder;
  Warnings warnings;
  save_level(folder / name, Game::of(bench::plain_cave(scaled_size(scale_of(timer)))), warnings);
  measure_level(timer, folder / name);
}

void read_game_of_stages(benchmark::State& timer) {
  Game game;
  game.boards.assign(to_index(10 * scale_of(timer)), bench::plain_cave({40, 22}));
  measure_level(timer, ReaderFolder().write("a.game", write_game(game)));
}

void read_gacre_list(benchmark::State& timer) {
  const ReaderFolder folder;
  folder.write("a.board", write_board(bench::plain_cave({40, 22})));
  measure_level(timer, folder.write("a.game", "#\n" + rows_like("a.board\n", 10 * scale_of(timer))));
}

void read_catalog_rows(benchmark::State& timer) {
  const ReaderFolder folder;
  folder.write("a.toml", rows_like("[[item]]\nname = 'item{0}'\nprice = 5\n"
                                   "[[table]]\nname = 'loot{0}'\nentries = [{{ item = 'item{0}' }}]\n"
                                   "[[creature]]\nname = 'beast{0}'\nhealth = 9\ndrops = 'loot{0}'\n",
                                   9 * scale_of(timer)));
  measure_level(timer, folder.write("a.board", "XJ $-\n[board]\ncatalog = 'a.toml'\n"));
}

void read_script_pieces(benchmark::State& timer) {
  const Size size = scaled_size(scale_of(timer));
  std::string text = fmt::format("{}\n{}\n1,1\n", size.width, size.height);
  for_each_point(size, [&](Point p) {
    if (p.x % 4 == 1) text += fmt::format("{},{},W\n", p.y + 1, p.x + 1);
  });
  measure_level(timer, ReaderFolder().write("a.txt", text));
}

void read_dat_strata(benchmark::State& timer) {
  const int count = 5 * scale_of(timer);
  const std::string text =
      "[DUNGEON]\n" + rows_like("[STRATA{0}]\n<STRING>MONSTERSPAWNCLASS:pack{0}\n[/STRATA{0}]\n", count) +
      "[/DUNGEON]\n" +
      rows_like(
          "[SPAWNCLASS]\n<STRING>NAME:pack{0}\n[OBJECT]\n<STRING>UNIT:rat{0}\n[/OBJECT]\n[/SPAWNCLASS]\n",
          count);
  measure_level(timer, ReaderFolder().write("a.dat", text));
}

void read_replay_steps(benchmark::State& timer) {
  const std::string text = write_replay(record(waiting_run(5000 * scale_of(timer))));
  measure_reader(timer, [&] { return read_sound_replay(text, "a.replay"); });
}

void read_save_cells(benchmark::State& timer) {
  const std::string text = write_save(
      Run(std::make_shared<const Campaign>(Game::of(bench::plain_cave(scaled_size(scale_of(timer)))))));
  measure_reader(timer, [&] { return read_save(text, {"save"}); });
}

void read_moves_text(benchmark::State& timer) {
  const std::string text = rows_like("6f8 2\n", 2000 * scale_of(timer));
  measure_reader(timer, [&] { return parse_party_moves(text, 1); });
}

void read_rule_lines(benchmark::State& timer) {
  const std::string rules =
      rows_like("[ > hero | load ] -> [ > hero | > load ] say \"{}\"\n", 9 * scale_of(timer));
  measure_level(timer,
                ReaderFolder().write(
                    "a.board",
                    "XJO$-\n[[mechanic]]\nname = 'own'\ngroups = { load = ['rock', 'bomb'] }\nrules = '''\n" +
                        rules + "'''\n"));
}

void read_art_rows(benchmark::State& timer) {
  const ReaderFolder folder;
  folder.write("a.png", encode_png(Picture({16, 16})));
  const std::string sprite =
      "palette = ['red', 'blue']\nsprite = '''\n" + rows_like("01.001.001.001.0\n", 16) + "'''\n";
  measure_level(
      timer,
      folder.write("a.board", "XJ $-\n" + rows_like("[[item]]\nname = 'drawn{0}'\n" + sprite +
                                                        "[[item]]\nname = 'painted{0}'\nimage = 'a.png'\n",
                                                    4 * scale_of(timer))));
}

void read_sokoban_levels(benchmark::State& timer) {
  measure_level(
      timer, ReaderFolder().write(
                 "a.sok", rows_like("7#\n#@-$-.#\n7#\nTitle: {}\nSolution: rRR\n\n", 50 * scale_of(timer))));
}

void read_lurd_moves(benchmark::State& timer) {
  const std::string text = rows_like("lu2(rD)3L\n", 200 * scale_of(timer));
  measure_reader(timer, [&] { return parse_lurd(text, {"moves"}); });
}

void read_tileset_tiles(benchmark::State& timer) {
  const ReaderFolder folder;
  folder.write("a.tsx", "<tileset><tile id='1000000' type='hero'/>" +
                            rows_like("<tile id='{}' type='wall'/>", 256 * scale_of(timer)) + "</tileset>");
  measure_level(timer,
                folder.write("a.tmx",
                             "<map width='2' height='1'><tileset firstgid='1' source='a.tsx'/><layer><data "
                             "encoding='csv'>1,1000001</data></layer></map>"));
}

// A page reads its list of saves, and takes up the latest.
void read_page_store(benchmark::State& timer) {
  fuzz::TextStore store("");
  Records records(store, {});
  Run run(fuzz::stored_game());
  for (int step = 0; step < 500 * scale_of(timer); ++step) run.play(Action{});
  for (int count = 0; count < 8; ++count) RunKeeper(records, run).secure();
  Lobby lobby(records, fuzz::stored_game());
  measure_reader(timer, [&] { return lobby.resume(lobby.saves().front().key); });
}

void at_three_scales(benchmark::internal::Benchmark* entry) {
  entry->Arg(1)->Arg(10)->Arg(100)->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(read_cave, board, "a.board")->Apply(at_three_scales);
BENCHMARK_CAPTURE(read_cave, tmj, "a.tmj")->Apply(at_three_scales);
BENCHMARK_CAPTURE(read_cave, tmx, "a.tmx")->Apply(at_three_scales);
BENCHMARK(read_game_of_stages)->Apply(at_three_scales);
BENCHMARK(read_gacre_list)->Apply(at_three_scales);
BENCHMARK(read_catalog_rows)->Apply(at_three_scales);
BENCHMARK(read_script_pieces)->Apply(at_three_scales);
BENCHMARK(read_dat_strata)->Apply(at_three_scales);
BENCHMARK(read_replay_steps)->Apply(at_three_scales);
BENCHMARK(read_save_cells)->Apply(at_three_scales);
BENCHMARK(read_moves_text)->Apply(at_three_scales);
BENCHMARK(read_rule_lines)->Apply(at_three_scales);
BENCHMARK(read_art_rows)->Apply(at_three_scales);
BENCHMARK(read_sokoban_levels)->Apply(at_three_scales);
BENCHMARK(read_lurd_moves)->Apply(at_three_scales);
BENCHMARK(read_tileset_tiles)->Apply(at_three_scales);
BENCHMARK(read_page_store)->Apply(at_three_scales);

}  // namespace
}  // namespace grotto
