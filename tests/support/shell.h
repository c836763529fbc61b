#pragma once

#include "tests/support/scratch_folder.h"

#include <QJsonObject>

namespace mattock::test {

struct Reply {
    /// -1 if the program crashed or did not start.
    int status = -1;
    QString out;
    QString err;

    /// Standard output, as one JSON object a line.
    QList<QJsonObject> jsonLines() const;
};

/// A scratch folder in which to run the real program, whose path is in `MATTOCK_PROGRAM`.
class Shell : public ScratchFolder {
public:
    /// `arguments` are split at spaces. There is no display.
    Reply mattock(const QString& arguments, const QByteArray& input = {}) const;
};

} // namespace mattock::test
