#include "widgets/generate/generate_session.h"

#include "generators/batch/piece_uses.h"
#include "generators/core/piece_choice.h"
#include "model/project/pins.h"
#include "widgets/common/preset_lookup.h"
#include "widgets/common/strings.h"

namespace mattock {

GenerateSession::GenerateSession(Document& document, QObject* parent)
    : QObject{parent},
      m_document{document},
      m_job{[this](Job::Outcome outcome) { receive(std::move(outcome)); }}
{
    connect(&document, &Document::changed, this, &GenerateSession::follow);
    connect(&document, &Document::replaced, this, &GenerateSession::startOver);
    startOver();
}

void GenerateSession::startOver()
{
    m_takes = {Take{richestPreset(m_document.project())}};
    m_takeChosen = m_active;
    m_current = 0;
    m_job.cancel();
    m_level.reset();
    m_failure.reset();
    regenerate();
    Q_EMIT finished();
}

const Generator* GenerateSession::generator() const
{
    return preset() != nullptr ? generatorOf(*preset()) : nullptr;
}

std::optional<LevelOrder> GenerateSession::order() const
{
    if (preset() == nullptr) {
        return std::nullopt;
    }
    LevelOrder order{shapeOf(*preset()), take().seed, take().depth};
    for (const auto& [name, value] : take().overrides) {
        if (generator() != nullptr && generator()->has(name)) {
            order.preset.parameters[name] = value;
        }
    }
    return order;
}

void GenerateSession::setActive(bool active)
{
    m_active = active;
    if (active && !m_takeChosen) {
        // Pieces may have been painted since the project was opened.
        startOver();
    } else if (active && m_stale) {
        regenerate();
    }
}

void GenerateSession::setTake(Take take)
{
    constexpr int mostTakes = 200;
    m_takeChosen = true;
    if (take == this->take()) {
        return;
    }
    m_takes.resize(m_current + 1);
    m_takes.push_back(std::move(take));
    if (countOf(m_takes) > mostTakes) {
        m_takes.erase(m_takes.begin());
    }
    returnTo(countOf(m_takes) - 1);
}

void GenerateSession::setOverrides(const FieldValues& values)
{
    Take changed = take();
    for (const auto& [name, value] : values) {
        changed.overrides[name] = value;
    }
    setTake(std::move(changed));
}

void GenerateSession::returnTo(int index)
{
    m_current = std::clamp(index, 0, countOf(m_takes) - 1);
    regenerate();
}

void GenerateSession::cancel()
{
    m_job.cancel();
    receive(Problem{.severity = Severity::Warning,
                    .rule = "cancelled",
                    .message = tr("cancelled; any change starts it again").toStdString()});
}

void GenerateSession::changePreset(const QString& title, Preset changed, const QString& gesture)
{
    if (preset() != nullptr && changed != *preset()) {
        m_document.apply(title, {EditOf<Preset>{*preset(), std::move(changed)}}, gesture);
    }
}

void GenerateSession::addPreset(Preset preset)
{
    preset.name = m_document.project().freeName<Preset>(preset.name);
    preset.pins.clear();
    const std::string name = preset.name;
    m_document.apply(tr("Add the preset %1").arg(qt(name)),
                     {EditOf<Preset>{std::nullopt, std::move(preset)}});
    setTake({name, take().seed, take().depth});
}

void GenerateSession::follow(const Patch& patch, bool fromHistory)
{
    if (!changesLevels(patch)) {
        return;
    }
    bool touchesPresets = false;
    for (const Edit& edit : patch) {
        if (const auto* piece = std::get_if<EditOf<Piece>>(&edit)) {
            followPiece(*piece);
        }
        const auto* change = std::get_if<EditOf<Preset>>(&edit);
        touchesPresets = touchesPresets || change != nullptr;
        if (change == nullptr || !change->after) {
            continue;
        }
        const std::string name = change->after->name;
        const std::string oldName = change->before ? change->before->name : name;
        for (Take& each : m_takes) {
            each.preset = each.preset == oldName ? name : each.preset;
        }
        m_takeChosen = m_takeChosen || fromHistory;
        if (fromHistory && take().preset != name) {
            m_takes[m_current] = {name, take().seed, take().depth};
        }
    }
    regenerate();
    if (fromHistory && touchesPresets) {
        Q_EMIT attentionWanted();
    }
}

void GenerateSession::followPiece(const EditOf<Piece>& edit)
{
    if (!edit.before) {
        return;
    }
    const std::string& name = edit.before->name;
    for (Take& each : m_takes) {
        if (edit.after) {
            renamePieceIn(each.overrides, name, edit.after->name);
        } else if (textIn(each.overrides, featureParameter) == name) {
            each.overrides.erase(std::string{featureParameter});
        }
    }
}

void GenerateSession::regenerate()
{
    if (const std::vector<Preset>& presets = m_document.project().presets;
        preset() == nullptr && !presets.empty()) {
        m_takes[m_current] = {presets.front().name, take().seed, take().depth};
    }
    m_stale = !m_active;
    if (m_stale) {
        return;
    }
    if (const auto wanted = order()) {
        m_job.start([snapshot = m_document.snapshot(), wanted = *wanted](const IsCancelled& cancelled) {
            return snapshot->make(wanted, {cancelled});
        });
    } else {
        m_job.cancel();
        receive(nullptr);
    }
    Q_EMIT requestChanged();
}

void GenerateSession::receive(Job::Outcome outcome)
{
    if (auto* problem = std::get_if<Problem>(&outcome)) {
        m_failure = std::move(*problem);
        m_level = m_levelPreset == take().preset ? m_level : nullptr;
    } else {
        m_levelPreset = take().preset;
        m_failure.reset();
        m_level = std::get<0>(std::move(outcome));
    }
    Q_EMIT finished();
}

} // namespace mattock
