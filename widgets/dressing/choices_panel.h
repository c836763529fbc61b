#pragma once

#include "widgets/common/controls/fields.h"
#include "widgets/dressing/choice_picker.h"

#include <QMenu>
#include <QStackedWidget>

namespace mattock {

/// What the chosen rule puts: a strip of choices, and the weight and facing of one of them.
class ChoicesPanel : public QWidget {
    Q_OBJECT

public:
    /// Its commands go into `menu`.
    ChoicesPanel(DressingSession& session, QMenu& menu);

private:
    void addCommands(QMenu& menu);
    QLayout* makeHeader();
    void connectFields();
    void pick(ChoicePicker::Purpose purpose);
    void listChoices();
    void display();

    DressingSession& m_session;
    QStackedWidget* m_pages;
    QListWidget* m_strip;
    NumberField* m_weight;
    ChoiceField* m_facing;
    QWidget* m_details;
    /// Made when it is first wanted.
    ChoicePicker* m_picker = nullptr;
    QAction* m_add = nullptr;
    QAction* m_replace = nullptr;
    QAction* m_remove = nullptr;
    QList<QAction*> m_flips;
    QWidget* m_flipButtons = nullptr;
    /// What the strip shows.
    RulePictures m_pictures;
    std::vector<DressingChoice> m_listed;
};

} // namespace mattock
