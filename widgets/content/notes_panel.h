#pragma once

#include "model/project/edits/content_uses.h"
#include "widgets/content/content_session.h"

#include <QTabWidget>

class QListWidget;

namespace mattock {

/// Where the record in hand is used, and what is wrong with the content. A click goes there.
class NotesPanel : public QTabWidget {
    Q_OBJECT

public:
    explicit NotesPanel(ContentSession& session);

    void display();

Q_SIGNALS:
    void chosen(const mattock::ContentUse& use);

private:
    void showUses();
    void showProblems();

    ContentSession& m_session;
    QListWidget* m_useList;
    QListWidget* m_problemList;
    std::vector<ContentUse> m_uses;
    /// The record that each problem is about.
    std::vector<ContentUse> m_culprits;
    std::shared_ptr<const Content> m_checked;
    std::vector<Campaign> m_checkedCampaigns;
};

} // namespace mattock
