#pragma once

#include <QString>

#include <functional>
#include <string>
#include <vector>

namespace mattock {

/// Runs the command in `arguments` and returns the exit status. With no command it calls `openWindow` with
/// the path that was given, if any.
int runCommandLine(std::vector<std::string> arguments, const std::function<int(const QString&)>& openWindow);

} // namespace mattock
