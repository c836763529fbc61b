#pragma once

#include "generators/lab/search/columns.h"
#include "generators/lab/search/sweep_row.h"
#include "generators/lab/sweep_order.h"

// A sweep's rows as lines of text. Every line of one sweep has the same fields. `kinds` are the project's
// `kindColumnsOf`.
namespace mattock {

std::string jsonLineOf(const SweepRow& row, const SweepOrder& sweep, std::span<const Column> kinds);
std::string csvHeaderOf(const SweepOrder& sweep, std::span<const Column> kinds);
std::string csvLineOf(const SweepRow& row, const SweepOrder& sweep, std::span<const Column> kinds);

} // namespace mattock
