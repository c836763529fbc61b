#pragma once

#include "model/game/content/content.h"
#include "widgets/common/controls/fields.h"

#include <QLabel>
#include <QToolButton>

// What the forms in Properties have in common.

namespace mattock {

/// A bold line that says what a form is about.
QLabel* makeTitle();
/// A number field without its slider.
NumberField* makeBareNumber(const QString& id, const QString& spoken, int min, int max,
                            const QString& suffix = {});
/// Widgets side by side, to the left.
QWidget* inRow(std::initializer_list<QWidget*> widgets);
QToolButton* makeSmallButton(const QString& id, const QString& spoken, const QString& iconName);

/// Each pushes the other end along where the two would cross. A greatest depth of 0 means any.
DepthRange withLeast(DepthRange depths, int min);
DepthRange withGreatest(DepthRange depths, int max);

/// The parts between commas, each once.
std::vector<std::string> namesIn(const QString& text);
QString withCommas(const std::vector<std::string>& names);

} // namespace mattock
