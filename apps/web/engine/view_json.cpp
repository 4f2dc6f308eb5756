#include "web/engine/view_json.hpp"

#include <fmt/core.h>

#include "play/view/foes.hpp"
#include "play/view/legend.hpp"
#include "text/run_text.hpp"

namespace grotto::web {
namespace {

constexpr auto kToneNames =
    std::to_array<std::string_view>({"plain", "strong", "news", "aside", "good", "bad"});
constexpr auto kModeNames = std::to_array<std::string_view>(
    {"playing", "aiming", "looking", "thinking", "solving", "over", "travelling"});
constexpr auto kReplyNames =
    std::to_array<std::string_view>({"yes", "no", "retry", "undo", "give-up", "leave"});
constexpr auto kQuestionNames = std::to_array<std::string_view>(
    {"story", "carried", "rewind", "restart", "pet", "give-up", "death", "assist", "peril", "spend"});
constexpr auto kRequestNames =
    std::to_array<std::string_view>({"menu", "help", "forget-held", "death", "ending", "leave"});

Json point_json(Point p) { return {{"x", p.x}, {"y", p.y}}; }

Json question_json(const Question& question) {
  Json choices = Json::array();
  for (const Choice& choice : question.choices)
    choices.push_back({{"reply", kReplyNames.at(to_index(choice.reply))}, {"label", choice.label}});
  return {{"kind", kQuestionNames.at(to_index(question.kind))},
          {"title", question.title},
          {"text", question.text},
          {"choices", std::move(choices)},
          {"preferred", question.preferred}};
}

Json list_json(const TabbedList& list) {
  Json tabs = Json::array();
  for (const ListTab& tab : list.tabs) tabs.push_back(tab_json(tab));
  return {{"title", list.title}, {"tabs", std::move(tabs)}};
}

Json figures_json(const View& view, BoardCells& cells) {
  const RunState& state = *view.state;
  Json fields = Json::array();
  const Catalog& catalog = state.stage->catalog();
  std::vector<StatusField> status = status_of(state, view.score);
  status.push_back(steps_of(state, view.par));
  for (const StatusField& field : status) {
    const std::optional<Figure> icon =
        !field.icon ? std::nullopt
                    : std::optional(*field.icon == Tile::Hero ? heart_figure()
                                    : *field.icon == Tile::Item
                                        ? figure_of(cell_view_of(*state.stage->board, ItemId::Gold))
                                        : figure_of(cell_view_of(catalog, *field.icon)));
    fields.push_back({{"icon", cells.id_of(icon)},
                      {"name", field.name},
                      {"value", field.value},
                      {"tone", kToneNames.at(to_index(field.tone))}});
  }
  return fields;
}

Json foes_json(const RunState& state, BoardCells& cells) {
  Json foes = Json::array();
  // The plain monster has no figures worth reading.
  if (!state.stage->catalog().has_own_creatures()) return foes;
  for (const Foe& foe : foes_of(*state.stage, state.board))
    foes.push_back({{"icon", cells.id_of(figure_of(foe.look))},
                    {"title", foe.title},
                    {"figures", foe.figures()},
                    {"share", 1.0 * foe.health / std::max(1, foe.most)}});
  return foes;
}

}  // namespace

std::string_view name_of(Request request) { return kRequestNames.at(to_index(request)); }

std::optional<Reply> reply_named(std::string_view name) {
  const auto* const found = std::find(kReplyNames.begin(), kReplyNames.end(), name);
  return found == kReplyNames.end() ? std::nullopt
                                    : std::optional(static_cast<Reply>(found - kReplyNames.begin()));
}

Json paragraph_json(const Paragraph& paragraph) {
  return {{"text", paragraph.text}, {"tone", kToneNames.at(to_index(paragraph.tone))}};
}

Json tab_json(const ListTab& tab) {
  Json entries = Json::array();
  for (const ListEntry& entry : tab.entries) {
    Json details = Json::array();
    for (const Paragraph& paragraph : entry.details) {
      if (!paragraph.text.empty()) details.push_back(paragraph_json(paragraph));
    }
    entries.push_back({{"label", entry.label},
                       {"note", entry.note},
                       {"details", std::move(details)},
                       {"verb", entry.action ? entry.verb : ""}});
  }
  return {{"name", tab.name}, {"entries", std::move(entries)}, {"ifEmpty", tab.if_empty}};
}

Json view_json(const View& view, BoardCells& cells) {
  const RunState& state = *view.state;
  const Settings& settings = state.stage->settings;
  const Heading& heading = view.heading;
  Json json{
      {"mode", kModeNames.at(to_index(view.mode))},
      {"assisted", view.ranking == Ranking::Assisted},
      {"arrivals", view.arrivals},
      {"steps", state.steps},
      {"width", view.scene.size.width},
      {"height", view.scene.size.height},
      {"focus", point_json(view.cursor.value_or(view.hero))},
      {"diagonals", settings.diagonals},
      {"grabs", settings.grab},
      {"roundsLeft", view.rounds_left},
      {"stepMs", settings.clock == Clock::Realtime ? Json(millionths(settings.frame_rate) / 1000) : Json()},
      {"heading",
       {{"title", heading.title + heading.count},
        {"name", heading.name},
        {"description", state.stage->board->credits.description}}},
      {"figures", figures_json(view, cells)},
      {"foes", foes_json(state, cells)},
      {"caption", view.caption},
      {"prompt", view.prompt},
      {"question", view.question ? question_json(*view.question) : Json()},
      {"list", view.list ? list_json(*view.list) : Json()},
      {"messages", Json::array()},
      {"effects", Json::array()},
      {"cues", Json::array()}};
  for (const Effect& effect : effects_of(state))
    json["effects"].push_back(
        paragraph_json({effect.name + " " + std::to_string(effect.steps), effect.tone}));
  for (const Message& message : view.messages)
    json["messages"].push_back(paragraph_json({message.text, message.tone}));
  for (const Cue& cue : cells.follow(view))
    json["cues"].push_back({{"kind", name_of(cue.kind)}, {"at", point_json(cue.at)}, {"amount", cue.amount}});
  json["changes"] = cells.changes();
  return json;
}

Json legend_json(const RunState& state, BoardCells& cells) {
  Json entries = Json::array();
  for (const LegendEntry& entry : legend_of(*state.stage, state.board).here) {
    entries.push_back(
        {{"icon", entry.is_omen || entry.look.is_bare()
                      ? FigureId{}
                      : cells.id_of(entry.look.has_sign ? sign_figure() : figure_of(entry.look))},
         {"badge", cells.id_of(badge_of(entry.look))},
         {"words", entry.words}});
  }
  return entries;
}

Json sprite_json(const Figure& figure) {
  Json json{{"emoji", figure.emoji()}, {"frames", Json::array()}};
  for (std::size_t frame = 0; frame < figure.frames(); ++frame) {
    const Image image = image_of(figure, frame);
    std::vector<std::int32_t> pixels;
    for (const std::optional<Rgb>& pixel : image.cells())
      pixels.push_back(pixel ? static_cast<std::int32_t>(pixel->packed()) : -1);
    json["side"] = image.width();
    json["frames"].push_back(pixels);
  }
  return json;
}

Json advice_json(const Advice& advice, const Catalog& catalog) {
  const Verdict& verdict = advice.verdict;
  Json marks = Json::array();
  for (const Point mark : verdict.marks) marks.push_back(point_json(mark));
  return {{"answer", verdict.answer},
          {"moves", format_moves(verdict.moves, catalog)},
          {"reason", verdict.reason},
          {"marks", std::move(marks)},
          {"stage", verdict.stage_index},
          {"dungeon", verdict.dungeon},
          {"rewind", advice.rewind_to.value_or(-1)}};
}

Advice advice_from(const Json& json, const Catalog& catalog) {
  Advice advice{{json.at("answer"),
                 parse_moves(json.at("moves").get<std::string>(), catalog),
                 json.at("reason"),
                 {},
                 json.at("stage"),
                 json.at("dungeon")},
                std::nullopt};
  for (const Json& mark : json.at("marks")) advice.verdict.marks.push_back({mark.at("x"), mark.at("y")});
  if (json.at("rewind") >= 0) advice.rewind_to = json.at("rewind");
  return advice;
}

}  // namespace grotto::web
