#include "widgets/dressing/starting_page.h"

#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/strings.h"
#include "widgets/dressing/rule_edits.h"
#include "widgets/dressing/rule_pictures.h"

#include <QGridLayout>

namespace mattock {

namespace {
constexpr int startIconSide = 96;
}

StartingPage::StartingPage(DressingSession& session) : m_session{session}
{
    constexpr int columns = 3;
    auto* grid = new QGridLayout;
    for (DressingRule& rule : startingRules()) {
        const int place = countOf(m_starts);
        const QString title = capitalised(qt(rule.name));
        auto* button = named(new QToolButton, QStringLiteral("start_rule_%1").arg(place + 1), title);
        button->setText(title);
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setIconSize({startIconSide, startIconSide});
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        connect(button, &QToolButton::clicked, this, [this, rule] { start(rule); });
        grid->addWidget(button, place / columns, place % columns);
        grid->setColumnStretch(place % columns, 1);
        m_starts.emplace_back(button, std::move(rule));
    }
    QLabel* heading = makeHeading(tr("Start with a rule"));
    QLabel* hint =
        makeHint(tr("A rule looks for a small pattern of tiles in each generated level, and puts sprites, "
                    "props, decor or lights there. Choose a pattern; you can change it afterwards."));
    heading->setAlignment(Qt::AlignCenter);
    hint->setAlignment(Qt::AlignCenter);
    layOut(this, {16, 8, 16, 8}, makeColumn({emptySpace, heading, hint, grid, emptySpace}, 10));
    connect(&session, &DressingSession::changed, this, &StartingPage::display);
}

void StartingPage::start(const DressingRule& rule)
{
    if (m_session.dressing() == nullptr) {
        m_session.addDressing(true);
    }
    m_session.addRule(rule);
}

void StartingPage::display()
{
    if (m_session.rule() == nullptr) {
        const RulePictures pictures{m_session};
        for (const auto& [button, rule] : m_starts) {
            button->setIcon(pictures.iconOf(rule, startIconSide, devicePixelRatioF()));
        }
    }
}

} // namespace mattock
