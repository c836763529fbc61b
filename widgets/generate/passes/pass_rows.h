#pragma once

#include "widgets/generate/passes/pass_previews.h"

#include <QListWidget>

namespace mattock {

/// A row for each pass: its switch, the level after it, its name and where it works. Rows can be dragged.
class PassRows : public QListWidget {
    Q_OBJECT

public:
    PassRows(PassStack& stack, const PassPreviews& previews);

private:
    void display();
    QString summaryOf(const ListedPass& entry) const;

    PassStack& m_stack;
    const PassPreviews& m_previews;
    int m_scrolledTo = 0;
};

} // namespace mattock
