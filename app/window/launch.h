#pragma once

#include <QString>

namespace mattock {

/// Runs the window until it is closed, on `path` or else on the last project. A pack opens in the plain
/// player. Throws a `Failure` if `path` cannot be opened or there is no display.
int openWindow(char* programName, const QString& path);

} // namespace mattock
