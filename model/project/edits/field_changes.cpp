#include "model/project/edits/field_changes.h"

#include "model/fields/field_rules.h"
#include "model/fields/field_wording.h"
#include "model/map/map_values.h"
#include "model/project/edits/content_patch.h"
#include "model/project/edits/node_values.h"
#include "model/project/edits/value_conversion.h"

#include <fmt/format.h>

namespace mattock {
namespace {

bool holdsAlike(const Field& one, const Field& other)
{
    return one.type == other.type && one.isList == other.isList;
}

/// Every text that the field holds anywhere, so that becoming a choice loses none.
std::vector<std::string> choicesFrom(const Project& project, const CustomField& field)
{
    std::vector<std::string> choices;
    const auto note = [&](const FieldValue& value, std::optional<Point> /*cell*/) {
        const ConvertedValue texts = convertValue(value, field, {.isList = true});
        for (std::string& text : textsOf(texts.value.value_or(noValue()))) {
            if (!text.empty() && !contains(choices, text)) {
                choices.push_back(std::move(text));
            }
        }
    };
    note(field.defaultValue, {});
    for (const Tile& tile : project.content->tiles.all()) {
        if (field.belongsTo(owners::tile) && tile.fields.contains(field.name)) {
            note(tile.fields.at(field.name), {});
        }
    }
    for (const PiecePtr& piece : project.pieces) {
        forEachValueIn(*piece, field, note);
    }
    for (const Flow& flow : project.flows) {
        for (const FieldValue& value : valuesIn(flow, field)) {
            note(value, {});
        }
    }
    return choices.empty() ? std::vector<std::string>{"first", "second"} : choices;
}

/// Leaves the field only what applies to its new type.
void fitToType(const Project& project, const CustomField& old, CustomField& field)
{
    if (!isNumeric(field)) {
        field.min = CustomField{}.min;
        field.max = CustomField{}.max;
    }
    if (field.type != FieldType::Choice) {
        field.choices.clear();
    } else if (field.choices.empty()) {
        field.choices = choicesFrom(project, old);
    }
}

/// One choice typed over, with the others as they were, is that choice renamed.
NameChange renamedChoice(const Field& old, const Field& field)
{
    const auto [from, to] = std::ranges::mismatch(old.choices, field.choices);
    const bool isOne = old.choices.size() == field.choices.size() && from != old.choices.end()
                       && std::equal(from + 1, old.choices.end(), to + 1);
    return isOne ? NameChange{*from, *to} : NameChange{};
}

ConvertedValue revisedValue(FieldValue value, const Field& old, const Field& field)
{
    if (!holdsAlike(old, field)) {
        return convertValue(value, old, field);
    }
    const NameChange change = renamedChoice(old, field);
    forEachIn<std::string>(value, [&change](std::string& choice) { change.applyTo(choice); });
    return {std::move(value)};
}

/// One sentence for each rule; empty where the field keeps it.
std::array<std::string, 6> faultsOfField(const CustomField& field)
{
    const auto when = [](bool isBroken, const std::string& fault) { return isBroken ? fault : ""; };
    const auto [noOwner, noChoices, notForTiles] = reasonsUnusable(field);
    return {when(trimmed(field.name).empty(), "a name cannot be empty"),
            noOwner,
            noChoices,
            notForTiles,
            when(field.min > field.max,
                 fmt::format("the min, {}, would be above the max, {}", field.min, field.max)),

            when(field.hasDefault() && !suits(field.defaultValue, field),
                 fmt::format("the default must be {}, and not '{}'", describeAllowed(field),
                             fieldText(field.defaultValue)))};
}

/// Those that a file gave it are let through, so that they can be mended one at a time.
void refuseNewFaults(const std::vector<CustomField>& fields, int index, const CustomField& field)
{
    const auto before = faultsOfField(fields.at(index));
    const auto after = faultsOfField(field);
    for (std::size_t rule = 0; rule < after.size(); ++rule) {
        if (before.at(rule).empty() && !after.at(rule).empty()) {
            refuseContentEdit(after.at(rule));
        }
    }
    for (int other = 0; other < countOf(fields); ++other) {
        if (other != index && fields[other].clashesWith(field)) {
            refuseContentEdit(fmt::format("there is a field '{}' for {} already, and two of one name cannot "
                                          "share an owner",
                                          field.name, listed(fields[other].owners)));
        }
    }
}

/// Makes an owner's values follow from `old` to `field`. Returns how many are lost.
int reviseValues(FieldValues& values, std::string_view owner, const CustomField& old,
                 const CustomField& field)
{
    const auto held = old.belongsTo(owner) ? values.extract(old.name) : FieldValues::node_type{};
    if (!field.belongsTo(owner)) {
        return held.empty() ? 0 : 1;
    }
    if (held.empty()) {
        // A value that nothing defined until now is still as its file spelt it.
        if (const auto stray = values.find(field.name); stray != values.end()) {
            stray->second = conformed(stray->second, field);
        }
        return 0;
    }
    const ConvertedValue revised = revisedValue(held.mapped(), old, field);
    const bool displaces = revised.value && !values.insert_or_assign(field.name, *revised.value).second;
    return (revised.isLossy ? 1 : 0) + (displaces ? 1 : 0);
}

FieldRevision followField(const Project& project, Content content, const CustomField& old,
                          const CustomField& field)
{
    FieldRevision revision;
    const auto follow = [&](FieldValues& values, std::string_view owner, std::optional<Point> /*cell*/) {
        revision.valuesLost += reviseValues(values, owner, old, field);
    };
    for (Tile& tile : content.tiles.definitions()) {
        follow(tile.fields, owners::tile, {});
    }
    revision.patch = contentPatch(project, std::move(content));
    if (old.name != field.name || old.owners != field.owners || old.choices != field.choices
        || !holdsAlike(old, field)) {
        const auto inPiece = [&follow](Piece& piece) { forEachOwnerIn(piece.map, follow); };
        const auto inFlow = [&follow](Flow& flow) {
            for (FlowNode& node : flow.nodes) {
                forEachOwnerIn(node, follow);
            }
        };
        revision.patch = changingEach(project, Overloaded{inPiece, inFlow}, std::move(revision.patch));
    }
    if (old.name != field.name) {
        const auto inPin = [&](FieldValues& values, std::string_view owner, std::optional<Point> /*cell*/) {
            reviseValues(values, owner, old, field);
        };
        const auto inLevel = [&inPin](Level& level) {
            forEachOwnerIn(level.map, inPin);
            for (Room& room : level.rooms) {
                inPin(room.fields, owners::piece, {});
            }
        };
        revision.patch = changingEach(project, inPinnedLevels(inLevel), std::move(revision.patch));
    }
    return revision;
}

} // namespace

FieldRevision reviseField(const Project& project, int index, CustomField field)
{
    const CustomField& old = project.content->fields.at(index);
    if (field.type != old.type) {
        fitToType(project, old, field);
    }
    bool losesDefault = false;
    if (old.hasDefault() && field.defaultValue == old.defaultValue) {
        const ConvertedValue revised = revisedValue(old.defaultValue, old, field);
        field.defaultValue = revised.value.value_or(noValue());
        losesDefault = revised.isLossy;
    }
    refuseNewFaults(project.content->fields, index, field);
    Content content = *project.content;
    content.fields.at(index) = field;
    FieldRevision revision = followField(project, std::move(content), old, field);
    revision.losesDefault = losesDefault;
    return revision;
}

FieldRevision removeField(const Project& project, int index)
{
    const CustomField& old = project.content->fields.at(index);
    Content content = *project.content;
    content.fields.erase(content.fields.begin() + index);
    return followField(project, std::move(content), old, CustomField{old.name});
}

void forEachValueIn(const Piece& piece, const CustomField& field,
                    const std::function<void(const FieldValue&, std::optional<Point>)>& visit)
{
    forEachOwnerIn(
        piece.map, [&](const FieldValues& values, std::string_view owner, std::optional<Point> cell) {
            if (const auto held = values.find(field.name); held != values.end() && field.belongsTo(owner)) {
                visit(held->second, cell);
            }
        });
}

std::vector<FieldValue> valuesIn(const Flow& flow, const CustomField& field)
{
    std::vector<FieldValue> found;
    for (const FlowNode& node : flow.nodes) {
        forEachOwnerIn(node, [&](const FieldValues& values, std::string_view owner,
                                 std::optional<Point> /*cell*/) {
            if (const auto held = values.find(field.name); held != values.end() && field.belongsTo(owner)) {
                found.push_back(held->second);
            }
        });
    }
    return found;
}

bool isNumeric(const Field& field)
{
    return field.type == FieldType::Number || field.type == FieldType::Integer;
}

} // namespace mattock
