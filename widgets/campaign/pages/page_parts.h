#pragma once

#include "model/project/project.h"

#include <QWidget>

namespace mattock {

/// A scrolling column of parts.
QWidget* makePage(const QList<QWidget*>& parts);
/// A row of buttons for actions.
QWidget* makeButtonRow(const QList<QAction*>& actions);

std::vector<std::string> dungeonPresetsOf(const Project& project);
std::vector<std::string> landPresetsOf(const Project& project);
std::vector<std::string> handMadeLevelsOf(const Project& project);

} // namespace mattock
