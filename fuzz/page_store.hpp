#pragma once

#include <map>
#include <string>

#include "campaign/campaign.hpp"
#include "play/progress/store.hpp"

namespace grotto::fuzz {

// A browser's storage. As text, each entry is its key on one line, its value, and a form feed.
class TextStore final : public Store {
 public:
  explicit TextStore(std::string_view text);

  Entries read(const std::string& prefix) override;
  std::vector<std::string> keys(const std::string& prefix) override;
  void write(const Changes& changes) override;
  std::int64_t stamp() override { return ++now; }

  // On 14 March 2030.
  std::int64_t now = 1'899'700'000'000'000;
  bool is_full = false;

 private:
  Entries entries_;
};

// The game that the kept inputs are of.
std::shared_ptr<const Campaign> stored_game();

// Does all that a page does with what it finds in the browser, which any other local page can write.
void take_page_store(std::string_view bytes);
// The same once the player has imported this file.
void take_progress_file(std::string_view bytes);

}  // namespace grotto::fuzz
