#pragma once

class QAction;
class QWidget;

namespace mattock {

class PaintSession;

/// The command that opens the theme editor at the session's ink, in the theme that the open piece is drawn
/// in.
QAction* makeInkSpritesAction(PaintSession& session, QWidget& owner);

} // namespace mattock
