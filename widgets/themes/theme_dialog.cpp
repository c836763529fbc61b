#include "widgets/themes/theme_dialog.h"

#include "model/files/art/sheet_json.h"
#include "model/problems/problem.h"
#include "model/sheets/theme_building.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/keys.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/screen_fit.h"
#include "widgets/common/controls/strings.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QMessageBox>

namespace mattock {

ThemeDialog::ThemeDialog(Project project, ThemeRecipe recipe, std::string original, QWidget* parent)
    : QDialog{parent},
      m_project{std::move(project)},
      m_recipe{std::move(recipe)},
      m_original{std::move(original)},
      m_parts{partsOf(m_recipe.base, *m_project.content)},
      m_name{named(new QLineEdit{qt(m_recipe.base.name)}, "theme_name", tr("Name"))},
      m_sheet{named(new QPushButton, "theme_sheet", tr("Choose a sheet"))},
      m_list{named(new QListWidget, "theme_parts", tr("Parts"))},
      m_picker{new PartPicker},
      m_preview{new ThemePreview},
      m_complaint{named(makeLabel(), "theme_complaint", {})}
{
    constexpr int listWidth = 180;
    setWindowTitle(m_original.empty() ? tr("New theme") : tr("Edit theme"));
    resizeWithinScreen(*this, {1180, 640});

    auto* search = new TextField{"theme_search", tr("Find a part"), tr("Find a part")};
    search->setFixedWidth(listWidth);
    m_list->setFixedWidth(listWidth);
    m_list->setIconSize({2 * usualSpriteSize, 2 * usualSpriteSize});
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const ThemePart& each : m_parts) {
        m_list->addItem(each.label());
    }
    m_list->setCurrentRow(0);

    auto* buttons = makeDialogButtons(*this, QDialogButtonBox::Cancel);
    m_accept = buttons->addButton(m_original.empty() ? tr("Add theme") : tr("Change theme"),
                                  QDialogButtonBox::AcceptRole);
    m_accept->setObjectName("accept_theme");
    m_accept->setDefault(true);

    QBoxLayout* left = makeColumn({search, m_list});
    QBoxLayout* middle = makeRow({left, {m_picker, 1}, m_preview}, 12);
    QBoxLayout* footer = makeRow({{m_complaint, 1}, buttons});
    setLayout(makeColumn({makeHeader(), {middle, 1}, footer}, 10));

    connect(search, &QLineEdit::textChanged, this, &ThemeDialog::filterParts);
    connect(m_list, &QListWidget::currentRowChanged, this, &ThemeDialog::showPart);
    connect(&m_watch, &PathWatch::changed, this, &ThemeDialog::followSheet);
    connect(m_picker, &PartPicker::edited, this, [this](const TilePick& pick) {
        m_hasPicked = m_hasPicked || !pick.empty();
        part().setPick(m_recipe, pick);
        rebuild();
    });
    connect(m_picker, &PartPicker::faceHeightEdited, this, [this](int cells) {
        m_recipe.faceHeight = cells;
        rebuild();
    });
    rebuild();
    showPart();
}

void ThemeDialog::choosePart(const ThemePart& wanted)
{
    for (int row = 0; row < countOf(m_parts); ++row) {
        if (m_parts[row].kind == wanted.kind && m_parts[row].name == wanted.name) {
            m_list->setCurrentRow(row);
        }
    }
}

void ThemeDialog::keyPressEvent(QKeyEvent* event)
{
    // Enter after a number or a search means that field alone, not the whole theme.
    if (!isEnterKey(event->key()) || m_name->hasFocus()) {
        QDialog::keyPressEvent(event);
    }
}

void ThemeDialog::reject()
{
    if (m_hasPicked
        && QMessageBox::question(this, windowTitle(), tr("Throw away the sprites that you have picked?"),
                                 QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Cancel)
               != QMessageBox::Discard) {
        return;
    }
    QDialog::reject();
}

