#pragma once

#include "model/exchange/reading/map_source.h"
#include "widgets/render/theme_art.h"

#include <QStandardItemModel>
#include <QTableWidget>

namespace mattock {

/// Each glyph, colour, number and object type that an import has met, beside a choice of what it stands for.
class MappingTable : public QTableWidget {
    Q_OBJECT

public:
    MappingTable(const Content& content, const ThemeArt& art);

    /// Keeps its rows, and so its focus and scrolling, while the terms stay the same.
    void display(const std::vector<Term>& terms);

Q_SIGNALS:
    /// An empty `meaning` takes the rule for that value back.
    void chosen(const std::string& vocabulary, const std::string& from, const std::string& meaning);

private:
    void offerMeanings(const Content& content, const ThemeArt& art);
    void addRow(int row, const Term& term);

    TileSet m_tiles;
    QStandardItemModel m_meanings;
    std::vector<Term> m_terms;
};

} // namespace mattock
