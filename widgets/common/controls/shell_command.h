#pragma once

#include <QRegularExpression>
#include <QStringList>

namespace mattock {

/// The words as one line for a POSIX shell, quoted where they need it.
inline QString shellCommand(QStringList words)
{
    static const QRegularExpression plain{R"(^[\w./=-]+$)"};
    for (QString& word : words) {
        word = word.contains(plain) ? word : "'" + word.replace('\'', R"('\'')") + "'";
    }
    return words.join(' ');
}

} // namespace mattock
