#pragma once

#include <nlohmann/json.hpp>

#include "check/hint.hpp"
#include "play/session/play.hpp"
#include "web/engine/board_cells.hpp"

namespace grotto::web {

// The shapes of these are declared for the page in protocol.ts.
using Json = nlohmann::json;

std::string_view name_of(Request request);
std::optional<Reply> reply_named(std::string_view name);

Json view_json(const View& view, BoardCells& cells);
Json paragraph_json(const Paragraph& paragraph);
Json tab_json(const ListTab& tab);
Json legend_json(const RunState& state, BoardCells& cells);
Json sprite_json(const Figure& figure);

// From the worker to the page, which passes it on unread.
Json advice_json(const Advice& advice, const Catalog& catalog);
Advice advice_from(const Json& json, const Catalog& catalog);

}  // namespace grotto::web
