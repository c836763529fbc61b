#include "widgets/themes/prop_dialog.h"

#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/fields.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/screen_fit.h"
#include "widgets/common/controls/strings.h"
#include "widgets/common/document/document.h"
#include "widgets/themes/prop_cells.h"

#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace mattock {

namespace {

Prop startingProp(const Project& project, const std::string& name)
{
    if (const CustomKind* kind = findNamed(project.content->customKinds, name)) {
        return propOf(project, *kind);
    }
    CustomKind kind{Numbering{}.freeName("prop", [&project](const std::string& tried) {
        return project.content->findKind(tried).has_value();
    })};
    kind.isSolid = true;
    kind.glow.color = {255, 190, 120};
    return {kind};
}

} // namespace

PropDialog::PropDialog(Document& document, const std::string& kind, QWidget* parent)
    : QDialog{parent},
      m_document{document},
      m_isNew{kind.empty()},
      m_prop{startingProp(document.project(), kind)},
      m_theme{m_prop.pictures.empty() ? document.project().theme({})->name : m_prop.pictures.begin()->first},
      m_palette{new SheetPalette{document}},
      m_cells{new PropCells},
      m_complaint{named(makeHint(), "prop_complaint", {})}
{
    setWindowTitle(m_isNew ? tr("New prop") : tr("Prop: %1").arg(qt(kind)));
    resizeWithinScreen(*this, {940, 620});
    auto* buttons = makeDialogButtons(*this, QDialogButtonBox::Cancel);
    m_accept = buttons->addButton(m_isNew ? tr("Add prop") : tr("Change prop"), QDialogButtonBox::AcceptRole);
    m_accept->setObjectName("accept_prop");
    m_accept->setDefault(true);

    QBoxLayout* left = makeColumn({makeHeading(tr("Pictures")), makeFacings(), {m_palette, 1}});
    QBoxLayout* right = makeColumn({makeHeading(tr("Solid cells")),
                                    {m_cells, 1},
                                    makeHint(tr("Click a cell to open or block it. What rises above the "
                                                "cells is drawn over whoever stands behind it.")),
                                    makeSettings()});
    setLayout(
        makeColumn({{makeRow({{left, 3}, {right, 2}}, 16), 1}, makeRow({{m_complaint, 1}, buttons})}, 10));

    connect(m_palette, &SheetPalette::picked, this, &PropDialog::take);
    connect(m_cells, &PropCells::edited, this, [this](const Mask& solid) {
        setSolidCells(m_prop.kind, solid);
        display();
    });
    const Theme& theme = *document.project().theme(m_theme);
    for (const Sprite sprite : m_prop.pictures[m_theme].contains(std::nullopt)
                                   ? m_prop.pictures[m_theme][std::nullopt].cells()
                                   : std::span<Sprite>{}) {
        if (sprite != noSprite) {
            m_palette->choose({m_theme, theme.sheets.at(sprite.sheet()).name});
            break;
        }
    }
    display();
}

QLayout* PropDialog::makeFacings()
{
    const std::array<std::pair<std::optional<Side>, QString>, 4> facings{{{std::nullopt, tr("Usual")},
                                                                          {Side::Up, tr("North")},
                                                                          {Side::Right, tr("East")},
                                                                          {Side::Left, tr("West")}}};
    QBoxLayout* row = makeRow({}, 2);
    for (const auto& [facing, name] : facings) {
        auto* button =
            named(new QToolButton,
                  "prop_picture_" + (facing ? qt(compassNames[*facing]) : QStringLiteral("usual")), name);
        button->setText(name);
        button->setToolTip(facing ? tr("Its picture when it is turned this way. East and west stand in for "
                                       "each other, mirrored.")
                                  : tr("Its picture when it faces south, and wherever it has no other"));
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setIconSize({48, 48});
        button->setCheckable(true);
        button->setAutoExclusive(true);
        button->setChecked(!facing);
        button->setProperty("picture", true);
        connect(button, &QToolButton::toggled, this, [this, side = facing](bool isChosen) {
            m_facing = isChosen ? side : m_facing;
            display();
        });
        m_slots[facing] = button;
        row->addWidget(button);
    }
    m_clear = makeAction(this, {"clear_prop_picture", tr("Do without this picture"), "erase"}, [this] {
        m_prop.pictures[m_theme].erase(m_facing);
        display();
    });
    row->addStretch();
    row->addWidget(makeButton(m_clear));
    return row;
}

QLayout* PropDialog::makeSettings()
{
    const CustomKind& kind = m_prop.kind;
    auto* form = new QFormLayout;
    if (m_isNew) {
        auto* name = named(new QLineEdit{qt(kind.name)}, "prop_name", tr("Name"));
        connect(name, &QLineEdit::textChanged, this, [this](const QString& text) {
            m_prop.kind.name = text.trimmed().toStdString();
            display();
        });
        form->addRow(tr("Name"), name);
        name->selectAll();
        name->setFocus();
    }
    m_width = makeSpinBox("prop_width", tr("Width in cells"), 1, limits::kindSide);
    m_height = makeSpinBox("prop_height", tr("Height in cells"), 1, limits::kindSide);
    for (const QSpinBox* side : {m_width, m_height}) {
        connect(side, &QSpinBox::valueChanged, this, [this] {
            resizeKind({m_width->value(), m_height->value()});
            display();
        });
    }
    form->addRow(tr("Covers"), makeRow({{m_width, 1}, makeCaption(QStringLiteral("×")), {m_height, 1}}));

    auto* footing = new ChoiceField{"prop_stands_on", tr("Stands on")};
    footing->offer(footingNames.all());
    footing->display(std::string{footingNames[kind.footing]});
    connect(footing, &ChoiceField::edited, this, [this](const std::string& name) {
        m_prop.kind.footing = footingNames.find(name).value_or(Footing::Floor);
    });
    form->addRow(tr("Stands on"), footing);

    auto* radius = new NumberField{"prop_light", tr("Radius of its light"), 0, limits::lightRadius};
    radius->setLowestText(tr("None"));
    radius->display(kind.glow.radius);
    connect(radius, &NumberField::edited, this, [this](int cells) {
        m_prop.kind.glow.radius = cells;
        display();
    });
    m_lightColor = new ColorField{"prop_light_color", tr("Colour of its light")};
    connect(m_lightColor, &ColorField::edited, this, [this](Color color) {
        m_prop.kind.glow.color = color;
        display();
    });
    form->addRow(tr("Light"), radius);
    form->addRow(tr("Colour"), m_lightColor);
    return form;
}

