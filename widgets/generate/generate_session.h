#pragma once

#include "widgets/common/document.h"
#include "widgets/common/latest_job.h"

namespace mattock {

/// One look at a preset: everything that picks a level but is not saved in the preset.
struct Take {
    std::string preset;
    Seed seed{std::uint64_t{1}};
    int depth = 1;
    /// Rerolled stages, locked rooms and a featured piece. They belong to this seed, and go when it does.
    FieldValues overrides;

    bool operator==(const Take&) const = default;
};

/// Keeps a level up to date with the project and the take, and remembers the takes before.
class GenerateSession : public QObject {
    Q_OBJECT

public:
    explicit GenerateSession(Document& document, QObject* parent = nullptr);

    Document& document() const { return m_document; }
    const Take& take() const { return m_takes[m_current]; }
    /// Null where the project has no presets.
    const Preset* preset() const { return findNamed(m_document.project().presets, take().preset); }
    /// Null also where the preset names a generator that does not exist.
    const Generator* generator() const;
    /// The preset with the take's overrides.
    std::optional<LevelOrder> order() const;

    /// The last level that could be made; it stays while a later request of the same preset fails.
    const std::shared_ptr<const Level>& level() const { return m_level; }
    const std::optional<Problem>& failure() const { return m_failure; }
    bool busy() const { return m_job.busy(); }

    /// Levels are made only while someone is looking.
    void setActive(bool active);
    void setTake(Take take);
    void setSeed(const Seed& seed) { setTake({take().preset, seed, take().depth}); }
    void setOverrides(const FieldValues& values);
    void cancel();

    const std::vector<Take>& takes() const { return m_takes; }
    int takeIndex() const { return m_current; }
    void returnTo(int index);

    /// Replaces the preset, as an undoable change.
    void changePreset(const QString& title, Preset changed, const QString& gesture = {});
    /// Adds a preset under a free name, and turns to it.
    void addPreset(Preset preset);

Q_SIGNALS:
    /// The take or its preset is another.
    void requestChanged();
    /// A level or a failure has arrived.
    void finished();
    void attentionWanted();
    void message(const QString& text);

private:
    using Job = LatestJob<std::shared_ptr<const Level>>;

    void startOver();
    void follow(const Patch& patch, bool fromHistory);
    /// Keeps the takes from naming a piece that has been renamed, or from featuring one that is gone.
    void followPiece(const EditOf<Piece>& edit);
    void regenerate();
    void receive(Job::Outcome outcome);

    Document& m_document;
    std::vector<Take> m_takes;
    int m_current = 0;
    /// False until someone has seen the take or asked for one.
    bool m_takeChosen = false;
    bool m_active = false;
    bool m_stale = true;
    std::shared_ptr<const Level> m_level;
    /// The preset that made `m_level`.
    std::string m_levelPreset;
    std::optional<Problem> m_failure;
    Job m_job;
};

} // namespace mattock
