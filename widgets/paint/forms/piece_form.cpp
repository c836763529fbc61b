#include "widgets/paint/forms/piece_form.h"

#include "generators/catalogue/learning_presets.h"
#include "generators/checks/piece_uses.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/strings.h"
#include "widgets/paint/forms/form_parts.h"
#include "widgets/paint/forms/keep_out_editor.h"
#include "widgets/paint/forms/orientations_view.h"
#include "widgets/paint/forms/resize_dialog.h"

namespace mattock {

namespace {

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
                                    state == QIcon::On ? marks::accent.darker(130) : QColor{Qt::gray});
            }
        }
        for (const int factor : {2, 3, 4}) {
            result.addPixmap(QPixmap::fromImage(image.scaled(image.size() * factor)), QIcon::Normal, state);
        }
    }
    return result;
}

} // namespace

PieceForm::PieceForm(PaintSession& session)
    : m_session{session},
      m_form{makeForm(this)},
      m_name{new TextField{"piece_name", tr("Name")}},
      m_tags{new TextField{"piece_tags", tr("Tags"), tr("Such as: boss, crypt")}},
      m_weight{makeBareNumber("piece_weight", tr("Weight"), 0, limits::weight)},
      m_minDepth{makeBareNumber("piece_min_depth", tr("Least depth"), 1, limits::depth)},
      m_maxDepth{makeBareNumber("piece_max_depth", tr("Greatest depth"), 0, limits::depth)},
      m_kind{new ChoiceField{"piece_kind", tr("Kind")}},
      m_theme{new ChoiceField{"piece_theme", tr("Theme")}},
      m_size{makeSmallButton("piece_size", tr("Resize the piece…"), "resize")}
{
    m_weight->setToolTip(tr("How often it is chosen, against other pieces that fit. 0 shelves it."));
    m_maxDepth->setLowestText(tr("any"));
    m_kind->offer(pieceKindNames.all());
    m_kind->setMinimumWidth(64);
    m_size->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_form->addRow(tr("Name"), m_name);
    m_form->addRow(tr("Kind"), inRow({m_kind, m_size}));
    m_form->addRow(tr("Tags"), m_tags);
    m_form->addRow(tr("Weight"), m_weight);
    m_form->addRow(tr("Depth"), inRow({m_minDepth, makeLabel(tr("to")), m_maxDepth}));
    m_form->addRow(tr("Turns"), makeOrientations());
    m_theme->setToolTip(tr("How this piece looks in any level."));
    m_form->addRow(tr("Theme"), m_theme);
    m_keepOut = makeKeepOutEditor(
        session, "piece_keep_out",
        [this] { return m_session.piece() ? m_session.piece()->noScatter : std::vector<Scattered>{}; },
        [this](const std::vector<Scattered>& keptOut) {
            change(tr("Change what is kept out"), [&](Piece& piece) { piece.noScatter = keptOut; });
        },
        *this);
    m_form->addRow(tr("Keep out"), m_keepOut.widget);
    m_fields = new FieldValuesForm{session, owners::piece, *m_form};
    connectFields();
    connect(&session, &PaintSession::opened, this, &PieceForm::display);
    connect(&session, &PaintSession::restyled, this, &PieceForm::display);
    display();
}

void PieceForm::startRenaming()
{
    m_name->setFocus();
    m_name->selectAll();
}

QWidget* PieceForm::makeOrientations()
{
    QBoxLayout* row = makeRow({}, 1);
    for (const Orientation orientation : allOrientations) {
        const QString text = tr("Allow it: %1").arg(nameOf(orientation).toLower());
        QToolButton* button =
            named(new QToolButton, QStringLiteral("orientation_%1").arg(orientation.code), text);
        button->setCheckable(true);
        button->setToolTip(text);
        button->setIcon(orientationIcon(orientation));
        button->setIconSize({14, 14});
        button->setProperty("tight", true);
        // They close up beside a long label or a scroll bar.
        button->setMinimumWidth(16);
        button->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
        row->addWidget(m_orientations.at(orientation.code) = button);
        connect(button, &QToolButton::clicked, this, [this, orientation] {
            toggleOrientation(m_session, orientation);
            display();
        });
    }
    row->addStretch();
    return layOut(new QWidget, {}, row);
}

