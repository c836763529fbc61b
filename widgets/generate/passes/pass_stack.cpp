#include "widgets/generate/passes/pass_stack.h"

#include "generators/catalogue/listed_presets.h"
#include "generators/editing/pass_edits.h"
#include "generators/editing/scope_edits.h"
#include "generators/game/population.h"
#include "generators/layouts/layouts.h"
#include "model/game/content/game_presence.h"
#include "widgets/common/controls/strings.h"

namespace mattock {

PassStack::PassStack(GenerateSession& session) : m_session{session}
{
    connect(&session, &GenerateSession::requestChanged, this, &PassStack::follow);
    endGesture();
}

bool PassStack::offers(std::string_view id) const
{
    static const std::string ofTheGame = populationPass().id;
    // Nothing that a complaint about the order may speak of is kept from sight.
    return id != ofTheGame || usesBuiltInGame(m_session.document().content())
           || m_session.failure().value_or(Problem{}).rule == "pass-order";
}

std::optional<int> PassStack::neighbour(int step) const
{
    for (int place = m_chosen + step; place >= 0 && place < countOf(m_passes); place += step) {
        if (offers(m_passes[place].pass)) {
            return place;
        }
    }
    return std::nullopt;
}

bool PassStack::takesScope() const
{
    // One that a file has given a scope must be able to lose it.
    return pass() != nullptr
           && ((!pass()->isSingle && pass()->id != landGenerator) || !entry()->scope.isWholeMap());
}

Size PassStack::mapSizeAt(int place) const
{
    const Preset& preset = *m_session.preset();
    const auto first = std::ranges::find(m_passes, true, &ListedPass::isOn) - m_passes.begin();
    if (place > first && choosesOwnSize(preset) && m_session.level()) {
        return m_session.level()->map.size();
    }
    const auto side = [&preset](std::string_view name) {
        const Parameter& usual = *findNamed(findGenerator(customGenerator).parameters, name);
        const auto given = preset.parameters.find(name);
        const bool isGiven = given != preset.parameters.end() && suits(given->second, usual);
        return std::get<int>(isGiven ? given->second : usual.defaultValue);
    };
    return {side("width"), side("height")};
}

void PassStack::choose(int place)
{
    if (place >= 0 && place < countOf(m_passes) && std::exchange(m_chosen, place) != place) {
        endGesture();
        Q_EMIT changed();
    }
}

void PassStack::openUp()
{
    const Preset& preset = *m_session.preset();
    apply(tr("Open up %1").arg(qt(preset.name)), {EditOf<Preset>{preset, openedUp(preset)}}, 0);
}

void PassStack::add(const Pass& added)
{
    const int place = placeForPass(m_passes, added, m_chosen);
    ListedPass fresh{.pass = added.id};
    // Over the whole map, it would leave nothing of the passes before it.
    if (added.role == PassRole::Layout && !added.builtFrom && place > 0) {
        fresh.scope.area = middleOf(mapSizeAt(place));
    }
    change(tr("Add the pass %1").arg(qt(added.id)), [&](PassList& list) {
        insertPass(list, place, fresh);
        return place;
    });
}

void PassStack::mend()
{
    // While another level is on its way, the failure may be that of another list.
    if (const PassFault found = fault(); !found.mend.empty() && !m_session.busy()) {
        change(tr("Add the pass %1").arg(qt(found.mend)),
               [&found](PassList& list) { return mendPasses(list, found); });
    }
}

void PassStack::duplicate()
{
    change(tr("Duplicate the pass %1").arg(qt(entry()->label())), [this](PassList& list) {
        insertPass(list, m_chosen + 1, list[m_chosen]);
        return m_chosen + 1;
    });
}

void PassStack::remove(const std::function<bool(const std::vector<std::string>&)>& confirm)
{
    const std::shared_ptr<const Snapshot> asked = m_session.document().snapshot();
    PassRemoval removal = removingPass(asked->project(), *m_session.preset(), m_chosen);
    if ((removal.users.empty() || confirm(removal.users)) && m_session.document().snapshot() == asked) {
        apply(tr("Delete the pass %1").arg(qt(entry()->label())), std::move(removal.patch), m_chosen);
    }
}

void PassStack::move(int from, int to)
{
    change(tr("Move the pass %1").arg(qt(m_passes.at(from).label())), [from, to](PassList& list) {
        ListedPass moved = std::move(list[from]);
        list.erase(list.begin() + from);
        list.insert(list.begin() + to, std::move(moved));
        return to;
    });
}

void PassStack::rename(const QString& name)
{
    const ListedPass old = *entry();
    const std::string label = name.isEmpty() ? old.pass : name.toStdString();
    if (label == old.label()) {
        return;
    }
    if (name.startsWith('-') || name.contains(',') || name.contains('=')) {
        Q_EMIT m_session.message(tr("A pass's name cannot start with a minus, or hold a comma or an =."));
    } else if (std::ranges::find(m_passes, label, &ListedPass::label) != m_passes.end()) {
        Q_EMIT m_session.message(tr("Another pass is called %1 already.").arg(qt(label)));
    } else {
        apply(tr("Rename the pass %1").arg(qt(old.label())),
              renamingPass(m_session.document().project(), *m_session.preset(), m_chosen, label), m_chosen);
        FieldValues overrides = m_session.request().overrides;
        copyOverrides(overrides, old, label);
        m_session.setOverrides(overrides);
    }
}

void PassStack::reroll()
{
    change(tr("Reroll the pass %1").arg(qt(entry()->label())), [this](PassList& list) {
        rerollPass(list, m_chosen);
        return m_chosen;
    });
}

void PassStack::setOn(int place, bool isOn)
{
    change((isOn ? tr("Switch %1 on") : tr("Switch %1 off")).arg(qt(m_passes.at(place).label())),
           [place, isOn](PassList& list) {
               list[place].isOn = isOn;
               return place;
           });
}

void PassStack::setValues(const QString& title, const FieldValues& changes, Undo undo)
{
    const auto edit = [&](PassList& list) {
        setPassValues(list[m_chosen], changes);
        return m_chosen;
    };
    if (pass() != nullptr) {
        change(title, edit, undo);
    }
}

void PassStack::setScope(const QString& title, const PassScope& scope, Undo undo)
{
    const auto edit = [&](PassList& list) {
        list[m_chosen].scope = scope;
        return m_chosen;
    };
    if (entry() != nullptr) {
        change(title, edit, undo);
    }
}

void PassStack::change(const QString& title, const std::function<int(PassList&)>& edit, Undo undo)
{
    // It follows the project only while Generate is on show.
    const Preset* preset = m_session.preset();
    if (preset == nullptr || !m_isList || preset->passes.size() != m_passes.size()) {
        return;
    }
    int chosenAfter = m_chosen;
    Preset edited = withPassesEdited(*preset, [&](PassList& list) { chosenAfter = edit(list); });
    if (edited != *preset) {
        apply(title, {EditOf<Preset>{*preset, std::move(edited)}}, chosenAfter, undo);
    }
}

void PassStack::apply(const QString& title, Patch patch, int chosenAfter, Undo undo)
{
    m_chosenAfter = chosenAfter;
    m_session.document().apply(title, std::move(patch), undo == Undo::Merged ? m_gesture + title : QString{});
    m_chosenAfter.reset();
}

void PassStack::follow()
{
    const Preset* preset = m_session.preset();
    m_isList = preset != nullptr && preset->generator == customGenerator;
    const PassList before = std::exchange(m_passes, m_isList ? foldedPasses(*preset) : PassList{});
    const std::string& name = m_session.request().preset;
    const bool isSamePreset = std::exchange(m_presetName, name) == name;
    if (m_chosenAfter) {
        m_chosen = *m_chosenAfter;
    } else if (before != m_passes) {
        // An undo shows what it has changed.
        const auto difference = std::ranges::mismatch(before, m_passes).in2 - m_passes.begin();
        m_chosen = isSamePreset ? static_cast<int>(difference) : 0;
        endGesture();
    }
    m_chosen = std::max(0, std::min(m_chosen, countOf(m_passes) - 1));
    if (entry() != nullptr && !offers(entry()->pass)) {
        m_chosen = neighbour(1).value_or(neighbour(-1).value_or(m_chosen));
    }
    Q_EMIT changed();
}

} // namespace mattock
