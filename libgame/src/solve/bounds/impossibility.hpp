#pragma once

#include <optional>

#include "sim/stage.hpp"
#include "solve/bounds/obtainable_set.hpp"
#include "solve/skill.hpp"
#include "solve/verdict.hpp"

// Arguments that a board cannot be won which need no search. Each errs only toward "perhaps it can", except
// with Skill::Basic, which overlooks what rules, items and a level's own tiles can do.

namespace grotto {

// No more loot than this can ever be collected from now on; nothing if there is no such bound. Takes constant
// time.
std::optional<int> loot_ceiling(const Stage& stage, const BoardState& state, Skill skill = Skill::Full);

// False only if the exits can surely never open.
bool loot_may_suffice(const Stage& stage, const BoardState& state, Skill skill = Skill::Full);

// False only if no blast can go off without killing the hero.
bool blasts_possible(const Stage& stage, const BoardState& state, Skill skill = Skill::Full);

// An impossible verdict, with its reason and cells, if one of the arguments holds. If `obtainable` covers
// other stages, it holds whatever items, level and health the hero brings from them.
std::optional<Verdict> prove_impossible(const Stage& stage, const BoardState& state,
                                        const ObtainableSet& obtainable);
std::optional<Verdict> prove_impossible(const Stage& stage, const BoardState& state);

}  // namespace grotto
