#pragma once

#include "model/game/records/property.h"

#include <QListWidget>

namespace mattock {

/// Whether only the built-in game has a use for the list.
bool isGameList(ContentList list);

/// The lists of the content, by name, and after the built-in game's the matrix of its weapons.
class ListChooser : public QListWidget {
    Q_OBJECT

public:
    ListChooser();

    /// `current` is empty for the matrix.
    void display(std::optional<ContentList> current, bool withGame);

Q_SIGNALS:
    void chosen(std::optional<mattock::ContentList> list);

private:
    void addHeading(const QString& text);
    void addList(std::optional<ContentList> list);

    /// By row. Headings have none.
    std::map<int, std::optional<ContentList>> m_lists;
    int m_firstOfGame = 0;
};

} // namespace mattock
