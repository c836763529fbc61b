#include "widgets/themes/sheet_bar.h"

#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/failures.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/strings.h"
#include "widgets/themes/sheet_file.h"
#include "widgets/themes/theme_questions.h"

#include <QInputDialog>
#include <QMenu>

namespace mattock {

namespace {

/// Null if all are there.
const SheetImage* missingImageOf(const Sheet& sheet)
{
    const std::vector<const SheetImage*> images = sheet.images();
    const auto found = std::ranges::find(images, false, &SheetImage::isSound);
    return found != images.end() ? *found : nullptr;
}

bool isResized(const Sheet& sheet)
{
    return sheet.image.isSound() && sheet.image.size != sheet.expected;
}

QIcon troubleIconOf(const Sheet& sheet)
{
    if (missingImageOf(sheet) != nullptr) {
        return severityIcon(Severity::Error);
    }
    return isResized(sheet) ? severityIcon(Severity::Warning) : QIcon{};
}

QString pixelsText(Size size)
{
    return QStringLiteral("%1×%2").arg(size.width).arg(size.height);
}

QString noticeFor(const Sheet& sheet, const Theme& theme)
{
    if (const SheetImage* missing = missingImageOf(sheet)) {
        return (missing->png ? SheetBar::tr("%1 cannot be read as a sheet.") : SheetBar::tr("%1 is missing."))
            .arg(qt(missing->file));
    }
    if (isResized(sheet)) {
        return SheetBar::tr("%1 was %2 pixels, and is now %3. Its sprites keep their columns and rows.")
            .arg(qt(sheet.image.file), pixelsText(sheet.expected), pixelsText(sheet.image.size));
    }
    if (theme.sheets.size() == 1) {
        return SheetBar::tr("This theme has no sheet of your own yet.");
    }
    if (sheet.grid.size < theme.spriteSize && sheet.name != mainSheetName) {
        return SheetBar::tr("These sprites are enlarged to the theme's %1 pixels.").arg(theme.spriteSize);
    }
    return {};
}

} // namespace

SheetBar::SheetBar(const ThemeDraft& draft, UserFinder paintedFrom)
    : m_draft{draft},
      m_paintedFrom{std::move(paintedFrom)},
      m_choice{new ChoiceField{"theme_sheet", tr("The sheet on show")}},
      m_grid{new GridFields},
      m_rename{makeAction(this, {"rename_sheet", tr("&Rename…"), "note"}, [this] { rename(); })},
      m_replace{makeAction(this, {"replace_sheet", tr("Replace the &picture…"), "open"},
                           [this] { replacePicture(); })},
      m_remove{makeAction(this, {"remove_sheet", tr("Re&move"), "delete"}, [this] { remove(); })},
      m_notice{new QWidget},
      m_noticeIcon{new QLabel},
      m_noticeText{named(makeLabel(), "sheet_notice", {})}
{
    QAction* addAnother = makeAction(this, {"add_theme_sheet", tr("Add a sheet…"), "add"}, [this] { add(); });
    addAnother->setIconText(tr("Add…"));
    addAnother->setToolTip(addAnother->text());
    auto* menu = new QMenu{this};
    menu->addActions({m_rename, m_replace, m_remove});
    QToolButton* more =
        makeMenuButton(tr("Rename, replace or remove the sheet"), "gear", menu, Qt::ToolButtonIconOnly);

    QBoxLayout* notice = makeRow({m_noticeIcon, {m_noticeText, 1}}, 6);
    const auto addButton = [&](const QString& id, const QString& text, void (SheetBar::*work)()) {
        auto* button = named(new QPushButton{text}, id, text);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, work);
        notice->addWidget(button);
        return button;
    };
    m_addFirst = addButton("add_first_sheet", tr("Add a sheet…"), &SheetBar::add);
    m_find = addButton("find_sheet", tr("Find the file…"), &SheetBar::replacePicture);
    m_acceptSize = addButton("accept_sheet_size", tr("Accept the size"), &SheetBar::acceptSize);
    m_noticeText->setWordWrap(true);
    QBoxLayout* choice =
        makeRow({{m_choice, 1}, makeButton(addAnother, Qt::ToolButtonTextBesideIcon), more}, 2);
    layOut(this, {}, makeColumn({makeRow({{choice, 1}, m_grid}, 12), layOut(m_notice, {}, notice)}, 6));

