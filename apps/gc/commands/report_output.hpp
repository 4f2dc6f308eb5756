#pragma once

#include <functional>
#include <nlohmann/json.hpp>
#include <string>
#include "check/report.hpp"
#include "cli/arguments.hpp"
#include "storage/files.hpp"

namespace grotto {

// What gc check and gc analyze both print.
using OrderedJson = nlohmann::ordered_json;

OrderedJson report_json(const Campaign& campaign, const Report& report);
// Adds the fields of a verdict that is not "beatable".
void add_reason(OrderedJson& json, const Verdict& verdict);
// Adds `par`, `par_proved`, `difficulty` and `difficulty_parts`.
void add_par(OrderedJson& json, std::size_t par, bool is_proved, Difficulty difficulty);

// Its first line, and the board if the verdict marks cells.
std::string verdict_text(const Campaign& campaign, const Report& report);
std::string report_text(const Campaign& campaign, const Report& report);

// As JSON with --json, and otherwise as the text.
void print_result(const std::string& label, OrderedJson json, std::string_view text,
                  const Arguments& arguments);
void print_report_warnings(const Campaign& campaign, const Report& report, const std::string& label);
ExitStatus status_of(const Report& report);

// Runs it on each file that the command names, and goes on after one that is bad. Returns the worst status.
ExitStatus for_each_file(const Arguments& arguments, const std::function<ExitStatus(const Path&)>& run);

}  // namespace grotto
