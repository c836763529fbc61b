#pragma once

#include "widgets/common/controls/fields.h"
#include "widgets/generate/passes/passes_panel.h"
#include "widgets/generate/tag_themes_form.h"

#include <QLabel>
#include <QMenu>
#include <QStackedWidget>
#include <QTabBar>

namespace mattock {

/// Chooses, adds and deletes presets, and edits the chosen one.
class PresetPanel : public QWidget {
    Q_OBJECT

public:
    /// Its commands go into `menu`.
    PresetPanel(PassStack& stack, PassPreviews& previews, ScopeLayer& layer, QMenu& menu);

    QMenu& passMenu() const { return *m_passMenu; }
    /// Brings the list of passes to the front, if the preset has one.
    void showPasses() { m_tabs->setCurrentIndex(0); }

Q_SIGNALS:
    /// To be opened in its editor: a new one, or else the preset's.
    void dressingWanted(bool isNew);
    void flowWanted(const std::string& name);
    void pieceWanted(const std::string& name);

private:
    QLayout* makeChooser(QMenu& menu);
    QWidget* makeTabRow();
    void openUp();
    void connectFields();
    void change(const QString& title, const std::function<void(Preset&)>& edit);
    void endGesture() { m_gesture = m_session.document().newGesture(); }
    void rename(const QString& name);
    void remove();
    void display();
    void turnPage();

    PassStack& m_stack;
    GenerateSession& m_session;
    QString m_gesture;
    ChoiceField* m_presets;
    QWidget* m_details;
    QLabel* m_summary;
    TextField* m_name;
    ChoiceField* m_theme;
    TagThemesForm* m_tagThemes;
    ColorField* m_ambient;
    ParameterForm* m_parameters;
    QMenu* m_passMenu;
    PassesPanel* m_passes;
    /// A list has two pages. Any other preset has only the second.
    QTabBar* m_tabs;
    QWidget* m_tabRow;
    QStackedWidget* m_pages;
    QAction* m_openUp;
    QToolButton* m_openUpButton;
    QList<QAction*> m_needPreset;
};

} // namespace mattock
