#pragma once

#include "model/grid/side.h"
#include "model/problem.h"

#include <QIcon>

#include <functional>
#include <optional>

class QWidget;

// How the window shows what has gone wrong.
namespace mattock {

/// Runs `work`, and shows any `Failure` in a box under `heading`. False if there was one.
bool attempt(QWidget& parent, const QString& heading, const std::function<void()>& work);

QIcon severityIcon(Severity severity);

/// For a level that failed for want of a chunk, the openings that the chunk must have.
std::optional<Sides> missingOpenings(const Problem& problem);

} // namespace mattock