void PropDialog::resizeKind(Size size)
{
    CustomKind& kind = m_prop.kind;
    // It grows upward, as its picture does.
    const Point shift{0, kind.size.height - size.height};
    Mask solid{size};
    for (const Point cell : solid.bounds()) {
        solid[cell] =
            Rect::at({}, kind.size).contains(cell + shift) ? isSolidCell(kind, cell + shift) : kind.isSolid;
    }
    kind.size = size;
    setSolidCells(kind, solid);
}

void PropDialog::take(const SheetBlock& block)
{
    const auto* theme = m_document.project().find<Theme>(block.sheet.theme);
    const std::optional<int> sheet = theme != nullptr ? theme->findSheet(block.sheet.sheet) : std::nullopt;
    if (!sheet || block.sprites.empty()) {
        return;
    }
    Grid<Sprite> picture =
        block.sprites.cropped(block.sprites.bounds().intersected({0, 0, limits::kindSide, limits::kindSide}));
    for (Sprite& sprite : picture.cells()) {
        sprite = sprite.inSheet(*sheet);
    }
    if (m_isNew && !m_facing) {
        // What is taller than it is wide usually stands up.
        resizeKind({picture.width(), std::min(picture.width(), picture.height())});
        std::erase_if(m_prop.pictures, [theme](const auto& entry) { return entry.first != theme->name; });
    }
    m_theme = theme->name;
    m_prop.kind.hasFacing = m_prop.kind.hasFacing || m_facing.has_value();
    m_prop.pictures[m_theme][m_facing] = std::move(picture);
    if (m_palette->block() != block && block.sprites.cells().front() != noSprite) {
        m_palette->choose(block.sheet, Rect::at(block.sprites.cells().front().cell(), block.sprites.size()));
    }
    display();
}

QString PropDialog::complaint() const
{
    const auto hasPictures = [](const auto& entry) { return !entry.second.empty(); };
    if (m_isNew && std::ranges::none_of(m_prop.pictures, hasPictures)) {
        return tr("Drag over the sprites of its picture, on the sheet.");
    }
    if (m_isNew && findNamed(m_document.content().customKinds, m_prop.kind.name) != nullptr) {
        return tr("Another kind has this name.");
    }
    try {
        putProp(m_document.project(), m_prop);
        return {};
    } catch (const Failure& failure) {
        return capitalised(qt(failure.what())) + '.';
    }
}

void PropDialog::display()
{
    const std::shared_ptr<const ThemeArt> art = m_document.snapshot()->artOf(m_theme);
    const PropPictures& pictures = m_prop.pictures[m_theme];
    const auto pictureFor = [&pictures](std::optional<Side> facing) {
        return pictures.contains(facing) ? pictures.at(facing) : Grid<Sprite>{};
    };
    for (const auto& [facing, button] : m_slots) {
        button->setIcon(pictures.contains(facing) ? pixelIcon(art->imageOf(pictures.at(facing)))
                                                  : icon("add"));
    }
    m_clear->setEnabled(pictures.contains(m_facing));
    const Grid<Sprite> usual = pictureFor(std::nullopt);
    m_cells->display(m_prop.kind, usual.empty() ? QImage{} : art->imageOf(usual), usual.size());
    for (const auto& [box, cells] :
         {std::pair{m_width, m_prop.kind.size.width}, {m_height, m_prop.kind.size.height}}) {
        const QSignalBlocker quiet{box};
        if (box->value() != cells) {
            box->setValue(cells);
        }
    }
    m_lightColor->display(m_prop.kind.glow.color);
    m_lightColor->setEnabled(shines(m_prop.kind.glow));
    m_complaint->setText(complaint());
    m_accept->setEnabled(m_complaint->text().isEmpty());
}

void PropDialog::accept()
{
    if (!complaint().isEmpty()) {
        return;
    }
    if (Patch patch = putProp(m_document.project(), m_prop); !patch.empty()) {
        m_document.apply(
            (m_isNew ? tr("Add the prop %1") : tr("Change the prop %1")).arg(qt(m_prop.kind.name)),
            std::move(patch));
    }
    QDialog::accept();
}

std::optional<std::string> editProp(Document& document, const std::string& kind, QWidget& parent,
                                    const SheetBlock& picture)
{
    PropDialog dialog{document, kind, &parent};
    dialog.take(picture);
    return dialog.exec() == QDialog::Accepted ? std::optional{dialog.kindName()} : std::nullopt;
}

} // namespace mattock
