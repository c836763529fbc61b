#pragma once

#include "widgets/dressing/pattern_view.h"

#include <QListWidget>
#include <QMenu>

namespace mattock {

/// The pattern, with the tiles to paint it with and the buttons that resize it.
class PatternPanel : public QWidget {
    Q_OBJECT

public:
    /// It takes `source` over. Its commands go into `menu`.
    PatternPanel(PatternSource* source, QMenu& menu);

private:
    void addResizers(QMenu& menu);
    QAction* makeResizer(Side side, int by);
    void listInks();
    void takeInk();

    PatternSource& m_source;
    QListWidget* m_inkList;
    PatternView* m_view;
    RulePictures m_pictures;
    /// One for each row of the list.
    std::vector<std::optional<PatternCell>> m_inks;
};

} // namespace mattock
