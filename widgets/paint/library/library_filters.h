#pragma once

#include "widgets/common/controls/fields.h"
#include "widgets/paint/library/library_model.h"

#include <QToolButton>

namespace mattock {

/// The search field and the filters above the library.
class LibraryFilters : public QWidget {
    Q_OBJECT

public:
    explicit LibraryFilters(const Document& document);

    LibraryFilter filter() const;
    void clear();

Q_SIGNALS:
    void changed();

private:
    void offerTags();

    const Document& m_document;
    QLineEdit* m_search;
    QComboBox* m_kind;
    ChoiceField* m_tag;
    QComboBox* m_openings;
    QToolButton* m_problems;
    std::vector<std::string> m_tags;
};

} // namespace mattock
