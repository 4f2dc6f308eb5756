#include "edit/editor.hpp"

#include <gmock/gmock.h>

#include "storage/draft_file.hpp"
#include "storage/level_file.hpp"
#include "support/scratch.hpp"
#include "text/rule_text.hpp"

namespace grotto::edit {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

constexpr const char* kHall = "XXXXXXX\nXJ  $ -\nX     X\nXXXXXXX\n";
constexpr const char* kDash = "[[mechanic]]\nname = 'dash'\nrules = '[ > hero | wall ] -> win'\n";
constexpr const char* kTwoStages =
    "format = 1\n\n[[stage]]\ngrid = '''\nJ $ -\n'''\n\n[[stage]]\ngrid = '''\nJ$  "
    "-\n'''\n";

// A front end with no screen. It holds jobs back until `solve`, and keeps drafts in memory.
struct Editing : ::testing::Test {
  struct Opened {
    explicit Opened(const Path& path)
        : file(path), draft(file.open(path, warnings)), editor(draft, {path.filename().string()}) {}

    Warnings warnings;
    DraftFile file;
    Draft draft;
    Editor editor;
  };

  // Whatever was open is lost, as if the program had been killed.
  void open(const std::string& name) {
    opened = std::make_unique<Opened>(scratch.path() / name);
    jobs.clear();
    editor().offer_recovery(kept.empty() ? std::vector<KeptDraft>() : std::vector<KeptDraft>{{kept}},
                            !discarded.empty());
    serve();
  }

  void open(const std::string& name, const std::string& text) {
    scratch.write(name, text);
    open(name);
  }

  Editor& editor() const { return opened->editor; }
  View view() const { return editor().view(); }
  std::string row(std::size_t y) const { return glyph_rows(opened->draft.board()).at(y); }
  std::string asked() const { return editor().question() != nullptr ? editor().question()->title : ""; }

  void give(const std::vector<Input>& inputs) {
    for (const Input& input : inputs) {
      editor().handle(input);
      serve();
    }
  }

  void reply(const Reply& given) {
    editor().answer(given);
    serve();
  }

  void choose(const std::string& label) {
    ASSERT_NE(editor().question(), nullptr) << label;
    const std::vector<Choice>& all = editor().question()->choices;
    const auto found =
        std::find_if(all.begin(), all.end(), [&](const Choice& one) { return one.label == label; });
    ASSERT_NE(found, all.end()) << label;
    reply(to_index(found - all.begin()));
  }

