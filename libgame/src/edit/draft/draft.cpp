#include "edit/draft/draft.hpp"

#include <algorithm>
#include <utility>
#include "edit/draft/merge.hpp"

namespace grotto {
namespace {

Grid<Piece> cropped(const Grid<Piece>& grid, Size size) {
  Grid<Piece> result(size);
  for_each_point({std::min(size.width, grid.width()), std::min(size.height, grid.height())},
                 [&](Point p) { result[p] = grid[p]; });
  return result;
}

}  // namespace

void Draft::put(Point at, Piece piece) {
  if (board_.grid.contains(at) && board_.grid[at] != piece) record(CellChange{at, piece});
}

void Draft::become(const Board& next) {
  if (next.grid.size() != board_.grid.size()) {
    // What is cut off is cleared first, which is what lets undo bring it back.
    for_each_point(board_.grid.size(), [&](Point p) {
      if (!next.grid.contains(p)) put(p, {});
    });
    record(next.grid.size());
  }
  for_each_point(next.grid.size(), [&](Point p) { put(p, next.grid[p]); });
  if (board_.stacks == next.stacks && board_ == next) return;
  auto details = std::make_unique<Board>(next);
  details->grid = {};
  record(std::move(details));
}

void Draft::end_step() {
  if (open_step_.empty()) return;
  done_.push_back(std::exchange(open_step_, {}));
}

void Draft::take_in(const Board& saved) {
  end_step();
  become(modified() ? merged(saved_, board_, saved) : saved);
  saved_ = saved;
  end_step();
}

bool Draft::undo() { return replay(done_, undone_); }

bool Draft::redo() { return replay(undone_, done_); }

void Draft::record(Change change) {
  undone_.clear();
  apply(change);
  open_step_.push_back(std::move(change));
}

void Draft::apply(Change& change) {
  ++revision_;
  if (auto* cell = std::get_if<CellChange>(&change)) {
    std::swap(board_.grid[cell->at], cell->piece);
  } else if (auto* size = std::get_if<Size>(&change)) {
    board_.grid = cropped(board_.grid, std::exchange(*size, board_.grid.size()));
  } else {
    Board& details = *std::get<std::unique_ptr<Board>>(change);
    std::swap(board_, details);
    std::swap(board_.grid, details.grid);
  }
}

bool Draft::replay(std::vector<UndoStep>& from, std::vector<UndoStep>& to) {
  end_step();
  if (from.empty()) return false;
  UndoStep step = std::move(from.back());
  from.pop_back();
  std::reverse(step.begin(), step.end());
  for (Change& change : step) apply(change);
  const auto is_cell = [](const Change& change) { return std::holds_alternative<CellChange>(change); };
  place_revisited_.reset();
  if (std::all_of(step.begin(), step.end(), is_cell)) place_revisited_ = std::get<CellChange>(step.back()).at;
  to.push_back(std::move(step));
  return true;
}

}  // namespace grotto
