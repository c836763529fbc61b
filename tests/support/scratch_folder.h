#pragma once

#include "model/disk/files.h"

#include <QTemporaryDir>

namespace mattock::test {

/// A folder that is removed when the test ends. Paths are relative to it.
class ScratchFolder {
public:
    QString path(const QString& name = ".") const;
    /// Makes any folders on the way, and returns the full path.
    QString write(const QString& name, std::string_view bytes) const;
    std::string read(const QString& name) const { return readFile(path(name)); }
    /// Every file with its bytes and every folder with none, hidden ones too.
    FileSet contents() const;

private:
    QTemporaryDir m_folder;
};

/// Where a real file made by someone else lies. They are not part of the project, so it may be absent.
QString samplePath(const QString& name);

} // namespace mattock::test
