#pragma once

#include "model/map/map_art.h"
#include "widgets/themes/sheet_view.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;

namespace mattock {

class Document;

/// A block of one sheet. Its sprites say sheet 0.
struct SheetBlock {
    SheetName sheet;
    Grid<Sprite> sprites;

    bool operator==(const SheetBlock&) const = default;
};

/// Any of the project's sheets, on which a sprite or a block of them is pointed at.
class SheetPalette : public QWidget {
    Q_OBJECT

public:
    explicit SheetPalette(Document& document);

    /// Without sprites until something has been pointed at.
    const SheetBlock& block() const { return m_block; }
    /// Shows a sheet with those cells chosen, and announces nothing.
    void choose(const SheetName& sheet, Rect cells = {});

    /// Puts a button beside the one that adds a sheet.
    void addButton(QAction* action);

Q_SIGNALS:
    void picked(const mattock::SheetBlock& block);

private:
    void listSheets();

    Document& m_document;
    QComboBox* m_choice;
    SheetView* m_view;
    QBoxLayout* m_buttons = nullptr;
    /// Those that `m_choice` offers.
    std::vector<SheetName> m_sheets;
    SheetBlock m_block;
    Rect m_cells;
};

} // namespace mattock
