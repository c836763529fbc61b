#include "widgets/themes/sheet_palette.h"

#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/strings.h"
#include "widgets/common/document/document.h"
#include "widgets/themes/new_sheet_dialog.h"

#include <QComboBox>

namespace mattock {

SheetPalette::SheetPalette(Document& document)
    : m_document{document},
      m_choice{named(new QComboBox, "palette_sheet", tr("Sheet"))},
      m_view{new SheetView}
{
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    ignoreWheelUnlessFocused(m_choice);
    QAction* add = makeAction(this, {"palette_add_sheet", tr("Add a sheet…"), "add"}, [this] {
        if (const std::optional<SheetName> added = addSheet(m_document, *window())) {
            choose(*added);
        }
    });
    m_buttons = makeRow({makeButton(add, Qt::ToolButtonTextBesideIcon), emptySpace}, 2);
    layOut(this, {}, makeColumn({m_choice, {m_view, 1}, m_buttons}, 4));
    connect(m_choice, &QComboBox::activated, this, [this](int index) { choose(m_sheets.at(index)); });
    connect(m_view, &SheetView::picked, this, [this](Rect cells) {
        m_cells = cells;
        choose(m_block.sheet, cells);
        Q_EMIT picked(m_block);
    });
    connect(&document, &Document::replaced, this, &SheetPalette::listSheets);
    connect(&document, &Document::changed, this, [this](const Patch& patch) {
        if (hasEditOf<EditOf<Theme>>(patch)) {
            listSheets();
        }
    });
    listSheets();
}

void SheetPalette::addButton(QAction* action)
{
    m_buttons->addWidget(makeButton(action, Qt::ToolButtonTextBesideIcon));
}

void SheetPalette::listSheets()
{
    const std::vector<SheetName> before = std::exchange(m_sheets, {});
    m_choice->clear();
    // The designer's own come first.
    for (const bool wantsMain : {false, true}) {
        for (const std::shared_ptr<const Theme>& theme : m_document.project().themes) {
            for (const Sheet& sheet : theme->sheets) {
                if (!sheet.isComposed && (sheet.name == mainSheetName) == wantsMain) {
                    m_sheets.push_back({theme->name, sheet.name});
                    m_choice->addItem(wantsMain ? qt(theme->name)
                                                : tr("%1 (%2)").arg(qt(sheet.name), qt(theme->name)));
                }
            }
        }
    }
    if (contains(m_sheets, m_block.sheet)) {
        choose(m_block.sheet, m_cells);
    } else if (before.size() == m_sheets.size() && contains(before, m_block.sheet)) {
        // It or its theme has been renamed.
        choose(m_sheets.at(std::ranges::find(before, m_block.sheet) - before.begin()), m_cells);
    } else if (!m_sheets.empty()) {
        choose(m_sheets.front());
    }
}

void SheetPalette::choose(const SheetName& sheet, Rect cells)
{
    const std::shared_ptr<const ThemeArt> art = m_document.snapshot()->artOf({});
    const std::optional<int> place = art->themes().findSheet(sheet);
    if (!place) {
        return;
    }
    m_choice->setCurrentIndex(static_cast<int>(std::ranges::find(m_sheets, sheet) - m_sheets.begin()));
    const CutSheet& cut = art->sheet(*place);
    const bool isElsewhere = sheet != m_block.sheet || cells != m_cells;
    m_cells = cells.intersected(Rect::at({}, cut.cells()));
    m_block = {sheet, Grid<Sprite>{m_cells.size()}};
    PickedCells marked;
    for (const Point cell : m_cells) {
        m_block.sprites[cell - m_cells.corner()] = cut.sheet().sourceOf(cell) ? Sprite{0, cell} : noSprite;
        marked.emplace_back(cell);
    }
    m_view->display(cut, std::move(marked));
    if (isElsewhere) {
        m_view->scrollTo(m_cells);
    }
}

} // namespace mattock
