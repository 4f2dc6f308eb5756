#pragma once

#include "terminal/widgets.hpp"

namespace grotto::editor {

class Session;

// Asks again, with the reason, for as long as `accept` throws InputError.
void ask_until_accepted(Session& session, ui::Prompt prompt,
                        const std::function<void(std::string_view)>& accept);

void ask_size(Session& session);
void ask_setting(Session& session);
void ask_name(Session& session);
void ask_place(Session& session);
void ask_brush(Session& session);
void ask_glyph(Session& session);
void show_help(Session& session);

}  // namespace grotto::editor
