#include "widgets/content/owner_list.h"

#include "model/game/content/game_presence.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/strings.h"

namespace mattock {

namespace {

/// The designer's kinds come before Mattock's, and last any owner of the field that is neither.
std::vector<std::string> possibleOwners(const Content& content, const CustomField& field)
{
    std::vector<std::string> names{owners::all.begin(), owners::all.end()};
    names.push_back(kinds::joint->name);
    std::ranges::copy(namesOf(content.customKinds), std::back_inserter(names));
    std::vector<std::string> builtIn;
    for (const EntityKind& kind : usesBuiltInGame(content) ? content.kinds : Definitions{}.kinds) {
        if (!kind->isCustom && kind != kinds::joint) {
            builtIn.push_back(kind->name);
        }
    }
    std::ranges::sort(builtIn);
    std::ranges::move(builtIn, std::back_inserter(names));
    for (const std::string& owner : field.owners) {
        if (!contains(names, owner)) {
            names.push_back(owner);
        }
    }
    return names;
}

} // namespace

OwnerList::OwnerList(ContentSession& session) : m_session{session}
{
    named(this, "content_owners", tr("What can have it"));
    setIconSize({usualSpriteSize, usualSpriteSize});
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(220);
    connect(this, &QListWidget::itemChanged, this,
            [this](const QListWidgetItem* ticked) { toggle(std::string{m_offered.at(row(ticked))}); });
}

void OwnerList::display(const CustomField& field)
{
    const QSignalBlocker quiet{this};
    // An owner that has just lost its tick keeps its row, which the click is still busy with.
    const std::vector<std::string> names = possibleOwners(m_session.content(), field);
    if (names.size() > m_offered.size()
        || !std::ranges::equal(names, std::span{m_offered}.first(names.size()))) {
        offer(names);
    }
    for (int index = 0; index < count(); ++index) {
        item(index)->setCheckState(contains(field.owners, m_offered[index]) ? Qt::Checked : Qt::Unchecked);
    }
}

void OwnerList::offer(const std::vector<std::string>& names)
{
    const QStringList general{tr("Every entity"), tr("Regions"), tr("Pieces"), tr("Tiles"), tr("Joints")};
    m_offered = names;
    clear();
    addItems(general);
    for (const std::string& name : std::span{names}.subspan(general.size())) {
        const Content& content = m_session.content();
        const std::optional<EntityKind> kind = content.findKind(name);
        const auto art = m_session.document().snapshot()->artOf({});
        addItem(new QListWidgetItem{kind ? pixelIcon(imageOf(Entity{.kind = *kind}, *art)) : QIcon{},
                                    kind ? qt(name) : tr("%1 (not defined)").arg(qt(name))});
    }
}

void OwnerList::toggle(const std::string& owner)
{
    const PropertyPlace place{m_session.place(), "owners"};
    std::vector<std::string> names = m_session.property(place).chosen();
    if (std::erase(names, owner) == 0) {
        names.push_back(owner);
    }
    m_session.set(place, listOf(names));
}

} // namespace mattock
