#include "model/game/run/filth.h"

#include "model/game/content/game_settings.h"
#include "model/game/run/run_cells.h"

namespace mattock {

void soil(Run& run, const Creature& creature)
{
    if (run.passable[creature.at]) {
        run.filth[creature.at] = creature.nature->filthChance > 0 ? Filth::Slime : Filth::Blood;
    }
}

Verdict clean(Run& run, Events& events)
{
    const ItemType* mop = run.carried(Tool::Mop);
    if (mop == nullptr) {
        return Refusal{"you have nothing to clean with"};
    }
    int cells = 0;
    for (const Point cell : Rect::at(run.player().at).grown(mop->range).intersected(run.tiles.bounds())) {
        cells += run.knowledge[cell] != Knowledge::Unknown && run.filth.erase(cell) > 0 ? 1 : 0;
    }
    if (cells == 0) {
        return Refusal{"there is nothing to clean here"};
    }
    run.cellsCleaned += cells;
    events.emplace_back(event::Clean{cells});
    return std::nullopt;
}

int percentCleaned(const Run& run)
{
    // Filth that was never seen may lie where nobody can get to, so it does not count.
    const auto left = std::ranges::count_if(
        run.filth, [&run](const auto& entry) { return run.knowledge[entry.first] != Knowledge::Unknown; });
    return left == 0 ? 100
                     : static_cast<int>(std::int64_t{run.cellsCleaned} * 100 / (run.cellsCleaned + left));
}

int percentToClean(const Run& run)
{
    const std::optional<Origin>& origin = run.level->origin;
    if (!origin) {
        return 0;
    }
    // It is asked at every turn, so nothing is copied.
    const auto percentIn = [](const FieldValues& values) {
        const auto found = values.find(cleanPercentSetting.name);
        const int* percent = found != values.end() ? std::get_if<int>(&found->second) : nullptr;
        return percent != nullptr ? std::min(*percent, 100) : 0;
    };
    int most = percentIn(origin->parameters);
    for (const ListedPass& entry : origin->passes) {
        most = std::max(most, percentIn(entry.values));
    }
    return most;
}

void supplyMop(Run& run)
{
    const auto mop = std::ranges::find(run.content->items, Tool::Mop, &ItemType::tool);
    if (percentToClean(run) == 0 || run.carried(Tool::Mop) != nullptr || mop == run.content->items.end()) {
        return;
    }
    if (const Stack stack{mop->name}; run.hero.inventory.add(stack, *run.content) > 0) {
        Events unheard;
        dropAt(run, std::nullopt, stack, run.player().at, unheard);
    }
}

} // namespace mattock
