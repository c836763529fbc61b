#include "tests/support/scratch_folder.h"

#include <QDirIterator>

namespace mattock::test {

QString ScratchFolder::path(const QString& name) const
{
    return QDir::cleanPath(m_folder.filePath(name));
}

QString ScratchFolder::write(const QString& name, std::string_view bytes) const
{
    QDir{}.mkpath(QFileInfo{path(name)}.path());
    writeFile(path(name), bytes);
    return path(name);
}

FileSet ScratchFolder::contents() const
{
    FileSet files;
    QDirIterator found{path(), QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                       QDirIterator::Subdirectories};
    while (found.hasNext()) {
        const QFileInfo entry{found.next()};
        files[QDir{path()}.relativeFilePath(entry.filePath()).toStdString()] =
            entry.isDir() ? "" : readFile(entry.filePath());
    }
    return files;
}

QString samplePath(const QString& name)
{
    return MATTOCK_SOURCE_DIR "/../shared/samples/" + name;
}

} // namespace mattock::test
