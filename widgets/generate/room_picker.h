#pragma once

#include "widgets/canvas/canvas_layer.h"
#include "widgets/generate/session/generate_session.h"

namespace mattock {

/// Pointing at a room names it, a double click opens its piece, and a right click freezes or unfreezes it.
class RoomPicker : public QObject, public CanvasLayer {
    Q_OBJECT

public:
    explicit RoomPicker(GenerateSession& session) : m_session{session} {}

    /// Makes a plain click freeze too.
    void setFreezing(bool freezing) { m_freezing = freezing; }

    bool press(Canvas& canvas, const Pointer& pointer) override;
    bool doubleClick(Canvas& canvas, const Pointer& pointer) override;
    void paint(const Canvas& canvas, QPainter& painter) override;

Q_SIGNALS:
    void pieceChosen(const std::string& piece, std::optional<mattock::Point> cell);

private:
    bool canFreeze(const Room& room) const;
    const Room* roomAt(Point cell) const;
    QString hintFor(const Room& room) const;

    GenerateSession& m_session;
    bool m_freezing = false;
};

} // namespace mattock
