#include "edit/fields.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "edit/tools/layering.hpp"
#include "edit/verdicts/problems.hpp"
#include "formats/catalog/mechanics/stock.hpp"

namespace grotto::edit {
namespace {

struct CreditLabel {
  std::string_view label;
  std::string Credits::*text;
  std::string_view help;
};

constexpr std::array<CreditLabel, 4> kCreditLabels{
    {{"Name", &Credits::name, "Players see it as they start."},
     {"Author", &Credits::author, "Who made it."},
     {"License", &Credits::license, "The terms on which others may use it."},
     {"Description", &Credits::description, "A line that players see under the name."}}};

// A card's text goes in a field of one line, where \n stands for a line break.
constexpr std::string_view kCardHelp = "Write \\n for a new line, and leave it empty for no card.";

std::string card_as_line(std::string_view text) {
  std::string line;
  for (const char byte : text) line += byte == '\n' ? "\\n" : byte == '\\' ? "\\\\" : std::string(1, byte);
  return line;
}

std::string card_of_line(std::string_view line) {
  std::string text;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const bool is_escape = line.substr(at).starts_with("\\n") || line.substr(at).starts_with("\\\\");
    at += is_escape ? 1 : 0;
    text += is_escape && line[at] == 'n' ? '\n' : line[at];
  }
  return text;
}

std::vector<std::string> comma_separated(std::string_view text) {
  std::vector<std::string> parts;
  for (const std::string_view part : split(text, ',')) {
    if (!trim(part).empty()) parts.emplace_back(trim(part));
  }
  return parts;
}

int lock_number(std::string_view text, int most) {
  const auto number = parse_integer(trim(text));
  if (!number || *number < 1 || *number > most)
    throw InputError(Place::whole("lock"), fmt::format("write a number from 1 to {}", most));
  return static_cast<int>(*number);
}

void write_needs(Lock& lock, const std::string& text) {
  constexpr int kMostNeeded = 9999;
  lock.needs.clear();
  for (const std::string& need : comma_separated(text)) {
    const std::size_t mark = need.find('=');
    lock.needs[std::string(trim(need.substr(0, mark)))] =
        mark == std::string::npos ? 1 : lock_number(need.substr(mark + 1), kMostNeeded);
  }
}

void write_sealed(Lock& lock, const std::string& text) {
  if (text != "yes" && text != "no") throw InputError(Place::whole("lock"), "write yes or no");
  lock.sealed = text == "yes";
}

std::function<void(const std::string&)> on_board(Draft& draft,
                                                 std::function<void(Board&, const std::string&)> write) {
  return [&draft, write = std::move(write)](const std::string& text) {
    amend_board(draft, [&](Board& board) { write(board, text); });
  };
}

Field setting_field(Draft& draft, const SettingInfo& setting, const Settings& settings) {
  return {std::string(setting.name), setting.format(setting.read(settings)),
          fmt::format("{}\nRange: {}. Leave it empty for the default, {}.", setting.help, setting.range(),
                      setting.format(setting.default_for(settings.preset))),
          on_board(draft,
                   [&setting](Board& next, const std::string& text) {
                     if (text.empty()) return next.settings.erase(setting);
                     next.settings.parse(setting.name, text);
                   }),
          setting.type == SettingType::Flag};
}

Field catalog_field(Draft& draft) {
  return {"Catalog", fmt::to_string(fmt::join(draft.catalog_links(), ", ")),
          "Files of your own pieces and rules, such as rules.toml, with commas between. They lie beside this "
          "file, or in a folder beneath.",
          [&draft](const std::string& text) { draft.set_catalog_links(comma_separated(text)); }};
}

}  // namespace

void amend_board(Draft& draft, const std::function<void(Board&)>& amendment) {
  Board next = draft.board();
  amendment(next);
  const std::optional<std::string> broken = broken_reference(next);
  if (broken && !broken_reference(draft.board())) throw InputError(Place::whole("refused"), *broken);
  draft.become(next);
}

