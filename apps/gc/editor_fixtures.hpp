#pragma once

namespace grotto::editor {

class Session;

// Adds, changes or removes a zone, a sign or a door at the cursor.
void ask_fixture(Session& session);

}  // namespace grotto::editor
