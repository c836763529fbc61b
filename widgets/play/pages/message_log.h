#pragma once

#include "widgets/play/session/play_session.h"

#include <QCoreApplication>
#include <QListWidget>
#include <QPointer>

namespace mattock {

/// What has happened, a sentence a line. Rewinding takes the lines back too.
class MessageLog : public QListWidget {
    Q_DECLARE_TR_FUNCTIONS(MessageLog)

public:
    MessageLog();

    /// The lines stay if it is the session that was followed last.
    void follow(PlaySession& session);
    void say(const QString& sentence, QPalette::ColorRole role = QPalette::Text);
    /// Also for the hits that are in the log already.
    void setArithmeticShown(bool shown);

protected:
    /// The newest line stays in view.
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Tells again how a run that is taken up in the middle has got there.
    void recount(Timeline timeline);
    void narrateAll(const Events& events, const Timeline& timeline);
    /// Quietly, and not twice in a row.
    void remark(const QString& sentence);
    void addLine(const QString& sentence, QPalette::ColorRole role, const QString& arithmetic, int position);
    void forgetTheFuture();
    void retitle(QListWidgetItem& line) const;

    QPointer<PlaySession> m_session;
    bool m_arithmeticShown = false;
};

} // namespace mattock
