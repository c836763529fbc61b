#pragma once

#include "widgets/common/controls/fields.h"
#include "widgets/paint/session/paint_session.h"

#include <QFormLayout>
#include <QLabel>
#include <QToolButton>

namespace mattock {

/// The outcomes of the selected chance cells, or with none selected those of the chance on the brush.
class ChanceForm : public QWidget {
    Q_OBJECT

public:
    explicit ChanceForm(PaintSession& session);

    /// Null if there is none to show.
    const Chance* chance() const;

private:
    struct Row {
        QWidget* holder;
        ChoiceField* tile;
        NumberField* percent;
        QToolButton* remove;
    };

    void addRow();
    void change(const std::function<void(Chance&)>& edit);
    TileId tileNamed(const std::string& name) const;
    void display();

    PaintSession& m_session;
    QFormLayout* m_form;
    QLabel* m_title;
    std::vector<Row> m_rows;
    ChoiceField* m_otherwise;
    QToolButton* m_add;
    NumberField* m_group;
};

} // namespace mattock
