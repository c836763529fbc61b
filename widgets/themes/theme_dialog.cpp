#include "widgets/themes/theme_dialog.h"

#include "model/art/art_check.h"
#include "model/sheets/grid_guess.h"
#include "model/sheets/theme_building.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/failures.h"
#include "widgets/common/controls/keys.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/screen_fit.h"
#include "widgets/common/controls/strings.h"
#include "widgets/themes/square_icon.h"
#include "widgets/themes/theme_questions.h"

#include <QKeyEvent>
#include <QMessageBox>

namespace mattock {

class ThemeDialog::Step : public QUndoCommand {
public:
    Step(ThemeDialog& dialog, const QString& title, State after, QString gesture)
        : QUndoCommand{title},
          m_dialog{dialog},
          m_before{dialog.m_state},
          m_after{std::move(after)},
          m_gesture{std::move(gesture)}
    {
    }

    void undo() override { m_dialog.restore(m_before); }
    void redo() override { m_dialog.restore(m_after); }
    int id() const override { return m_gesture.isEmpty() ? -1 : 1; }

    bool mergeWith(const QUndoCommand* other) override
    {
        const auto* next = static_cast<const Step*>(other);
        if (next->m_gesture != m_gesture) {
            return false;
        }
        m_after = next->m_after;
        setObsolete(m_after.draft == m_before.draft);
        return true;
    }

private:
    ThemeDialog& m_dialog;
    State m_before;
    State m_after;
    QString m_gesture;
};

ThemeDialog::ThemeDialog(Project project, ThemeDraft draft, std::string original, QWidget* parent)
    : QDialog{parent},
      m_project{std::move(project)},
      m_original{std::move(original)},
      m_state{std::move(draft), m_original.empty() ? m_project.theme({})->name : std::string{}},
      m_parts{partsOf(m_state.draft.recipe.base, m_project)},
      m_name{named(new QLineEdit, "theme_name", tr("Name"))},
      m_size{makePixelBox("theme_sprite_size", tr("The theme's pixels to a cell"))},
      m_lender{new ChoiceField{"theme_lender", tr("The theme that supplies the rest")}},
      m_list{named(new QListWidget, "theme_parts", tr("Parts"))},
      m_sheets{new SheetBar{m_state.draft, [this](const std::string& sheet) { return usersOf(sheet); }}},
      m_picker{new PartPicker{m_sheets}},
      m_preview{new ThemePreview},
      m_complaint{named(makeLabel(), "theme_complaint", {})}
{
    constexpr int listWidth = 200;
    setWindowTitle(m_original.empty() ? tr("New theme") : tr("Edit theme"));
    resizeWithinScreen(*this, {1240, 660});

    auto* search = new TextField{"theme_search", tr("Find a part"), tr("Find a part")};
    search->setFixedWidth(listWidth);
    m_list->setFixedWidth(listWidth);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const ThemePart& each : m_parts) {
        m_list->addItem(each.label());
    }
    m_complaint->setWordWrap(true);

    auto* buttons = makeDialogButtons(*this, QDialogButtonBox::Cancel);
    m_accept = buttons->addButton(m_original.empty() ? tr("Add theme") : tr("Change theme"),
                                  QDialogButtonBox::AcceptRole);
    m_accept->setObjectName("accept_theme");
    m_accept->setDefault(true);

    QBoxLayout* left = makeColumn({search, m_list});
    QBoxLayout* middle = makeRow({left, {m_picker, 1}, m_preview}, 12);
    QBoxLayout* footer = makeRow({{m_complaint, 1}, buttons});
    setLayout(makeColumn({makeHeader(), {middle, 1}, footer}, 10));

    m_name->installEventFilter(this);
    for (QSpinBox* box : findChildren<QSpinBox*>()) {
        box->installEventFilter(this);
    }
    connect(search, &QLineEdit::textChanged, this, &ThemeDialog::filterParts);
    connect(m_list, &QListWidget::currentRowChanged, this, &ThemeDialog::goToPart);
    connect(m_sheets, &SheetBar::sheetChosen, this, [this] {
        m_state.sheet = m_sheets->chosen();
        showPart();
    });
    connect(&m_originals, &SheetOriginals::changed, this, &ThemeDialog::reloadOriginals);
    connect(&m_originals, &SheetOriginals::message, m_complaint, &QLabel::setText);
    connectEdits();
    rebuild();
    m_list->setCurrentRow(0);
    m_list->setFocus();
}

