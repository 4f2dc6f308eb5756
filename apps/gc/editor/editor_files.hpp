#pragma once

#include <string>
#include <vector>

#include "edit/editor.hpp"
#include "gc/editor/background.hpp"
#include "storage/draft_file.hpp"
#include "storage/draft_recovery.hpp"

namespace grotto::editor {

// Carries out the editor's requests for files. It refers to all that it is given.
class EditorFiles {
 public:
  EditorFiles(DraftFile& file, Draft& draft, edit::Editor& editor);

  void offer_recovery();
  // Tells the editor of another program's change, and of a recovery copy that failed. False if there is
  // neither.
  bool follow();
  // What to print once the screen has closed.
  std::vector<std::string> exit_messages();

  // These throw InputError.
  void carry_out(const edit::LookAtFiles& request);
  void carry_out(const edit::SaveDraft& request);
  static void carry_out(const edit::WriteLevel& request);
  static void carry_out(const edit::ReadLevel& request);
  void carry_out(const edit::KeepDraft& request);
  void carry_out(const edit::DiscardDraft& request);
  void carry_out(const edit::ListDiscarded& request) const;

 private:
  // The draft's own, and then those in which release 2 kept each stage of a game.
  std::vector<Recovery> recoveries() const;

  DraftFile& file_;
  Draft& draft_;
  edit::Editor& editor_;
  Recovery recovery_;
  // Those of stages that were offered, and make way once the draft's own holds them.
  std::vector<Recovery> offered_;
  bool has_saved_ = false;
  bool has_discarded_ = false;
  // Writes the recovery copy of a large board, and returns why it could not.
  Background<std::string> keeper_;
};

}  // namespace grotto::editor
