#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>

#include "edit/fields.hpp"
#include "edit/input.hpp"
#include "edit/request.hpp"
#include "edit/verdicts/stage_verdicts.hpp"
#include "edit/view.hpp"
#include "play/session/time.hpp"
#include "play/view/borders.hpp"

namespace grotto::edit {

struct EditorOptions {
  // What the draft is saved as.
  std::string file;
  // They hold for playtests and verdicts, and are not saved.
  Overrides settings{};
  bool is_new = false;
  bool shows_borders = false;
  // What the question for a generated floor's seed begins with.
  std::function<std::string()> fresh_seed{};
};

// The cells of the board as they are to be drawn. It refers to the draft, and holds until that changes.
struct BoardPicture {
  Scene scene;
  Highlights highlights;
};

// Everything about editing a board or a game that is not drawing. A front end passes it input and time, draws
// its view, and carries out its requests. No call blocks.
class Editor {
 public:
  // Refers to the draft, which the front end reads and saves.
  Editor(Draft& draft, EditorOptions options);
  Editor(const Editor&) = delete;
  Editor& operator=(const Editor&) = delete;

  // It is ignored while there is a question.
  void handle(const Input& input);
  // To the view's question.
  void answer(const Reply& reply);
  // Verdicts and the recovery copy follow a change only with a tick, so input that is waiting can go first.
  void tick(Duration elapsed);
  // How soon time alone will change something.
  std::optional<Duration> time_to_next_tick() const;

  View view() const;
  // Only cells within the window are marked.
  BoardPicture picture(Area window) const;
  Screen screen() const { return screen_; }
  Mode mode() const;
  const Question* question() const { return asked_.empty() ? nullptr : &asked_.back().question; }
  void say(std::string text, Tone tone = Tone::Good) { message_ = {std::move(text), tone}; }

  std::optional<Request> take_request();
  // The request could not be carried out.
  void fail(const Request& request, const std::string& why);
  // What a job has found so far, or in the end. That of a job which is no longer wanted is dropped.
  void take(Finding finding, bool is_last);
  bool awaits_job() const { return awaited_.has_value(); }

  // The front end has had the draft take in another program's change.
  void follow_draft();
  // At the start: what KeepDraft left, and whether there are discarded drafts too.
  void offer_recovery(const std::vector<KeptDraft>& kept, bool has_discarded);
  // Asks for the recovery copy now, as when the program is about to end.
  void secure();

 private:
  struct Asked {
    Question question;
    // May throw InputError. A Text question is then asked again, with the reason.
    std::function<void(const Reply&)> take{};
    // For a form, whose values follow the draft.
    std::function<std::vector<Field>()> fields{};
  };
  struct Watching {
    void advance(Duration elapsed);

    Snapshot play;
    Moves moves;
    std::size_t played = 0;
    Duration next_in{};
  };

  bool is_game() const { return draft_.kind() == LevelKind::Game; }
  bool is_large() const;

  // In editor.cpp: input, time and questions.
  void obey(Command command);
  void obey(Move move);
  void obey(Type type);
  void obey(const PasteRows& paste);
  void obey(Pointer pointer);
  void obey(PointAtStage stage);
  void obey(Tool tool);
  void obey(const Swatch& swatch);
  void obey(Transform transform);
  bool obey_stroke(Command command);
  void obey_on_board(Command command);
  void cancel();
  void revisit(bool has_moved, const char* otherwise);
  // Reports an InputError, and then fits all that the editor holds to the draft.
  void attempt(const std::function<void()>& action);
  void request(Request request) { requests_.push_back(std::move(request)); }
  void tell(std::string title, std::string text);
  void ask_choice(Question question, std::function<void(std::size_t)> take);
  void ask_text(Question question, std::function<void(const std::string&)> take);
  void ask_field(const Field& field);
  void ask_form(std::string title, std::function<std::vector<Field>()> fields);

  // In editor_dialogs.cpp: the questions about a board.
  void ask_size();
  void ask_edge();
  void ask_setting();
  void ask_place();
  void ask_piece();
  void ask_glyph();
  void ask_fixture();
  void ask_door();
  void ask_map(const std::string& text, const std::string& initial);
  void ask_starting_point();

  // In editor_trials.cpp: verdicts, solutions and playtests.
  // What a later stage begins with.
  Overrides supplies() const;
  Overrides trial_settings() const { return supplies().under(options_.settings); }
  void settle();
  void start(Job job);
  void judge_next_stage();
  void update_borders();
  void cycle_overlay();
  void visit_next_mark();
  void watch();
  void playtest();
  void playtest_here();
  void toggle_proof();
  // False if settings that are not saved may have made the win.
  bool keep_as_proof(const Moves& moves);

  // In editor_stages.cpp: the list of a game's stages.
  void obey_in_list(Command command);
  void show(Screen screen);
  void select_stage(int index);
  void insert_stages(const std::vector<Board>& boards, const Warnings& of_reading = {});
  void shift_stage(int places);
  void leave_stage();
  void write_stage(const std::string& name, bool may_replace);

  // In editor_view.cpp.
  Paragraph news() const;
  Point cursor() const { return watching_ ? watching_->play.hero() : easel_.cursor; }

  // In editor_files.cpp: saving, leaving, merging and recovery.
  // What is wrong with the text, if anything.
  std::string fault() const;
  void save();
  void prove();
  void take_proof(const Finding& finding);
  void write(const Paragraph& news, bool may_replace);
  void refuse_save(const std::string& why);
  void ask_to_replace(const std::string& text, std::function<void()> replace);
  void ask_about_conflicts(std::vector<Side> sides);
  void leave();
  void ask_which_discarded(const std::vector<KeptDraft>& drafts);

  Draft& draft_;
  EditorOptions options_;
  Paragraph message_;
  Easel easel_{draft_, message_};
  Screen screen_ = Screen::Board;
  // The latest is on show, and the others come back after it.
  std::vector<Asked> asked_;
  std::deque<Request> requests_;

  // The draft's revision when it was last seen, and how long ago that was.
  std::uint64_t revision_ = 0;
  Duration unchanged_for_{};
  bool is_settled_ = false;
  std::uint64_t kept_revision_ = 0;

  std::uint64_t jobs_begun_ = 0;
  // Of the latest job, for as long as its findings are wanted.
  std::optional<JobKind> awaited_;
  Findings findings_;
  StageVerdicts verdicts_;
  Overlay overlay_ = Overlay::None;
  std::vector<Border> borders_;
  std::optional<Watching> watching_;
  // The first corner of a zone that is being stretched.
  std::optional<Point> zone_corner_;

  bool is_proving_ = false;
  bool leaves_once_saved_ = false;
  Paragraph news_of_save_;
};

}  // namespace grotto::edit
