#include "model/game/files/run_files.h"

#include "model/files/bytes/text_faults.h"
#include "model/files/maps/entity_json.h"
#include "model/files/maps/level_file.h"
#include "model/files/maps/map_extras_json.h"
#include "model/files/project/content_files.h"
#include "model/game/files/hero_json.h"
#include "model/map/outcome.h"

namespace mattock {

namespace {

JsonText writeAmendment(const Amendment& amendment)
{
    const JsonList tiles = JsonList::of(amendment.tiles, [](const TileChange& change) {
        return JsonObject{}.add("x", change.at.x).add("y", change.at.y).add("tile", change.tile).line();
    });
    JsonObject object;
    object.addIf(!amendment.tiles.empty(), "tiles", tiles.block())
        .addIf(!amendment.removed.empty(), "removed", writeEntities(amendment.removed))
        .addIf(!amendment.added.empty(), "added", writeEntities(amendment.added));
    if (amendment.content) {
        object.add("content", writeContent(*amendment.content).block());
    }
    if (amendment.hero) {
        object.add("hero", writeHero(*amendment.hero).block());
    }
    return object.block();
}

/// `content` is the run's so far, and moves on with the amendment.
Amendment readAmendment(const JsonNode& node, Rect bounds, std::shared_ptr<const Content>& content)
{
    Amendment amendment;
    for (const JsonNode& change : node.itemsOf("tiles")) {
        amendment.tiles.push_back({readPosition(change, bounds.size()), change["tile"].name()});
    }
    amendment.removed = readEntities(node.itemsOf("removed"), bounds, *content);
    if (const auto given = node.find("content")) {
        amendment.content = std::make_shared<const Content>(readContent({*given}));
        content = amendment.content;
    }
    amendment.added = readEntities(node.itemsOf("added"), bounds, *content);
    node.read("hero", amendment.hero, readHero);
    return amendment;
}

RunSetup readSetup(const JsonNode& root)
{
    // First, because newer rules may come with content that means nothing here.
    checkRulesVersion(root);
    RunSetup setup{.content = std::make_shared<const Content>(readContent({root["content"]})),
                   .seed = root["seed"].seed()};
    setup.level = std::make_shared<const Level>(readLevel(root["level"], *setup.content));
    root.read("from", setup.from,
              [&](const JsonNode& from) { return readCell(from, setup.level->map.size()); });
    root.read("hero", setup.hero, readHero);
    root.read("god", setup.god);
    root.read("reveal", setup.reveal);
    root.read("threat", setup.threat, limits::leastThreat, limits::mostThreat);
    return setup;
}

} // namespace

void checkRulesVersion(const JsonNode& root)
{
    const auto given = root.find("rules_version");
    const int version = given ? given->number(1, std::numeric_limits<int>::max()) : 1;
    if (given && version > newestRules) {
        given->fail(fmt::format(
            "is {}, and this Mattock plays by rules up to version {}; open it with a newer Mattock", version,
            newestRules));
    }
}

JsonObject writeReplay(const Replay& replay)
{
    JsonList steps;
    for (const ReplayStep& step : replay.steps) {
        const auto* action = std::get_if<Action>(&step.move);
        steps.add(action != nullptr
                      ? JsonObject{}.add("action", textOf(*action)).add("hash", step.hash).line()
                      : JsonObject{}
                            .add("amendment", writeAmendment(std::get<Amendment>(step.move)))
                            .add("hash", step.hash)
                            .block());
    }
    const RunSetup& setup = replay.setup;
    // A level file holds no chance, so it gets the outcome that was played.
    return JsonObject::document(replayFormat)
        .add("rules_version", newestRules)
        .add("seed", setup.seed.text())
        .addIf(setup.from.has_value(), "from", JsonText::orNull(setup.from))
        .addIf(setup.god, "god", true)
        .addIf(setup.reveal, "reveal", true)
        .addIf(setup.threat != 100, "threat", setup.threat)
        .add("hero", writeHero(setup.hero ? *setup.hero : newHero(*setup.content)).block())
        .add("steps", steps.block())
        .add("level", writeLevel(resolved(*setup.level, setup.seed)).block())
        .add("content", writeContent(*setup.content).block());
}

Replay readReplay(const JsonNode& root)
{
    Replay replay{readSetup(root.expectFormat(replayFormat))};
    std::shared_ptr<const Content> content = replay.setup.content;
    for (const JsonNode& step : root["steps"].items(limits::longList)) {
        if (const auto amendment = step.find("amendment")) {
            replay.steps.push_back(
                {readAmendment(*amendment, replay.setup.level->map.bounds(), content), step["hash"].text()});
            continue;
        }
        const auto action = parseAction(step["action"].text());
        if (!action) {
            step["action"].reject("an action");
        }
        replay.steps.push_back({*action, step["hash"].text()});
    }
    return replay;
}

std::vector<Action> readActions(std::string_view text, const std::string& file)
{
    rejectMergeConflict(file, text);
    std::vector<Action> actions;
    for (int number = 0; const std::string_view line : split(text, '\n')) {
        ++number;
        if (trimmed(line).empty() || trimmed(line).starts_with('#')) {
            continue;
        }
        const auto action = parseAction(line);
        if (!action) {
            throw Failure::inFile(file, describeUnknownAction(line), number);
        }
        actions.push_back(*action);
    }
    return actions;
}

} // namespace mattock
