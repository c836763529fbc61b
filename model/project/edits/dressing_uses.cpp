#include "model/project/edits/dressing_uses.h"

#include "model/project/edits/content_uses.h"

namespace mattock {

namespace {

bool followInPattern(DressingRule& rule, const std::string& from, const std::string& to)
{
    bool found = false;
    for (PatternCell& cell : rule.pattern.cells()) {
        if (cell.test != PatternCell::Test::Tile || cell.tile != from) {
            continue;
        }
        found = true;
        if (!to.empty()) {
            cell.tile = to;
        } else if (cell.isNegated) {
            cell = {};
        } else {
            rule.isOn = false;
        }
    }
    return found;
}

bool followInChoices(DressingRule& rule, ContentList list, const std::string& from, const std::string& to)
{
    const std::optional<EntityKind> typed = entityKindOf(list);
    const auto putsIt = [&](const DressingChoice& choice) {
        return list == ContentList::Kinds ? choice.kind == from
                                          : typed && choice.kind == (*typed)->name && choice.type == from;
    };
    if (to.empty()) {
        return std::erase_if(rule.choices, putsIt) > 0;
    }
    bool found = false;
    for (DressingChoice& choice : rule.choices) {
        if (putsIt(choice)) {
            (typed ? choice.type : choice.kind) = to;
            found = true;
        }
    }
    return found;
}

} // namespace

int followInDressing(Dressing& dressing, ContentList list, const std::string& from, const std::string& to)
{
    int rules = 0;
    for (DressingRule& rule : dressing.rules) {
        const bool named = list == ContentList::Tiles ? followInPattern(rule, from, to)
                                                      : followInChoices(rule, list, from, to);
        rules += named ? 1 : 0;
    }
    return rules;
}

} // namespace mattock
