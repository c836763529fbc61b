#include "widgets/play/play_view.h"

#include "model/game/content/game_presence.h"
#include "model/game/run/ground.h"
#include "model/game/wording/emoji_map.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/strings.h"
#include "widgets/play/drawing/play_layer.h"
#include "widgets/play/drawing/play_scale.h"
#include "widgets/play/pages/bag_page.h"
#include "widgets/play/pages/bestiary_page.h"
#include "widgets/play/pages/craft_page.h"
#include "widgets/play/pages/message_log.h"
#include "widgets/play/pages/minimap.h"
#include "widgets/play/pages/plan_bar.h"
#include "widgets/play/pages/vitals_page.h"
#include "widgets/play/session/play_keys.h"
#include "widgets/play/sound/play_sounds.h"

#include <QClipboard>
#include <QFormLayout>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QSettings>
#include <QTabBar>
#include <QTabWidget>

namespace mattock {

namespace {

constexpr auto oldSchoolKey = "play/old_school";

/// It lists the keys with the built-in game, and then those without. `offerGame` hides one list.
QFrame* makeHelp(QWidget& window)
{
    auto* help = named(new QFrame{&window}, "play_help", PlayView::tr("Keys"));
    QFormLayout* keys = makeForm(help);
    keys->setContentsMargins(14, 12, 14, 12);
    keys->setHorizontalSpacing(16);
    for (const bool hasGame : {true, false}) {
        for (const auto& [key, meaning] : playKeyHelp(hasGame)) {
            keys->addRow(makeCaption(key), makeLabel(meaning));
        }
    }
    makeFloating(*help);
    return help;
}

} // namespace

PlayView::PlayView(QWidget& window)
    : m_log{new MessageLog}, m_minimap{new Minimap}, m_plan{new PlanBar}, m_help{makeHelp(window)}
{

    m_plan->setParent(&window);
    m_sounds = new PlaySounds{window};
    m_pages = {m_minimap, m_plan};
    m_panels = {{makeDock("player_dock", tr("Player"), makeSide()), Qt::RightDockWidgetArea, {320, 500}},
                {makeDock("log_dock", tr("Messages"), m_log), Qt::BottomDockWidgetArea, {600, 110}}};
    makeActions();
    stop();
}

PlayView::~PlayView()
{
    // The canvas may outlive the layers.
    if (m_canvas != nullptr) {
        m_canvas->setLayers({});
    }
    m_keys.release();
    if (m_session) {
        m_session->disconnect();
    }
}

QWidget* PlayView::makeSide()
{
    auto* vitals = new VitalsPage;
    auto* bag = new BagPage;
    m_tabs = named(new QTabWidget, "player_tabs", tr("Bag, recipes and bestiary"));
    m_tabs->setDocumentMode(true);
    m_tabs->tabBar()->setDrawBase(false);
    m_tabs->tabBar()->setFocusPolicy(Qt::NoFocus);
    m_pages.push_back(vitals);
    for (const auto& [page, title] : {std::pair<RunPage*, QString>{bag, tr("Bag")},
                                      {new CraftPage, tr("Recipes")},
                                      {new BestiaryPage, tr("Bestiary")}}) {
        QWidget* shown = page == bag ? inScrollArea(page) : page;
        if (page == bag) {
            shown->setFocusProxy(page);
        }
        m_tabs->addTab(shown, title);
        m_pages.push_back(page);
    }
    connect(&bag->grid(), &InventoryGrid::done, this, [this] { m_canvas->setFocus(); });

    auto* side = new QWidget;
    side->setMinimumWidth(320);
    side->installEventFilter(this);
    QBoxLayout* column = makeColumn({vitals, m_minimap, {m_tabs, 1}});
    // It takes up the room of the tabs when they are hidden.
    column->addStretch();
    return layOut(side, {8, 2, 8, 6}, column);
}

void PlayView::makeActions()
{
    m_oldSchool = makeToggle(this, {"old_school", tr("&Old school: no minimap")}, [this](bool on) {
        QSettings{}.setValue(oldSchoolKey, on);
        showOverlays();
    });
    m_oldSchool->setChecked(QSettings{}.value(oldSchoolKey).toBool());
    QAction* arithmetic = makeToggle(this, {"show_arithmetic", tr("Show each hit's &arithmetic")},
                                     [this](bool on) { m_log->setArithmeticShown(on); });
    const QList<QAction*> pages{
        makeAction(this, {"show_bag", tr("&Bag"), "bag", {Qt::Key_I}}, [this] { showPage(0); }),
        makeAction(this, {"show_recipes", tr("Re&cipes"), "anvil", {Qt::Key_R}}, [this] { showPage(1); }),
        makeAction(this, {"show_bestiary", tr("Bes&tiary"), "book", {Qt::Key_B}}, [this] { showPage(2); })};
    const QList<QAction*> deeds = makeHeroActions();
    m_gameActions = pages + QList{arithmetic, m_rest, m_flee};
    m_actions = deeds + pages
                + QList{makeAction(this, {"copy_map", tr("Copy the &map as emoji"), "map", {Qt::Key_M}},
                                   [this] {
                                       QGuiApplication::clipboard()->setText(
                                           qt(emojiMap(m_session->run().dungeon())));
                                       say(tr("The map is on the clipboard."));
                                   }),
                        m_oldSchool, arithmetic,
                        makeAction(this, {"play_keys", tr("&Keys"), {}, {Qt::Key_Question}},
                                   [this] { m_help->setVisible(!m_help->isVisible()); })};
}

void PlayView::start(Canvas& canvas, std::unique_ptr<PlaySession> session,
                     const std::shared_ptr<const ThemeArt>& art)
{
    stop();
    m_session = std::move(session);
    m_canvas = &canvas;
    canvas.installEventFilter(this);
    m_keys.follow(*m_session, canvas);
    m_session->skipBreak();
    canvas.setView({canvas.camera(), false});
    m_layer = std::make_unique<PlayLayer>(*m_session, canvas, art);
    // About 17 cells from top to bottom.
    constexpr double leastScale = 32;
    canvas.setScale(sharpScaleNear(
        std::max(leastScale, canvas.window()->height() * canvas.devicePixelRatioF() * 0.75 / 17),
        canvas.camera().spriteSize()));
    m_layer->followPlayer();
    setExtraLayers(m_extraLayers);

    canvas.addOverlay(m_plan, Qt::AlignBottom | Qt::AlignHCenter);
    canvas.addOverlay(m_help, Qt::AlignTop | Qt::AlignLeft);

    connect(m_session.get(), &PlaySession::changed, this, &PlayView::showOverlays);
    m_log->follow(*m_session);
    m_sounds->follow(*m_session);
    for (RunPage* page : m_pages) {
        page->follow(*m_session, art);
    }
    connect(m_session.get(), &PlaySession::changed, this, &PlayView::changed);
    for (QAction* action : std::as_const(m_actions)) {
        action->setEnabled(true);
    }
    showOverlays();
    canvas.setFocus();
}

std::unique_ptr<PlaySession> PlayView::stop()
{
    if (m_canvas != nullptr) {
        m_canvas->setLayers({});
    }
    m_canvas.clear();
    m_keys.release();
    m_layer.reset();
    std::unique_ptr<PlaySession> session = std::move(m_session);
    if (session) {
        session->setWatching(false);
        session->setLook(std::nullopt);
        session->disconnect();
    }
    for (QAction* action : std::as_const(m_actions)) {
        action->setEnabled(false);
    }
    for (QWidget* overlay : std::initializer_list<QWidget*>{m_plan, m_help}) {
        if (overlay != nullptr) {
            overlay->hide();
        }
    }
    return session;
}

void PlayView::setExtraLayers(std::vector<CanvasLayer*> layers)
{
    m_extraLayers = layers;
    if (m_layer) {
        layers.insert(layers.begin(), m_layer.get());
        m_canvas->setLayers(std::move(layers));
    }
}

void PlayView::offerGame(bool hasGame)
{
    if (std::exchange(m_offersGame, hasGame) == hasGame) {
        return;
    }
    m_tabs->setVisible(hasGame);
    for (QAction* action : std::as_const(m_gameActions)) {
        action->setVisible(hasGame);
    }
    auto* keys = static_cast<QFormLayout*>(m_help->layout());
    const int gameRows = countOf(playKeyHelp(true));
    for (int row = 0; row < keys->rowCount(); ++row) {
        keys->setRowVisible(row, (row < gameRows) == hasGame);
    }
}

void PlayView::say(const QString& sentence)
{
    m_log->say(sentence);
}

void PlayView::showPage(int index)
{
    const bool isThere =
        m_tabs->currentIndex() == index && m_tabs->isAncestorOf(m_tabs->window()->focusWidget());
    m_tabs->setCurrentIndex(index);
    (isThere ? m_canvas : m_tabs->currentWidget())->setFocus();
}

void PlayView::showOverlays()
{
    if (m_session) {
        offerGame(usesBuiltInGame(*m_session->run().content));
        const RuleSettings& rules = m_session->run().rules();
        m_rest->setVisible(rules.restTurns > 0 && healthMatters(m_session->run()));
        m_flee->setVisible(rules.combat == CombatMode::Planned && rules.fleeSteps > 0);
        m_minimap->setVisible(!m_oldSchool->isChecked());
        m_plan->setVisible(m_session->run().arena && !m_session->run().over());
    }
}

bool PlayView::eventFilter(QObject* watched, QEvent* event)
{
    // In the side panel, and over the list of keys, Esc returns to the game rather than ends it.
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!isKey || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape || m_canvas == nullptr
        || (watched == m_canvas && m_help->isHidden())) {
        return false;
    }
    if (event->type() == QEvent::KeyPress) {
        m_help->hide();
        m_canvas->setFocus();
    }
    event->accept();
    return true;
}

} // namespace mattock
