#include "model/formats/run_files.h"

#include "model/formats/content_files.h"
#include "model/formats/level_file.h"
#include "model/formats/project_files.h"
#include "model/formats/storage/text_decoding.h"

namespace mattock {

namespace {

struct EventWriter {
    const Run* run;

    JsonObject named(std::string_view name) const
    {
        return JsonObject{}.add("turn", run->turn).add("event", name);
    }
    JsonObject by(std::string_view name, CreatureId who) const
    {
        return named(name).add("actor", (*run)[who].type).add("actor_id", static_cast<int>(who));
    }
    JsonObject byPlayer(std::string_view name) const { return by(name, CreatureId::Player); }

    JsonObject operator()(const event::Move& e) const
    {
        return by("move", e.who).add("from", e.from).add("to", e.to);
    }
    JsonObject operator()(const event::Attack& e) const
    {
        return by("attack", e.who)
            .add("target", (*run)[e.target].type)
            .add("target_id", static_cast<int>(e.target))
            .add("damage", e.damage)
            .add("health_left", e.healthLeft);
    }
    JsonObject operator()(const event::Death& e) const { return by("death", e.who).add("at", e.at); }
    JsonObject operator()(const event::Drop& e) const
    {
        return by("drop", e.who).add("item", e.item).add("count", e.count).add("at", e.at);
    }
    JsonObject operator()(const event::Take& e) const
    {
        return byPlayer("take").add("item", e.item).add("count", e.count);
    }
    JsonObject operator()(const event::Use& e) const
    {
        return byPlayer("use").add("item", e.item).add("healed", e.healed);
    }
    JsonObject operator()(const event::Equip& e) const
    {
        return byPlayer("equip").add("item", e.item).add("slot", slotNames[e.slot]);
    }
    JsonObject operator()(const event::Open& e) const { return by("open", e.who).add("at", e.at); }
    JsonObject operator()(const event::Unlock& e) const { return byPlayer("unlock").add("at", e.at); }
    JsonObject operator()(const event::Notice& e) const { return by("notice", e.who); }
    JsonObject operator()(const event::LoseTrack& e) const { return by("lose_track", e.who); }
    JsonObject operator()(const event::Read& e) const { return byPlayer("read").add("text", e.text); }
    JsonObject operator()(const event::Descend& /*event*/) const { return byPlayer("descend"); }
};

} // namespace

std::string writeReplay(const Replay& replay, const FileSet& projectFiles)
{
    JsonList turns;
    for (const ReplayTurn& turn : replay.turns) {
        turns.add(JsonObject{}.add("action", textOf(turn.action)).add("hash", turn.hash).line());
    }
    JsonList content;
    for (const JsonNode& document : contentDocuments(projectFiles)) {
        content.add(JsonText::raw(document.dump()));
    }
    return JsonObject::document("mattock-replay")
        .add("seed", replay.seed.text())
        .addIf(replay.from.has_value(), "from", JsonText::orNull(replay.from))
        .add("turns", turns.block())
        .add("level", writeLevel(*replay.level).block())
        .add("content", content.block())
        .file();
}

Replay readReplay(std::string_view bytes, const std::string& file)
{
    const JsonNode root = JsonNode::parse(bytes, file);
    root.expectFormat("mattock-replay");
    Replay replay{.content = std::make_shared<const Content>(readContent(root["content"].items())),
                  .seed = Seed{root["seed"].seedText()}};
    replay.level = std::make_shared<const Level>(readLevel(root["level"], *replay.content));
    if (const std::vector<JsonNode> from = root.itemsOf("from"); !from.empty()) {
        replay.from = Point{from.front().number(0, limits::mapSide), from.back().number(0, limits::mapSide)};
    }
    for (const JsonNode& turn : root["turns"].items()) {
        const auto action = parseAction(turn["action"].text());
        if (!action) {
            turn["action"].reject("an action");
        }
        replay.turns.push_back({*action, turn["hash"].text()});
    }
    return replay;
}

std::vector<Action> readActions(std::string_view bytes, const std::string& file)
{
    const std::string text = decodeText(bytes);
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

JsonObject writeEvent(const Event& event, const Run& run)
{
    return std::visit(EventWriter{&run}, event);
}

JsonObject writeRefusal(const Refusal& refusal, std::string_view action, const Run& run)
{
    // It belongs to the turn that the action would have been.
    return JsonObject{}
        .add("turn", run.turn + 1)
        .add("event", "refused")
        .add("action", action)
        .add("reason", refusal.reason);
}

JsonObject writeEnd(const Run& run)
{
    return JsonObject{}
        .add("event", "end")
        .add("outcome", outcomeNames[run.outcome])
        .add("turns", run.turn)
        .add("hash", hashOf(run))
        .add("health", run.player().health)
        .add("points", run.points)
        .add("gold", run.inventory.gold);
}

} // namespace mattock
