#pragma once

#include "model/problems/problem.h"

#include <QIcon>

#include <functional>

class QWidget;

// How the window shows what has gone wrong.
namespace mattock {

/// Runs `work`, and shows any `Failure` in a box under `heading`. False if there was one.
bool attempt(QWidget& parent, const QString& heading, const std::function<void()>& work);

QIcon severityIcon(Severity severity);

} // namespace mattock
