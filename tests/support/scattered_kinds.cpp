#include "tests/support/scattered_kinds.h"

namespace mattock::test {

namespace {

CustomKind sampleKind(std::string name, Size size, Footing footing, bool isSolid, bool hasFacing)
{
    CustomKind kind{std::move(name)};
    kind.size = size;
    kind.footing = footing;
    kind.isSolid = isSolid;
    kind.hasFacing = hasFacing;
    return kind;
}

} // namespace

Project withScatter(Project project, std::vector<CustomKind> own, std::vector<ScatterEntry> lines)
{
    Content content = *project.content;
    content.customKinds = std::move(own);
    content.refreshKinds();
    content.scatterTables = {{"things", std::move(lines)}};
    project.content = std::make_shared<const Content>(std::move(content));
    return project;
}

std::vector<CustomKind> sampleKinds()
{
    return {sampleKind("turret", {2, 1}, Footing::Floor, true, true),
            sampleKind("crate", {1, 1}, Footing::Floor, true, false),
            sampleKind("bench", {1, 3}, Footing::Floor, true, false),
            sampleKind("banner", {2, 1}, Footing::Wall, false, true),
            sampleKind("tripwire", {1, 1}, Footing::Door, false, false),
            sampleKind("coin", {1, 1}, Footing::Floor, false, false)};
}

Project furnished(Project project)
{
    return withScatter(std::move(project), sampleKinds(),
                       {{.kind = "turret", .place = ScatterPlace::Corner, .minFromStart = 10, .spacing = 6},
                        {.kind = "crate", .maxCount = 4},
                        {.kind = "crate", .place = ScatterPlace::Door},
                        {.kind = "bench", .place = ScatterPlace::Wall},
                        {.kind = "banner"},
                        {.kind = "tripwire"},
                        {.kind = "coin", .place = ScatterPlace::DeadEnd}});
}

} // namespace mattock::test
