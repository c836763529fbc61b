#include "widgets/generate/tag_themes_form.h"

#include "generators/catalogue/listed_presets.h"
#include "generators/catalogue/pass_catalogue.h"
#include "generators/lab/embedded_pieces.h"
#include "generators/passes/room_tags.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/strings.h"
#include "widgets/common/controls/typing.h"
#include "widgets/paint/forms/form_parts.h"

#include <set>

namespace mattock {

namespace {

/// Those of the pieces that the preset builds from, and of its dug rooms and vaults.
std::set<std::string> roomTagsOf(const Project& project, const Preset& preset)
{
    std::set<PieceKind> builtFrom;
    bool digs = false;
    std::vector<EmbeddedPieces> embedded;
    for (const Preset& step : presetsOfPasses(preset)) {
        const Pass* pass = passWithId(step.generator);
        if (pass != nullptr && pass->builtFrom) {
            builtFrom.insert(*pass->builtFrom);
        } else {
            digs = digs || pass == nullptr || pass->role == PassRole::Layout;
        }
        embedded.emplace_back(step);
    }
    std::set<std::string> tags;
    for (const std::string& tag : digs ? dugRoomTagNames.all() : std::vector<std::string>{}) {
        tags.insert(tag);
    }
    for (const ListedPass& entry : preset.passes) {
        // A pass gives its name to the rooms that it makes.
        if (const Pass* pass = passWithId(entry.pass);
            !entry.name.empty() && pass != nullptr
            && (pass->role == PassRole::Layout || pass->id == stampPassId)) {
            tags.insert(entry.name);
        }
    }
    for (const PiecePtr& piece : project.pieces) {
        const auto holds = [&piece](const EmbeddedPieces& pieces) { return pieces.mayAskFor(*piece); };
        if (builtFrom.contains(piece->kind) || std::ranges::any_of(embedded, holds)) {
            tags.insert(piece->tags.begin(), piece->tags.end());
        }
    }
    return tags;
}

} // namespace

TagThemesForm::TagThemesForm() : m_adding{new QMenu{tr("Give a room tag its own theme"), this}}
{
    setObjectName("tag_themes");
    setToolTip(plainTip(tr("A room with one of these tags takes that theme, unless its piece has its own")));
    layOut(this, {}, makeColumn({makeCaption(tr("Themes by room tag"))}, 4));
    m_adding->setStyleSheet("QMenu { menu-scrollable: 1; }");
    hide();
}

void TagThemesForm::display(const Project& project, const Preset& preset)
{
    const std::vector<std::string> themes = namesOf(project.themes);
    const std::string own = preset.theme.empty() ? themes.front() : preset.theme;
    m_otherTheme = themes.front() == own && themes.size() > 1 ? themes[1] : themes.front();
    m_themes = preset.tagThemes;
    std::vector<std::string> freeTags;
    std::ranges::copy_if(roomTagsOf(project, preset), std::back_inserter(freeTags),
                         [this](const std::string& tag) { return !m_themes.contains(tag); });
    if (std::exchange(m_freeTags, freeTags) != freeTags || m_adding->isEmpty()) {
        listFreeTags();
    }

    while (m_rows.size() > m_themes.size()) {
        retireControls(*m_rows.back().widget);
        m_rows.back().widget->setParent(nullptr);
        m_rows.pop_back();
    }
    while (m_rows.size() < m_themes.size()) {
        addRow();
    }
    for (auto row = m_rows.begin(); const auto& [tag, theme] : m_themes) {
        std::vector<std::string> tags = freeTags;
        tags.insert(std::ranges::lower_bound(tags, tag), tag);
        row->tag->offer(tags);
        row->tag->display(tag);
        row->theme->offer(themes);
        row->theme->setPlaceholderText(tr("%1 (missing)").arg(qt(theme)));
        row->theme->display(theme);
        ++row;
    }
    setVisible(!m_themes.empty());
}

void TagThemesForm::addRow()
{
    const int index = countOf(m_rows);
    const QString number = QString::number(index + 1);
    auto* tag = new ChoiceField{"theme_tag_" + number, tr("Room tag %1").arg(number)};
    auto* theme = new ChoiceField{"tag_theme_" + number, tr("Theme of room tag %1").arg(number)};
    QToolButton* remove =
        makeSmallButton("remove_tag_theme_" + number, tr("Remove this tag's theme"), "delete");
    m_rows.push_back({inRow({tag, theme, remove}), tag, theme});
    layout()->addWidget(m_rows.back().widget);
    connect(tag, &ChoiceField::edited, this, [this, index](const std::string& name) {
        replace(index, name, std::next(m_themes.begin(), index)->second);
    });
    connect(theme, &ChoiceField::edited, this,
            [this, index, tag](const std::string& name) { replace(index, tag->chosen(), name); });
    connect(remove, &QToolButton::clicked, this, [this, index] { replace(index, {}, {}); });
}

void TagThemesForm::replace(std::optional<int> row, const std::string& tag, const std::string& theme)
{
    TagThemes themes = m_themes;
    if (row) {
        themes.erase(std::next(themes.begin(), *row));
    }
    if (!tag.empty()) {
        themes[tag] = theme;
    }
    Q_EMIT edited(themes);
}

void TagThemesForm::listFreeTags()
{
    // Later, since one of them may be what asked for this.
    for (QAction* old : m_adding->actions()) {
        m_adding->removeAction(old);
        old->deleteLater();
    }
    for (const std::string& tag : m_freeTags) {
        m_adding->addAction(makeAction(this, {"add_tag_theme_" + qt(tag), withoutMnemonic(qt(tag))},
                                       [this, tag] { replace(std::nullopt, tag, m_otherTheme); }));
    }
    if (m_freeTags.empty()) {
        m_adding->addAction(tr("This preset's rooms have no other tags. Pieces get theirs in Paint."))
            ->setEnabled(false);
    }
}

} // namespace mattock
