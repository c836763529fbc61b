#pragma once

#include "widgets/play/session/play_session.h"

#include <QCoreApplication>
#include <QPointer>
#include <QToolBar>

class QLabel;
class QSlider;

namespace mattock {

/// Winds a run back and forth.
class PlaytestBar : public QToolBar {
    Q_DECLARE_TR_FUNCTIONS(PlaytestBar)

public:
    PlaytestBar();

    /// For a menu.
    QList<QAction*> winding() const { return {m_rewind, m_forward, m_watch}; }
    /// Null turns the controls off.
    void follow(PlaySession* session);

private:
    void display();

    QPointer<PlaySession> m_session;
    QAction* m_rewind;
    QAction* m_forward;
    QAction* m_watch;
    QSlider* m_slider;
    QLabel* m_turn;
};

} // namespace mattock
