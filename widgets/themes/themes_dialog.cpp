#include "widgets/themes/themes_dialog.h"

#include "model/project/edits/document_edits.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/strings.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QPushButton>

namespace mattock {

ThemesDialog::ThemesDialog(Document& document, ThemeCommands& commands, QWidget* parent)
    : QDialog{parent},
      m_document{document},
      m_list{named(new QListWidget, "themes", tr("Themes"))},
      m_preview{new ThemePreview},
      m_users{named(makeHint(), "theme_users", {})}
{
    setWindowTitle(tr("Themes"));
    m_list->setIconSize({2 * usualSpriteSize, 2 * usualSpriteSize});
    m_list->setMinimumWidth(260);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    QBoxLayout* left = makeColumn({{m_list, 1}, m_users}, 6);
    const auto addButton = [this, left](const QString& id, const QString& text,
                                        const std::function<std::string()>& work) {
        auto* button = named(new QPushButton{text}, id, QString{text}.remove('&'));
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, work] { list(work()); });
        left->addWidget(button);
        return button;
    };
    addButton("add_theme_button", tr("&Add from a sheet…"),
              [this, &commands] { return commands.add(*this); });
    QPushButton* edit =
        addButton("edit_theme", tr("&Edit…"), [this, &commands] { return commands.edit(chosen(), *this); });
    m_makeDefault = addButton("default_theme", tr("&Make it the default"), [this] {
        m_document.apply(tr("Make %1 the default theme").arg(qt(chosen())),
                         makingDefault<Theme>(m_document.project(), chosen()));
        return chosen();
    });
    m_delete = addButton("delete_theme", tr("&Delete"), [this] {
        m_document.apply(tr("Delete the theme %1").arg(qt(chosen())),
                         replacingDocument<Theme>(m_document.project(), chosen(), nullptr));
        return std::string{};
    });

    auto* buttons = makeDialogButtons(*this, QDialogButtonBox::Close);
    auto* grid = new QGridLayout{this};
    grid->setSpacing(12);
    grid->addLayout(left, 0, 0);
    grid->addWidget(m_preview, 0, 1);
    grid->addWidget(buttons, 1, 0, 1, 2);

    connect(m_list, &QListWidget::itemDoubleClicked, edit, &QPushButton::click);
    connect(m_list, &QListWidget::currentRowChanged, this, &ThemesDialog::showChosen);
    list({});
}

std::string ThemesDialog::chosen() const
{
    return m_list->currentItem()->data(Qt::UserRole).toString().toStdString();
}

void ThemesDialog::list(const std::string& name)
{
    const QSignalBlocker quiet{m_list};
    m_list->clear();
    for (const std::string& each : namesOf(m_document.project().themes)) {
        const bool isDefault = m_list->count() == 0;
        const QImage wall = pictureOfPart({ThemePart::Kind::Tile, "wall"},
                                          *m_document.snapshot()->artOf(each), m_document.content().tiles);
        auto* item = new QListWidgetItem{pixelIcon(wall),
                                         isDefault ? tr("%1 (default)").arg(qt(each)) : qt(each), m_list};
        item->setData(Qt::UserRole, qt(each));
        if (isDefault || each == name) {
            m_list->setCurrentItem(item);
        }
    }
    showChosen();
}

void ThemesDialog::showChosen()
{
    const std::vector<std::string> users = namesOf(documentsNaming<Theme>(m_document.project(), chosen()));
    m_users->setText(
        users.empty()
            ? tr("No preset or campaign names this theme.")
            : tr("Used by %1. If it is deleted, the default takes its place.").arg(qt(listed(users))));
    m_preview->display(m_document.snapshot()->artOf(chosen()), m_document.content().tiles);
    m_makeDefault->setEnabled(m_list->currentRow() > 0);
    m_delete->setEnabled(m_list->count() > 1);
}

} // namespace mattock
