#include "widgets/play/pages/craft_page.h"

#include "model/game/rules/crafting.h"
#include "model/game/wording/naming.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/fields.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/strings.h"
#include "widgets/play/drawing/run_sprites.h"
#include "widgets/play/session/item_text.h"

#include <QListWidget>

namespace mattock {

CraftPage::CraftPage()
    : m_list{named(new QListWidget, "recipes", tr("Recipes"))},
      m_ink{new ChoiceField{"ink", tr("The ink to write with")}}
{
    m_list->setIconSize({32, 32});
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setFocusPolicy(Qt::TabFocus);
    m_ink->setFocusPolicy(Qt::TabFocus);
    setFocusProxy(m_list);
    layOut(this, {0, 4, 0, 0}, makeColumn({m_list, m_ink, makeHint(tr("Double-click or Enter makes one."))}));
    connect(m_ink, &ChoiceField::edited, this, &CraftPage::refresh);
    connect(m_list, &QListWidget::activated, this,
            [this](const QModelIndex& index) { session()->act(Action{m_offers.at(index.row()).action}); });
}

void CraftPage::offerInks(const Run& run)
{
    std::vector<std::string> inks;
    for (const ItemType& item : run.content->items) {
        if (item.tool == Tool::Ink && run.hero.inventory.countOf(item.name) > 0) {
            inks.push_back(item.name);
        }
    }
    m_ink->offer(inks, tr("Write with the best ink"));
    m_ink->setVisible(inks.size() > 1);
}

std::vector<CraftPage::Offer> CraftPage::offersIn(const Run& run) const
{
    std::vector<Offer> offers;
    for (const Recipe& recipe : run.content->recipes) {
        QStringList needs;
        for (const Portion& need : recipe.needs) {
            const int held = std::min(countHeld(run.hero.inventory, need.item), need.count);
            needs += QStringLiteral("%1 %2/%3").arg(qt(spokenName(need.item))).arg(held).arg(need.count);
        }
        offers.push_back({action::Craft{recipe.name}, recipe.makes,
                          ItemText::title(run, {recipe.makes, recipe.count}), needs.join(", "),
                          countOf(missingFor(recipe, run.hero.inventory))});
    }
    QStringList needs;
    int lacking = 0;
    for (const auto& [tool, name] :
         {std::pair{Tool::Quill, tr("quill")}, {Tool::Paper, tr("blank scroll")}, {Tool::Ink, tr("ink")}}) {
        needs += QStringLiteral("%1 %2/1").arg(name).arg(run.carried(tool) != nullptr ? 1 : 0);
        lacking += run.carried(tool) != nullptr ? 0 : 1;
    }
    for (const std::string& scroll : run.hero.identified) {
        offers.push_back({action::Write{scroll, m_ink->chosen()}, scroll,
                          tr("Write: %1").arg(qt(spokenName(scroll))), needs.join(", "), lacking});
    }
    std::ranges::sort(offers, {},
                      [](const Offer& offer) { return std::pair{offer.lacking > 0, offer.title}; });
    return offers;
}

void CraftPage::display(const Run& run)
{
    offerInks(run);
    const QString current = m_list->currentRow() >= 0 ? m_offers.at(m_list->currentRow()).title : QString{};
    m_offers = offersIn(run);
    while (m_list->count() > countOf(m_offers)) {
        delete m_list->takeItem(0);
    }
    for (int row = 0; row < countOf(m_offers); ++row) {
        const Offer& offer = m_offers[row];
        QListWidgetItem* item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem{m_list};
        const QString text =
            (offer.lacking == 0 ? "✓ " : "") + offer.title + QChar::LineSeparator + offer.needs;
        if (item->text() != text) {
            item->setText(text);
            item->setIcon(pixelIcon(itemImage(art(), run, offer.product)));
            item->setForeground(
                palette().brush(offer.lacking == 0 ? QPalette::Text : QPalette::PlaceholderText));
        }
        item->setToolTip(plainTip(ItemText::facts(run, {offer.product}, false).join('\n')));
        if (offer.title == current || (row == 0 && current.isEmpty())) {
            m_list->setCurrentRow(row);
        }
    }
}

} // namespace mattock
