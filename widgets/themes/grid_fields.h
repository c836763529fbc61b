#pragma once

#include "model/art/sheet.h"

#include <QSpinBox>

namespace mattock {

/// A number of pixels, up to the size of the largest sprite.
QSpinBox* makePixelBox(const QString& id, const QString& spoken);
/// Shows a value and signals nothing. A stored value below `least` is shown all the same.
void displayPixels(QSpinBox& box, int pixels, int least);

/// The size, margin and spacing of a sheet's sprites, in a row.
class GridFields : public QWidget {
    Q_OBJECT

public:
    GridFields();

    void display(const SheetGrid& grid);
    const SheetGrid& grid() const { return m_grid; }

Q_SIGNALS:
    void edited(const mattock::SheetGrid& grid);

private:
    QSpinBox* addField(const QString& id, const QString& label, const QString& spoken,
                       int SheetGrid::* field);

    SheetGrid m_grid;
    QSpinBox* m_size = nullptr;
    QSpinBox* m_margin = nullptr;
    QSpinBox* m_spacing = nullptr;
};

} // namespace mattock
