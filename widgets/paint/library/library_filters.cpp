#include "widgets/paint/library/library_filters.h"

#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/look.h"
#include "widgets/paint/forms/form_parts.h"
#include "widgets/paint/library/openings.h"

#include <QAbstractItemView>

#include <set>

namespace mattock {

LibraryFilters::LibraryFilters(const Document& document)
    : m_document{document},
      m_search{new TextField{"library_search", tr("Search by name or tag"), tr("Name or tag")}},
      m_kind{named(new QComboBox, "library_kind", tr("Which kind to show"))},
      m_tag{new ChoiceField{"library_tag", tr("Which tag to show")}},
      m_openings{new ChoiceField{"library_openings", tr("Which openings to show")}},
      m_problems{makeSmallButton("library_problems", tr("Only pieces with problems"), "warning")}
{
    m_search->addAction(icon("search"), QLineEdit::LeadingPosition);
    m_kind->addItems({tr("All"), tr("Chunks"), tr("Caverns"), tr("Rooms"), tr("Levels")});
    m_openings->addItem(tr("Openings"));
    for (const Sides sides : allOpeningSets()) {
        m_openings->addItem(iconOf(sides), nameOf(sides));
    }
    m_openings->setMaxVisibleItems(m_openings->count());
    m_openings->view()->setMinimumWidth(190);
    m_tag->view()->setMinimumWidth(140);
    m_tag->offer({}, tr("Any tag"));
    m_problems->setCheckable(true);
    offerTags();

    QBoxLayout* first = makeRow({{m_search, 1}, m_kind});
    layOut(this, {0, 0, 4, 0}, makeColumn({first, inRow({m_tag, m_openings, m_problems})}, 4));

    connect(m_search, &QLineEdit::textChanged, this, &LibraryFilters::changed);
    connect(m_problems, &QToolButton::toggled, this, &LibraryFilters::changed);
    for (const QComboBox* box : std::initializer_list<QComboBox*>{m_kind, m_tag, m_openings}) {
        connect(box, &QComboBox::activated, this, &LibraryFilters::changed);
    }
    connect(&document, &Document::changed, this, &LibraryFilters::offerTags);
    connect(&document, &Document::replaced, this, &LibraryFilters::offerTags);
}

LibraryFilter LibraryFilters::filter() const
{
    LibraryFilter wanted{
        .words = m_search->text(), .tag = m_tag->chosen(), .problemsOnly = m_problems->isChecked()};
    if (m_kind->currentIndex() > 0) {
        wanted.kind = allPieceKinds.at(m_kind->currentIndex() - 1);
    }
    if (m_openings->currentIndex() > 0) {
        wanted.openings = allOpeningSets().at(m_openings->currentIndex() - 1);
    }
    return wanted;
}

void LibraryFilters::clear()
{
    for (QComboBox* box : std::initializer_list<QComboBox*>{m_kind, m_tag, m_openings}) {
        box->setCurrentIndex(0);
    }
    m_search->clear();
    m_problems->setChecked(false);
    Q_EMIT changed();
}

void LibraryFilters::offerTags()
{
    std::set<std::string_view> inUse;
    for (const PiecePtr& piece : m_document.project().pieces) {
        inUse.insert(piece->tags.begin(), piece->tags.end());
    }
    if (!std::ranges::equal(inUse, m_tags)) {
        m_tags = {inUse.begin(), inUse.end()};
        m_tag->offer(m_tags, tr("Any tag"));
        Q_EMIT changed();
    }
}

} // namespace mattock
