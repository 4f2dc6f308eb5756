// Loads a level, tries each first move on a copy, and then lets the solver finish.
#include <game/game.hpp>
#include <iostream>

int main(int argc, char** argv) {
  if (argc != 2) {
    std::cerr << "usage: lookahead LEVEL\n";
    return 2;
  }
  try {
    game::Play play(game::Level::load(argv[1]));
    for (const char* move : {"8", "6", "2", "4"}) {
      game::Play copy = play;
      std::cout << move << (copy.step(move) == game::Status::Dead ? " is fatal\n" : " is safe\n");
    }

    const game::Solution solution = play.solve([](std::int64_t positions) { return positions < 1'000'000; });
    if (solution.verdict != game::Verdict::Beatable) {
      std::cout << solution.reason << '\n';
      return 1;
    }
    play.step(solution.moves);
    const game::Observation end = play.observe();
    for (const std::string& row : end.grid) std::cout << row << '\n';
    std::cout << "won in " << end.steps << " steps with " << end.score << " points\n";
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}
