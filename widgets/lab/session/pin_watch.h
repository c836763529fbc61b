#pragma once

#include "generators/lab/pin_check.h"
#include "widgets/common/document/document.h"
#include "widgets/common/document/latest_job.h"

namespace mattock {

/// Makes every pinned level again after each edit, off the interface thread, and says when one has changed.
class PinWatch : public QObject {
    Q_OBJECT

public:
    /// A project and its preset, at a moment when they still made a pin's level.
    struct Sound {
        std::shared_ptr<const Snapshot> snapshot;
        Preset preset;
    };

    struct Watched {
        LevelOrder order;
        Pin pin;
        PinState state;
        /// Absent if it had changed before the project was opened.
        std::optional<Sound> lastSound;
    };

    explicit PinWatch(Document& document);

    const std::vector<Watched>& pins() const { return m_pins; }
    int changedCount() const;
    /// Takes back just the edits that changed a pin, as one undoable change.
    void restore(const Watched& watched);

Q_SIGNALS:
    void updated();
    void message(const QString& text);

private:
    void inspect();
    void receive(std::vector<Watched> found);

    Document& m_document;
    std::vector<Watched> m_pins;
    LatestJob<std::vector<Watched>> m_inspecting;
    LatestJob<Patch> m_restoring;
};

} // namespace mattock
