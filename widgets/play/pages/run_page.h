#pragma once

#include "widgets/play/session/play_session.h"
#include "widgets/render/theme_art.h"

#include <QPointer>
#include <QWidget>

namespace mattock {

/// A part of the play interface that shows the run, and keeps up with it while it is visible.
class RunPage : public QWidget {
public:
    virtual void follow(PlaySession& session, std::shared_ptr<const ThemeArt> art)
    {
        m_session = &session;
        m_art = std::move(art);
        connect(&session, &PlaySession::changed, this, &RunPage::refresh);
        refresh();
    }

protected:
    virtual void display(const Run& run) = 0;

    /// Null between runs.
    PlaySession* session() const { return m_session; }
    const ThemeArt& art() const { return *m_art; }

    void refresh()
    {
        if (m_session != nullptr && isVisible()) {
            display(m_session->run());
        }
    }

    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    QPointer<PlaySession> m_session;
    std::shared_ptr<const ThemeArt> m_art;
};

} // namespace mattock
