#include "widgets/campaign/pages/part_list.h"

#include "widgets/campaign/pages/page_parts.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/list_rows.h"

namespace mattock {

CampaignForm* makeListForm(CampaignSession& session, const PartList& parts, const QList<QAction*>& actions)
{
    static constexpr int mostRowsShown = 5;
    auto* form = new CampaignForm{session};
    auto* list = named(new QListWidget, parts.id, parts.title);
    QLabel* hint = makeHint(parts.hint);
    form->rows().addRow(makeColumn({hint, list}));
    form->rows().addRow(makeButtonRow(actions));
    QObject::connect(list, &QListWidget::currentRowChanged, form, parts.choose);
    QObject::connect(list, &QListWidget::clicked, form,
                     [parts](const QModelIndex& row) { parts.choose(row.row()); });
    form->onDisplay([list, hint, parts](const Campaign& campaign) {
        displayRows(*list, parts.rows(campaign));
        const QSignalBlocker quiet{list};
        list->setCurrentRow(parts.chosen());
        hint->setVisible(list->count() == 0);
        list->setVisible(list->count() > 0);
        fitToRows(*list, mostRowsShown);
    });
    return form;
}

QAction* addEdit(CampaignSession& session, QMenu& menu, const ActionLook& look, const QString& shortText,
                 const std::function<bool(const Campaign&)>& applies, const CampaignSession::Change& change)
{
    QAction* action =
        makeAction(&menu, look, [&session, title = look.text, change] { session.edit(title, change); });
    action->setIconText(shortText);
    menu.addAction(action);
    const auto enable = [&session, action, applies] {
        action->setEnabled(session.campaign() != nullptr && applies(*session.campaign()));
    };
    QObject::connect(&session, &CampaignSession::changed, action, enable);
    enable();
    return action;
}

} // namespace mattock