std::vector<Field> board_fields(Draft& draft) {
  const Board& board = draft.board();
  std::vector<Field> fields;
  fields.reserve(kCreditLabels.size() + setting_table().size());
  for (const CreditLabel& credit : kCreditLabels) {
    fields.push_back({std::string(credit.label), board.credits.*credit.text, std::string(credit.help),
                      on_board(draft, [&credit](Board& next, const std::string& text) {
                        next.credits.*credit.text = text;
                      })});
  }
  fields.push_back(
      {"Story", card_as_line(board.story),
       fmt::format("A card that players see before the board. {}", kCardHelp),
       on_board(draft, [](Board& next, const std::string& text) { next.story = card_of_line(text); })});
  fields.push_back({"Mechanics", fmt::to_string(fmt::join(board.mechanics, ", ")),
                    fmt::format("Those that act here, with commas between. The stock has {}.",
                                fmt::join(stock_names(), ", ")),
                    on_board(draft, set_mechanics)});
  fields.push_back(catalog_field(draft));
  const Settings settings = board.settings.resolve();
  for (const SettingInfo& setting : setting_table()) {
    if (setting.scope != SettingScope::RandomCave) fields.push_back(setting_field(draft, setting, settings));
  }
  return fields;
}

std::vector<Field> game_fields(Draft& draft) {
  std::vector<Field> fields;
  fields.reserve(kCreditLabels.size() + 2);
  for (const CreditLabel& credit : kCreditLabels) {
    fields.push_back({std::string(credit.label), draft.game().credits.*credit.text, std::string(credit.help),
                      [&draft, &credit](const std::string& text) {
                        Credits credits = draft.game().credits;
                        credits.*credit.text = text;
                        draft.set_credits(std::move(credits));
                      }});
  }
  fields.push_back(catalog_field(draft));
  fields.push_back({"Ending", card_as_line(draft.game().ending),
                    fmt::format("A card that players see when they win. {}", kCardHelp),
                    [&draft](const std::string& text) { draft.set_ending(card_of_line(text)); }});
  return fields;
}

std::vector<Field> lock_fields(Draft& draft, Point at) {
  const Board& board = draft.board();
  const Lock now = board.locks.contains(at) ? board.locks.at(at) : Lock{};
  const auto on_lock = [&draft, at](void (*write)(Lock&, const std::string&)) {
    return on_board(draft, [at, write](Board& next, const std::string& text) {
      write(next.locks[at], text);
      if (next.locks[at] == Lock{}) next.locks.erase(at);
    });
  };
  std::vector<std::string> needs;
  needs.reserve(now.needs.size());
  for (const auto& [item, count] : now.needs) needs.push_back(fmt::format("{}={}", item, count));
  return {{"Name", now.name, "A boss's phase opens a door by its name.",
           on_lock([](Lock& lock, const std::string& text) { lock.name = text; })},
          {"Needs", fmt::to_string(fmt::join(needs, ", ")), "Items that it takes, as in: key, gem=3",
           on_lock(write_needs)},
          {"Near", fmt::to_string(fmt::join(now.near, ", ")), "Zones, one of which the hero must stand in.",
           on_lock([](Lock& lock, const std::string& text) { lock.near = comma_separated(text); })},
          {"Class", now.hero_class, "The only class that may pass, if any.",
           on_lock([](Lock& lock, const std::string& text) { lock.hero_class = text; })},
          {"Lowest level", std::to_string(now.levels.least), "Of a hero who may pass.",
           on_lock([](Lock& lock, const std::string& text) {
             lock.levels.least = lock_number(text, lock.levels.most);
           })},
          {"Highest level", std::to_string(now.levels.most), "Of a hero who may pass.",
           on_lock([](Lock& lock, const std::string& text) {
             lock.levels.most = lock_number(text, kMostLevel);
           })},
          {"Sealed", now.sealed ? "yes" : "no", "yes or no. Only a phase opens a sealed door.",
           on_lock(write_sealed)}};
}

Field sign_field(Draft& draft, Point at) {
  const std::map<Point, std::string>& signs = draft.board().signs;
  return {"Sign", signs.contains(at) ? signs.at(at) : "",
          "A hero on or beside it reads it. Leave it empty to remove it.",
          on_board(draft, [at](Board& board, const std::string& text) {
            board.signs.erase(at);
            if (!text.empty()) board.signs[at] = text;
          })};
}

Field zone_field(Draft& draft, Area area) {
  return {"Zone name", "", "Locks and creatures refer to a zone by its name.",
          on_board(draft, [area](Board& board, const std::string& name) {
            if (name.empty()) throw InputError(Place::whole("zone"), "write a word or more");
            board.zones.push_back({name, area});
          })};
}

}  // namespace grotto::edit
