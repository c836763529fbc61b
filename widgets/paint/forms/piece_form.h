#pragma once

#include "widgets/common/controls/field_editor.h"
#include "widgets/common/controls/fields.h"
#include "widgets/paint/forms/field_values_form.h"

#include <QFormLayout>
#include <QToolButton>

namespace mattock {

/// The open piece's name, tags, size, and when and how generators may use it.
class PieceForm : public QWidget {
    Q_OBJECT

public:
    explicit PieceForm(PaintSession& session);

    void startRenaming();

private:
    QWidget* makeOrientations();
    void connectFields();
    /// Changes a copy of the piece. Changes to the same field in a row undo as one.
    void change(const QString& title, const std::function<void(Piece&)>& edit);
    void rename(const QString& name);
    void display();

    PaintSession& m_session;
    QFormLayout* m_form;
    TextField* m_name;
    TextField* m_tags;
    NumberField* m_weight;
    NumberField* m_minDepth;
    NumberField* m_maxDepth;
    ChoiceField* m_kind;
    ChoiceField* m_theme;
    QToolButton* m_size;
    FieldEditor m_keepOut;
    FieldValuesForm* m_fields = nullptr;
    std::array<QToolButton*, Orientation::count> m_orientations{};
};

} // namespace mattock
