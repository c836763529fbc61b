#pragma once

#include "model/project/project.h"
#include "widgets/common/controls/fields.h"

#include <QMenu>

namespace mattock {

using TagThemes = decltype(Preset::tagThemes);

/// A row for each room tag that a preset gives a theme of its own. It shows only while there is one.
class TagThemesForm : public QWidget {
    Q_OBJECT

public:
    TagThemesForm();

    /// Offers the tags that have no row yet.
    QMenu& addingMenu() { return *m_adding; }
    void display(const Project& project, const Preset& preset);

Q_SIGNALS:
    void edited(const mattock::TagThemes& themes);

private:
    struct Row {
        QWidget* widget;
        ChoiceField* tag;
        ChoiceField* theme;
    };

    void addRow();
    /// Takes the tag of `row`, if any, out, and gives `tag`, if any, that theme.
    void replace(std::optional<int> row, const std::string& tag, const std::string& theme);
    void listFreeTags();

    QMenu* m_adding;
    std::vector<Row> m_rows;
    TagThemes m_themes;
    std::vector<std::string> m_freeTags;
    /// What a new row starts with: one that differs from the preset's own, if there is any.
    std::string m_otherTheme;
};

} // namespace mattock
