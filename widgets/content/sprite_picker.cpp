#include "widgets/content/sprite_picker.h"

#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/fields.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/strings.h"
#include "widgets/play/drawing/run_sprites.h"

#include <QDialog>
#include <QListWidget>

namespace mattock {

namespace {

std::string kindIn(const std::string& key)
{
    return key.substr(0, key.find('/'));
}

} // namespace

QIcon spriteIcon(const ThemeArt& art, const std::string& key)
{
    return pixelIcon(spriteImage(art, kindIn(key), key.substr(std::min(kindIn(key).size() + 1, key.size()))));
}

std::optional<std::string> pickSprite(const ThemeArt& art, const std::string& key, QWidget& parent)
{
    QDialog dialog{&parent};
    dialog.setWindowTitle(QDialog::tr("Choose a sprite"));
    dialog.resize(620, 480);
    auto* search = new TextField{"sprite_search", QDialog::tr("Search the sprites"), QDialog::tr("Search")};
    auto* list = named(new QListWidget, "sprites", QDialog::tr("Sprites"));
    list->setViewMode(QListView::IconMode);
    list->setMovement(QListView::Static);
    list->setResizeMode(QListView::Adjust);
    list->setIconSize({48, 48});
    list->setGridSize({58, 58});
    for (const bool isOfKind : {true, false}) {
        for (const auto& [name, frames] : art.theme().entities) {
            if ((kindIn(name) == kindIn(key)) == isOfKind) {
                auto* item = new QListWidgetItem{spriteIcon(art, name), {}, list};
                item->setData(Qt::AccessibleTextRole, qt(name));
                item->setToolTip(plainTip(qt(name)));
                if (name == key || list->count() == 1) {
                    list->setCurrentItem(item);
                }
            }
        }
    }
    dialog.setLayout(makeColumn({search, list, makeDialogButtons(dialog)}));

    QObject::connect(search, &QLineEdit::textChanged, list, [list](const QString& typed) {
        list->setCurrentRow(-1);
        for (int row = list->count() - 1; row >= 0; --row) {
            list->setRowHidden(row, !list->item(row)
                                         ->data(Qt::AccessibleTextRole)
                                         .toString()
                                         .contains(typed, Qt::CaseInsensitive));
            list->setCurrentRow(list->isRowHidden(row) ? list->currentRow() : row);
        }
    });
    QObject::connect(list, &QListWidget::doubleClicked, &dialog, &QDialog::accept);
    if (dialog.exec() != QDialog::Accepted || list->currentItem() == nullptr) {
        return std::nullopt;
    }
    return list->currentItem()->data(Qt::AccessibleTextRole).toString().toStdString();
}

} // namespace mattock
