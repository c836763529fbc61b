#include "widgets/campaign/campaign_bar.h"

#include "model/project/edits/document_edits.h"
#include "widgets/campaign/pages/page_parts.h"
#include "widgets/common/controls/difficulty_box.h"
#include "widgets/common/controls/fields.h"

#include <QMenu>

namespace mattock {

CampaignBar::CampaignBar(CampaignSession& session, QMenu& menu) : m_session{session}
{
    named(this, "campaign_bar", tr("Campaign"))->setIconSize({20, 20});
    addChooser(menu);
    addSeparator();
    menu.addSeparator();
    addDepthControls(menu);
}

template <class Control>
Control* CampaignBar::needingCampaign(Control* control)
{
    connect(&m_session, &CampaignSession::changed, control,
            [this, control] { control->setEnabled(m_session.campaign() != nullptr); });
    return control;
}

void CampaignBar::addChooser(QMenu& menu)
{
    auto* chooser = needingCampaign(new ChoiceField{"campaign_choice", tr("Campaign")});
    chooser->setMinimumContentsLength(15);
    connect(chooser, &QComboBox::activated, &m_session, &CampaignSession::choose);
    connect(&m_session, &CampaignSession::changed, chooser, [this, chooser] {
        chooser->offer(namesOf(m_session.document().project().campaigns));
        chooser->setCurrentIndex(m_session.index());
    });
    addWidget(chooser);

    QAction* create = makeAction(this, {"campaign_new", tr("New campaign"), "add"}, [this] {
        constexpr int usualLength = 10;
        Campaign campaign{
            .name = "campaign", .seed = Seed::random(), .length = usualLength, .threats = {usualThreats}};
        if (const std::vector<std::string> presets = dungeonPresetsOf(m_session.document().project());
            !presets.empty()) {
            campaign.stages.push_back({presets.front()});
        }
        addCampaign(tr("New campaign"), std::move(campaign));
    });
    QAction* duplicate =
        makeAction(this, {"campaign_duplicate", tr("Duplicate the campaign"), "duplicate"},
                   [this] { addCampaign(tr("Duplicate the campaign"), *m_session.campaign()); });
    QAction* remove = makeAction(this, {"campaign_delete", tr("Delete the campaign"), "delete"}, [this] {
        const int place = m_session.index();
        m_session.document().apply(tr("Delete the campaign"),
                                   {EditOf<Campaign>{*m_session.campaign(), std::nullopt, place}});
        m_session.choose(place);
    });
    QAction* promote = makeAction(this, {"campaign_default", tr("Export this campaign by default")}, [this] {
        Document& document = m_session.document();
        document.apply(tr("Change the default campaign"),
                       makingDefault<Campaign>(document.project(), m_session.campaign()->name));
        m_session.choose(0);
    });
    connect(&m_session, &CampaignSession::changed, promote,
            [this, promote] { promote->setEnabled(m_session.index() > 0); });
    addActions({create, needingCampaign(duplicate), needingCampaign(remove)});
    menu.addActions({create, duplicate, remove, promote});
}

void CampaignBar::addCampaign(const QString& title, Campaign campaign)
{
    const std::vector<Campaign>& all = m_session.document().project().campaigns;
    const std::string stem = campaign.name;
    for (int number = 2; findNamed(all, campaign.name) != nullptr; ++number) {
        campaign.name = stem + '-' + std::to_string(number);
    }
    const int last = countOf(all);
    m_session.document().apply(title, {EditOf<Campaign>{std::nullopt, std::move(campaign), last}});
    m_session.choose(last);
}

void CampaignBar::addDepthControls(QMenu& menu)
{
    const auto stepBy = [this](int steps) {
        return [this, steps] { m_session.show({PlaceKind::Dungeon, m_session.depth() + steps}); };
    };
    QAction* previous = makeAction(
        this, {"depth_previous", tr("Previous depth"), "previous", {Qt::Key_BracketLeft}}, stepBy(-1));
    QAction* next =
        makeAction(this, {"depth_next", tr("Next depth"), "next", {Qt::Key_BracketRight}}, stepBy(1));
    auto* depth = needingCampaign(named(new QSpinBox, "campaign_depth", tr("Depth")));
    depth->setPrefix(tr("Depth "));
    depth->setButtonSymbols(QAbstractSpinBox::NoButtons);
    depth->setAlignment(Qt::AlignCenter);
    depth->setKeyboardTracking(false);
    depth->setFixedWidth(fontMetrics().horizontalAdvance(depth->prefix() + "00000") + 8);
    connect(depth, &QSpinBox::valueChanged, this,
            [this](int value) { m_session.show({PlaceKind::Dungeon, value}); });
    connect(&m_session, &CampaignSession::changed, depth, [this, depth] {
        const QSignalBlocker quiet{depth};
        depth->setRange(1, m_session.campaign() != nullptr ? m_session.campaign()->length : 1);
        depth->setValue(m_session.depth());
    });
    auto* difficulty = needingCampaign(new DifficultyBox{"campaign_difficulty"});
    connect(difficulty, &QComboBox::currentIndexChanged, this,
            [this, difficulty] { m_session.setDifficulty(difficulty->chosen()); });
    addAction(needingCampaign(previous));
    addWidget(depth);
    addAction(needingCampaign(next));
    addWidget(difficulty);
    menu.addActions({previous, next});
}

} // namespace mattock