void PieceForm::connectFields()
{
    connect(m_name, &TextField::edited, this, &PieceForm::rename);
    connect(m_tags, &TextField::edited, this, [this](const QString& text) {
        change(tr("Change tags"), [&](Piece& piece) { piece.tags = namesIn(text); });
    });
    connect(m_weight, &NumberField::edited, this, [this](int weight) {
        change(tr("Change weight"), [&](Piece& piece) { piece.weight = weight; });
    });
    connect(m_minDepth, &NumberField::edited, this, [this](int min) {
        change(tr("Change depth"), [&](Piece& piece) { piece.depths = withLeast(piece.depths, min); });
    });
    connect(m_maxDepth, &NumberField::edited, this, [this](int max) {
        change(tr("Change depth"), [&](Piece& piece) { piece.depths = withGreatest(piece.depths, max); });
    });
    connect(m_kind, &ChoiceField::edited, this, [this](const std::string& kind) {
        change(tr("Change kind"),
               [&](Piece& piece) { piece.kind = pieceKindNames.find(kind).value_or(piece.kind); });
    });
    connect(m_theme, &ChoiceField::edited, this, [this](const std::string& theme) {
        change(tr("Change theme"), [&](Piece& piece) { piece.theme = theme; });
    });
    connect(m_size, &QToolButton::clicked, this, [this] { resizeByDialog(m_session, window()); });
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
    // The last piece may have been deleted while its name was being typed.
    if (!m_session.piece()) {
        return;
    }
    const PiecePtr other = m_session.document().project().findPiece(name.toStdString());
    if (name.isEmpty() || (other && other != m_session.piece())) {
        Q_EMIT m_session.message(name.isEmpty() ? tr("A piece needs a name.")
                                                : tr("Another piece is called %1 already.").arg(name));
        display();
        return;
    }
    if (other) {
        return;
    }
    Document& document = m_session.document();
    const std::vector<std::string> users = usersOfPiece(document.project(), m_session.piece()->name);
    document.apply(tr("Rename to %1").arg(name),
                   renamingDocument<Piece>(document.project(), m_session.piece()->name, name.toStdString()));
    if (!users.empty()) {
        Q_EMIT m_session.message(tr("Also renamed it in %1.").arg(qt(listed(users))));
    }
}

void PieceForm::display()
{
    const PiecePtr& piece = m_session.piece();
    if (!piece) {
        return;
    }

    m_name->display(qt(piece->name));
    m_tags->display(withCommas(piece->tags));
    m_weight->display(piece->weight);
    m_minDepth->display(piece->depths.min);
    m_maxDepth->display(piece->depths.max.value_or(0));
    m_kind->display(std::string{pieceKindNames[piece->kind]});
    std::vector<std::string> themes = namesOf(m_session.document().project().themes);
    if (!piece->theme.empty() && !contains(themes, piece->theme)) {
        themes.push_back(piece->theme);
    }
    m_theme->offer(themes, tr("The level's own"));
    m_theme->display(piece->theme);
    m_size->setText(QStringLiteral("%1×%2").arg(piece->map.size().width).arg(piece->map.size().height));
    m_keepOut.display();
    m_fields->display(owners::piece, piece->map.fields);
    for (const Orientation orientation : allOrientations) {
        m_orientations.at(orientation.code)->setChecked(piece->allows(orientation));
        m_orientations.at(orientation.code)->setEnabled(piece->possibleOrientations()[orientation.code]);
    }
    // Generators never place a whole level, but they can learn from one.
    const bool isPlaced = piece->kind != PieceKind::Level;
    const bool isUsed =
        isPlaced || piece->hasTag(exampleTag)
        || std::ranges::any_of(m_session.document().project().presets,
                               [&piece](const Preset& preset) { return learnsFrom(preset, *piece); });
    m_form->setRowVisible(m_weight, isUsed);
    m_form->setRowVisible(m_orientations.front()->parentWidget(), isUsed);
    m_form->setRowVisible(m_keepOut.widget, isPlaced);
}

} // namespace mattock
