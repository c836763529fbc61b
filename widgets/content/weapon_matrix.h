#pragma once

#include "widgets/common/document/document.h"

#include <QCoreApplication>
#include <QTableWidget>

namespace mattock {

/// Each weapon against each monster, as the blows that a kill takes. A row is a monster, in the content's
/// order.
class WeaponMatrix : public QTableWidget {
    Q_DECLARE_TR_FUNCTIONS(WeaponMatrix)

public:
    WeaponMatrix();

    void display(const Snapshot& snapshot, int depth, int experienceLevel);
};

} // namespace mattock
