#include <fmt/format.h>

#include "base/text.hpp"
#include "edit/editor.hpp"

namespace grotto::edit {
namespace {

constexpr const char* kDiscardedHint = "F9 brings back a discarded draft";
constexpr const char* kRecovered = "Draft recovered; u undoes that";

std::string age_in_words(std::chrono::minutes age) {
  const auto minutes = age.count();
  if (minutes < 1) return "just now";
  if (minutes < 120) return counted(minutes, "minute") + " ago";
  return (minutes / 60 < 48 ? counted(minutes / 60, "hour") : counted(minutes / 60 / 24, "day")) + " ago";
}

// Few enough lines that both sides of a conflict fit on a small screen.
std::string side_in_words(std::string_view side) {
  constexpr std::size_t kMostLines = 6;
  if (trim(side).empty()) return "  (nothing)";
  std::vector<std::string_view> lines = split(trim_end(side), '\n');
  const std::size_t more = lines.size() > kMostLines ? lines.size() - kMostLines + 1 : 0;
  lines.resize(lines.size() - more);
  return fmt::format("  {}{}", fmt::join(lines, "\n  "),
                     more > 0 ? fmt::format("\n  and {} more lines", more) : "");
}

}  // namespace

std::string Editor::fault() const {
  if (draft_.has_conflict())
    return "The file was changed where you have edits too. Both are kept; Ctrl-S lets you choose";
  const std::optional<InputError>& error = draft_.fault();
  return error ? error->diagnostics().front().line() : "";
}

void Editor::follow_draft() {
  attempt([this] {
    message_ = {};
    news_of_save_ = {};
    if (fault().empty())
      say(draft_.modified() ? "Took in the changed file, and kept your edits" : "Took in the changed file");
  });
}

void Editor::fail(const Request& request, const std::string& why) {
  attempt([&] {
    if (std::holds_alternative<KeepDraft>(request)) return say("No recovery copy: " + why, Tone::Bad);
    if (std::holds_alternative<SaveDraft>(request) || std::holds_alternative<LookAtFiles>(request))
      return refuse_save(why);
    if (const auto* read = std::get_if<ReadLevel>(&request); read != nullptr && screen_ == Screen::Board)
      return ask_map(why, read->name);
    tell(std::holds_alternative<Playtest>(request) ? "Cannot playtest" : "Not done", why);
  });
}

void Editor::save() {
  request(LookAtFiles{[this] {
    is_proving_ = false;
    if (draft_.has_conflict()) return attempt([this] { ask_about_conflicts({}); });
    is_game() && !draft_.fault() ? prove() : write({}, false);
  }});
}

void Editor::prove() {
  try {
    draft_.texts_to_save();
  } catch (const InputError& error) {
    return refuse_save(error.what());
  }
  secure();
  is_settled_ = is_proving_ = true;
  start({0, JobKind::Proof, draft_.game()});
}

void Editor::take_proof(const Finding& finding) {
  BoardAnalysis analysis = finding.analysis.value_or(BoardAnalysis{});
  // The news names the stage, as the reason may do too.
  if (const std::string stage = fmt::format("stage {}: ", analysis.verdict.stage_index + 1);
      analysis.verdict.reason.starts_with(stage))
    analysis.verdict.reason.erase(0, stage.size());
  Paragraph news = verdict_in_words(analysis);
  news.text.insert(0, analysis.verdict.answer == Answer::Beatable
                          ? "Saved with a proof. "
                          : fmt::format("Saved with {}. Stage {}: ",
                                        finding.proof ? "a proof of its beatable stages" : "no proof",
                                        analysis.verdict.stage_index + 1));
  // The verdict must be on what is saved, and the files may have changed while it was sought.
  request(LookAtFiles{[this, news, proof = finding.proof, proved = draft_.revision()] {
    is_settled_ = is_proving_ = false;
    if (draft_.revision() != proved) return save();
    attempt([&] {
      draft_.set_game_proof(proof);
      write(news, false);
    });
  }});
}

void Editor::write(const Paragraph& news, bool may_replace) {
  request(SaveDraft{may_replace, [this, news](const Written& written) {
                      if (written.is_refused) {
                        say("Not saved", Tone::Bad);
                        return ask_to_replace(written.file + " exists, and is not what was opened here.",
                                              [this, news] { write(news, true); });
                      }
                      message_ = news.text.empty() ? Paragraph{"Saved " + written.file, Tone::Good} : news;
                      if (!written.notice.empty()) message_.text += ". " + written.notice;
                      if (draft_.fault()) say("Saved, but it does not open: " + fault(), Tone::Bad);
                      news_of_save_ = message_;
                      kept_revision_ = draft_.revision();
                      request(KeepDraft{});
                      attempt([this] {
                        if (leaves_once_saved_) request(Close{});
                      });
                    }});
}

void Editor::refuse_save(const std::string& why) {
  is_settled_ = is_proving_ = false;
  if (draft_.has_conflict()) return ask_about_conflicts({});
  say("Not saved; the draft is still here", Tone::Bad);
  tell("Not saved", why);
}

void Editor::ask_to_replace(const std::string& text, std::function<void()> replace) {
  ask_choice({QuestionKind::Choice, "Replace it?", text, {{"Yes", 'y'}, {"No", 'n'}}, 1},
             [replace = std::move(replace)](std::size_t chosen) {
               if (chosen == 0) replace();
             });
}

// One question for each, and then the save goes on. Nothing is settled until all are answered.
void Editor::ask_about_conflicts(std::vector<Side> sides) {
  const std::vector<FileConflict> conflicts = draft_.conflicts();
  if (sides.size() >= conflicts.size()) {
    draft_.settle(sides);
    return save();
  }
  const FileConflict& conflict = conflicts[sides.size()];
  const std::string title = fmt::format("Conflict {} of {}", sides.size() + 1, conflicts.size());
  ask_choice({QuestionKind::Choice,
              title,
              fmt::format("Yours:\n{}\nIn {}:\n{}", side_in_words(conflict.mine),
                          conflict.file.filename().string(), side_in_words(conflict.theirs)),
              {{"Keep mine", 'm'}, {"Take the file's", 'f'}, {"Decide later", 'l'}},
              2},
             [this, sides = std::move(sides), asked_at = draft_.revision()](std::size_t chosen) mutable {
               if (chosen == 2) return;
               sides.push_back(chosen == 0 ? Side::Mine : Side::Theirs);
               // Answers about an earlier text could land on other lines of this one.
               if (draft_.revision() != asked_at) sides.clear();
               ask_about_conflicts(sides);
             });
}

void Editor::leave() {
  if (is_game() && screen_ == Screen::Board) return leave_stage();
  secure();
  if (!draft_.modified()) return request(Close{});
  ask_choice({QuestionKind::Choice,
              "Unsaved changes",
              "",
              {{"Save and leave", 's'}, {"Discard them", 'd'}, {"Keep editing", 'k'}}},
             [this](std::size_t chosen) {
               leaves_once_saved_ = chosen == 0;
               if (chosen == 0) save();
               if (chosen != 1) return;
               secure();
               request(DiscardDraft{});
               request(Close{});
             });
}

void Editor::secure() {
  if (std::exchange(kept_revision_, draft_.revision()) == draft_.revision()) return;
  request(draft_.modified() ? KeepDraft{draft_.recorder(), is_large()} : KeepDraft{});
}

void Editor::offer_recovery(const std::vector<KeptDraft>& kept, bool has_discarded) {
  if (has_discarded && message_.tone != Tone::Bad)
    say(std::string(options_.is_new && !is_game() ? "New board; " : "") + kDiscardedHint, Tone::Aside);
  if (kept.empty()) return;
  // They are shown behind the question, as edits that undo takes back.
  int steps = 0;
  for (const KeptDraft& draft : kept) {
    try {
      const std::uint64_t before = draft_.revision();
      draft_.recover(draft.record, draft.stage);
      steps += draft_.revision() != before ? 1 : 0;
    } catch (const InputError& error) {
      request(DiscardDraft{});
      tell("An unsaved draft is damaged",
           std::string(error.what()) + "\nIt is kept among the discarded drafts.");
    }
  }
  attempt([this] { secure(); });
  if (!draft_.modified()) return request(KeepDraft{});
  message_ = {};
  ask_choice({QuestionKind::Offer,
              "Unsaved draft",
              "The editor was stopped before this draft was saved.",
              {{"Recover it", 'y'}, {"Discard it", 'n'}}},
             [this, steps](std::size_t chosen) {
               if (chosen == 0) return say(fault().empty() ? kRecovered : "");
               request(DiscardDraft{});
               for (int step = 0; step < steps; ++step) draft_.undo();
               say(kDiscardedHint, Tone::Aside);
             });
}

void Editor::ask_which_discarded(const std::vector<KeptDraft>& drafts) {
  Question question{QuestionKind::Choice, "Discarded drafts",
                    drafts.empty() ? "There are none." : "It replaces this draft; u brings this one back."};
  for (const KeptDraft& draft : drafts)
    question.choices.push_back({"Last changed " + age_in_words(draft.age)});
  ask_choice(std::move(question), [this, drafts](std::size_t chosen) {
    draft_.recover(drafts[chosen].record, drafts[chosen].stage);
    if (fault().empty()) say(kRecovered);
  });
}

}  // namespace grotto::edit
