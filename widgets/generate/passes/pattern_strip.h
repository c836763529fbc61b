#pragma once

#include "widgets/generate/passes/pass_stack.h"

#include <QFrame>
#include <QMenu>

namespace mattock {

/// Lies under the level while the chosen pass has a pattern, and edits that and what replaces it.
class PatternStrip : public QFrame {
    Q_OBJECT

public:
    /// Its commands go into `menu`.
    PatternStrip(PassStack& stack, QMenu& menu);

    /// Keeps it out of sight, whatever is chosen.
    void setAway(bool isAway);

private:
    void display();

    PassStack& m_stack;
    bool m_isAway = false;
};

} // namespace mattock
