#include "widgets/themes/themes_dialog.h"

#include "model/art/art_check.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/screen_fit.h"
#include "widgets/common/controls/strings.h"
#include "widgets/themes/square_icon.h"
#include "widgets/themes/theme_questions.h"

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
    resizeWithinScreen(*this, {740, 620});
    m_list->setMinimumWidth(260);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    QBoxLayout* left = makeColumn({{m_list, 1}, m_users}, 6);
    const auto addButton = [this, left](const QString& id, const QString& text,
                                        const std::function<std::string()>& work) {
        auto* button = named(new QPushButton{text}, id, QString{text}.remove('&'));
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
        if (!agreesToDeleteTheme(m_document.project(), chosen(), *this)) {
            return chosen();
        }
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
    edit->setDefault(true);
    m_delete->setAutoDefault(false);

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
    const ThemeList& themes = m_document.project().themes;
    const int side = iconSideFor(std::ranges::max(themes, {}, &Theme::spriteSize)->spriteSize);
    m_list->setIconSize({side, side});
    for (const std::shared_ptr<const Theme>& theme : themes) {
        const std::string& each = theme->name;
        const bool isDefault = m_list->count() == 0;
        const QImage wall = pictureOfPart({ThemePart::Kind::Tile, "wall"},
                                          *m_document.snapshot()->artOf(each), m_document.content().tiles);
        const QString text = isDefault ? tr("%1 (default)").arg(qt(each)) : qt(each);
        auto* item = new QListWidgetItem{
            squareIcon(wall, side, devicePixelRatioF()),
            checkSheets(*theme).empty() ? text : tr("%1\nA sheet needs a look").arg(text), m_list};
        item->setData(Qt::UserRole, qt(each));
        if (isDefault || each == name) {
            m_list->setCurrentItem(item);
        }
    }
    // A button that is disabled would hand the focus on to the next, which is Delete.
    m_list->setFocus();
    showChosen();
}

void ThemesDialog::showChosen()
{
    const Theme& theme = *m_document.project().theme(chosen());
    const std::vector<DocumentName> users = documentsNaming<Theme>(m_document.project(), theme.name);
    QStringList lines{tr("Sprites of %1 pixels.").arg(theme.spriteSize),
                      users.empty() ? tr("Nothing names it, or is painted from it.")
                                    : tr("Used by %1.").arg(describeDocuments(users))};
    if (const Problems problems = checkSheets(theme); !problems.empty()) {
        lines.append(sentenceAbout(problems.front()));
    }
    m_users->setText(lines.join(' '));
    m_preview->display(m_document.snapshot()->artOf(chosen()), m_document.content().tiles);
    m_makeDefault->setEnabled(m_list->currentRow() > 0);
    m_delete->setEnabled(m_list->count() > 1);
}

} // namespace mattock
