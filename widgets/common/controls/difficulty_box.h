#pragma once

#include "model/project/campaign.h"
#include "widgets/common/controls/controls.h"

#include <QComboBox>

namespace mattock {

class DifficultyBox : public QComboBox {
    Q_OBJECT

public:
    explicit DifficultyBox(const QString& id)
    {
        named(this, id, tr("Difficulty"))
            ->setToolTip(tr("The difficulty sets the size of the dungeons and the threat of their monsters"));
        for (const Difficulty difficulty : allDifficulties) {
            addItem(titleOf(difficulty));
        }
        display(Difficulty::Normal);
    }

    static QString titleOf(Difficulty difficulty)
    {
        return std::array{tr("Easy"), tr("Normal"), tr("Hard")}.at(static_cast<std::size_t>(difficulty));
    }

    Difficulty chosen() const { return static_cast<Difficulty>(currentIndex()); }
    void display(Difficulty difficulty) { setCurrentIndex(static_cast<int>(difficulty)); }
};

} // namespace mattock
