#pragma once

#include "model/fields/field.h"

#include <QWidget>

#include <functional>

namespace mattock {

/// How an editor is named, and how it reaches its value.
struct FieldBinding {
    QString id;
    QString spoken;
    /// Stands for no value: as the first choice, a placeholder, or the caption of a colour.
    QString blankText;
    bool hasSlider = false;
    /// Empty text if there is no value.
    std::function<FieldValue()> get;
    /// What the user typed need not suit the field.
    std::function<void(const FieldValue&)> set;
    /// A drag or a single edit has ended.
    std::function<void()> finish = [] {};
    /// In place of the field's own choices, where they can change.
    std::function<std::vector<std::string>()> choices;
};

struct FieldEditor {
    QWidget* widget = nullptr;
    /// Shows the value as the binding now has it.
    std::function<void()> display;
};

/// The control for one field. It passes on the user's edits for as long as `owner` lives.
FieldEditor makeFieldEditor(const Field& field, const FieldBinding& binding, QObject& owner);

} // namespace mattock