QLayout* ThemeDialog::makeHeader()
{
    std::vector<std::string> others = namesOf(m_project.themes);
    std::erase(others, m_original);
    m_lender->offer(others);
    m_lender->setPlaceholderText(tr("As it is"));
    m_lender->setMinimumContentsLength(12);
    m_lender->setEnabled(!others.empty());
    m_name->setFixedWidth(200);
    return makeRow({makeRow({makeLabel(tr("Name")), m_name}, 6), makeRow({makeLabel(tr("Size")), m_size}, 6),
                    makeRow({makeLabel(tr("The rest from")), m_lender}, 6), emptySpace,
                    makeRow({makeButton(makeHistoryAction(true)), makeButton(makeHistoryAction(false))}, 2)},
                   16);
}

QAction* ThemeDialog::makeHistoryAction(bool isUndo)
{
    const ActionLook look =
        isUndo
            ? ActionLook{"theme_undo", tr("Undo"), "undo", {Qt::CTRL | Qt::Key_Z}}
            : ActionLook{
                  "theme_redo", tr("Redo"), "redo", {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}};
    QAction* action = makeAction(this, look);
    action->setEnabled(false);
    connect(action, &QAction::triggered, &m_history, isUndo ? &QUndoStack::undo : &QUndoStack::redo);
    connect(&m_history, isUndo ? &QUndoStack::canUndoChanged : &QUndoStack::canRedoChanged, action,
            &QAction::setEnabled);
    connect(&m_history, isUndo ? &QUndoStack::undoTextChanged : &QUndoStack::redoTextChanged, action,
            [action, tip = action->toolTip()](const QString& step) {
                action->setToolTip(plainTip((tip + '\n' + step).trimmed()));
            });
    return action;
}

void ThemeDialog::connectEdits()
{
    connect(m_name, &QLineEdit::textEdited, this, [this](const QString& text) {
        edit(
            tr("Rename the theme"),
            [&text](ThemeDraft& changed) { changed.recipe.base.name = text.trimmed().toStdString(); },
            "name");
    });
    connect(m_size, &QSpinBox::valueChanged, this, [this](int pixels) {
        edit(
            tr("Change the size"), [pixels](ThemeDraft& changed) { changed.recipe.base.spriteSize = pixels; },
            "size");
    });
    connect(m_lender, &ChoiceField::edited, this, &ThemeDialog::borrowFrom);
    connect(m_sheets, &SheetBar::edited, this,
            [this](const QString& title, const ThemeDraft& changed, const std::string& sheet,
                   const QString& gesture) {
                commit(title, {changed, m_state.lender, m_state.part, sheet}, gesture);
            });
    connect(m_picker, &PartPicker::edited, this, [this](const TilePick& pick) {
        edit(tr("Change the sprites of %1").arg(part().label()), [&](ThemeDraft& changed) {
            part().setPick(changed.recipe, pick);
            changed.growToFit();
        });
    });
    connect(m_picker, &PartPicker::faceHeightEdited, this, [this](int cells) {
        edit(tr("Change the face's height"),
             [cells](ThemeDraft& changed) { changed.recipe.faceHeight = cells; });
    });
}

void ThemeDialog::choosePart(const ThemePart& wanted)
{
    if (const std::optional<int> row = findPart(m_parts, wanted)) {
        m_list->setCurrentRow(*row);
        // It has no height yet.
        QTimer::singleShot(0, this, [this] {
            m_list->scrollToItem(m_list->currentItem(), QAbstractItemView::PositionAtCenter);
        });
    }
}

void ThemeDialog::keyPressEvent(QKeyEvent* event)
{
    // Enter after a number or a search means that field alone, not the whole theme.
    if (!isEnterKey(event->key()) || m_name->hasFocus()) {
        QDialog::keyPressEvent(event);
    }
}

bool ThemeDialog::eventFilter(QObject* watched, QEvent* event)
{
    // What is typed in these fields is in the theme's history, so they must not keep its keys for their own.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        return key->modifiers().testFlag(Qt::ControlModifier)
               && (key->key() == Qt::Key_Z || key->key() == Qt::Key_Y);
    }
    return QDialog::eventFilter(watched, event);
}

void ThemeDialog::reject()
{
    if (m_history.canUndo()
        && QMessageBox::question(this, windowTitle(), tr("Throw away your changes to this theme?"),
                                 QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Cancel)
               != QMessageBox::Discard) {
        return;
    }
    QDialog::reject();
}

std::vector<DocumentName> ThemeDialog::usersOf(const std::string& sheet) const
{
    const std::string former = draft().formerNameOf(sheet);
    return former.empty() ? std::vector<DocumentName>{} : paintedFrom(m_project, m_original, former);
}

