#pragma once

#include <vector>
#include "formats/catalog/mechanics/rule_names.hpp"
#include "formats/catalog/mechanics/rule_sides.hpp"
#include "formats/catalog/mechanics/rule_tokens.hpp"
#include "model/mechanic.hpp"

namespace grotto {

struct ParsedRule {
  Rule rule;
  std::vector<CellWords> words;
};

// These add each unknown name to `errors`, and throw any other error, at the word that is wrong.
ParsedRule parse_rule(const std::vector<RuleToken>& tokens, RuleNames& names, const Errors& errors);
WinCondition parse_condition(const std::vector<RuleToken>& tokens, RuleNames& names, const Errors& errors);

}  // namespace grotto
