#include "model/project/edits/prop_edits.h"

#include "model/project/edits/content_patch.h"
#include "model/project/edits/document_edits.h"
#include "model/project/edits/kind_changes.h"
#include "model/project/edits/kind_sprites.h"

#include <fmt/format.h>

namespace mattock {

namespace {

constexpr std::array<std::optional<Side>, 5> propFacings{std::nullopt, Side::Up, Side::Right, Side::Down,
                                                         Side::Left};

std::string propKeyOf(const std::string& kind, std::optional<Side> facing)
{
    return facing ? facingSpriteKey(kind, *facing) : kind;
}

void refuseUnsoundProp(const Project& project, const Prop& prop)
{
    const std::string& name = prop.kind.name;
    if (name.empty()) {
        refuseContentEdit("the prop needs a name");
    }
    for (const std::string& why : {project.content->whyNotAKind(name), whyNoSpritesFor(name)}) {
        if (!why.empty()) {
            refuseContentEdit(why);
        }
    }
    for (const auto& [theme, pictures] : prop.pictures) {
        if (!pictures.empty() && !pictures.contains(std::nullopt)) {
            refuseContentEdit(fmt::format(
                "it has a facing from the theme '{}', and so needs its usual picture there too", theme));
        }
    }
}

} // namespace

Prop propOf(const Project& project, const CustomKind& kind)
{
    Prop prop{kind};
    for (const std::shared_ptr<const Theme>& theme : project.themes) {
        for (const std::optional<Side> facing : propFacings) {
            if (const auto found = theme->props.find(propKeyOf(kind.name, facing));
                found != theme->props.end()) {
                prop.pictures[theme->name][facing] = found->second;
            }
        }
    }
    return prop;
}

Patch putProp(const Project& project, const Prop& prop)
{
    refuseUnsoundProp(project, prop);
    Content content = *project.content;
    std::vector<CustomKind>& kinds = content.customKinds;
    const auto index =
        static_cast<int>(std::ranges::find(kinds, prop.kind.name, &CustomKind::name) - kinds.begin());
    const bool isNew = index == countOf(kinds);
    (isNew ? kinds.emplace_back() : kinds[index]) = prop.kind;

    const auto inTheme = [&prop](Theme& theme) {
        for (const std::optional<Side> facing : propFacings) {
            theme.props.erase(propKeyOf(prop.kind.name, facing));
        }
        if (const auto own = prop.pictures.find(theme.name); own != prop.pictures.end()) {
            for (const auto& [facing, picture] : own->second) {
                theme.props[propKeyOf(prop.kind.name, facing)] = picture;
            }
        }
    };
    return changingEach(project, inTheme,
                        isNew ? addKind(project, std::move(content), {})
                              : changeKind(project, std::move(content), index));
}

bool isSolidCell(const KindDefinition& kind, Point cell)
{
    return Entity{.kind = EntityKind{&kind}, .size = kind.size}.blocks(cell);
}

void setSolidCells(KindDefinition& kind, const Mask& solid)
{
    kind.isSolid = std::ranges::any_of(solid.cells(), std::identity{});
    kind.solidRows.clear();
    if (kind.isSolid && !std::ranges::all_of(solid.cells(), std::identity{})) {
        kind.solidRows.resize(solid.height());
        for (const Point cell : solid.bounds()) {
            kind.solidRows[cell.y] += solid[cell] ? '#' : '.';
        }
    }
}

} // namespace mattock
