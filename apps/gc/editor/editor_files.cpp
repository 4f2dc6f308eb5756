#include "gc/editor/editor_files.hpp"

#include <algorithm>

#include "cli/places.hpp"
#include "storage/level_file.hpp"

namespace grotto::editor {
namespace {

edit::KeptDraft kept_in(const Path& file, std::size_t recovery) {
  std::error_code unknown;
  const auto age = std::chrono::file_clock::now() - std::filesystem::last_write_time(file, unknown);
  return {read_text(file), std::chrono::floor<std::chrono::minutes>(age),
          recovery > 0 ? std::optional(recovery - 1) : std::nullopt};
}

}  // namespace

EditorFiles::EditorFiles(DraftFile& file, Draft& draft, edit::Editor& editor)
    : file_(file), draft_(draft), editor_(editor), recovery_(drafts_folder(), file.target()) {}

std::vector<Recovery> EditorFiles::recoveries() const {
  std::vector<Recovery> all{recovery_};
  const Path folder = recovery_.file().parent_path();
  for (std::size_t stage = 0; draft_.kind() == LevelKind::Game && stage < draft_.stages().size(); ++stage)
    all.push_back(Recovery::of_stage(folder, file_.target(), stage));
  return all;
}

void EditorFiles::offer_recovery() {
  const std::vector<Recovery> all = recoveries();
  std::vector<edit::KeptDraft> kept;
  for (std::size_t index = 0; index < all.size(); ++index) {
    if (!is_file(all[index].file())) continue;
    try {
      kept.push_back(kept_in(all[index].file(), index));
      if (index > 0) offered_.push_back(all[index]);
    } catch (const InputError& error) {
      all[index].set_aside();
      editor_.say(error.what(), Tone::Bad);
    }
  }
  editor_.offer_recovery(kept, !recovery_.drafts_set_aside().empty());
}

bool EditorFiles::follow() {
  try {
    if (const std::string failure = keeper_.take().value_or(""); !failure.empty()) {
      editor_.fail(edit::KeepDraft{}, failure);
      return true;
    }
    if (!file_.follow(draft_)) return false;
    editor_.follow_draft();
  } catch (const InputError& error) {
    editor_.say(error.what(), Tone::Bad);
  }
  return true;
}

void EditorFiles::carry_out(const edit::LookAtFiles& request) {
  if (file_.follow(draft_)) editor_.follow_draft();
  request.done();
}

void EditorFiles::carry_out(const edit::SaveDraft& request) {
  const std::string target = file_.target().string();
  if (!request.may_replace && file_.would_overwrite()) return request.done({target, true});
  const std::string notice = file_.save(draft_);
  has_saved_ = true;
  request.done({target, false, notice});
}

void EditorFiles::carry_out(const edit::WriteLevel& request) {
  const Path file = place_for(request.name);
  if (!request.may_replace && is_file(file)) return request.done({file.string(), true});
  Warnings warnings;
  save_level(file, Game::of(request.board), warnings);
  request.done({file.string(), false, warnings.lines().empty() ? "" : warnings.lines().front()});
}

void EditorFiles::carry_out(const edit::ReadLevel& request) {
  Warnings warnings;
  Game game = load_level(find_level(request.name, shipped_folder()), warnings);
  request.done(std::move(game), warnings);
}

void EditorFiles::carry_out(const edit::KeepDraft& request) {
  has_discarded_ = false;
  if (request.is_large && offered_.empty()) {
    return keeper_.start([recovery = recovery_, record = request.record](SearchBudget&) -> std::string {
      try {
        recovery.keep(record());
      } catch (const InputError& error) {
        return error.what();
      }
      return {};
    });
  }
  keeper_.wait();
  request.record ? recovery_.keep(request.record()) : recovery_.discard();
  for (const Recovery& stage : std::exchange(offered_, {})) stage.set_aside();
}

void EditorFiles::carry_out(const edit::DiscardDraft&) {
  keeper_.wait();
  has_discarded_ = recovery_.set_aside().has_value();
}

void EditorFiles::carry_out(const edit::ListDiscarded& request) const {
  const std::vector<Recovery> all = recoveries();
  std::vector<edit::KeptDraft> drafts;
  for (std::size_t index = 0; index < all.size(); ++index) {
    for (const Path& file : all[index].drafts_set_aside()) drafts.push_back(kept_in(file, index));
  }
  std::stable_sort(drafts.begin(), drafts.end(), [](const auto& a, const auto& b) { return a.age < b.age; });
  request.done(drafts);
}

std::vector<std::string> EditorFiles::exit_messages() {
  keeper_.wait();
  const std::string file = file_.target().string();
  std::vector<std::string> lines;
  if (has_saved_) lines.push_back("Saved " + file);
  if (has_discarded_)
    lines.push_back("To get the discarded draft back, open " + file + " again and press F9");
  if (is_file(recovery_.file()))
    lines.push_back("The unsaved draft of " + file + " is kept; open it again to get it back");
  return lines;
}

}  // namespace grotto::editor
