#include "widgets/flow/forms/link_form.h"

#include "widgets/flow/forms/name_offers.h"
#include "widgets/flow/view/flow_labels.h"

namespace mattock {

LinkForm::LinkForm(FlowSession& owner, QAction* reverse) : PartForm{owner, &Flow::links, &FlowParts::links}
{
    QLabel* title = makeTitle();
    auto* main = new QWidget;
    layout()->addWidget(layOut(new QWidget, {}, makeRow({{title, 1}, makeButton(reverse)})));
    layout()->addWidget(main);
    onDisplay([this, title] {
        title->setText(numbers().size() == 1 ? tr("Link") : tr("%1 links").arg(numbers().size()));
    });
    startSection(main);
    addEnds();
    addBarriers();
    addRarerParts();
}

void LinkForm::addEnds()
{
    const Offer nodes = [this] { return namesOf(session().drawn().nodes); };
    addChoice({"link_from", tr("From"), tr("The node that it leaves")}, tieTo(&FlowLink::from), nodes, {});
    addChoice({"link_to", tr("To"), tr("The node that it leads to")}, tieTo(&FlowLink::to), nodes, {});
}

void LinkForm::addBarriers()
{
    addText(
        {"link_lock", tr("Lock"), tr("The name of the key that opens it")}, tieTo(&FlowLink::lock),
        [this] { return keyNamesOf(session().drawn()); }, false);
    addText(
        {"link_gate", tr("Gate"), tr("The name of the lever that opens it")}, tieTo(&FlowLink::gate),
        [this] { return leverNamesOf(session().drawn()); }, false);
    for (QCheckBox* box :
         {makeFlag({"link_one_way", tr("One way"), tr("It cannot be walked back")}, &FlowLink::isOneWay),
          makeFlag({"link_secret", tr("Secret"), tr("Its door is hidden")}, &FlowLink::isSecret),
          makeFlag(
              {"link_stairs", tr("Stairs"), tr("It joins its rooms from afar, and so may cross other links")},
              &FlowLink::isStairs)}) {
        form().addRow(QString{" "}, box);
    }
}

void LinkForm::addRarerParts()
{
    startSection(addFold("link_more_fold", tr("Direction, joint and chance"), [](const FlowLink& link) {
                     return link.direction || !link.joint.empty() || link.chance != 100;
                 })->body());
    std::map<std::string, QString> titles;
    for (const Side side : allSides) {
        titles.emplace(compassNames[side], compassTitleOf(side));
    }
    addChoice(
        {"link_direction", tr("Direction"), tr("The side by which it leaves the first room")},
        {[](const FlowLink& link) {
             return std::string{link.direction ? compassNames[*link.direction] : std::string_view{}};
         },
         [](FlowLink& link, const std::string& name) { link.direction = compassNames.find(name); }},
        [] { return compassNames.all(); }, tr("Any"), titles);
    addChoice(
        {"link_joint", tr("Joint"), tr("It takes only the joints of this name that rooms are painted with")},
        tieTo(&FlowLink::joint), [this] { return jointNamesOf(project()); }, tr("Any"));
    addChance("link_chance", tr("How often it is there"));
}

} // namespace mattock