    connect(m_choice, &ChoiceField::edited, this, &SheetBar::sheetChosen);
    connect(m_grid, &GridFields::edited, this, [this](const SheetGrid& grid) {
        ThemeDraft changed = m_draft;
        changed.setGrid(chosen(), grid);
        Q_EMIT edited(tr("Change the grid"), changed, chosen(), "grid of " + qt(chosen()));
    });
}

void SheetBar::display(const std::string& sheet)
{
    const Theme& theme = m_draft.recipe.base;
    // The designer's own come first.
    std::vector<std::string> names = namesOf(theme.sheets);
    std::ranges::rotate(names, names.begin() + 1);
    m_choice->offer(names);
    if (contains(names, sheet)) {
        m_choice->display(sheet);
    }
    for (int index = 0; index < countOf(names); ++index) {
        m_choice->setItemIcon(index, troubleIconOf(m_draft.sheet(names[index])));
    }
    m_choice->setItemText(countOf(names) - 1, tr("Built-in sprites"));

    const Sheet& shown = m_draft.sheet(chosen());
    const bool isOwn = shown.name != mainSheetName;
    m_choice->setToolTip(plainTip(qt(shown.image.file.empty() ? shown.name : shown.image.file)));
    m_grid->display(shown.grid);
    m_grid->setEnabled(isOwn && shown.collection.empty());
    m_rename->setEnabled(isOwn);
    m_replace->setEnabled(isOwn && shown.collection.empty());
    m_remove->setEnabled(isOwn);
    showNotice();
}

bool SheetBar::showsProblem() const
{
    return !troubleIconOf(sheet()).isNull();
}

void SheetBar::showNotice()
{
    const Theme& theme = m_draft.recipe.base;
    m_noticeIcon->setPixmap(troubleIconOf(sheet()).pixmap({18, 18}, devicePixelRatioF()));
    m_noticeIcon->setVisible(showsProblem());
    m_noticeText->setText(noticeFor(sheet(), theme));
    m_addFirst->setVisible(theme.sheets.size() == 1);
    m_find->setVisible(showsProblem());
    m_acceptSize->setVisible(isResized(sheet()));
    m_notice->setVisible(!m_noticeText->text().isEmpty());
}

void SheetBar::add()
{
    if (const std::optional<SheetFile> file = SheetFile::choose(*this)) {
        attempt(*this, tr("This sheet cannot be used."), [&] {
            ThemeDraft changed = m_draft;
            changed.addSheet(file->sheetFor(changed.recipe.base));
            Q_EMIT edited(tr("Add a sheet"), changed, changed.recipe.base.sheets.back().name);
        });
    }
}

void SheetBar::rename()
{
    bool isAccepted = false;
    const std::string wanted = QInputDialog::getText(this, tr("Rename the sheet"), tr("Name"),
                                                     QLineEdit::Normal, qt(chosen()), &isAccepted)
                                   .trimmed()
                                   .toStdString();
    if (isAccepted) {
        attempt(*this, tr("The sheet was not renamed."), [&] {
            ThemeDraft changed = m_draft;
            changed.renameSheet(chosen(), wanted);
            Q_EMIT edited(tr("Rename a sheet"), changed, wanted);
        });
    }
}

void SheetBar::replacePicture()
{
    if (const std::optional<SheetFile> file = SheetFile::choose(*this)) {
        ThemeDraft changed = m_draft;
        changed.replacePicture(chosen(), file->png);
        Q_EMIT edited(tr("Replace a sheet's picture"), changed, chosen());
    }
}

void SheetBar::acceptSize()
{
    ThemeDraft changed = m_draft;
    changed.acceptSize(chosen());
    Q_EMIT edited(tr("Accept a sheet's size"), changed, chosen());
}

void SheetBar::remove()
{
    if (agreesToRemoveSheet(m_draft, chosen(), m_paintedFrom(chosen()), *this)) {
        ThemeDraft changed = m_draft;
        changed.removeSheet(chosen());
        Q_EMIT edited(tr("Remove a sheet"), changed, {});
    }
}

} // namespace mattock
