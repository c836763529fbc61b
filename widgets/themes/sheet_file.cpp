#include "widgets/themes/sheet_file.h"

#include "model/disk/files.h"
#include "model/sheets/grid_guess.h"
#include "model/sheets/theme_building.h"
#include "widgets/common/controls/failures.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QFileDialog>
#include <QSettings>

namespace mattock {

namespace {

QString keyOf(const std::string& png)
{
    return "sheet_origins/"
           + QString::fromLatin1(
               QCryptographicHash::hash(QByteArrayView{png}, QCryptographicHash::Sha1).toHex());
}

} // namespace

SheetFile SheetFile::read(const QString& path)
{
    SheetFile file{QFileInfo{path}.absoluteFilePath(), readFile(path)};
    decodeSheet(file.png, file.fileName());
    return file;
}

std::optional<SheetFile> SheetFile::choose(QWidget& parent)
{
    const QString path = QFileDialog::getOpenFileName(
        &parent, QCoreApplication::translate("SheetFile", "Choose a sheet of sprites"), {},
        QCoreApplication::translate("SheetFile", "Pictures (*.png)"));
    std::optional<SheetFile> file;
    if (!path.isEmpty()) {
        attempt(parent, QCoreApplication::translate("SheetFile", "This sheet cannot be used."), [&] {
            file = read(path);
            file->remember();
        });
    }
    return file;
}

std::string SheetFile::fileName() const
{
    return QFileInfo{path}.fileName().toStdString();
}

Sheet SheetFile::sheetFor(const Theme& theme) const
{
    return newSheet(theme, fileName(), png,
                    guessGrid(decodeSheet(png, fileName()), fileName(), theme.spriteSize));
}

void SheetFile::remember() const
{
    QSettings{}.setValue(keyOf(png), path);
}

QString SheetFile::originOf(const std::string& png)
{
    return QSettings{}.value(keyOf(png)).toString();
}

} // namespace mattock
