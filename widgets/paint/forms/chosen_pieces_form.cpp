#include "widgets/paint/forms/chosen_pieces_form.h"

#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/strings.h"
#include "widgets/paint/forms/form_parts.h"

namespace mattock {

ChosenPiecesForm::ChosenPiecesForm(PaintSession& session)
    : m_session{session},
      m_title{makeTitle()},
      m_tags{new TextField{"pieces_tags", tr("Tags"), tr("None shared")}},
      m_otherTags{makeHint()},
      m_weight{new TextField{"pieces_weight", tr("Weight"), tr("Mixed")}},
      m_minDepth{new TextField{"pieces_min_depth", tr("Least depth"), tr("Mixed")}},
      m_maxDepth{new TextField{"pieces_max_depth", tr("Greatest depth"), tr("Mixed")}}
{
    m_tags->setToolTip(
        tr("A tag typed here goes to all of them. One deleted here, or typed after a minus, leaves all."));
    QFormLayout* form = makeForm(this);
    form->addRow(m_title);
    form->addRow(tr("Tags"), m_tags);
    form->addRow(tr("Weight"), m_weight);
    form->addRow(tr("Depth"), inRow({m_minDepth, makeLabel(tr("to")), m_maxDepth}));
    form->addRow(m_otherTags);
    connect(m_tags, &TextField::edited, this, &ChosenPiecesForm::retag);
    connect(m_weight, &TextField::edited, this, [this](const QString& text) {
        setNumber(text, 0, limits::weight, [](Piece& piece, int weight) { piece.weight = weight; });
    });
    connect(m_minDepth, &TextField::edited, this, [this](const QString& text) {
        setNumber(text, 1, limits::depth,
                  [](Piece& piece, int min) { piece.depths = withLeast(piece.depths, min); });
    });
    connect(m_maxDepth, &TextField::edited, this, [this](const QString& text) {
        setNumber(text.isEmpty() || text == tr("any") ? "0" : text, 0, limits::depth,
                  [](Piece& piece, int max) { piece.depths = withGreatest(piece.depths, max); });
    });
    connect(&session, &PaintSession::chosenChanged, this, &ChosenPiecesForm::display);
    connect(&session.document(), &Document::changed, this, &ChosenPiecesForm::display);
}

std::vector<std::string> ChosenPiecesForm::sharedTags() const
{
    const std::vector<PiecePtr> pieces = m_session.chosen();
    std::vector<std::string> tags = pieces.empty() ? std::vector<std::string>{} : pieces.front()->tags;
    for (const PiecePtr& piece : pieces) {
        std::erase_if(tags, [&piece](const std::string& tag) { return !piece->hasTag(tag); });
    }
    return tags;
}

void ChosenPiecesForm::retag(const QString& text)
{
    const std::vector<std::string> before = sharedTags();
    const std::vector<std::string> typed = namesIn(text);
    change([&](Piece& piece) {
        for (const std::string& tag : typed) {
            if (!tag.starts_with('-') && !piece.hasTag(tag)) {
                piece.tags.push_back(tag);
            }
        }
        std::erase_if(piece.tags, [&](const std::string& tag) {
            return contains(typed, '-' + tag) || (contains(before, tag) && !contains(typed, tag));
        });
    });
}

void ChosenPiecesForm::setNumber(const QString& text, int min, int max,
                                 const std::function<void(Piece&, int)>& set)
{
    if (const int number = parseInt(text.toStdString()).value_or(min - 1); number >= min && number <= max) {
        change([&](Piece& piece) { set(piece, number); });
    } else {
        Q_EMIT m_session.message(tr("That takes a whole number from %1 to %2.").arg(min).arg(max));
        display();
    }
}

void ChosenPiecesForm::change(const std::function<void(Piece&)>& edit)
{
    // The pieces may have been deleted while a value was being typed. It was not meant for the next one.
    if (m_session.chosen().size() < 2) {
        return;
    }
    Patch patch;
    for (const PiecePtr& original : m_session.chosen()) {
        Piece piece = *original;
        edit(piece);
        if (piece != *original) {
            patch.emplace_back(EditOf<Piece>{original, std::make_shared<const Piece>(std::move(piece))});
        }
    }
    if (!patch.empty()) {
        const QString title = tr("Change %1").arg(qt(counted(countOf(patch), "piece")));
        m_session.document().apply(title, std::move(patch));
    }
    display();
}

void ChosenPiecesForm::display()
{
    const std::vector<PiecePtr> pieces = m_session.chosen();
    if (pieces.size() < 2) {
        return;
    }
    const auto show = [&pieces](TextField& field, const std::function<QString(const Piece&)>& textOf) {
        const QString first = textOf(*pieces.front());
        field.display(
            std::ranges::all_of(pieces, [&](const PiecePtr& piece) { return textOf(*piece) == first; })
                ? first
                : QString{});
    };
    const std::vector<std::string> shared = sharedTags();
    std::vector<std::string> others;
    for (const PiecePtr& piece : pieces) {
        std::ranges::copy_if(piece->tags, std::back_inserter(others), [&](const std::string& tag) {
            return !contains(shared, tag) && !contains(others, tag);
        });
    }
    m_title->setText(tr("%1 pieces").arg(pieces.size()));
    m_tags->display(withCommas(shared));
    m_otherTags->setText(others.empty() ? QString{} : tr("Some also have: %1").arg(withCommas(others)));
    show(*m_weight, [](const Piece& piece) { return QString::number(piece.weight); });
    show(*m_minDepth, [](const Piece& piece) { return QString::number(piece.depths.min); });
    show(*m_maxDepth, [](const Piece& piece) {
        const std::optional<int> max = piece.depths.max;
        return max ? QString::number(*max) : tr("any");
    });
}

} // namespace mattock
