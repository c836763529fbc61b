#include "widgets/generate/session/generate_session.h"

#include "generators/catalogue/listed_presets.h"
#include "generators/checks/piece_uses.h"
#include "generators/core/piece_choice.h"
#include "generators/flow/locked_nodes.h"
#include "model/project/edits/flow_edits.h"
#include "model/project/edits/pins.h"
#include "widgets/common/controls/strings.h"
#include "widgets/common/document/preset_lookup.h"
#include "widgets/workspace/flow_choice.h"

namespace mattock {

namespace {
constexpr auto cancelledRule = "cancelled";
}

GenerateSession::GenerateSession(Document& document)
    : m_document{document}, m_job{[this](Job::ResultOrProblem result) { receive(std::move(result)); }}
{
    connect(&document, &Document::changed, this, &GenerateSession::follow);
    connect(&document, &Document::replaced, this, &GenerateSession::startOver);
    startOver();
}

void GenerateSession::startOver()
{
    m_requests = {LevelRequest{richestPreset(m_document.project())}};
    m_requestChosen = m_active;
    m_current = 0;
    m_job.cancel();
    m_level.reset();
    m_failure.reset();
    regenerate();
    Q_EMIT finished();
}

bool GenerateSession::offers(std::string_view parameter) const
{
    return preset() != nullptr && findNamed(parametersOf(*preset()), parameter) != nullptr;
}

bool GenerateSession::wasCancelled() const
{
    return m_failure && m_failure->rule == cancelledRule;
}

std::optional<LevelOrder> GenerateSession::order() const
{
    if (preset() == nullptr) {
        return std::nullopt;
    }
    LevelOrder order{shapeOf(*preset()), request().seed, request().depth};
    for (const auto& [name, value] : request().overrides) {
        if (offers(name)) {
            order.preset.parameters[name] = value;
        }
    }
    return order;
}

void GenerateSession::setActive(bool active)
{
    m_active = active;
    if (active && !m_requestChosen) {
        // Pieces may have been painted since the project was opened.
        startOver();
    } else if (active && m_stale) {
        regenerate();
    }
}

void GenerateSession::setRequest(LevelRequest request)
{
    constexpr int mostRequests = 200;
    m_requestChosen = true;
    if (request == this->request()) {
        return;
    }
    m_requests.resize(m_current + 1);
    m_requests.push_back(std::move(request));
    if (countOf(m_requests) > mostRequests) {
        m_requests.erase(m_requests.begin());
    }
    returnTo(countOf(m_requests) - 1);
}

void GenerateSession::setOverrides(const FieldValues& values)
{
    LevelRequest changed = request();
    for (const auto& [name, value] : values) {
        changed.overrides[name] = value;
    }
    setRequest(std::move(changed));
}

void GenerateSession::returnTo(int index)
{
    m_current = std::clamp(index, 0, countOf(m_requests) - 1);
    regenerate();
}

void GenerateSession::cancel()
{
    m_job.cancel();
    receive(Problem{.severity = Severity::Warning,
                    .rule = cancelledRule,
                    .message = tr("cancelled; any change starts it again").toStdString()});
}

void GenerateSession::addPreset(Preset preset)
{
    preset.name = m_document.project().freeName<Preset>(preset.name);
    preset.pins.clear();
    foldOverrides(preset.parameters, preset.passes);
    const std::string name = preset.name;
    Patch patch;
    if (preset.generator == flowGenerator && textIn(preset.parameters, flowParameter).empty()) {
        // It should show a level at once.
        std::string flow = richestFlow(m_document.project());
        if (flow.empty()) {
            flow = name;
            patch.emplace_back(EditOf<Flow>{std::nullopt, newFlow(flow)});
        }
        preset.parameters[std::string{flowParameter}] = flow;
    }
    patch.emplace_back(EditOf<Preset>{std::nullopt, std::move(preset)});
    m_document.apply(tr("Add the preset %1").arg(qt(name)), std::move(patch));
    setRequest({name, request().seed, request().depth});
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
        } else if (const auto* flow = std::get_if<EditOf<Flow>>(&edit)) {
            followFlow(*flow);
        }
        const auto* change = std::get_if<EditOf<Preset>>(&edit);
        touchesPresets = touchesPresets || change != nullptr;
        if (change == nullptr || !change->after) {
            continue;
        }
        const std::string name = change->after->name;
        const std::string oldName = change->before ? change->before->name : name;
        for (LevelRequest& each : m_requests) {
            each.preset = each.preset == oldName ? name : each.preset;
        }
        m_requestChosen = m_requestChosen || fromHistory;
        if (fromHistory && request().preset != name) {
            m_requests[m_current] = {name, request().seed, request().depth};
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
    for (LevelRequest& each : m_requests) {
        if (edit.after) {
            renamePieceIn(each.overrides, name, edit.after->name);
        } else if (textIn(each.overrides, featureParameter) == name) {
            each.overrides.erase(std::string{featureParameter});
        }
    }
}

void GenerateSession::followFlow(const EditOf<Flow>& edit)
{
    const std::optional<NodeRename> rename =
        edit.before && edit.after ? nodeRenamedBetween(*edit.before, *edit.after) : std::nullopt;
    for (LevelRequest& each : m_requests) {
        if (const auto* own = m_document.project().find<Preset>(each.preset); rename && own != nullptr) {
            renameNodeIn(each.overrides, *own, *rename, m_document.project());
        }
    }
}

void GenerateSession::regenerate()
{
    if (const std::vector<Preset>& presets = m_document.project().presets;
        preset() == nullptr && !presets.empty()) {
        m_requests[m_current] = {presets.front().name, request().seed, request().depth};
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

void GenerateSession::receive(Job::ResultOrProblem result)
{
    if (auto* problem = std::get_if<Problem>(&result)) {
        m_failure = std::move(*problem);
        m_level = m_levelPreset == request().preset ? m_level : nullptr;
    } else {
        m_levelPreset = request().preset;
        m_failure.reset();
        m_level = std::get<0>(std::move(result));
    }
    Q_EMIT finished();
}

} // namespace mattock
