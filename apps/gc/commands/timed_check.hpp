#pragma once

#include <chrono>
#include <string>

#include "check/report.hpp"
#include "cli/arguments.hpp"

namespace grotto {

using Stopwatch = std::chrono::steady_clock;

struct CheckPlan {
  int floors = 1;
  // How many times --time it may take. Without --time, each floor has the default.
  double shares = 1;
  ParEffort par = ParEffort::Quick;
  Stopwatch::time_point began = Stopwatch::now();
};

// How many times --time is left of the plan.
double shares_left(const Arguments& arguments, const CheckPlan& plan);
// For all work but searching. It says no a little after the plan's time is up.
KeepGoing may_finish(const Arguments& arguments, const CheckPlan& plan);
// The same as a campaign's checkpoint, which throws OutOfTime.
std::function<void()> checkpoint_for(const Arguments& arguments, const CheckPlan& plan);

// Checks within --time, on --threads, showing progress on standard error if that is a terminal.
Report run_check(const Campaign& campaign, const std::string& label, const Arguments& arguments,
                 const CheckPlan& plan);
// Runs a search in the same way. It is handed its budget and its number of threads.
void run_search(const std::string& label, const Arguments& arguments, const CheckPlan& plan,
                const std::function<void(SearchBudget&, int)>& search);

}  // namespace grotto
