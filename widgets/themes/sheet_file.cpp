#include "widgets/themes/sheet_file.h"

#include "model/formats/storage/files.h"
#include "model/formats/theme_sheet.h"
#include "model/problem.h"
#include "widgets/common/strings.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QFileDialog>
#include <QMessageBox>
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
    try {
        return path.isEmpty() ? std::nullopt : std::optional{read(path)};
    } catch (const Failure& failure) {
        const QString heading = QCoreApplication::translate("SheetFile", "This sheet cannot be used.");
        QMessageBox box{QMessageBox::Warning, heading, heading + "\n\n" + qt(failure.what()) + '.',
                        QMessageBox::Ok, &parent};
        box.setTextFormat(Qt::PlainText);
        box.exec();
        return std::nullopt;
    }
}

std::string SheetFile::fileName() const
{
    return QFileInfo{path}.fileName().toStdString();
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
