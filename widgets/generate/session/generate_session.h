#pragma once

#include "widgets/common/document/document.h"
#include "widgets/common/document/latest_job.h"
#include "widgets/workspace/level_request.h"

namespace mattock {

/// Keeps a level up to date with the project and the request, and remembers the requests before.
class GenerateSession : public QObject {
    Q_OBJECT

public:
    explicit GenerateSession(Document& document);

    Document& document() const { return m_document; }
    const LevelRequest& request() const { return m_requests[m_current]; }
    /// Null where the project has no presets.
    const Preset* preset() const { return findNamed(m_document.project().presets, request().preset); }
    /// Whether the preset has that parameter, itself or in a pass.
    bool offers(std::string_view parameter) const;
    /// The preset with the request's overrides.
    std::optional<LevelOrder> order() const;

    /// The last level that could be made; it stays while a later request of the same preset fails.
    const std::shared_ptr<const Level>& level() const { return m_level; }
    const std::optional<Problem>& failure() const { return m_failure; }
    bool wasCancelled() const;
    bool busy() const { return m_job.busy(); }

    /// Levels are made only while someone is looking.
    void setActive(bool active);
    void setRequest(LevelRequest request);
    void setSeed(const Seed& seed) { setRequest({request().preset, seed, request().depth}); }
    void setOverrides(const FieldValues& values);
    void cancel();

    const std::vector<LevelRequest>& requests() const { return m_requests; }
    int requestIndex() const { return m_current; }
    void returnTo(int index);

    /// Adds a preset under a free name, and turns to it. One that needs a flow and names none is given one.
    void addPreset(Preset preset);

Q_SIGNALS:
    /// The request or its preset is another.
    void requestChanged();
    /// A level or a failure has arrived.
    void finished();
    void attentionWanted();
    void message(const QString& text);

private:
    using Job = LatestJob<std::shared_ptr<const Level>>;

    void startOver();
    void follow(const Patch& patch, bool fromHistory);
    /// Keeps the requests from naming a piece that has been renamed, or from featuring one that is gone.
    void followPiece(const EditOf<Piece>& edit);
    void followFlow(const EditOf<Flow>& edit);
    void regenerate();
    void receive(Job::ResultOrProblem result);

    Document& m_document;
    std::vector<LevelRequest> m_requests;
    int m_current = 0;
    /// False until someone has seen the request or asked for one.
    bool m_requestChosen = false;
    bool m_active = false;
    bool m_stale = true;
    std::shared_ptr<const Level> m_level;
    /// The preset that made `m_level`.
    std::string m_levelPreset;
    std::optional<Problem> m_failure;
    Job m_job;
};

} // namespace mattock
