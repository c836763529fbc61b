#include "widgets/content/list_chooser.h"

#include "model/game/records/records.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/strings.h"

namespace mattock {

namespace {

constexpr std::array everyGamesLists{ContentList::Kinds, ContentList::Fields, ContentList::Scatter,
                                     ContentList::Tiles, ContentList::Lights, ContentList::Decor};

} // namespace

bool isGameList(ContentList list)
{
    return !contains(everyGamesLists, list);
}

ListChooser::ListChooser()
{
    named(this, "content_lists", tr("Lists"));
    for (const ContentList list : everyGamesLists) {
        addList(list);
    }
    m_firstOfGame = count();
    addHeading(tr("The built-in game"));
    for (const ContentList list : allContentLists) {
        if (isGameList(list)) {
            addList(list);
        }
    }
    addList(std::nullopt);
    connect(this, &QListWidget::currentRowChanged, this, [this](int current) {
        if (m_lists.contains(current)) {
            Q_EMIT chosen(m_lists.at(current));
        }
    });
}

void ListChooser::addHeading(const QString& text)
{
    auto* heading = new QListWidgetItem{text, this};
    heading->setFlags(Qt::NoItemFlags);
    heading->setTextAlignment(Qt::AlignLeft | Qt::AlignBottom);
    heading->setSizeHint({0, fontMetrics().height() + 14});
}

void ListChooser::addList(std::optional<ContentList> list)
{
    m_lists[count()] = list;
    if (!list) {
        addItem(tr("Weapons × monsters"));
    } else {
        addItem(list == ContentList::Rules ? tr("Rule settings") : labelFor(contentListNames[*list]));
    }
}

void ListChooser::display(std::optional<ContentList> current, bool withGame)
{
    const QSignalBlocker quiet{this};
    for (int index = m_firstOfGame; index < count(); ++index) {
        setRowHidden(index, !withGame);
    }
    for (const auto& [index, list] : m_lists) {
        if (list == current) {
            setCurrentRow(index);
        }
    }
}

} // namespace mattock