  void solve() {
    while (!jobs.empty()) {
      SearchBudget budget(100'000);
      editor().take(run_job(std::exchange(jobs, {}).back(), budget), true);
      serve();
    }
  }

  void save() {
    give({Command::Save});
    solve();
  }

  void change_outside(const std::string& name, const std::string& text) {
    scratch.write(name, text);
    carry_out(LookAtFiles{[] {}});
    serve();
  }

  void serve() {
    editor().tick({});
    while (const std::optional<Request> request = editor().take_request()) {
      try {
        std::visit([this](const auto& wanted) { carry_out(wanted); }, *request);
      } catch (const InputError& error) {
        editor().fail(*request, error.what());
      }
      editor().tick({});
    }
  }

  void carry_out(const LookAtFiles& request) const {
    if (opened->file.follow(opened->draft)) editor().follow_draft();
    request.done();
  }
  void carry_out(const SaveDraft& request) const {
    request.done({"it", false, opened->file.save(opened->draft)});
  }
  void carry_out(const WriteLevel& request) const {
    request.done({request.name, !request.may_replace && is_file(scratch.path() / request.name)});
  }
  void carry_out(const ReadLevel& request) const {
    Warnings warnings;
    request.done(load_level(scratch.path() / request.name, warnings), {});
  }
  void carry_out(const KeepDraft& request) { kept = request.record ? request.record() : ""; }
  void carry_out(const DiscardDraft&) { discarded.push_back({std::exchange(kept, {})}); }
  void carry_out(const ListDiscarded& request) const { request.done(discarded); }
  void carry_out(const Job& job) { jobs.push_back(job); }
  void carry_out(const Playtest& request) { playtests.push_back(request); }
  void carry_out(const Close&) { is_closed = true; }

  testing::Scratch scratch;
  std::unique_ptr<Opened> opened;
  std::vector<Job> jobs;
  std::vector<Playtest> playtests;
  std::string kept;
  std::vector<KeptDraft> discarded;
  bool is_closed = false;
};

constexpr Move kRight{Direction::Right};

Pointer down_at(Point cell) { return {Pointer::Kind::Down, cell}; }
Pointer drag_to(Point cell) { return {Pointer::Kind::Drag, cell}; }
constexpr Pointer kLetGo{Pointer::Kind::Up};

TEST_F(Editing, AQuickDragPaintsEveryCellAsOneStep) {
  open("a.board", kHall);
  give({Swatch{{Tile::Dirt}}, down_at({1, 2}), drag_to({3, 2}), drag_to({5, 2}), kLetGo});
  EXPECT_EQ(row(2), "X.....X");
  give({Command::Undo});
  EXPECT_FALSE(view().is_modified);
}

TEST_F(Editing, AShapeIsOnlyPicturedUntilItsDragEnds) {
  open("a.board", kHall);
  give({Tool::Line, down_at({1, 2}), drag_to({3, 2})});
  EXPECT_EQ(editor().picture({{}, {7, 4}}).scene.at({2, 2}).tile, Tile::Wall);
  EXPECT_FALSE(view().is_modified);
  give({Command::Cancel, kLetGo});
  EXPECT_FALSE(view().is_modified);
  EXPECT_FALSE(is_closed);
}

TEST_F(Editing, ARefusedFieldIsAskedAgainAndItsFormComesBack) {
  open("a.board", kHall);
  give({Command::Form});
  choose("preset");
  reply("cove");
  EXPECT_THAT(editor().question()->text, HasSubstr("'cove'"));
  EXPECT_EQ(editor().question()->initial, "cove");
  give({Type{'O'}});
  reply("cave");
  ASSERT_EQ(asked(), "Board");
  EXPECT_EQ(editor().question()->choices.at(editor().question()->preferred).value, "cave");
  EXPECT_EQ(row(1), "XJ  $ -");
}

TEST_F(Editing, AVerdictOnAnEarlierBoardIsDropped) {
  open("a.board", kHall);
  SearchBudget budget(100'000);
  const Finding stale = run_job(jobs.back(), budget);
  give({Move{Direction::Right, 3}, Command::Erase});
  editor().take(stale, true);
  EXPECT_EQ(view().verdict.text, kSolving);
  solve();
  EXPECT_THAT(view().verdict.text, StartsWith("Impossible"));
}

TEST_F(Editing, ALargeBoardIsKeptAndCheckedOnlyAfterAPause) {
  std::string text = "J" + std::string(299, '.') + "\n";
  for (int rows = 1; rows < 300; ++rows) text += std::string(300, '.') + "\n";
  open("a.board", text);
  jobs.clear();
  give({kRight, Type{'$'}});
  EXPECT_TRUE(jobs.empty() && kept.empty());
  editor().tick(editor().time_to_next_tick().value_or(Duration{}));
  serve();
  EXPECT_EQ(jobs.size(), 1U);
  EXPECT_THAT(kept, HasSubstr("J$."));
}

TEST_F(Editing, TheSolutionIsWatchedAsTimePasses) {
  open("a.board", "J$-\n");
  solve();
  give({Command::Watch});
  editor().tick(editor().time_to_next_tick().value_or(Duration{}));
  EXPECT_EQ(view().cursor, (Point{1, 0}));
  give({Type{'O'}});
  EXPECT_EQ(view().cursor, Point{});
  EXPECT_FALSE(view().is_modified);
}

TEST_F(Editing, AWinIsAProofOnlyOfTheBoardThatWasPlayed) {
  open("a.board", "J$- \n");
  const Moves win(2, Action{Verb::Walk, Direction::Right});
  give({Command::Playtest, Move{Direction::Right, 3}, Type{'X'}});
  playtests.back().done(win);
  EXPECT_FALSE(view().board->proof);
  give({Command::Playtest});
  playtests.back().done(win);
  EXPECT_TRUE(view().board->proof);
}

TEST_F(Editing, ARecoveredDraftKeepsWhatWasAddedOutside) {
  open("a.board", kHall);
  give({kRight, Type{'O'}});
  open("a.board", std::string(kHall) + "\n" + kDash);
  choose("Recover it");
  save();
  EXPECT_THAT(scratch.read("a.board"), AllOf(HasSubstr("XJO $ -"), HasSubstr(kDash)));
  EXPECT_EQ(kept, "");
}

TEST_F(Editing, ADraftThatIsTurnedDownCanBeHadBack) {
  open("a.board", kHall);
  give({kRight, Type{'O'}});
  open("a.board");
  choose("Discard it");
  EXPECT_FALSE(view().is_modified);
  give({Command::Discarded});
  choose("Last changed just now");
  EXPECT_EQ(row(1), "XJO $ -");
}

TEST_F(Editing, ARecoveredStrokeFollowsItsStage) {
  open("a.game", kTwoStages);
  give({Command::Accept, kRight, Type{'.'}});
  open("a.game",
       "format = 1\n\n[[stage]]\ngrid = '''\nJ$  -\n'''\n\n[[stage]]\ngrid = '''\nJ "
       "$ -\n'''\n");
  choose("Recover it");
  save();
  const std::string text = scratch.read("a.game");
  ASSERT_THAT(text, AllOf(HasSubstr("J$  -"), HasSubstr("J.$ -")));
  EXPECT_LT(text.find("J$  -"), text.find("J.$ -"));
}

TEST_F(Editing, AConflictWaitsForTheAuthorAndBothSidesLast) {
  open("a.board", kHall);
  give({kRight, Type{'O'}});
  const std::string theirs = "XXXXXXX\nXJe $ -\nX     X\nXXXXXXX\n";
  change_outside("a.board", theirs);
  EXPECT_THAT(view().message.text, HasSubstr("Both are kept"));
  save();
  ASSERT_EQ(asked(), "Conflict 1 of 1");
  EXPECT_THAT(editor().question()->text, AllOf(HasSubstr("XJO"), HasSubstr("XJe")));
  choose("Decide later");
  EXPECT_EQ(scratch.read("a.board"), theirs);
  open("a.board");
  choose("Recover it");
  save();
  choose("Keep mine");
  EXPECT_THAT(scratch.read("a.board"), HasSubstr("XJO $ -"));
}

TEST_F(Editing, TextThatDoesNotParseHasNoVerdict) {
  open("a.board", kHall);
  solve();
  change_outside("a.board", std::string(kHall) + "\n[[mechanic\n");
  solve();
  EXPECT_THAT(view().verdict.text, Not(HasSubstr("Beatable")));
  EXPECT_THAT(view().message.text, HasSubstr("a.board:6:"));
  EXPECT_EQ(row(1), "XJ  $ -");
}

TEST_F(Editing, AGameIsProvedAgainIfItChangesMeanwhile) {
  scratch.write("r.toml", kDash);
  open(
      "a.game",
      "format = 1\ncatalog = 'r.toml'\n\n[[stage]]\ngrid = '''\nJX\n'''\n[stage.rules]\npreset = 'puzzle'\n");
  give({Command::Save});
  ASSERT_EQ(view().mode, Mode::Proving);
  scratch.write("r.toml", "[[mechanic]]\nname = 'dash'\nrules = '[ > hero | diamond ] -> win'\n");
  solve();
  EXPECT_THAT(view().message.text, StartsWith("Saved with no proof"));
  EXPECT_THAT(scratch.read("a.game"), AllOf(HasSubstr("catalog = 'r.toml'"), Not(HasSubstr("dash"))));
}

TEST_F(Editing, TheCatalogFieldBringsOwnPiecesFirstAndByName) {
  scratch.write(
      "r.toml",
      "[[tile]]\nname = 'worm_head'\ntitle = 'worm'\n[[tile]]\nname = 'worm_tail'\ntitle = 'worm'\n");
  open("a.board", kHall);
  give({Command::Form});
  choose("Catalog");
  reply("missing.toml");
  EXPECT_THAT(editor().question()->text, HasSubstr("missing.toml"));
  reply("r.toml");
  reply({});
  const View shown = view();
  EXPECT_EQ(entry_for(*shown.board, shown.palette[0]).name, "worm head");
  EXPECT_EQ(entry_for(*shown.board, shown.palette[1]).name, "worm tail");
  give({shown.palette[1], kRight, Command::UseTool});
  save();
  EXPECT_THAT(scratch.read("a.board"), AllOf(HasSubstr("r.toml"), Not(HasSubstr("[[tile]]"))));
}

TEST_F(Editing, ANewStageIsAnEmptyRoomLikeTheOneBefore) {
  open("a.game",
       "format = 1\n\n[[stage]]\ngrid = '''\nXXXXXX\nXJB xX\nXXXXXX\n'''\n"
       "[stage.board]\nmechanics = ['crates']\n[stage.rules]\npreset = 'puzzle'\n");
  give({Command::NewStage, Command::Accept});
  EXPECT_EQ(view().title, "a.game stage 2");
  EXPECT_EQ(row(1), "XJ   X");
  EXPECT_EQ(view().board->mechanics, std::vector<std::string>{"crates"});
  EXPECT_EQ(view().board->settings, opened->draft.stages().front().settings);
}

TEST_F(Editing, AStagesChangesStayInTheGameUntilThatIsLeft) {
  open("a.game", kTwoStages);
  give({Command::Accept, kRight, Type{'.'}, Command::Cancel});
  EXPECT_EQ(view().screen, Screen::Stages);
  give({Command::Cancel});
  choose("Save and leave");
  EXPECT_FALSE(is_closed);
  solve();
  EXPECT_TRUE(is_closed);
  EXPECT_THAT(scratch.read("a.game"), HasSubstr("J.$ -"));
}

TEST_F(Editing, AGameIsNotSavedWhileAStageHasNoStart) {
  open("a.game", kTwoStages);
  give({Command::Accept, Command::Erase});
  save();
  EXPECT_EQ(asked(), "Not saved");
  EXPECT_EQ(scratch.read("a.game"), kTwoStages);
  EXPECT_NE(kept, "");
}

TEST_F(Editing, EachFiredRuleIsToldWithItsLineAndText) {
  scratch.write(
      "r.toml",
      "[[mechanic]]\nname = 'm'\nrules = '''\n[ dirt ] -> [ wall ]\n\n[ > hero | wall ] -> win\n'''\n");
  open("a.board", "J.\n\n[board]\ncatalog = 'r.toml'\n");
  const Catalog& catalog = *view().board->catalog;
  const std::vector<RuleId>& rules = catalog.mechanics.back().rules;
  const std::vector<Firing> fired{{rules[0], 0}, {rules[1], 0}, {rules[0], 1}};
  EXPECT_EQ(firings_in_words(catalog, fired),
            "Fired r.toml:4: [ dirt ] -> [ wall ]\nFired r.toml:6: [ > hero | wall ] -> win");
}

}  // namespace
}  // namespace grotto::edit
