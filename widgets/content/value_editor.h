#pragma once

#include "widgets/common/controls/field_editor.h"

class QToolButton;

namespace mattock {

/// A value that need not be set, with a button that clears it. It takes the control that its field calls for
/// just now. Clearing sets empty text.
class ValueEditor : public QWidget {
public:
    explicit ValueEditor(FieldBinding binding);

    /// The field's default stands in while nothing is set.
    void display(const Field& field);

private:
    FieldBinding m_binding;
    /// What the control was made for.
    Field m_field;
    FieldEditor m_editor;
    QToolButton* m_clear;
};

} // namespace mattock
