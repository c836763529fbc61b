#pragma once

#include "widgets/common/document/document.h"

#include <QWidget>

namespace mattock {

/// The pin that stands for an order of one of the project's presets; null if there is none.
const Pin* findPin(const Project& project, const LevelOrder& order);

/// Asks for a note, and pins `level` as what the order makes.
void askToPin(Document& document, const LevelOrder& order, std::shared_ptr<const Level> level,
              QWidget* parent);

/// Replaces the pin of an order, or removes it, as an undoable change.
void changePin(Document& document, const QString& title, const LevelOrder& order, std::optional<Pin> changed);

} // namespace mattock