QLayout* ThemeDialog::makeHeader()
{
    auto* lender = new ChoiceField{"theme_lender", tr("The theme that supplies the rest")};
    std::vector<std::string> others = namesOf(m_project.themes);
    std::erase(others, m_original);
    lender->offer(others, m_original.empty() ? QString{} : tr("As it is"));
    lender->setMinimumContentsLength(9);
    m_sheet->setIcon(icon("open"));
    m_sheet->setAutoDefault(false);
    m_sheet->setMaximumWidth(220);

    auto* row = new QHBoxLayout;
    const auto add = [row](const QString& label, QWidget* field) {
        row->addWidget(makeLabel(label));
        row->addWidget(field);
        row->addSpacing(8);
    };
    add(tr("Name"), m_name);
    add(tr("Sheet"), m_sheet);
    add(tr("Sprites"),
        makeGridField("sprite_size", tr("Size of a sprite"), &SheetGrid::size, SheetGrid::smallest));
    add(tr("Margin"), makeGridField("sheet_margin", tr("Margin"), &SheetGrid::margin, 0));
    add(tr("Spacing"), makeGridField("sheet_spacing", tr("Spacing"), &SheetGrid::spacing, 0));
    row->addWidget(makeLabel(tr("The rest from")));
    row->addWidget(lender);

    connect(m_name, &QLineEdit::textChanged, this, &ThemeDialog::validate);
    connect(lender, &ChoiceField::edited, this, &ThemeDialog::borrowFrom);
    connect(m_sheet, &QPushButton::clicked, this, [this] {
        if (const auto file = SheetFile::choose(*this)) {
            file->remember();
            useSheet(*file);
        }
    });
    return row;
}

QSpinBox* ThemeDialog::makeGridField(const QString& id, const QString& spoken, int SheetGrid::* field,
                                     int least)
{
    QSpinBox* box = makeSpinBox(id, spoken, least, SheetGrid::largest);
    box->setSuffix(tr(" px"));
    box->setValue(m_recipe.base.sheets.back().grid.*field);
    connect(box, &QSpinBox::valueChanged, this, [this, field](int pixels) {
        m_recipe.base.sheets.back().grid.*field = pixels;
        rebuild();
        showPart();
    });
    return box;
}

void ThemeDialog::useSheet(const SheetFile& file)
{
    m_recipe.base.sheets.push_back(newSheet(m_recipe.base, file.fileName(), file.png, {}));
    m_watch.watch(file.path.isEmpty() ? QStringList{} : QStringList{file.path});
    rebuild();
    showPart();
}

void ThemeDialog::followSheet()
{
    try {
        if (const SheetFile file =
                SheetFile::read(SheetFile::originOf(*m_recipe.base.sheets.back().image.png));
            file.png != *m_recipe.base.sheets.back().image.png) {
            file.remember();
            useSheet(file);
        }
    } catch (const Failure& failure) {
        m_complaint->setText(tr("The sheet was not reloaded: %1.").arg(qt(failure.what())));
    }
}

void ThemeDialog::borrowFrom(const std::string& name)
{
    Theme base = name.empty() ? recipeOf(*m_project.theme(m_original)).base : *m_project.theme(name);
    base.recipe.reset();
    base.unknown = m_recipe.base.unknown;
    m_recipe.base = std::move(base);
    rebuild();
}

void ThemeDialog::filterParts(const QString& typed)
{
    for (int row = 0; row < m_list->count(); ++row) {
        m_list->setRowHidden(row, !m_parts[row].label().contains(typed.trimmed(), Qt::CaseInsensitive));
    }
}

std::shared_ptr<const Theme> ThemeDialog::theme() const
{
    ThemeRecipe recipe = m_recipe;
    recipe.base.name = m_name->text().trimmed().toStdString();
    std::erase_if(recipe.tiles, [](const auto& entry) { return entry.second.empty(); });
    std::erase_if(recipe.entities, [](const auto& entry) { return entry.second.empty(); });
    return std::make_shared<const Theme>(buildTheme(std::move(recipe)));
}

void ThemeDialog::rebuild()
{
    try {
        m_art = std::make_shared<const ThemeArt>(theme());
        m_failure.clear();
    } catch (const Failure& failure) {
        m_art = std::make_shared<const ThemeArt>(std::make_shared<const Theme>(m_recipe.base));
        m_failure = capitalised(qt(failure.what())) + '.';
    }
    const TileSet& tiles = m_project.content->tiles;
    for (int row = 0; row < m_list->count(); ++row) {
        const bool isOwn = !m_parts[row].pickIn(m_recipe).empty();
        m_list->item(row)->setIcon(pixelIcon(pictureOfPart(m_parts[row], *m_art, tiles)));
        m_list->item(row)->setText(isOwn ? tr("%1  ✓").arg(m_parts[row].label()) : m_parts[row].label());
    }
    m_preview->display(m_art, tiles, part());
    validate();
}

void ThemeDialog::showPart()
{
    m_picker->display(part(), m_recipe, CutSheet{m_recipe.base.sheets.back()});
    m_preview->display(m_art, m_project.content->tiles, part());
}

void ThemeDialog::validate()
{
    const std::string name = m_name->text().trimmed().toStdString();
    QString complaint = m_failure;
    if (name.empty()) {
        complaint = tr("The theme needs a name.");
    } else if (name != m_original && contains(namesOf(m_project.themes), name)) {
        complaint = tr("Another theme has this name.");
    }
    m_complaint->setText(complaint);
    m_accept->setEnabled(complaint.isEmpty());
}

} // namespace mattock
