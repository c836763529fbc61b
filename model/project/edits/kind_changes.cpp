#include "model/project/edits/kind_changes.h"

#include "model/map/map_values.h"
#include "model/map/solids.h"
#include "model/project/edits/content_patch.h"
#include "model/project/edits/dressing_uses.h"
#include "model/project/edits/kind_sprites.h"
#include "model/project/edits/node_values.h"
#include "model/project/edits/pass_uses.h"
#include "model/project/edits/value_conversion.h"

#include <fmt/core.h>

#include <set>

namespace mattock {

namespace {

void lookUnlike(CustomKind& kind, const CustomKind& last)
{
    kind.color = colorAfter(last.color);
    kind.icon = static_cast<KindIcon>((static_cast<int>(last.icon) + 1) % countOf(kindIconNames.names));
}

/// Makes an entity one of `kind`, from whatever its own says.
void refit(Entity& entity, const EntityKind& kind)
{
    const Size former = entity.kind->size;
    if (entity.size == former) {
        entity.size = kind->size;
    } else if (entity.size == Size{former.height, former.width}) {
        entity.size = {kind->size.height, kind->size.width};
    }
    if (kind->hasFacing != entity.kind->hasFacing) {
        entity.facing = kind->hasFacing ? std::optional{entity.facing.value_or(Side::Down)} : std::nullopt;
    }
    if (kind->solidRows.empty()) {
        entity.turn = {};
    } else if (entity.turn.apply(kind->size) != entity.size || entity.kind->solidRows.empty()) {
        entity.turn = usualTurnOf(entity, kind->size);
    }
    entity.kind = kind;
}

/// Makes the entities of the kind `from`, and any unknown ones of its name, ones of `kind`.
void bringUnder(std::vector<Entity>& entities, const std::string& from, const EntityKind& kind,
                const Content& content)
{
    for (Entity& entity : entities) {
        if (entity.kind->name == from || entity.kind == kind) {
            refit(entity, kind);
            content.conform(entity.fields, kind->name);
        }
    }
}

Patch withEntitiesFollowing(const Project& project, Content content, int index, const std::string& from)
{
    const EntityKind kind = EntityKind::copyOf(content.customKinds.at(index));
    const auto inPiece = [&](Piece& piece) {
        bringUnder(piece.map.entities, from, kind, content);
        piece.map.sortEntities();
    };
    const auto inFlow = [&](Flow& flow) {
        for (FlowNode& node : flow.nodes) {
            bringUnder(node.entities, from, kind, content);
        }
    };
    Patch holders = changingEach(project, Overloaded{inPiece, inFlow});
    Patch patch = contentPatch(project, std::move(content));
    std::ranges::move(holders, std::back_inserter(patch));
    return patch;
}

/// Rules that gave the kind `from` give `to`, or are forgotten if that is empty.
void followInImportRules(Patch& patch, const Project& project, const std::string& from, const std::string& to)
{
    // Where a tile has the name too, a rule means the tile.
    if (project.content->tiles.find(from)) {
        return;
    }
    ProjectSettings settings = project.settings;
    for (auto& [format, rules] : settings.importRules) {
        for (std::string& rule : rules) {
            const std::size_t meaning = rule.rfind('=') + 1;
            if (trimmed(std::string_view{rule}.substr(meaning)) == from) {
                rule = to.empty() ? to : rule.substr(0, meaning).append(to);
            }
        }
        std::erase(rules, std::string{});
    }
    if (settings != project.settings) {
        patch.emplace_back(SettingsEdit{project.settings, std::move(settings)});
    }
}

/// A field may have named an owner before there was such a kind.
void refuseClashingFields(const std::vector<CustomField>& fields, const std::string& kind)
{
    std::set<std::string> names;
    for (const CustomField& field : fields) {
        if (contains(field.owners, kind) && !names.insert(field.name).second) {
            refuseContentEdit(fmt::format("'{}' would have two fields called '{}'", kind, field.name));
        }
    }
}

void addOwner(CustomField& field, const std::string& kind)
{
    if (!field.belongsTo(kind)) {
        field.owners.push_back(kind);
    }
}

bool hasValueOf(const Project& project, const std::string& kind, const std::string& field)
{
    const auto has = [&](const Entity& entity) {
        return entity.kind->name == kind && entity.fields.contains(field);
    };
    bool found = std::ranges::any_of(project.pieces, [&has](const PiecePtr& piece) {
        return std::ranges::any_of(piece->map.entities, has);
    });
    for (const Flow& flow : project.flows) {
        forEachHeldIn(flow, [&](const Entity& entity) { found = found || has(entity); });
    }
    return found;
}

void releaseFields(const Project& project, Content& content, const NameChange& kind, KindRemoval& removal)
{
    std::vector<CustomField> kept;
    for (CustomField field : project.content->fields) {
        const bool wasOwned = std::erase(field.owners, kind.from) > 0;
        if (wasOwned && !kind.to.empty() && project.content->findField(field.name, kind.to) == nullptr
            && hasValueOf(project, kind.from, field.name)) {
            addOwner(field, kind.to);
            removal.fieldsHandedOn.push_back(field.name);
        }
        if (wasOwned && field.owners.empty()) {
            removal.fieldsDeleted.push_back(field.name);
        } else {
            kept.push_back(std::move(field));
        }
    }
    content.fields = std::move(kept);
}

void releaseScatterLines(Content& content, const NameChange& kind, KindRemoval& removal)
{
    for (ScatterTable& table : content.scatterTables) {
        removal.scatterLines +=
            static_cast<int>(std::ranges::count(table.entries, kind.from, &ScatterEntry::kind));
        std::erase_if(table.entries, [&kind](const ScatterEntry& entry) {
            return kind.to.empty() && entry.kind == kind.from;
        });
        for (ScatterEntry& entry : table.entries) {
            kind.applyTo(entry.kind);
        }
    }
}

/// From a map or a node. Returns how many references went with them.
template <class Holder>
int removeEntitiesOf(Holder& holder, const std::string& kind)
{
    std::set<std::string> ids;
    std::erase_if(holder.entities, [&](const Entity& entity) {
        if (entity.kind->name == kind && !entity.id.empty()) {
            ids.insert(entity.id);
        }
        return entity.kind->name == kind;
    });
    const auto dangles = [&ids](const FieldValue& value) {
        const auto* reference = std::get_if<EntityRef>(&value);
        return reference != nullptr && ids.contains(reference->id);
    };
    std::size_t cleared = 0;
    forEachOwnerIn(holder, [&](FieldValues& values, std::string_view /*owner*/,
                               std::optional<Point> /*cell*/) {
        cleared += std::erase_if(values, [&dangles](const auto& held) { return dangles(held.second); });
        for (auto& [name, value] : values) {
            if (auto* list = std::get_if<FieldList>(&value)) {
                cleared +=
                    std::erase_if(*list, [&dangles](const FieldItem& item) { return dangles(item.value); });
            }
        }
    });
    return static_cast<int>(cleared);
}

/// Returns how many of its values are lost.
int handOn(Entity& entity, const EntityKind& heir, const Content& before, const Content& after)
{
    int lost = 0;
    for (auto& [name, value] : std::exchange(entity.fields, {})) {
        const CustomField* old = before.findField(name, entity.kind->name);
        const CustomField* field = after.findField(name, heir->name);
        const bool differs =
            old != nullptr && field != nullptr && (old->type != field->type || old->isList != field->isList);
        const ConvertedValue kept = differs ? convertValue(value, *old, *field) : ConvertedValue{value};
        lost += kept.isLossy ? 1 : 0;
        if (kept.value) {
            entity.fields[name] = field != nullptr ? conformed(*kept.value, *field) : *kept.value;
        }
    }
    refit(entity, heir);
    if (!heir->isResizable && entity.size != Size{heir->size.height, heir->size.width}) {
        entity.size = heir->size;
    }
    return lost;
}

} // namespace

Patch addKind(const Project& project, Content content, const std::string& original)
{
    const int index = countOf(content.customKinds) - 1;
    const std::string name = content.customKinds.back().name;
    if (original.empty()) {
        if (index > 0) {
            lookUnlike(content.customKinds.back(), content.customKinds.at(index - 1));
        }
        return withEntitiesFollowing(project, std::move(content), index, name);
    }
    for (CustomField& field : content.fields) {
        if (contains(field.owners, original)) {
            addOwner(field, name);
        }
    }
    refuseClashingFields(content.fields, name);
    return changingEach(
        project, [&](Theme& theme) { copyKindSprites(theme, original, name); },
        withEntitiesFollowing(project, std::move(content), index, name));
}

Patch changeKind(const Project& project, Content content, int index)
{
    const CustomKind& old = project.content->customKinds.at(index);
    CustomKind& kind = content.customKinds.at(index);
    if (!kind.solidRows.empty() && old.size != kind.size && old.solidRows == kind.solidRows) {
        kind.solidRows.resize(kind.size.height);
        for (std::string& row : kind.solidRows) {
            row.resize(kind.size.width, '#');
        }
    }
    if (old.size == kind.size && old.hasFacing == kind.hasFacing
        && old.solidRows.empty() == kind.solidRows.empty()) {
        return contentPatch(project, std::move(content));
    }
    return withEntitiesFollowing(project, std::move(content), index, old.name);
}

Patch renameKind(const Project& project, Content content, int index)
{
    const std::string& from = project.content->customKinds.at(index).name;
    const EntityKind kind = EntityKind::copyOf(content.customKinds.at(index));
    const std::string& to = kind->name;
    for (const std::string& why : {project.content->whyNotAKind(to), whyNoSpritesFor(to)}) {
        if (!why.empty()) {
            refuseContentEdit(why);
        }
    }
    for (CustomField& field : content.fields) {
        if (contains(field.owners, from)) {
            std::erase(field.owners, to);
            std::ranges::replace(field.owners, from, to);
        }
    }
    refuseClashingFields(content.fields, to);

    const auto inTheme = [&](Theme& theme) {
        copyKindSprites(theme, from, to);
        dropKindSprites(theme, from);
    };
    const auto inPin = [&](Level& level) {
        for (Entity& entity : level.map.entities) {
            entity.kind = entity.kind->name == from ? kind : entity.kind;
        }
        level.map.sortEntities();
    };
    const auto inDressing = [&](Dressing& dressing) {
        followInDressing(dressing, ContentList::Kinds, from, to);
    };
    const auto inPreset = [&](Preset& preset) {
        inPinnedLevels(inPin)(preset);
        followInPasses(preset, ContentList::Kinds, from, to);
    };
    const auto inCampaign = [&](Campaign& campaign) {
        followInPasses(campaign, project, ContentList::Kinds, from, to);
    };
    Patch patch = changingEach(project, Overloaded{inTheme, inDressing, inPreset, inCampaign},
                               withEntitiesFollowing(project, std::move(content), index, from));
    followInImportRules(patch, project, from, to);
    return patch;
}

KindRemoval removeKind(const Project& project, int index, const std::string& heir)
{
    const std::string& name = project.content->customKinds.at(index).name;
    KindRemoval removal;
    Content content = *project.content;
    content.customKinds.erase(content.customKinds.begin() + index);
    releaseFields(project, content, {name, heir}, removal);
    releaseScatterLines(content, {name, heir}, removal);

    const std::optional<EntityKind> successor = project.content->findKind(heir);
    // Returns whether the map or node had any.
    const auto release = [&](auto& holder) {
        const int before = removal.entities;
        for (Entity& entity : holder.entities) {
            if (entity.kind->name == name) {
                ++removal.entities;
                removal.valuesLost += successor ? handOn(entity, *successor, *project.content, content) : 0;
            }
        }
        removal.references += removeEntitiesOf(holder, name);
        return removal.entities > before;
    };
    const auto inPiece = [&](Piece& piece) {
        removal.pieces += release(piece.map) ? 1 : 0;
        piece.map.sortEntities();
    };
    const auto inFlow = [&](Flow& flow) {
        bool holdsAny = false;
        for (FlowNode& node : flow.nodes) {
            holdsAny = release(node) || holdsAny;
        }
        removal.flows += holdsAny ? 1 : 0;
    };
    const auto inTheme = [&name](Theme& theme) { dropKindSprites(theme, name); };
    const auto inDressing = [&](Dressing& dressing) {
        removal.dressingRules += followInDressing(dressing, ContentList::Kinds, name, heir);
    };
    const auto inPreset = [&](Preset& preset) {
        removal.passes += followInPasses(preset, ContentList::Kinds, name, heir);
    };
    const auto inCampaign = [&](Campaign& campaign) {
        removal.passes += followInPasses(campaign, project, ContentList::Kinds, name, heir);
    };
    removal.patch =
        changingEach(project, Overloaded{inPiece, inFlow, inDressing, inTheme, inPreset, inCampaign},
                     contentPatch(project, content));
    followInImportRules(removal.patch, project, name, heir);
    return removal;
}

} // namespace mattock
