#include "widgets/flow/session/flow_preview.h"

#include "generators/flow/plan/flow_check.h"
#include "generators/flow/plan/flow_use.h"
#include "model/project/edits/pins.h"
#include "widgets/common/controls/strings.h"
#include "widgets/workspace/flow_choice.h"

namespace mattock {

FlowPreview::FlowPreview(FlowSession& session)
    : m_session{session},
      m_making{[this](LevelJob::ResultOrProblem result) { receive(std::move(result)); }},
      m_checking{[this](LatestJob<Problems>::ResultOrProblem result) {
          const auto* failure = std::get_if<Problem>(&result);
          m_found = failure != nullptr ? Problems{*failure} : std::get<Problems>(std::move(result));
          Q_EMIT problemsChanged();
      }}
{
    connect(&session.document(), &Document::changed, this, [this](const Patch& patch) {
        m_revision += changesLevels(patch) ? 1 : 0;
        refresh();
    });
    connect(&session.document(), &Document::replaced, this, [this] {
        ++m_revision;
        forget();
        refresh();
    });
    connect(&session, &FlowSession::changed, this, &FlowPreview::refresh);
}

std::vector<std::string> FlowPreview::presets() const
{
    std::vector<std::string> names;
    const Project& project = m_session.document().project();
    for (const Preset& preset : project.presets) {
        if (m_session.flow() != nullptr && flowOf(preset, project) == m_session.flow()) {
            names.push_back(preset.name);
        }
    }
    return names;
}

void FlowPreview::setRequest(LevelRequest request)
{
    m_request = std::move(request);
    refresh();
}

std::optional<LevelOrder> FlowPreview::order() const
{
    if (m_session.flow() == nullptr) {
        return std::nullopt;
    }
    const auto* preset = m_session.document().project().find<Preset>(m_request.preset);
    return LevelOrder{preset != nullptr ? shapeOf(*preset) : presetOfFlow(m_session.flow()->name),
                      m_request.seed, m_request.depth};
}

void FlowPreview::addPreset()
{
    Document& document = m_session.document();
    Preset preset = presetOfFlow(m_session.drawn().name);
    const std::string name = preset.name = document.project().freeName<Preset>(preset.name);
    document.apply(tr("Add the preset %1").arg(qt(name)), {EditOf<Preset>{std::nullopt, std::move(preset)}});
    setRequest({name, m_request.seed, m_request.depth});
}

Problems FlowPreview::problems() const
{
    Problems all = m_found;
    if (m_failure && m_failure->severity == Severity::Error
        && !contains(transformed(all, [](const Problem& found) { return found.rule; }), m_failure->rule)) {
        all.insert(all.begin(), *m_failure);
    }
    return all;
}

void FlowPreview::cancel()
{
    m_making.cancel();
    receive(Problem{.severity = Severity::Warning,
                    .rule = "cancelled",
                    .message = tr("cancelled; any change starts it again").toStdString()});
}

void FlowPreview::forget()
{
    m_making.cancel();
    m_checking.cancel();
    m_found.clear();
    receive(nullptr);
}

void FlowPreview::refresh()
{
    if (!m_session.isActive()) {
        return;
    }
    if (const std::vector<std::string> names = presets(); !contains(names, m_request.preset)) {
        m_request.preset = names.empty() ? std::string{} : names.front();
    }
    const std::tuple question{m_session.drawn().name, m_revision, m_request};
    const auto before = std::exchange(m_asked, question);
    if (before == question) {
        return;
    }
    if (std::get<std::string>(before) != m_session.drawn().name) {
        forget();
    }
    if (const std::optional<LevelOrder> wanted = order()) {
        const std::shared_ptr<const Snapshot>& snapshot = m_session.document().snapshot();
        m_checking.start([snapshot, flow = *m_session.flow()](const IsCancelled& /*cancelled*/) {
            return checkFlow(flow, snapshot->prepared());
        });
        m_making.start([snapshot, ordered = *wanted](const IsCancelled& cancelled) {
            return snapshot->make(ordered, {cancelled});
        });
    }
    Q_EMIT started();
}

void FlowPreview::receive(LevelJob::ResultOrProblem result)
{
    if (auto* problem = std::get_if<Problem>(&result)) {
        m_failure = std::move(*problem);
    } else {
        m_failure.reset();
        m_level = std::get<0>(std::move(result));
    }
    Q_EMIT finished();
    Q_EMIT problemsChanged();
}

} // namespace mattock
