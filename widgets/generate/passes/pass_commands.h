#pragma once

#include "widgets/common/controls/controls.h"
#include "widgets/generate/passes/pass_previews.h"

#include <QMenu>

namespace mattock {

/// The commands that edit a list of passes, each enabled while it applies.
class PassCommands : public QObject {
    Q_OBJECT

public:
    /// They go into `menu`. `owner` owns them, and their questions.
    PassCommands(PassStack& stack, PassPreviews& previews, QMenu& menu, QWidget& owner);

    /// Every pass, by role.
    QMenu& addingMenu() const { return *m_adding; }
    QAction* stopping() const { return m_stopping; }
    QAction* rerolling() const { return m_rerolling; }
    QAction* duplicating() const { return m_duplicating; }
    QAction* deleting() const { return m_deleting; }

Q_SIGNALS:
    void renameWanted();
    /// A command has run, and its outcome is in the list.
    void used();

private:
    QAction* addCommand(const ActionLook& look, std::function<bool()> applies, std::function<void()> run);
    void listPasses();
    void offerPasses();
    bool confirmDeletion(const std::vector<std::string>& users);
    void enable();

    PassStack& m_stack;
    PassPreviews& m_previews;
    QMenu& m_menu;
    QWidget& m_owner;
    QMenu* m_adding;
    std::vector<std::pair<QAction*, const Pass*>> m_additions;
    std::vector<std::pair<QAction*, std::function<bool()>>> m_commands;
    QAction* m_stopping = nullptr;
    QAction* m_switching = nullptr;
    QAction* m_rerolling = nullptr;
    QAction* m_duplicating = nullptr;
    QAction* m_deleting = nullptr;
};

} // namespace mattock
