#include "widgets/themes/new_sheet_dialog.h"

#include "model/sheets/theme_building.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/failures.h"
#include "widgets/common/controls/fields.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/screen_fit.h"
#include "widgets/common/controls/strings.h"
#include "widgets/common/document/document.h"
#include "widgets/themes/grid_fields.h"
#include "widgets/themes/sheet_file.h"
#include "widgets/themes/sheet_view.h"

#include <QCoreApplication>

namespace mattock {

namespace {

/// False in a blank project, until art is added or imported.
bool hasOwnArt(const Project& project)
{
    return std::ranges::any_of(project.themes, [](const std::shared_ptr<const Theme>& theme) {
        return theme->sheets.size() > 1 || theme->spriteSize != usualSpriteSize;
    });
}

class NewSheetDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(NewSheetDialog)

public:
    NewSheetDialog(const Project& project, Sheet sheet, QWidget& parent)
        : QDialog{&parent},
          m_setsSize{!hasOwnArt(project)},
          m_sheet{std::move(sheet)},
          m_theme{new ChoiceField{"sheet_theme", tr("The theme that holds the sheet")}},
          m_grid{new GridFields},
          m_view{new SheetView},
          m_outcome{named(makeHint(), "sheet_outcome", {})}
    {
        setWindowTitle(tr("Add the sheet %1").arg(qt(m_sheet.name)));
        resizeWithinScreen(*this, {680, 540});
        m_theme->offer(namesOf(project.themes));
        m_theme->setMinimumContentsLength(12);
        m_grid->display(m_sheet.grid);
        auto* buttons = makeDialogButtons(*this, QDialogButtonBox::Cancel);
        m_accept = named(buttons->addButton(tr("Add sheet"), QDialogButtonBox::AcceptRole), "accept_sheet",
                         tr("Add sheet"));
        m_accept->setDefault(true);
        setLayout(makeColumn({makeRow({m_grid, emptySpace, makeLabel(tr("Theme")), m_theme}),
                              {m_view, 1},
                              makeRow({{m_outcome, 1}, buttons})},
                             10));
        connect(m_grid, &GridFields::edited, this, &NewSheetDialog::showGrid);
        connect(m_theme, &ChoiceField::edited, this, &NewSheetDialog::showGrid);
        showGrid();
    }

    std::string theme() const { return m_theme->chosen(); }
    const SheetGrid& grid() const { return m_grid->grid(); }
    bool setsSize() const { return m_setsSize; }

private:
    void showGrid()
    {
        m_sheet.grid = grid();
        m_view->display(CutSheet{m_sheet}, {});
        QString outcome = tr("%1 × %2 sprites.").arg(m_sheet.cells().width).arg(m_sheet.cells().height);
        if (m_setsSize && grid().size != usualSpriteSize) {
            outcome += ' '
                       + tr("As the project's first art, it sets %1 to %2 pixels.")
                             .arg(qt(theme()), QString::number(grid().size));
        }
        m_outcome->setText(outcome);
        m_accept->setEnabled(m_sheet.count() > 0);
    }

    bool m_setsSize;
    Sheet m_sheet;
    ChoiceField* m_theme;
    GridFields* m_grid;
    SheetView* m_view;
    QLabel* m_outcome;
    QPushButton* m_accept = nullptr;
};

} // namespace

std::optional<SheetName> addSheet(Document& document, QWidget& parent)
{
    const std::optional<SheetFile> file = SheetFile::choose(parent);
    if (!file) {
        return std::nullopt;
    }
    std::optional<SheetName> added;
    attempt(parent, NewSheetDialog::tr("This sheet cannot be used."), [&] {
        NewSheetDialog dialog{document.project(), file->sheetFor(*document.project().theme({})), parent};
        if (dialog.exec() != QDialog::Accepted) {
            return;
        }
        const std::shared_ptr<const Theme> before = document.project().theme(dialog.theme());
        const Sheet sheet = newSheet(*before, file->fileName(), file->png, dialog.grid());
        Theme sized = *before;
        sized.spriteSize = dialog.setsSize() ? sheet.grid.size : sized.spriteSize;
        document.apply(NewSheetDialog::tr("Add the sheet %1").arg(qt(sheet.name)),
                       {EditOf<Theme>{before, handleTo(withSheet(sized, sheet))}});
        added = SheetName{before->name, sheet.name};
    });
    return added;
}

} // namespace mattock
