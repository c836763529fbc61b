#pragma once

#include "widgets/paint/session/paint_session.h"

#include <QFrame>
#include <QToolButton>

namespace mattock {

/// The open piece in all eight orientations, floating over the canvas. A click allows or forbids one.
class OrientationsView : public QFrame {
    Q_OBJECT

public:
    explicit OrientationsView(PaintSession& session);

protected:
    void showEvent(QShowEvent* /*event*/) override { display(); }

private:
    void display();

    PaintSession& m_session;
    std::array<QToolButton*, Orientation::count> m_buttons{};
};

QString nameOf(Orientation orientation);

/// Allows the open piece that orientation, or forbids it unless it is the last.
void toggleOrientation(PaintSession& session, Orientation orientation);

} // namespace mattock
