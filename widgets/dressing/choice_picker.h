#pragma once

#include "widgets/dressing/rule_pictures.h"
#include "widgets/themes/sheet_palette.h"

#include <QCheckBox>
#include <QLabel>
#include <QListWidget>
#include <QTabBar>

namespace mattock {

/// Offers all that a rule can put: the project's props and entities, and its sheets. It floats in the window,
/// so that undo, the rule's settings and the preview still work while it is open.
class ChoicePicker : public QFrame {
    Q_OBJECT

public:
    enum class Purpose { Add, Replace };

    /// It takes the room above and to the left of `anchor`.
    ChoicePicker(DressingSession& session, QWidget& anchor);

    /// To add, it stays open for more. To replace the chosen choice, it closes at the first pick.
    void open(Purpose purpose);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fitAboveAnchor();
    void finish();
    void listThings();
    void showChosen();
    void takeThing(int row);
    void takeBlock(const SheetBlock& block);
    /// `make` is given the dressing, to enlist its sheets in.
    void take(const std::function<std::vector<DressingChoice>(Dressing&)>& make);

    DressingSession& m_session;
    QWidget& m_anchor;
    Purpose m_purpose = Purpose::Add;
    /// The place of the rule that it was opened for.
    int m_rule = 0;
    QTabBar* m_tabs;
    QListWidget* m_thingList;
    QLabel* m_noThings;
    SheetPalette* m_sheets;
    QCheckBox* m_splits;
    QLabel* m_usage;
    /// One for each row of the list.
    std::vector<DressingChoice> m_things;
};

} // namespace mattock
