#include "widgets/dressing/choice_picker.h"

#include "generators/dressing/dressing_choices.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/keys.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/strings.h"
#include "widgets/dressing/rule_edits.h"

#include <QKeyEvent>
#include <QPushButton>
#include <QStackedWidget>

namespace mattock {

namespace {

constexpr int thingIconSide = 48;
constexpr int thingsTab = 0;
constexpr int spritesTab = 1;

std::vector<DressingChoice> thingsToPut(const Content& content)
{
    std::vector<DressingChoice> things;
    for (const EntityKind& kind : kindsToPut(content)) {
        for (const std::string& type :
             typesToDressWith(kind, content).value_or(std::vector<std::string>(1))) {
            things.push_back({.kind = kind->name, .type = type});
        }
    }
    return things;
}

} // namespace

ChoicePicker::ChoicePicker(DressingSession& session, QWidget& anchor)
    : QFrame{anchor.window()},
      m_session{session},
      m_anchor{anchor},
      m_tabs{named(new QTabBar, "choice_tabs", tr("What to put"))},
      m_thingList{named(new QListWidget, "choice_things", tr("Props and entities"))},
      m_noThings{
          makeHint(tr("The project has no props, kinds, decor or lights yet. They are made in Content."))},
      m_sheets{new SheetPalette{session.document()}},
      m_splits{named(new QCheckBox{tr("Each sprite of a dragged block is a choice of its own")},
                     "split_block", tr("Each sprite of a block is a choice of its own"))},
      m_usage{makeHint()}
{
    named(this, "choice_picker", tr("What to put"));
    makeFloating(*this);
    m_tabs->addTab(tr("Props and entities"));
    m_tabs->addTab(tr("Sprites"));
    m_tabs->setDrawBase(false);
    m_usage->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    anchor.installEventFilter(this);
    addAction(makeAction(this, {"leave_picker", tr("Done"), {}, {Qt::Key_Escape}}, [this] { finish(); }));
    m_thingList->setViewMode(QListView::IconMode);
    m_thingList->setMovement(QListView::Static);
    m_thingList->setResizeMode(QListView::Adjust);
    m_thingList->setWordWrap(false);
    m_thingList->setIconSize({thingIconSide, thingIconSide});
    m_thingList->installEventFilter(this);
    m_noThings->setAlignment(Qt::AlignCenter);

    auto* pages = new QStackedWidget;
    pages->addWidget(layOut(new QWidget, {}, makeColumn({m_thingList, m_noThings})));
    pages->addWidget(layOut(new QWidget, {}, makeColumn({{m_sheets, 1}, m_splits})));
    auto* done = named(new QPushButton{tr("Done")}, "close_picker", tr("Done"));
    layOut(this, {10, 6, 10, 10}, makeColumn({makeRow({m_tabs, {m_usage, 1}, done}, 10), {pages, 1}}, 6));

    connect(m_tabs, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    connect(done, &QPushButton::clicked, this, &ChoicePicker::finish);
    connect(m_thingList, &QListWidget::clicked, this,
            [this](const QModelIndex& index) { takeThing(index.row()); });
    connect(m_sheets, &SheetPalette::picked, this, &ChoicePicker::takeBlock);
    connect(&session, &DressingSession::changed, this, [this] {
        if (m_session.rule() == nullptr || m_session.ruleIndex() != m_rule) {
            hide();
        }
    });
}

void ChoicePicker::open(Purpose purpose)
{
    m_rule = m_session.ruleIndex();
    m_purpose = purpose;
    m_splits->setVisible(purpose == Purpose::Add);
    m_usage->setText(purpose == Purpose::Add ? tr("Each pick adds a choice.")
                                             : tr("Pick what to put instead."));
    listThings();
    showChosen();

    fitAboveAnchor();
    show();
    raise();
    (m_tabs->currentIndex() == thingsTab ? static_cast<QWidget*>(m_thingList) : m_tabs)->setFocus();
}

void ChoicePicker::fitAboveAnchor()
{
    constexpr int margin = 4;
    const QWidget& page = *m_anchor.parentWidget();
    setGeometry(QRect{QPoint{margin, page.mapTo(window(), QPoint{0, margin}).y()},
                      m_anchor.mapTo(window(), QPoint{m_anchor.width(), -margin})});
}

void ChoicePicker::finish()
{
    m_anchor.setFocus();
    hide();
}

void ChoicePicker::listThings()
{
    const RulePictures pictures{m_session};
    m_things = thingsToPut(m_session.document().content());
    m_thingList->clear();
    for (const DressingChoice& thing : m_things) {
        auto* item = new QListWidgetItem{untinted(pictures.iconOf(thing, thingIconSide, devicePixelRatioF())),
                                         pictures.titleOf(thing), m_thingList};
        item->setSizeHint({thingIconSide + 47, thingIconSide + fontMetrics().height() + 12});
        item->setToolTip(
            plainTip(thing.type.empty() ? item->text() : tr("%1 (%2)").arg(item->text(), qt(thing.kind))));
    }
    m_thingList->setVisible(!m_things.empty());
    m_noThings->setVisible(m_things.empty());
    if (m_things.empty()) {
        m_tabs->setCurrentIndex(spritesTab);
    }
}

void ChoicePicker::showChosen()
{
    const DressingChoice* chosen = m_session.choice();
    if (chosen == nullptr) {
        return;
    }
    m_tabs->setCurrentIndex(chosen->kind.empty() ? spritesTab : thingsTab);
    Rect cells;
    int sheet = 0;
    for (const Sprite sprite : chosen->sprites.cells()) {
        if (sprite != noSprite) {
            cells = cells.united(Rect::at(sprite.cell()));
            sheet = sprite.sheet();
        }
    }
    if (!cells.empty()) {
        m_sheets->choose(m_session.dressing()->sheets.at(sheet), cells);
    }
}

bool ChoicePicker::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == &m_anchor) {
        if (event->type() == QEvent::Move || event->type() == QEvent::Resize) {
            fitAboveAnchor();
        }
        return false;
    }
    // A letter seeks in the list, ahead of any command that has it for its key.
    if (const auto* press =
            event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
        press != nullptr && press->modifiers() == Qt::NoModifier && press->key() >= Qt::Key_A
        && press->key() <= Qt::Key_Z) {
        event->accept();
    }
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    const bool picks = (isEnterKey(key) || key == Qt::Key_Space) && m_thingList->currentRow() >= 0;
    if (picks) {
        takeThing(m_thingList->currentRow());
    }
    return picks;
}

