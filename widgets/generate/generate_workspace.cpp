#include "widgets/generate/generate_workspace.h"

#include "model/project/edits/pins.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/typing.h"
#include "widgets/dressing/dressing_window.h"
#include "widgets/generate/generate_notice.h"
#include "widgets/generate/level_panel.h"
#include "widgets/generate/passes/pattern_strip.h"
#include "widgets/generate/preset_panel.h"

#include <QGridLayout>

namespace mattock {

namespace {
constexpr Size wallSize{4, 3};
}

GenerateWorkspace::GenerateWorkspace(Document& document)
    : Workspace{tr("&Generate")},
      m_session{document},
      m_stack{m_session},
      m_previews{m_stack, *this},
      m_scopes{m_stack, m_previews},
      m_picker{m_session},
      m_seeds{new SeedBar{m_session, menu()}},
      m_views{new QStackedWidget},
      m_editDressing{makeAction(this, {"edit_dressing", tr("&Dressing rules…"), "scatter"},
                                [this] { editDressing(false); })}
{
    canvas().setObjectName("generate_canvas");
    m_views->addWidget(&canvas());
    m_views->addWidget(makeWall());
    addViewControls();
    m_scrubber = new StepScrubber{m_session, menu()};

    auto* levelPanel = new LevelPanel{m_session, m_picker, menu()};
    auto* presetPanel = new PresetPanel{m_stack, m_previews, m_scopes, menu()};
    m_patterns = new PatternStrip{m_stack, presetPanel->passMenu()};
    arrange(m_seeds, layOut(new QWidget, {}, makeColumn({{m_views, 1}, m_patterns}, 0)), m_scrubber);
    addPanel(makeDock("preset_dock", tr("Preset"), presetPanel), Qt::LeftDockWidgetArea, {310, 500});
    addPanel(makeDock("level_dock", tr("Level"), inScrollArea(levelPanel)), Qt::RightDockWidgetArea,
             {190, 500});
    auto* notice = new GenerateNotice{m_stack};
    canvas().addOverlay(notice, Qt::AlignTop | Qt::AlignHCenter);
    canvas().setLayers({&m_overlays, &m_picker, &m_scopes});

    connect(notice, &GenerateNotice::causeChosen, this, &GenerateWorkspace::goToCause);
    connect(notice, &GenerateNotice::chunkWanted, this, &GenerateWorkspace::chunkWanted);
    connect(&m_picker, &RoomPicker::pieceChosen, this, &GenerateWorkspace::pieceChosen);
    connect(levelPanel, &LevelPanel::keptAsLevel, this, &GenerateWorkspace::keptAsLevel);
    const auto openFlow = [this](const std::string& name) { Q_EMIT flowChosen({name}); };
    connect(levelPanel, &LevelPanel::takenAsFlow, this, openFlow);
    connect(presetPanel, &PresetPanel::flowWanted, this, openFlow);
    connect(presetPanel, &PresetPanel::dressingWanted, this, &GenerateWorkspace::editDressing);
    connect(presetPanel, &PresetPanel::pieceWanted, this,
            [this](const std::string& name) { Q_EMIT pieceChosen(name, std::nullopt); });
    connect(notice, &GenerateNotice::causeChosen, presetPanel, &PresetPanel::showPasses);
    connect(&m_scopes, &ScopeLayer::changed, &canvas(), qOverload<>(&QWidget::update));
    connect(&m_previews, &PassPreviews::levelChanged, this, &GenerateWorkspace::showStep);
    connect(m_scrubber, &StepScrubber::moved, this, &GenerateWorkspace::showStep);
    connect(&m_session, &GenerateSession::finished, this, &GenerateWorkspace::showStep);
    connect(&m_session, &GenerateSession::requestChanged, this, &GenerateWorkspace::refreshWall);
    connect(&m_session, &GenerateSession::attentionWanted, this, &Workspace::attentionWanted);
    connect(&m_session, &GenerateSession::message, this, &Workspace::message);
}

QWidget* GenerateWorkspace::makeWall()
{
    auto* wall = new QWidget;
    auto* grid = new QGridLayout{wall};
    for (const Point place : Rect::at({}, wallSize)) {
        auto* card = new LevelCard;
        card->setObjectName(QStringLiteral("wall_card_%1").arg(m_wall.size()));
        m_wall.push_back(card);
        grid->addWidget(card, place.y, place.x);
        connect(card, &LevelCard::clicked, this, [this, card] { showLevel(LevelOrder{card->order()}); });
    }
    return wall;
}

void GenerateWorkspace::addViewControls()
{
    m_showWall =
        makeToggle(this, {"wall", tr("Wall of seeds"), "wall-of-seeds", {Qt::Key_W}}, [this](bool on) {
            m_scrubber->goToEnd();
            m_views->setCurrentIndex(on ? 1 : 0);
            m_scrubber->setVisible(!on && !playing());
            m_seeds->setStride(on ? wallSize.area() : 1);
        });
    auto* overlays = new QMenu{tr("Overlays"), this};
    const auto addOverlay = [&](const ActionLook& look, bool LevelOverlays::Shown::* flag) {
        overlays->addAction(makeToggle(this, look, [this, flag](bool on) {
            m_overlays.shown().*flag = on;
            m_showWall->setChecked(false);
            canvas().update();
        }));
    };
    addOverlay({"overlay_rooms", tr("Rooms"), {}, {Qt::SHIFT | Qt::Key_R}}, &LevelOverlays::Shown::rooms);
    addOverlay({"overlay_graph", tr("Room graph"), {}, {Qt::SHIFT | Qt::Key_G}},
               &LevelOverlays::Shown::graph);
    addOverlay({"overlay_path", tr("Main path"), {}, {Qt::SHIFT | Qt::Key_P}}, &LevelOverlays::Shown::path);
    addOverlay({"overlay_distance", tr("Distance from the start"), {}, {Qt::SHIFT | Qt::Key_D}},
               &LevelOverlays::Shown::distance);
    addOverlay({"overlay_locks", tr("Keys and locks"), {}, {Qt::SHIFT | Qt::Key_K}},
               &LevelOverlays::Shown::locks);
    addOverlay({"overlay_ties", tr("Routes and references"), {}, {Qt::SHIFT | Qt::Key_T}},
               &LevelOverlays::Shown::ties);
    m_seeds->addWidget(makeSpacer());
    m_seeds->addWidget(makeButton(m_showWall, Qt::ToolButtonTextBesideIcon));
    m_seeds->addWidget(makeMenuButton(tr("Overlays"), "layers", overlays, Qt::ToolButtonTextBesideIcon));
    menu().addSeparator();
    menu().addAction(m_showWall);
    menu().addMenu(overlays);
}

void GenerateWorkspace::showLevel(const LevelOrder& order)
{
    LevelRequest request{order.preset.name, order.seed, order.depth};
    if (const Preset* saved = findNamed(m_session.document().project().presets, request.preset)) {
        request.overrides = overridesIn(order, *saved);
    }
    m_showWall->setChecked(false);
    m_session.setRequest(std::move(request));
    canvas().fit();
    canvas().setFocus();
}

void GenerateWorkspace::editDressing(bool isNew)
{
    finishTyping();
    if (m_dressing == nullptr) {
        m_dressing = new DressingWindow{m_session.document(), this};
        connect(m_dressing, &DressingWindow::saveWanted, this, &GenerateWorkspace::saveWanted);
        // Nothing is edited during a playtest.
        connect(m_editDressing, &QAction::enabledChanged, m_dressing, &QWidget::setEnabled);
    }
    m_dressing->openOn(m_session.request());
    // A list may have several passes that dress.
    const bool dresses = m_stack.pass() != nullptr && m_stack.pass()->role == PassRole::Dress;
    if (isNew) {
        m_dressing->session().addDressing(true, dresses ? std::optional{m_stack.chosen()} : std::nullopt);
    } else if (dresses && m_stack.entry()->values.contains(dressingParameter)) {
        m_dressing->session().open(textIn(m_stack.entry()->values, dressingParameter));
    }
}

void GenerateWorkspace::setLit(bool lit)
{
    m_lit = lit;
    refreshWall();
}

void GenerateWorkspace::refreshWall()
{
    std::optional<LevelOrder> order = m_session.order();
    m_showWall->setEnabled(order.has_value());
    if (!order) {
        m_showWall->setChecked(false);
        return;
    }
    // Only the first card has the request's rerolls: they belong to its seed.
    for (LevelCard* card : m_wall) {
        card->request({m_session.document().snapshot(), *order, {}, m_lit});
        order = {*m_session.preset(), order->seed.advanced(1), order->depth};
    }
}

void GenerateWorkspace::restoreCanvas()
{
    m_showWall->setChecked(false);
    m_scrubber->goToEnd();
    m_patterns->setAway(playing());
    if (!playing()) {
        showStep();
    } else if (const auto& level = m_session.level()) {
        canvas().setScene(m_session.document().snapshot()->sceneOf(level));
    }
}

void GenerateWorkspace::showStep()
{
    if (playing()) {
        return;
    }
    const std::shared_ptr<const Level> unfinished = m_previews.unfinished();
    const std::shared_ptr<const Level> level = unfinished ? unfinished : m_session.level();
    // Rooms are picked in the finished level.
    canvas().setLayers(unfinished ? std::vector<CanvasLayer*>{&m_scopes}
                                  : std::vector<CanvasLayer*>{&m_overlays, &m_picker, &m_scopes});
    m_overlays.setLevel(m_scrubber->map() ? nullptr : m_session.level(),
                        m_session.document().project().content);
    if (!level) {
        canvas().clearScene(m_session.preset() == nullptr
                                ? tr("The project has no presets. Add one with the + button on the left.")
                                : QString{});
        return;
    }
    Scene scene = m_session.document().snapshot()->sceneOf(level);
    scene.map = m_scrubber->map() ? m_scrubber->map() : scene.map;
    canvas().setScene(std::move(scene));
}

void GenerateWorkspace::showEvent(QShowEvent* /*event*/)
{
    m_session.setActive(true);
}

void GenerateWorkspace::hideEvent(QHideEvent* /*event*/)
{
    m_session.setActive(false);
}

} // namespace mattock