void ThemeDialog::commit(const QString& title, State next, const QString& gesture)
{
    if (next.draft != draft()) {
        m_history.push(new Step{*this, title, std::move(next), gesture});
    }
}

void ThemeDialog::edit(const QString& title, const std::function<void(ThemeDraft&)>& change,
                       const QString& gesture)
{
    State next = m_state;
    change(next.draft);
    commit(title, std::move(next), gesture);
}

void ThemeDialog::borrowFrom(const std::string& name)
{
    State next = m_state;
    next.lender = name;
    attempt(*this, tr("The rest cannot be taken from %1.").arg(qt(name)), [&] {
        next.draft.borrowFrom(*m_project.theme(name), !usersOf(std::string{mainSheetName}).empty());
        commit(tr("Take the rest from %1").arg(qt(name)), std::move(next));
    });
}

void ThemeDialog::reloadOriginals()
{
    const std::vector<SheetOriginals::Saved> saved = m_originals.look({m_theme});
    edit(tr("Reload a sheet"), [&saved](ThemeDraft& changed) {
        for (const SheetOriginals::Saved& each : saved) {
            changed.replacePicture(each.sheet, each.png);
        }
    });
}

void ThemeDialog::restore(const State& state)
{
    m_state = state;
    rebuild();
    const QSignalBlocker quiet{m_list};
    m_list->setCurrentRow(m_state.part);
    showPart();
}

void ThemeDialog::rebuild()
{
    const Theme& base = draft().recipe.base;
    try {
        m_theme = handleTo(buildTheme(draft().recipe));
        m_failure.clear();
    } catch (const Failure& failure) {
        m_theme = handleTo(base);
        m_failure = capitalised(qt(failure.what())) + '.';
    }
    // The others have the pictures of props that this one lacks.
    ThemeList others = m_project.themes;
    std::erase_if(others, [this](const auto& other) { return other->name == m_original; });
    m_art = std::make_shared<const ThemeArt>(ThemeSet{m_theme, others});
    m_originals.watch({m_theme});

    if (m_name->text().trimmed() != qt(base.name)) {
        m_name->setText(qt(base.name));
    }
    displayPixels(*m_size, base.spriteSize, std::max(smallestNewSprite, draft().leastSpriteSize()));
    m_lender->setCurrentIndex(m_lender->findData(qt(m_state.lender)));
    listParts();
}

void ThemeDialog::listParts()
{
    const int side = iconSideFor(m_theme->spriteSize);
    m_list->setIconSize({side, side});
    for (int row = 0; row < m_list->count(); ++row) {
        const ThemePart& each = m_parts[row];
        const bool isOwn = !each.pickIn(draft().recipe).empty();
        m_list->item(row)->setIcon(
            squareIcon(pictureOfPart(each, *m_art, m_project.content->tiles), side, devicePixelRatioF()));
        m_list->item(row)->setText(isOwn ? tr("%1  ✓").arg(each.label()) : each.label());
    }
}

void ThemeDialog::filterParts(const QString& typed)
{
    for (int row = 0; row < m_list->count(); ++row) {
        m_list->setRowHidden(row, !m_parts[row].label().contains(typed.trimmed(), Qt::CaseInsensitive));
    }
}

void ThemeDialog::goToPart(int row)
{
    m_state.part = std::max(0, row);
    if (const TilePick pick = part().pickIn(draft().recipe); !pick.empty()) {
        m_state.sheet = pick.sheet;
    }
    showPart();
}

void ThemeDialog::showPart()
{
    m_sheets->display(m_state.sheet);
    m_state.sheet = m_sheets->chosen();
    m_picker->display(part(), draft().recipe, m_art, m_state.sheet);
    m_preview->display(m_art, m_project.content->tiles, part());
    validate();
}

void ThemeDialog::validate()
{
    const std::string& name = draft().recipe.base.name;
    QString complaint = m_failure;
    if (name.empty()) {
        complaint = tr("The theme needs a name.");
    } else if (name != m_original && contains(namesOf(m_project.themes), name)) {
        complaint = tr("Another theme has this name.");
    }
    m_accept->setEnabled(complaint.isEmpty());
    // A sheet that is amiss is no reason to keep the other changes out.
    if (const Problems problems = checkSheets(*m_theme);
        complaint.isEmpty() && !problems.empty() && !m_sheets->showsProblem()) {
        complaint = sentenceAbout(problems.front());
    }
    m_complaint->setText(complaint);
}

} // namespace mattock
