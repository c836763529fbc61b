#pragma once

#include "model/game/records/property.h"
#include "widgets/workspace/workspace.h"

class QLineEdit;
class QSpinBox;

namespace mattock {

class ContentSession;
class ListChooser;
class NotesPanel;
class RecordForm;
class RecordTable;
class WeaponMatrix;
struct ContentUse;

/// The content as tables and forms, over a room that shows the record in hand and can be played.
class ContentWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit ContentWorkspace(Document& document);

    std::shared_ptr<const Level> level() const override { return m_room; }
    /// The matrix of weapons, for no list.
    void chooseList(std::optional<ContentList> list);
    /// Chooses the recipe or item that makes endless gold, if that is the problem. Returns whether it is.
    bool goToRecordOf(const Problem& problem);

protected:
    void restoreCanvas() override;
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeTables();
    QWidget* makeBar();
    void addGameToggle();
    void goTo(const ContentUse& use);
    void display();
    void showTables();
    void showBar();
    Level makeRoom();

    ContentSession* m_session;
    ListChooser* m_lists;
    RecordTable* m_records;
    RecordTable* m_lines;
    QWidget* m_linesBox = nullptr;
    WeaponMatrix* m_matrix;
    RecordForm* m_form;
    NotesPanel* m_notes;

    QLineEdit* m_search = nullptr;
    QSpinBox* m_depth = nullptr;
    QSpinBox* m_experience = nullptr;
    QList<QAction*> m_matrixOnly;
    QList<QAction*> m_depthControls;
    QAction* m_showGame = nullptr;
    QAction* m_searching = nullptr;
    QAction* m_add = nullptr;
    QAction* m_duplicate = nullptr;
    QAction* m_delete = nullptr;
    QAction* m_fight = nullptr;
    std::string m_linesKey;
    /// The list that the search was typed for.
    std::optional<ContentList> m_searched;
    bool m_showsMatrix = false;
    std::shared_ptr<const Level> m_room;
};

} // namespace mattock
