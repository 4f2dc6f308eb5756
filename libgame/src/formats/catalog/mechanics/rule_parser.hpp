#pragma once

#include <vector>
#include "formats/catalog/mechanics/rule_names.hpp"
#include "formats/catalog/mechanics/rule_tokens.hpp"
#include "model/mechanic.hpp"

namespace grotto {

// These throw InputError, at the word that is wrong.
Rule parse_rule(const std::vector<RuleToken>& tokens, RuleNames& names);
WinCondition parse_condition(const std::vector<RuleToken>& tokens, RuleNames& names);

}  // namespace grotto
