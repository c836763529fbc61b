#include "app/cli/sweep_rows.h"

#include "generators/lab/search/columns.h"
#include "model/collections.h"
#include "model/files/json/json_writer.h"

#include <fmt/core.h>

#include <algorithm>
#include <variant>

namespace mattock {

namespace {

/// Nothing, where the row has no such value.
using SweepValue = std::variant<std::monostate, bool, int, std::string>;

SweepValue textOrNothing(std::string text)
{
    return text.empty() ? SweepValue{} : SweepValue{std::move(text)};
}

template <class Visit>
void forEachField(const SweepRow& row, const SweepOrder& sweep, std::span<const Column> kinds, Visit visit)
{
    visit("seed", std::to_string(row.seed));
    visit("ok", row.ok());
    visit("depth", row.depth);
    if (sweep.isCampaign()) {
        visit("preset", row.preset);
    }
    const auto visitColumns = [&](bool atEnd) {
        for (const Column& column : columnsOf(sweep.bot.has_value())) {
            if (const std::optional<int> value = column.read(row); column.endsRow == atEnd) {
                visit(column.name, value ? SweepValue{*value} : SweepValue{});
            }
        }
    };
    visitColumns(false);
    if (sweep.bot) {
        const Playout playout = row.playout.value_or(Playout{});
        visit("outcome", row.playout ? SweepValue{std::string{endingNames[playout.ending]}} : SweepValue{});
        visit("killed_by", textOrNothing(playout.killer));
        visit("died_in", textOrNothing(playout.place));
    }
    visit("error", row.ok() ? SweepValue{} : describe(*row.failure));
    visit("rule", row.ok() ? SweepValue{} : row.failure->rule);
    visit("piece", row.ok() ? SweepValue{} : textOrNothing(row.failure->piece));
    visitColumns(true);
    for (const Column& column : kinds) {
        const std::optional<int> count = column.read(row);
        visit("count_" + column.kind, count ? SweepValue{*count} : SweepValue{});
    }
    if (sweep.isCampaign() && sweep.bot) {
        visit("won", row.career.value_or(Career{}).won);
        visit("deepest", row.career.value_or(Career{}).deepest);
    }
}

/// Whether a field's name needs no escapes. One that comes from a kind's may.
bool isPlainName(std::string_view name)
{
    return std::ranges::none_of(name, [](unsigned char letter) {
        return letter < ' ' || letter == '"' || letter == '\\' || letter == ',';
    });
}

std::string csvText(const std::string& text)
{
    // A spreadsheet runs a cell that starts with one of these as a formula, quoted or not.
    std::string cell = text.find_first_of("=+-@\t\r") == 0 ? "\"'" : "\"";
    for (const char letter : text) {
        cell.append(letter == '"' ? 2 : 1, letter);
    }
    return cell + '"';
}

template <class WriteText>
std::string written(const SweepValue& field, std::string_view nothing, WriteText writeText)
{
    return std::visit(Overloaded{[&](std::monostate) { return std::string{nothing}; },
                                 [](bool flag) { return std::string{flag ? "true" : "false"}; },
                                 [](int number) { return std::to_string(number); }, writeText},
                      field);
}

} // namespace

std::string jsonLineOf(const SweepRow& row, const SweepOrder& sweep, std::span<const Column> kinds)
{
    std::string line;
    forEachField(row, sweep, kinds, [&](std::string_view name, const SweepValue& field) {
        if (!row.ok() || (name != "error" && name != "rule" && name != "piece")) {
            line.append(line.empty() ? "{" : ", ")
                .append(isPlainName(name) ? fmt::format("\"{}\"", name) : JsonText{std::string{name}}.text())
                .append(": ");
            line += written(field, "null", [](const std::string& text) { return JsonText{text}.text(); });
        }
    });
    return line + "}\n";
}

std::string csvHeaderOf(const SweepOrder& sweep, std::span<const Column> kinds)
{
    std::string line;
    forEachField({}, sweep, kinds, [&](std::string_view name, const SweepValue& /*field*/) {
        line.append(isPlainName(name) ? std::string{name} : csvText(std::string{name})) += ',';
    });
    line.back() = '\n';
    return line;
}

std::string csvLineOf(const SweepRow& row, const SweepOrder& sweep, std::span<const Column> kinds)
{
    std::string line;
    forEachField(row, sweep, kinds, [&](std::string_view /*name*/, const SweepValue& field) {
        line += written(field, "", [](const std::string& text) { return csvText(text); }) + ',';
    });
    line.back() = '\n';
    return line;
}

} // namespace mattock
