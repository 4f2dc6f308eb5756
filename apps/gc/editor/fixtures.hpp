#pragma once

namespace grotto::editor {

class BoardEditor;

// Adds, changes or removes a zone, a sign or a door at the cursor.
void ask_fixture(BoardEditor& editor);

}  // namespace grotto::editor
