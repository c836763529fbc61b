#pragma once

#include "widgets/common/controls/fields.h"
#include "widgets/generate/generate_session.h"
#include "widgets/generate/parameter_form.h"
#include "widgets/generate/tag_themes_form.h"

#include <QLabel>
#include <QMenu>

namespace mattock {

/// Chooses, adds and deletes presets, and edits the chosen one.
class PresetPanel : public QWidget {
    Q_OBJECT

public:
    /// Its commands go into `menu`.
    PresetPanel(GenerateSession& session, QMenu& menu);

Q_SIGNALS:
    /// To be opened in its editor: a new one, or else the preset's.
    void dressingWanted(bool isNew);
    void flowWanted(const std::string& name);

private:
    QLayout* makeChooser(QMenu& menu);
    void connectFields();
    void change(const QString& title, const std::function<void(Preset&)>& edit);
    void endGesture() { m_gesture = m_session.document().newGesture(); }
    void rename(const QString& name);
    void remove();
    void display();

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
    QList<QAction*> m_needPreset;
};

} // namespace mattock
