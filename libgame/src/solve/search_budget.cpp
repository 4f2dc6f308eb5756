#include "solve/search_budget.hpp"

namespace grotto {

bool SearchBudget::spend(std::int64_t positions) {
  if ((spent_ += positions) >= limit_) stop();
  if (whole_ != nullptr) whole_->spend(positions);
  if (keep_going_ && !stopped_) {
    const std::unique_lock lock(asking_, std::try_to_lock);
    if (lock.owns_lock() && !keep_going_(progress())) stop();
  }
  return !is_over();
}

void SearchBudget::note_collected(int collected, int required) {
  if (required_.exchange(required) != required || collected > collected_) collected_ = collected;
  if (whole_ != nullptr) whole_->note_collected(collected, required);
}

bool SearchBudget::is_cancelled() {
  if (keep_going_ && !cancelled_) {
    const std::unique_lock lock(asking_, std::try_to_lock);
    if (lock.owns_lock() && !keep_going_(progress())) cancelled_ = stopped_ = true;
  }
  return cancelled_ || (whole_ != nullptr && whole_->is_cancelled());
}

}  // namespace grotto
