#pragma once

#include "storage/files.hpp"

namespace grotto {

// The running program's file, or nothing if the system will not say.
Path own_program();

// Holds the shipped boards/ and games/.
Path shipped_folder();
bool is_shipped(const Path& file);

// These three make the folder if it is missing, for the user alone. A relative XDG path is
// ignored. $XDG_DATA_HOME/grotto: scores, saves and replays.
Path data_folder();
// The editors' drafts, within it.
Path drafts_folder();
// $XDG_CONFIG_HOME/grotto: options.
Path config_folder();

// Where gc writes a level of this name: the file itself if it is here or the name has a slash,
// and otherwise ./boards or ./games.
Path place_for(const Path& name);

}  // namespace grotto
