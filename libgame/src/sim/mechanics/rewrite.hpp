#pragma once

#include "sim/mechanics/matcher.hpp"

namespace grotto {

// Turns a match that holds into the rule's right side. True if that changed a thing or an intent.
bool rewrite(Step& step, const RuleVariant& variant, const Match& match);

}  // namespace grotto
