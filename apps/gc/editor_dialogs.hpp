#pragma once

namespace grotto::editor {

class Session;

void ask_size(Session& session);
void ask_setting(Session& session);
void ask_name(Session& session);
void ask_place(Session& session);
void ask_brush(Session& session);
void ask_glyph(Session& session);
void show_help(Session& session);

}  // namespace grotto::editor
