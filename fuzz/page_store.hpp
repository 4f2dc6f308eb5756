#pragma once

#include <map>
#include <string>

#include "play/key_value_store.hpp"

namespace grotto::fuzz {

// A browser's storage. As text, each entry is its key on one line, its value, and a form feed.
class TextKeyValues final : public KeyValues {
 public:
  explicit TextKeyValues(std::string_view text);

  std::optional<std::string> get(const std::string& key) override;
  void set(const std::string& key, const std::string& value) override { values_[key] = value; }
  void remove(const std::string& key) override { values_.erase(key); }
  std::vector<std::string> keys(const std::string& prefix) override;
  std::int64_t stamp() override { return ++stamp_; }

  std::string text() const;

 private:
  std::map<std::string, std::string> values_;
  // In March 2030.
  std::int64_t stamp_ = 1'899'700'000'000'000;
};

// The game that the kept inputs are of.
std::shared_ptr<const Campaign> stored_game();

// Does all that a page does with what it finds in the browser, which any other local page can write.
void take_page_store(std::string_view bytes);

}  // namespace grotto::fuzz
