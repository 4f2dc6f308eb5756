#include "gc/editor_questions.hpp"

namespace grotto::editor {

Parting ask_parting(ui::Terminal& terminal, const ui::Painter& backdrop) {
  const ui::Menu menu{.title = "Unsaved changes",
                      .items = {{"Save and leave", 's'}, {"Discard them", 'd'}, {"Keep editing", 'k'}}};
  return static_cast<Parting>(ui::choose(terminal, backdrop, menu).value_or(slot(Parting::Stay)));
}

bool ask_to_recover(ui::Terminal& terminal, const ui::Painter& backdrop) {
  const ui::Menu menu{.title = "Unsaved draft",
                      .text = "The editor was stopped before this draft was saved.",
                      .items = {{"Recover it", 'y'}, {"Discard it", 'n'}},
                      .footer = "Enter chooses, Esc recovers",
                      .placement = ui::Placement::Bottom};
  return ui::choose(terminal, backdrop, menu).value_or(0) == 0;
}

}  // namespace grotto::editor
