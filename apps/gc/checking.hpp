#pragma once

#include <string>

#include "check/report.hpp"
#include "cli/arguments.hpp"

namespace grotto {

// Checks within --time, on --threads, showing progress on standard error if that is a terminal.
Report run_check(const Campaign& campaign, int floors, const std::string& label, const Arguments& arguments);

// The stage that the verdict speaks of, with its marked cells pointed out. Empty if it marks none.
std::string marked_board(const Campaign& campaign, const Verdict& verdict);

}  // namespace grotto
