#include "support/puzzles.hpp"

namespace grotto::testing {
namespace {

std::string open_room(int side, char filling) {
  std::string rows = "J" + std::string(to_index(side - 1), filling) + "\n";
  for (int row = 1; row < side; ++row) rows += std::string(to_index(side), filling) + "\n";
  return rows +
         "[rules]\npreset = 'puzzle'\n[[tile]]\nname = 'on'\nglyph = 'B'\n[[tile]]\nname = "
         "'off'\n[[item]]\nname = 'gem'\nglyph = 'G'\n[[mechanic]]\nname = 'own'\n";
}

TEST(WorkLimit, EndsEachWayOfWastingAStepAndSaysSo) {
  const std::string conditions =
      fmt::format("win = ['{}', 'no hero']\n", fmt::join(std::vector<std::string>(99, "no border"), "', '"));
  for (const std::string& text :
       {open_room(60, 'B') + "rules = '[ on ] [ on ] [ on ] -> [ on ] [ on ] [ on ]'\nwin = 'no hero'\n",
        open_room(200, 'G') + "rules = '[ gem ] -> [ on ]'\nwin = 'no hero'\n",
        open_room(60, '.') + "rules = 'right [ stationary hero ] -> [ > hero ] again'\n" + conditions}) {
    const Stage stage(board_in(text, {}));
    BoardState state = stage.begin(Kit::starting(stage.settings));
    Workspace work;
    step(stage, state, Action{}, work);
    EXPECT_THAT(work.events,
                ::testing::Contains(::testing::Field(&Event::kind, EventKind::OutOfWork)).Times(1))
        << text.substr(text.rfind("rules"), 60);
  }
}

}  // namespace

}  // namespace grotto::testing
