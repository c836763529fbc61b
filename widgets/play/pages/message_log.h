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

    void follow(PlaySession& session);
    void say(const QString& sentence, QPalette::ColorRole role = QPalette::Text,
             const QString& arithmetic = {});
    /// Also for the hits that are in the log already.
    void setArithmeticShown(bool shown);

private:
    void narrateAll(const Events& events);
    void forgetTheFuture();
    void retitle(QListWidgetItem& line) const;

    QPointer<PlaySession> m_session;
    bool m_arithmeticShown = false;
};

} // namespace mattock
