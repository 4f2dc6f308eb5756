#include "tui/play/hint_search.hpp"

#include <atomic>
#include <future>

namespace grotto::ui {
namespace {

// Most advice comes sooner than this, and then no progress flickers by.
constexpr std::chrono::milliseconds kAdvicePatience{60};

}  // namespace

std::optional<Advice> await_advice(Terminal& terminal, Advisor& advisor, const Moves& history,
                                   const std::function<void(Canvas&, std::int64_t)>& paint) {
  std::atomic<bool> wanted = true;
  std::atomic<std::int64_t> positions = 0;
  std::future<Advice> advice = std::async(std::launch::async, [&] {
    return advisor.advise(history, [&](const Progress& progress) {
      positions = progress.positions;
      return wanted.load();
    });
  });

  while (wanted && advice.wait_for(kAdvicePatience) != std::future_status::ready) {
    terminal.draw([&](Canvas& canvas) { paint(canvas, positions); });
    const InputKind input = terminal.read(now()).kind;
    wanted = input != InputKind::Key && input != InputKind::Quit;
  }
  if (!wanted) return std::nullopt;
  return advice.get();
}

}  // namespace grotto::ui
