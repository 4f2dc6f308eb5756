#pragma once

#include "base/diagnostic.hpp"
#include "storage/draft_recovery.hpp"
#include "tui/widgets/widgets.hpp"

// What the board editor and the game editor both ask and say.
namespace grotto::editor {

enum class LeaveChoice : std::uint8_t { Save, Discard, Stay };

LeaveChoice ask_before_leaving(ui::Terminal& terminal, const ui::Painter& backdrop);
// False only if the author chooses to discard the draft.
bool ask_to_recover(ui::Terminal& terminal, const ui::Painter& backdrop);
// Moves it out of the way of the next draft, and says where to.
void tell_of_damaged_draft(ui::Terminal& terminal, const ui::Painter& backdrop, const Recovery& recovery,
                           const InputError& damage);
// Which discarded draft to bring back. Nothing if there is none, or the author wants none.
std::optional<Path> ask_which_discarded(ui::Terminal& terminal, const ui::Painter& backdrop,
                                        const Recovery& recovery);

enum class KeptDraft : std::uint8_t { None, Unsaved, Discarded };

inline constexpr const char* kDiscardedDraftHint = "F9 brings back a discarded draft";
inline constexpr const char* kRecoveredDraftNews = "Draft recovered; u undoes that";

// What to print once the screen has closed.
std::vector<std::string> exit_message_lines(const Path& file, bool has_saved, KeptDraft kept);

}  // namespace grotto::editor
