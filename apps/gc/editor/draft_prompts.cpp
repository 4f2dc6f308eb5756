#include "gc/editor/draft_prompts.hpp"

#include <chrono>

namespace grotto::editor {
namespace {

std::string age_in_words(const Path& file) {
  std::error_code unknown;
  const auto written = std::filesystem::last_write_time(file, unknown);
  if (unknown) return {};
  const auto minutes =
      std::chrono::floor<std::chrono::minutes>(std::chrono::file_clock::now() - written).count();
  if (minutes < 1) return "just now";
  if (minutes < 120) return counted(minutes, "minute") + " ago";
  return (minutes / 60 < 48 ? counted(minutes / 60, "hour") : counted(minutes / 60 / 24, "day")) + " ago";
}

}  // namespace

LeaveChoice ask_before_leaving(ui::Terminal& terminal, const ui::Painter& backdrop) {
  const ui::Menu menu{.title = "Unsaved changes",
                      .items = {{"Save and leave", 's'}, {"Discard them", 'd'}, {"Keep editing", 'k'}}};
  return static_cast<LeaveChoice>(ui::choose(terminal, backdrop, menu).value_or(to_index(LeaveChoice::Stay)));
}

bool ask_to_recover(ui::Terminal& terminal, const ui::Painter& backdrop) {
  const ui::Menu menu{.title = "Unsaved draft",
                      .text = "The editor was stopped before this draft was saved.",
                      .items = {{"Recover it", 'y'}, {"Discard it", 'n'}},
                      .footer = "Enter chooses, Esc recovers",
                      .placement = ui::Placement::Bottom};
  return ui::choose(terminal, backdrop, menu).value_or(0) == 0;
}

void tell_of_damaged_draft(ui::Terminal& terminal, const ui::Painter& backdrop, const Recovery& recovery,
                           const InputError& damage) {
  const std::optional<Path> moved = recovery.set_aside();
  ui::tell(terminal, backdrop, "An unsaved draft is damaged",
           damage.what() + (moved ? "\nIt is now " + moved->string() : ""));
}

std::optional<Path> ask_which_discarded(ui::Terminal& terminal, const ui::Painter& backdrop,
                                        const Recovery& recovery) {
  const std::vector<Path> files = recovery.drafts_set_aside();
  ui::Menu menu{
      .title = "Discarded drafts",
      .text = files.empty() ? "There are none." : "It replaces this draft; u brings this one back."};
  for (const Path& file : files) menu.items.push_back({"Last changed " + age_in_words(file)});
  const std::optional<std::size_t> chosen = ui::choose(terminal, backdrop, menu);
  return chosen ? std::optional(files[*chosen]) : std::nullopt;
}

std::vector<std::string> exit_message_lines(const Path& file, bool has_saved, KeptDraft kept) {
  std::vector<std::string> lines;
  if (has_saved) lines.push_back("Saved " + file.string());
  if (kept == KeptDraft::Unsaved)
    lines.push_back("The unsaved draft of " + file.string() + " is kept; open it again to get it back");
  if (kept == KeptDraft::Discarded)
    lines.push_back("To get the discarded draft back, open " + file.string() + " again and press F9");
  return lines;
}

}  // namespace grotto::editor
