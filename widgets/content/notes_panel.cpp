#include "widgets/content/notes_panel.h"

#include "generators/checks/endless_gold.h"
#include "model/game/records/content_check.h"
#include "model/project/edits/node_values.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/failures.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/sentence_list.h"
#include "widgets/common/controls/strings.h"

#include <QListWidget>
#include <QTabBar>

#include <set>

namespace mattock {

namespace {

void addHint(QListWidget& list, const QString& text)
{
    (new QListWidgetItem{text, &list})->setFlags(Qt::NoItemFlags);
}

std::vector<std::string> paintedItems(const Project& project)
{
    std::vector<std::string> items = itemsHeldIn(project.flows);
    for (const PiecePtr& piece : project.pieces) {
        for (const Entity& entity : piece->map.entities) {
            if (entity.kind == kinds::item) {
                items.push_back(entity.type);
            }
        }
    }
    return items;
}

} // namespace

NotesPanel::NotesPanel(ContentSession& session)
    : m_session{session},
      m_useList{makeSentenceList("content_uses", tr("Where it is used"))},
      m_problemList{makeSentenceList("content_problems", tr("Problems of the content"))}
{
    named(this, "content_notes", tr("Uses and problems"))->setDocumentMode(true);
    tabBar()->setDrawBase(false);
    for (const auto& [list, targets] : {std::pair{m_useList, &m_uses}, {m_problemList, &m_culprits}}) {
        addTab(list, {});
        const auto go = [this, places = targets](const QModelIndex& index) {
            if (index.row() < countOf(*places)) {
                Q_EMIT chosen(ContentUse{places->at(index.row())});
            }
        };
        // Later, because going there refills the list.
        connect(list, &QListWidget::clicked, this, go, Qt::QueuedConnection);
        connect(list, &QListWidget::activated, this, go, Qt::QueuedConnection);
    }
}

void NotesPanel::display()
{
    showUses();
    if (const Project& project = m_session.document().project();
        m_checked != project.content || m_checkedCampaigns != project.campaigns) {
        m_checked = project.content;
        m_checkedCampaigns = project.campaigns;
        showProblems();
    }
}

void NotesPanel::showUses()
{
    const Project& project = m_session.document().project();
    const auto [list, index] = m_session.place();
    m_uses = list == ContentList::Fields && index < countOf(project.content->fields)
                 ? usesOfField(project, index)
                 : usesOf(project, list, m_session.record().name());
    m_useList->clear();
    const std::array nouns{QString{}, tr("Piece"), tr("Preset"), tr("Campaign"), tr("Dressing"), tr("Flow")};
    for (const ContentUse& use : m_uses) {
        const QString noun = use.by == ContentUse::By::Record ? capitalised(qt(recordNouns[use.list]))
                                                              : nouns.at(static_cast<std::size_t>(use.by));
        m_useList->addItem(use.name.empty() ? noun : noun + ": " + qt(use.name));
    }
    constexpr std::array withDefaults{ContentList::Encounters, ContentList::Loot, ContentList::Loadouts,
                                      ContentList::Scatter};
    if (index == 0 && contains(withDefaults, list)) {
        addHint(*m_useList, tr("Being first, this is the default."));
    } else if (m_uses.empty()) {
        addHint(*m_useList, tr("Nothing names this."));
    }
    setTabText(0, tr("Used by (%1)").arg(m_uses.size()));
}

void NotesPanel::showProblems()
{
    const Project& project = m_session.document().project();
    m_problemList->clear();
    m_culprits.clear();
    std::vector<RecordProblem> problems = checkRecords(*project.content, paintedItems(project));
    std::set<std::string> told;
    for (const Campaign& campaign : project.campaigns) {
        std::ranges::copy_if(
            findEndlessGold(campaign, project), std::back_inserter(problems),
            [&told](const RecordProblem& gain) { return told.insert(gain.problem.message).second; });
    }
    for (const auto& [problem, list, record] : problems) {
        m_problemList->addItem(
            new QListWidgetItem{severityIcon(problem.severity), capitalised(qt(problem.message))});
        m_culprits.push_back({ContentUse::By::Record, record, list});
    }
    if (m_culprits.empty()) {
        addHint(*m_problemList, tr("The content has no problems."));
    }
    setTabText(1, tr("Problems (%1)").arg(m_culprits.size()));
    setTabIcon(1, m_culprits.empty() ? QIcon{} : icon("warning", marks::accent));
}

} // namespace mattock
