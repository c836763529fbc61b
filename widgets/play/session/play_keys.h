#pragma once

#include "widgets/play/session/play_session.h"

class QKeyEvent;

namespace mattock {

/// Does what a key means in play. False if it means nothing.
bool playKey(PlaySession& session, const QKeyEvent& event);

/// The keys and what they do, for the help.
std::vector<std::pair<QString, QString>> playKeyHelp(bool hasGame);

} // namespace mattock
