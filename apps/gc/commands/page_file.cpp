#include "gc/commands/page_file.hpp"

#include <fmt/core.h>
#include <zip.h>
#include <memory>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "cli/places.hpp"
#include "formats/native/game_file.hpp"
#include "storage/files.hpp"

namespace grotto {
namespace {

// Where the player leaves room for them.
constexpr std::string_view kHeadMark = "<!--head-->";
constexpr std::string_view kLevelMark = "<!--level-->";

std::string replaced(std::string_view text,
                     std::initializer_list<std::pair<char, std::string_view>> escapes) {
  std::string result;
  for (const char byte : text) {
    const auto* const escape =
        std::find_if(escapes.begin(), escapes.end(), [&](const auto& one) { return one.first == byte; });
    result += escape == escapes.end() ? std::string_view(&byte, 1) : escape->second;
  }
  return result;
}

std::string as_html(std::string_view text) {
  return replaced(printable(text), {{'&', "&amp;"}, {'<', "&lt;"}, {'>', "&gt;"}, {'"', "&quot;"}});
}

std::string page_with(const Credits& credits, const nlohmann::json& level) {
  const Path player = shipped_folder() / "player.html";
  if (!is_file(player))
    throw InputError(Place::whole(player.string()),
                     "the page's player has not been built; run make player in Grotto's checkout");
  std::string page = read_bytes(player);
  const std::size_t head = page.find(kHeadMark);
  const std::size_t body = page.rfind(kLevelMark);
  if (head == std::string::npos || body == std::string::npos || body < head)
    throw InputError(Place::whole(player.string()), "this is not Grotto's player; build or install it again");
  // Without a <, no text of the level's can end its script or open a comment.
  page.replace(
      body, kLevelMark.size(),
      replaced(level.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace), {{'<', "\\u003c"}}));
  return page.replace(head, kHeadMark.size(),
                      fmt::format("<title>{}</title>\n<meta name=\"description\" content=\"{}\">",
                                  as_html(trim(credits.name)), as_html(credits.description)));
}

void require_zip(bool is_done) {
  if (!is_done) throw std::runtime_error("cannot make the .zip");
}

}  // namespace

std::string page_for(const Game& game, const Overrides& settings) {
  const std::string text = write_game(game);
  check_file_size(text.size(), game.credits.name);
  // The player may choose another seed, so the title leaves this one out.
  return page_with(game.endless ? game.reseeded("").credits : game.credits,
                   {{"isReplay", false}, {"text", text}, {"settings", settings.assignments()}});
}

std::string page_for(const Replay& replay) {
  return page_with(replay.campaign->game().credits, {{"isReplay", true}, {"text", write_replay(replay)}});
}

std::string zipped_page(const std::string& page) {
  const std::unique_ptr<zip_source_t, decltype(&zip_source_free)> memory(
      zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
  zip_t* const archive = zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr);
  require_zip(archive != nullptr);
  // Closing the archive gives up its own hold on the memory.
  zip_source_keep(memory.get());
  require_zip(
      zip_file_add(archive, "index.html", zip_source_buffer(archive, page.data(), page.size(), 0), 0) == 0 &&
      zip_close(archive) == 0);
  zip_stat_t written;
  require_zip(zip_source_stat(memory.get(), &written) == 0 && zip_source_open(memory.get()) == 0);
  std::string bytes(written.size, '\0');
  require_zip(zip_source_read(memory.get(), bytes.data(), bytes.size()) == std::ssize(bytes));
  return bytes;
}

}  // namespace grotto
