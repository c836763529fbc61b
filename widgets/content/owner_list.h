#pragma once

#include "widgets/content/content_session.h"

#include <QCoreApplication>
#include <QListWidget>

namespace mattock {

/// Everything that can have the field in hand, with a tick by what does.
class OwnerList : public QListWidget {
    Q_DECLARE_TR_FUNCTIONS(OwnerList)

public:
    explicit OwnerList(ContentSession& session);

    void display(const CustomField& field);

private:
    void offer(const std::vector<std::string>& names);
    void toggle(const std::string& owner);

    ContentSession& m_session;
    /// One for each row.
    std::vector<std::string> m_offered;
};

} // namespace mattock
