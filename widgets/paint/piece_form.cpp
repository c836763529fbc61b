#include "widgets/paint/piece_form.h"

#include "widgets/common/controls.h"
#include "widgets/common/look.h"
#include "widgets/common/strings.h"

#include <QHBoxLayout>
#include <QPainter>

namespace mattock {

namespace {

QWidget* pairOf(NumberField* first, const QString& between, NumberField* second)
{
    auto* pair = new QWidget;
    auto* row = new QHBoxLayout{pair};
    row->setContentsMargins(0, 0, 0, 0);
    first->setSliderVisible(false);
    second->setSliderVisible(false);
    row->addWidget(first);
    row->addWidget(makeLabel(between));
    row->addWidget(second);
    row->addStretch();
    return pair;
}

/// The letter F turned this way: it has no symmetry, so all eight look different.
QIcon orientationIcon(Orientation orientation)
{
    constexpr int side = 7;
    QIcon result;
    for (const QIcon::State state : {QIcon::Off, QIcon::On}) {
        QImage image{side, side, QImage::Format_ARGB32};
        image.fill(Qt::transparent);
        for (const Rect stroke : {Rect{2, 1, 1, 5}, Rect{2, 1, 4, 1}, Rect{2, 3, 3, 1}}) {
            for (const Point cell : stroke) {
                const Point pixel = orientation.apply(cell, {side, side});
                image.setPixelColor(pixel.x, pixel.y,
                                    state == QIcon::On ? marks::accent.darker(115) : QColor{Qt::gray});
            }
        }
        for (const int factor : {2, 3, 4}) {
            result.addPixmap(QPixmap::fromImage(image.scaled(image.size() * factor)), QIcon::Normal, state);
        }
    }
    return result;
}

std::vector<std::string> tagsIn(const QString& text)
{
    std::vector<std::string> tags;
    for (const QString& part : text.split(',')) {
        if (const std::string tag = part.trimmed().toStdString(); !tag.empty() && !contains(tags, tag)) {
            tags.push_back(tag);
        }
    }
    return tags;
}

} // namespace

PieceForm::PieceForm(PaintSession& session)
    : m_session{session},
      m_form{makeForm(this)},
      m_name{new TextField{"piece_name", tr("Name")}},
      m_tags{new TextField{"piece_tags", tr("Tags"), tr("boss, crypt")}},
      m_weight{new NumberField{"piece_weight", tr("Weight"), 0, limits::weight}},
      m_minDepth{new NumberField{"piece_min_depth", tr("Least depth"), 1, limits::depth}},
      m_maxDepth{new NumberField{"piece_max_depth", tr("Greatest depth"), 0, limits::depth}},
      m_width{new NumberField{"piece_width", tr("Width"), 3, limits::mapSide}},
      m_height{new NumberField{"piece_height", tr("Height"), 3, limits::mapSide}},
      m_sizeRow{pairOf(m_width, "×", m_height)}
{
    m_weight->setSliderVisible(false);
    m_weight->layout()->setAlignment(Qt::AlignLeft);
    m_weight->setToolTip(tr("How often it is chosen, against other pieces that fit. 0 shelves it."));
    m_maxDepth->setLowestText(tr("any"));
    m_sizeRow->setToolTip(tr("Grows or crops the piece at its right and bottom"));
    m_form->addRow(tr("Name"), m_name);
    m_form->addRow(tr("Tags"), m_tags);
    m_form->addRow(tr("Weight"), m_weight);
    m_form->addRow(tr("Depth"), pairOf(m_minDepth, tr("to"), m_maxDepth));
    m_form->addRow(tr("Size"), m_sizeRow);
    m_form->addRow(tr("Turns"), makeOrientations());
    connectFields();
    connect(&session, &PaintSession::opened, this, &PieceForm::display);
    display();
}

QWidget* PieceForm::makeOrientations()
{
    auto* buttons = new QWidget;
    auto* row = new QHBoxLayout{buttons};
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(1);
    for (const Orientation orientation : allOrientations) {
        const QString text = tr("Allow orientation %1").arg(orientation.code);
        QToolButton* button =
            named(new QToolButton, QStringLiteral("orientation_%1").arg(orientation.code), text);
        button->setCheckable(true);
        button->setToolTip(text);
        button->setIcon(orientationIcon(orientation));
        button->setIconSize({14, 14});
        button->setProperty("tight", true);
        row->addWidget(m_orientations.at(orientation.code) = button);
        connect(button, &QToolButton::clicked, this, [this, orientation] {
            // A piece that may stand no way at all could never be placed.
            const Orientations flipped = Orientations{m_session.piece()->orientations}.flip(orientation.code);
            change(tr("Change orientations"),
                   [&](Piece& piece) { piece.orientations = flipped.any() ? flipped : piece.orientations; });
        });
    }
    row->addStretch();
    return buttons;
}

void PieceForm::connectFields()
{
    connect(m_name, &TextField::edited, this, &PieceForm::rename);
    connect(m_tags, &TextField::edited, this, [this](const QString& text) {
        change(tr("Change tags"), [&](Piece& piece) { piece.tags = tagsIn(text); });
    });
    connect(m_weight, &NumberField::edited, this, [this](int weight) {
        change(tr("Change weight"), [&](Piece& piece) { piece.weight = weight; });
    });
    connect(m_minDepth, &NumberField::edited, this, [this](int min) {
        change(tr("Change depth"), [&](Piece& piece) {
            piece.depths = {min, piece.depths.max ? std::optional{std::max(min, *piece.depths.max)}
                                                  : std::nullopt};
        });
    });
    connect(m_maxDepth, &NumberField::edited, this, [this](int max) {
        change(tr("Change depth"), [&](Piece& piece) {
            piece.depths =
                max == 0 ? DepthRange{piece.depths.min} : DepthRange{std::min(max, piece.depths.min), max};
        });
    });
    for (const auto& [field, side] : {std::pair{m_width, &Size::width}, {m_height, &Size::height}}) {
        connect(field, &NumberField::edited, this, [this, member = side](int cells) {
            change(tr("Resize"), [&](Piece& piece) {
                Size size = piece.map.size();
                size.*member = cells;
                piece.map = piece.map.cropped(Rect::at({}, size), blankTileOf(piece.kind));
            });
        });
    }
}

void PieceForm::change(const QString& title, const std::function<void(Piece&)>& edit)
{
    if (const PiecePtr original = m_session.piece()) {
        Piece piece = *original;
        edit(piece);
        m_session.changePiece(title, std::move(piece), title + qt(original->name));
        display();
    }
}

void PieceForm::rename(const QString& name)
{
    const PiecePtr other = m_session.document().project().findPiece(name.toStdString());
    if (name.isEmpty() || (other && other != m_session.piece())) {
        Q_EMIT m_session.message(name.isEmpty() ? tr("A piece needs a name.")
                                                : tr("Another piece is called %1 already.").arg(name));
        display();
        return;
    }
    change(tr("Rename"), [&](Piece& piece) { piece.name = name.toStdString(); });
}

void PieceForm::display()
{
    const PiecePtr& piece = m_session.piece();
    if (!piece) {
        return;
    }
    QStringList tags;
    std::ranges::transform(piece->tags, std::back_inserter(tags), qt);
    m_name->display(qt(piece->name));
    m_tags->display(tags.join(", "));
    m_weight->display(piece->weight);
    m_minDepth->display(piece->depths.min);
    m_maxDepth->display(piece->depths.max.value_or(0));
    m_width->display(piece->map.size().width);
    m_height->display(piece->map.size().height);
    m_form->setRowVisible(m_sizeRow, piece->kind != PieceKind::Chunk || piece->map.size() != chunkSize);
    for (const Orientation orientation : allOrientations) {
        m_orientations.at(orientation.code)->setChecked(piece->allows(orientation));
    }
    // Generators never place a whole level.
    for (QWidget* field : {static_cast<QWidget*>(m_weight), m_orientations.front()->parentWidget()}) {
        m_form->setRowVisible(field, piece->kind != PieceKind::Level);
    }
}

} // namespace mattock
