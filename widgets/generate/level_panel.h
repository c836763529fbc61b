#pragma once

#include "generators/lab/search/columns.h"
#include "model/game/content/figures.h"
#include "widgets/generate/room_picker.h"

#include <QFormLayout>
#include <QLabel>
#include <QMenu>

namespace mattock {

/// The level's figures, the rerolls, and the ways to keep it.
class LevelPanel : public QWidget {
    Q_OBJECT

public:
    /// Its commands go into `menu`.
    LevelPanel(GenerateSession& session, RoomPicker& picker, QMenu& menu);

Q_SIGNALS:
    void keptAsLevel(const mattock::PiecePtr& piece);
    /// It has been added to the project.
    void takenAsFlow(const std::string& name);

private:
    /// Lays the rows out again if the content calls for others.
    void offerFigures();
    void addRerolls(RoomPicker& picker);
    void addKeeping();
    void addHeading(const QString& text);
    /// A button and a menu entry that are enabled while `applies`.
    QAction* addCommand(QAction* action, std::function<bool()> applies);
    void reroll(const std::vector<Stage>& stages);
    void keepAsLevel();
    void keepAsPreset();
    void takeAsFlow();
    void showFigures(const SweepRow& row);

    GenerateSession& m_session;
    QMenu& m_menu;
    QFormLayout* m_figures = nullptr;
    std::vector<Column> m_columns;
    /// The size, and then one for each column.
    std::vector<QLabel*> m_values;
    LatestJob<SweepRow> m_measuring;
};

} // namespace mattock
