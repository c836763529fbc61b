#pragma once

#include "model/game/content/game_kinds.h"
#include "model/project/project.h"
#include "tests/support/flow_sketch.h"

namespace mattock::test {

/// `project` with flows that use every feature and ask for nothing by name. The first is `fortress`, whose
/// main path keeps the pacing of `everyPass`. The catalogue of hashes depends on them.
inline Project withFixedFlows(Project project)
{
    Flow fortress =
        withChain(flowSketch("s-approach approach-yard yard-hub hub-hall:red hall-bailey=winch bailey-x "
                             "hub-wing wing>hub wing:red wing@loop wing@spur yard-cellar cellar? "
                             "hub-tower tower=winch tower:iron hub-crypt:iron",
                             "fortress"),
                  "approach", 1, 2);
    const auto linkTo = [&fortress](std::string_view name) -> FlowLink& {
        return *std::ranges::find(fortress.links, name, &FlowLink::to);
    };
    linkTo("cellar").isSecret = true;
    linkTo("tower").isStairs = true;
    linkTo("crypt").isStairs = true;
    linkTo("bailey").direction = Side::Up;
    nodeIn(fortress, "approach").dig = DugShape::Cave;
    for (const char* name : {"hub", "wing", "bailey", "crypt"}) {
        nodeIn(fortress, name).dig = DugShape::Room;
    }
    nodeIn(fortress, "tower").tags = "-shop";
    nodeIn(fortress, "hub").size = Size{9, 7};
    nodeIn(fortress, "hub").fields = {{"music", std::string{"drums"}}};
    nodeIn(fortress, "crypt").entities = {
        {.kind = kinds::monster}, {.kind = kinds::chest}, {.kind = kinds::item, .odds = {.percent = 50}}};
    project.put(std::move(fortress));
    project.put(flowSketch("s-left s-right left-x right-x?", "loop"));
    project.put(flowSketch("s-x:brass s-nook nook:brass", "spur"));
    return project;
}

} // namespace mattock::test
