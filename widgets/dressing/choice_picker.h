#pragma once

#include "widgets/dressing/rule_pictures.h"
#include "widgets/themes/sheet_palette.h"

#include <QCheckBox>
#include <QLabel>
#include <QListWidget>
#include <QTabBar>

namespace mattock {

/// Pops up with all that a rule can put: the project's props, kinds, decor and lights, and its sheets.
class ChoicePicker : public QFrame {
    Q_OBJECT

public:
    enum class Purpose { Add, Replace };

    ChoicePicker(DressingSession& session, QWidget* parent);

    /// To add, it stays open for more. To replace the chosen choice, it closes at the first pick.
    void openAbove(const QWidget& anchor, Purpose purpose);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void listThings();
    void showChosen();
    void takeThing(int row);
    void takeBlock(const SheetBlock& block);
    /// `make` is given the dressing, to enlist its sheets in.
    void take(const std::function<std::vector<DressingChoice>(Dressing&)>& make);

    DressingSession& m_session;
    Purpose m_purpose = Purpose::Add;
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