void ChoicePicker::takeThing(int row)
{
    take([&](Dressing& /*dressing*/) { return std::vector{m_things.at(row)}; });
}

void ChoicePicker::takeBlock(const SheetBlock& block)
{
    if (std::ranges::count(block.sprites.cells(), noSprite) == block.sprites.size().area()) {
        return;
    }
    if (std::max(block.sprites.width(), block.sprites.height()) > limits::kindSide) {
        m_usage->setText(tr("A block may be at most %1 sprites across.").arg(limits::kindSide));
        return;
    }
    take([&](Dressing& dressing) {
        const Grid<Sprite> sprites = enlistSprites(dressing, block.sheet, block.sprites);
        if (m_purpose == Purpose::Replace || !m_splits->isChecked()) {
            return std::vector{DressingChoice{.sprites = sprites}};
        }
        std::vector<DressingChoice> choices;
        for (const Sprite sprite : sprites.cells()) {
            if (sprite != noSprite) {
                choices.push_back({.sprites = Grid<Sprite>{{1, 1}, sprite}});
            }
        }
        return choices;
    });
}

void ChoicePicker::take(const std::function<std::vector<DressingChoice>(Dressing&)>& make)
{
    const int rule = m_session.ruleIndex();
    if (m_purpose == Purpose::Add && m_session.rule() != nullptr) {
        m_session.change(tr("Add a choice"), [&](Dressing& dressing) {
            std::ranges::move(make(dressing), std::back_inserter(dressing.rules[rule].choices));
        });
        m_session.chooseChoice(countOf(m_session.rule()->choices) - 1);
        return;
    }
    if (m_session.choice() != nullptr) {
        m_session.change(tr("Replace a choice"), [&](Dressing& dressing) {
            DressingChoice& old = dressing.rules[rule].choices[m_session.choiceIndex()];
            DressingChoice made = make(dressing).front();
            made.weight = old.weight;
            made.unknown = old.unknown;
            old = std::move(made);
        });
    }
    finish();
}

} // namespace mattock
