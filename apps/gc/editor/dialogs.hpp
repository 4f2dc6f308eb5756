#pragma once

#include "tui/widgets/widgets.hpp"

namespace grotto::editor {

class BoardEditor;

// Asks again, with the reason, for as long as `accept` throws InputError.
void ask_until_accepted(BoardEditor& editor, ui::Prompt prompt,
                        const std::function<void(std::string_view)>& accept);

void ask_size(BoardEditor& editor);
void ask_setting(BoardEditor& editor);
void ask_name(BoardEditor& editor);
void ask_place(BoardEditor& editor);
void ask_brush(BoardEditor& editor);
void ask_glyph(BoardEditor& editor);
void show_help(BoardEditor& editor);

}  // namespace grotto::editor
