// A draft beside what is saved: changes from outside, conflicts and recovery.
#include <algorithm>
#include <nlohmann/json.hpp>
#include <tuple>
#include <utility>

#include "edit/draft/draft.hpp"
#include "formats/catalog/catalog_file.hpp"
#include "formats/catalog/mechanics/stock.hpp"
#include "formats/native/board_file.hpp"
#include "formats/native/board_rewrite.hpp"
#include "formats/native/board_tables.hpp"

namespace grotto {
namespace {

// The rest of a record is a comment in a table of its own, so that the record still opens as a level.
constexpr std::string_view kRecordMark = "\n[based_on]\n# ";

// The stage that a board is most likely a draft of.
std::size_t likeliest_stage(const std::vector<Board>& stages, const Board& board, std::size_t place) {
  const std::vector<std::string> rows = glyph_rows(board);
  const auto distance = [&](const Board& stage) {
    const std::vector<std::string> others = glyph_rows(stage);
    int cells = stage.grid.size().area() + board.grid.size().area();
    for_each_point(board.grid.size(), [&](Point p) {
      if (stage.grid.contains(p) &&
          rows[to_index(p.y)][to_index(p.x)] == others[to_index(p.y)][to_index(p.x)])
        cells -= 2;
    });
    return std::tuple(board.credits.name.empty() || stage.credits.name != board.credits.name, cells,
                      to_index(&stage - stages.data()) != place);
  };
  const auto is_closer = [&](const Board& a, const Board& b) { return distance(a) < distance(b); };
  return to_index(std::min_element(stages.begin(), stages.end(), is_closer) - stages.begin());
}

// Release 2 pasted a board's catalog into its draft, but could not edit it, so the file's is the newer. Nor
// does a credit that the draft lacks show that it was taken out.
Board under_catalog_of(const Board& present, Board draft) {
  for (const CreditField& field : kCreditFields) {
    if ((draft.credits.*field.text).empty()) draft.credits.*field.text = present.credits.*field.text;
  }
  if (present.catalog->digest == 0 || present.catalog == draft.catalog) return draft;
  try {
    Board rules = present;
    for (const std::string& name : draft.mechanics) {
      const bool acts = std::count(rules.mechanics.begin(), rules.mechanics.end(), name) > 0;
      if (!acts && is_stock(name)) take_stock_mechanic(rules, name);
    }
    Warnings ignored;
    return read_board(write_board_under(draft, rules), "draft", ignored);
  } catch (const InputError&) {
    // It draws something that the file no longer has.
    return draft;
  }
}

}  // namespace

bool Draft::modified() const {
  if (has_conflict()) return true;
  if (now_.source == clean_.source) return !same_cells(game(), clean_.game);
  const auto differ = [&](const Texts& texts) {
    return std::any_of(texts.begin(), texts.end(), [&](const auto& file) {
      return !saved_.contains(file.first) || saved_.at(file.first) != file.second;
    });
  };
  if (same_cells(game(), now_.source->game)) return differ(now_.source->texts);
  // Strokes are written in only if they may have brought the saved text back.
  return !same_cells(game(), clean_.game) || differ(texts());
}

Texts Draft::texts_to_save() const {
  const Place place = Place::whole(file_.string());
  if (has_conflict())
    throw InputError(place, "it has also been changed elsewhere; first choose which changes to keep");
  Texts all = texts();
  // Half-typed text is the author's to save, but the tools must not spoil a level that opens.
  if (fault()) return all;
  if (stages().empty()) throw InputError(place, "a game needs a stage; add one");
  for (std::size_t index = 0; kind_ == LevelKind::Game && index < stages().size(); ++index) {
    if (starts_of(stages()[index]).empty())
      throw InputError(place, "stage " + std::to_string(index + 1) + " needs a start; type J for the hero");
  }
  // A board may be saved unfinished, but a game has to be playable.
  if (const std::optional<InputError> error = read(all, Readiness::Playable).fault)
    throw would_not_open(*error);
  return all;
}

void Draft::for_each_state(const std::function<void(State&)>& visit) {
  visit(now_);
  if (before_reading_) visit(*before_reading_);
  for (std::vector<Step>* steps : {&done_, &undone_}) {
    for (Step& step : *steps) {
      for (Change& change : step) {
        if (auto* state = std::get_if<std::unique_ptr<State>>(&change)) visit(**state);
      }
    }
  }
}

void Draft::mark_saved() {
  end_step();
  for (auto& [file, text] : texts()) saved_[file] = std::move(text);
  for_each_state([](State& state) { state.bases.clear(); });
  clean_ = now_;
  is_new_ = false;
}

Merge Draft::merge_file(const Texts& texts, const Path& file, const std::string& base,
                        std::span<const Side> sides) const {
  const ThreeTexts three{base, texts.at(file), saved_text(file)};
  Merge merge = merge_texts(file == file_.path() ? syntax_of(kind_) : Syntax::Toml, three, sides);
  if (!merge.conflicts.empty() || merge.text == three.mine || merge.text == three.theirs) return merge;
  const auto reads = [&](std::string_view text) {
    Texts trial = texts;
    trial[file] = text;
    return !read(std::move(trial)).fault;
  };
  if (reads(merge.text) || !reads(three.mine) || !reads(three.theirs)) return merge;
  // The changes touch no line in common, and yet do not go together, such as a door's table and a wall there.
  Referee referee(sides);
  std::string text = referee.text_for({std::string(three.mine), std::string(three.theirs)});
  return {std::move(text), referee.conflicts()};
}

void Draft::merge_with_saved(Texts& texts, Texts& bases) const {
  for (const auto& [file, base] : std::exchange(bases, {})) {
    Merge merge = merge_file(texts, file, base);
    if (merge.conflicts.empty())
      texts[file] = std::move(merge.text);
    else
      bases[file] = base;
  }
}

bool Draft::take_in(const Texts& saved) {
  end_step();
  const Texts mine = texts();
  const State before = now_;
  Texts bases = now_.bases;
  std::erase_if(saved_, [&](const auto& file) { return !mine.contains(file.first); });
  bool has_news = false;
  for (const auto& [file, text] : saved) {
    if (mine.contains(file) && saved_text(file) != text) {
      bases.try_emplace(file, saved_text(file));
      has_news = true;
    }
    saved_[file] = text;
  }
  ++outside_changes_;
  clean_.source = nullptr;
  Texts merged = mine;
  merge_with_saved(merged, bases);
  // Undo must not step round a conflict, so the whole history is in it.
  for_each_state([&](State& state) {
    for (const auto& [file, base] : bases) {
      if (state.source->texts.contains(file)) state.bases.try_emplace(file, base);
    }
  });
  if (merged == mine) {
    read_again();
    now_.bases = std::move(bases);
  } else {
    State next = state_of(std::move(merged), now_);
    next.bases = std::move(bases);
    step_to(std::move(next));
  }
  if (!modified()) clean_ = now_;
  return has_news || game() != before.game || fault() || before.source->fault;
}

std::vector<FileConflict> Draft::conflicts() const {
  std::vector<FileConflict> all;
  for (const auto& [file, base] : now_.bases) {
    for (Conflict& conflict : merge_file(texts(), file, base).conflicts)
      all.push_back({std::move(conflict), file});
  }
  return all;
}

void Draft::settle(std::span<const Side> sides) {
  end_step();
  const Texts mine = texts();
  Texts settled = mine;
  for (const auto& [file, base] : now_.bases) {
    Merge merge = merge_file(mine, file, base, sides);
    sides = sides.subspan(std::min(sides.size(), merge.conflicts.size()));
    settled[file] = std::move(merge.text);
  }
  State next = state_of(std::move(settled), now_);
  next.bases.clear();
  step_to(std::move(next));
}

std::function<std::string()> Draft::recorder() const {
  Texts bases = now_.bases;
  for (const auto& file : now_.source->texts) bases.try_emplace(file.first, saved_text(file.first));
  return [kind = kind_, level = file_.path(), state = now_, bases = std::move(bases)] {
    const Texts texts = texts_of(kind, level, state);
    nlohmann::json rest{
        {"base", bases.at(level)}, {"stage", state.stage}, {"named", nlohmann::json::array()}};
    for (const auto& [file, text] : texts) {
      if (file != level)
        rest["named"].push_back({{"file", file.string()}, {"base", bases.at(file)}, {"text", text}});
    }
    return texts.at(level) + std::string(kRecordMark) +
           rest.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + "\n";
  };
}

void Draft::recover(std::string_view record, std::optional<std::size_t> stage) {
  end_step();
  const std::size_t mark = record.rfind(kRecordMark);
  if (mark == std::string_view::npos) return recover_bare(std::string(record), stage);
  Texts texts{{file_.path(), std::string(record.substr(0, mark))}};
  Texts bases;
  std::size_t in_hand = 0;
  try {
    const nlohmann::json rest = nlohmann::json::parse(record.substr(mark + kRecordMark.size()));
    // With no file, there is nothing that another program could have changed.
    if (!is_new_) bases[file_.path()] = rest.at("base").get<std::string>();
    in_hand = rest.at("stage").get<std::size_t>();
    for (const nlohmann::json& named : rest.at("named")) {
      const Path file = named.at("file").get<std::string>();
      texts[file] = named.at("text").get<std::string>();
      const std::string base = named.at("base").get<std::string>();
      if (file_.resolver().is_file(file))
        bases[file] = base;
      else
        saved_[file] = base;
    }
  } catch (const nlohmann::json::exception&) {
    throw InputError(Place::whole("draft"), "its last line is damaged; the lines above it are the level");
  }
  // The recovered draft is the one to show if the merged text does not parse.
  State recovered = state_of(texts, now_);
  if (in_hand < recovered.game.boards.size()) recovered.stage = in_hand;
  const Texts unmerged = texts;
  merge_with_saved(texts, bases);
  if (texts != unmerged) recovered = state_of(std::move(texts), recovered);
  recovered.bases = std::move(bases);
  step_to(std::move(recovered));
}

void Draft::recover_bare(const std::string& text, std::optional<std::size_t> stage) {
  if (kind_ == LevelKind::Game && !stage) {
    return step_to(rewritten([&](const std::string&, const SourceFile&) { return text; }, now_.stage));
  }
  Warnings ignored;
  const Board board = read_board(text, "draft", ignored);
  if (stages().empty()) return void(insert(0, {board}));
  select(likeliest_stage(stages(), board, stage.value_or(0)));
  become(under_catalog_of(this->board(), board));
  end_step();
}

}  // namespace grotto
