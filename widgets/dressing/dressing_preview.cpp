#include "widgets/dressing/dressing_preview.h"

#include "generators/dressing/dressing_check.h"
#include "generators/editing/pass_edits.h"
#include "model/project/edits/pins.h"
#include "widgets/common/controls/failures.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/strings.h"
#include "widgets/paint/forms/form_parts.h"

#include <cmath>

namespace mattock {

namespace {

constexpr int noticeIconSide = 18;

QString verdictOn(const DressingRule& rule, const RuleOutcome& outcome, int depth)
{
    const int matched = countOf(outcome.matched);
    if (matched == 0) {
        const bool isLimited = rule.area != RuleArea::Anywhere || !rule.tags.empty();
        return isLimited
                   ? DressingPreview::tr("The pattern fits nowhere that Where and Tags allow in this level.")
                   : DressingPreview::tr("The pattern fits nowhere in this level.");
    }
    if (!rule.isOn) {
        return DressingPreview::tr("The rule is off. Dots mark where it fits.");
    }
    if (!rule.depths.contains(depth)) {
        return DressingPreview::tr("The rule does not apply at depth %1. Dots mark where it fits.")
            .arg(depth);
    }
    if (rule.choices.empty()) {
        return DressingPreview::tr("Dots mark where the pattern fits: %1 in all. Now choose what to put.")
            .arg(matched);
    }
    return outcome.dressed.empty()
               ? DressingPreview::tr(
                     "Dressed none of the %1 that fit. Raise the chance; or they are taken, or "
                     "what it puts has no room there or would block a way.")
                     .arg(matched)
               : DressingPreview::tr(
                     "Dressed %1 of the %2 places that fit. Frames mark those, and dots the rest.")
                     .arg(outcome.dressed.size())
                     .arg(matched);
}

} // namespace

DressingPreview::DressingPreview(DressingSession& session, QMenu& menu)
    : m_session{session},
      m_canvas{named(new Canvas, "dressing_canvas", tr("Preview"))},
      m_presets{new ChoiceField{"dressing_preset", tr("Preset")}},
      m_seed{new TextField{"dressing_seed", tr("Seed"), tr("Any text")}},
      m_depth{makeBareNumber("dressing_depth", tr("Depth"), 1, limits::depth)},
      m_notice{new QFrame},
      m_noticeIcon{makeLabel()},
      m_noticeText{named(makeLabel(), "dressing_notice", {})},
      m_progress{named(new QProgressBar, "dressing_progress", tr("Generating"))},
      m_cancel{named(new QPushButton{tr("Cancel")}, "cancel_dressing", tr("Cancel"))},
      m_offer{new QFrame},
      m_offerText{makeLabel()},
      m_verdictIcon{makeLabel()},
      m_verdict{named(makeHint(), "dressing_verdict", {})},
      m_job{[this](LatestJob<Tried>::ResultOrProblem result) { receive(std::move(result)); }}
{
    QWidget* seedBar = makeSeedBar(menu);
    // Of one height, so that the picture does not jump with the text.
    auto* footer = new QWidget;
    footer->setFixedHeight((3 * fontMetrics().height()) + 4);
    layOut(footer, {10, 0, 6, 0}, makeRow({m_verdictIcon, {m_verdict, 1}, makeViewButtons(menu)}, 6));
    layOut(this, {}, makeColumn({seedBar, {m_canvas, 1}, footer}, 0));
    m_give = makeAction(this, {"give_dressing", tr("&Use it in this preset")},
                        [this] { m_session.giveToPreset(); });
    menu.addSeparator();
    menu.addAction(m_give);
    addNotices();
    showLayers();
    connect(&session, &DressingSession::changed, this, &DressingPreview::display);
}

QWidget* DressingPreview::makeSeedBar(QMenu& menu)
{
    const auto addButton = [&](const ActionLook& look, const std::function<Seed(const Seed&)>& next) {
        QAction* action = makeAction(this, look, [this, next] { setSeed(next(m_session.request().seed)); });
        menu.addAction(action);
        return makeButton(action);
    };
    m_presets->setToolTip(tr("The preset to try the dressing on"));
    m_seed->setAlignment(Qt::AlignCenter);
    m_seed->setFixedWidth(fontMetrics().horizontalAdvance("0") * 9);
    m_seed->setToolTip(tr("The seed: a number or any text"));
    connect(m_presets, &ChoiceField::edited, this, [this](const std::string& name) {
        m_session.setRequest({name, m_session.request().seed, m_session.request().depth});
    });
    connect(m_seed, &TextField::edited, this, [this](const QString& text) {
        setSeed(text.isEmpty() ? m_session.request().seed : Seed{text.toStdString()});
    });
    connect(m_depth, &NumberField::edited, this, [this](int depth) {
        LevelRequest request = m_session.request();
        request.depth = depth;
        m_session.setRequest(std::move(request));
    });
    return layOut(
        new QWidget, {8, 8, 8, 6},
        makeRow(
            {makeCaption(tr("Try on")),
             {m_presets, 1},
             makeCaption(tr("Seed")),
             makeRow({addButton(
                          {"previous_dressing_seed", tr("&Previous seed"), "previous", {Qt::Key_BracketLeft}},
                          [](const Seed& seed) { return seed.advanced(-1); }),
                      m_seed,
                      addButton({"next_dressing_seed", tr("&Next seed"), "next", {Qt::Key_BracketRight}},
                                [](const Seed& seed) { return seed.advanced(1); }),
                      addButton({"random_dressing_seed", tr("&Random seed"), "dice", {Qt::Key_N}},
                                [](const Seed& /*seed*/) { return Seed::random(); })},
                     0),
             makeCaption(tr("Depth")),
             m_depth},
            6));
}

QWidget* DressingPreview::makeViewButtons(QMenu& menu)
{
    m_showsMarks = makeAction(this, {"mark_places", tr("&Mark the rule's places"), "target", {Qt::Key_M}});
    m_showsLight = makeAction(this, {"light_dressing", tr("&Light"), "light", {Qt::Key_L}});
    for (QAction* toggle : {m_showsMarks, m_showsLight}) {
        toggle->setCheckable(true);
        toggle->setChecked(toggle == m_showsMarks);
        connect(toggle, &QAction::toggled, this, &DressingPreview::showLayers);
    }
    const QList<QAction*> actions{
        m_showsMarks, m_showsLight,
        makeAction(this, {"zoom_dressing_out", tr("Zoom &out"), "zoom-out", {Qt::CTRL | Qt::Key_Minus}},
                   [this] { m_canvas->zoomBy(-1); }),
        makeAction(this,
                   {"zoom_dressing_in",
                    tr("Zoom &in"),
                    "zoom-in",
                    {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}},
                   [this] { m_canvas->zoomBy(1); }),
        makeAction(this, {"fit_dressing", tr("&Fit the level"), "fit", {Qt::CTRL | Qt::Key_Slash}},
                   [this] { m_canvas->fit(); })};
    menu.addSeparator();
    menu.addActions(actions);
    QBoxLayout* row = makeRow({}, 1);
    for (QAction* action : actions) {
        row->addWidget(makeButton(action));
    }
    return layOut(new QWidget, {}, row);
}

void DressingPreview::addNotices()
{
    m_progress->setRange(0, 0);
    m_noticeIcon->setPixmap(icon("error", marks::bad).pixmap(noticeIconSide, noticeIconSide));
    m_noticeText->setWordWrap(true);
    m_notice->setLayout(makeRow({m_noticeIcon, {m_noticeText, 1}, {m_progress, 1}, m_cancel}));
    auto* give = named(new QPushButton{tr("Use it")}, "use_dressing", m_give->iconText());
    m_offerText->setWordWrap(true);
    m_offer->setLayout(makeRow({{m_offerText, 1}, give}));
    for (const auto& [frame, edge] :
         {std::pair{m_notice, Qt::AlignTop}, std::pair{m_offer, Qt::AlignBottom}}) {
        makeFloating(*frame);
        m_canvas->addOverlay(frame, edge);
        frame->hide();
    }

    constexpr int patienceMilliseconds = 300;
    m_patience.setSingleShot(true);
    m_patience.setInterval(patienceMilliseconds);
    connect(&m_patience, &QTimer::timeout, this, [this] {
        m_noticeText->setText(tr("Generating…"));
        m_noticeIcon->hide();
        m_progress->show();
        m_cancel->show();
        m_notice->show();
    });
    connect(m_cancel, &QPushButton::clicked, this, [this] {
        m_job.cancel();
        receive(Problem{.message = tr("cancelled; any change starts it again").toStdString()});
    });
    connect(give, &QPushButton::clicked, m_give, &QAction::trigger);
}

void DressingPreview::setSeed(const Seed& seed)
{
    m_session.setRequest({m_session.request().preset, seed, m_session.request().depth});
}

void DressingPreview::showLayers()
{
    std::vector<CanvasLayer*> layers;
    if (m_showsLight->isChecked()) {
        layers.push_back(&m_light);
    }
    if (m_showsMarks->isChecked()) {
        layers.push_back(&m_marks);
    }
    m_canvas->setLayers(std::move(layers));
}

void DressingPreview::showEvent(QShowEvent* /*event*/)
{
    regenerate();
}

void DressingPreview::regenerate()
{
    const std::shared_ptr<const Snapshot>& snapshot = m_session.document().snapshot();
    const LevelRequest& request = m_session.request();
    const Dressing* dressing = m_session.dressing();
    const Question question{snapshot, request, dressing != nullptr ? dressing->name : std::string{}};
    if (!isVisible() || std::exchange(m_asked, question) == question) {
        return;
    }
    if (m_session.preset() == nullptr) {
        m_job.cancel();
        receive(Tried{});
        return;
    }
    m_job.start([snapshot, tried = dressing != nullptr ? *dressing : Dressing{},
                 order = LevelOrder{withOverrides(shapeOf(*m_session.preset()), request.overrides),
                                    request.seed, request.depth}](const IsCancelled& cancelled) {
        DressingTrial trial = tryDressing(snapshot->prepared(), order, tried, {cancelled});
        return Tried{std::make_shared<const Level>(std::move(trial.level)), namesOf(tried.rules),
                     std::move(trial.outcomes)};
    });
    m_patience.start();
}

void DressingPreview::receive(LatestJob<Tried>::ResultOrProblem result)
{
    m_patience.stop();
    const auto* failure = std::get_if<Problem>(&result);
    m_notice->setVisible(failure != nullptr);
    m_tried = failure != nullptr ? Tried{} : std::get<Tried>(std::move(result));
    if (failure != nullptr) {
        m_noticeText->setText(capitalised(qt(failure->file.empty() ? describe(*failure) : failure->message))
                              + '.');
        m_noticeIcon->show();
        m_progress->hide();
        m_cancel->hide();
    }
    if (m_tried.level) {
        m_light.setSettings({.content = m_session.document().project().content});
        m_canvas->setScene(m_session.document().snapshot()->sceneOf(m_tried.level));
        if (std::exchange(m_framedPreset, m_session.request().preset) != m_session.request().preset) {
            frameLevel();
        }
    } else {
        m_canvas->clearScene(failure != nullptr ? QString{}
                                                : tr("The project has no presets. Add one in Generate."));
    }
    displayOutcome();
}

void DressingPreview::frameLevel()
{
    // All of a level is too small to judge its dressing by.
    constexpr int largestCell = 32;
    const double scale =
        std::min(m_canvas->scene().spriteSize(), largestCell) * std::floor(devicePixelRatioF());
    m_canvas->fit();
    if (m_canvas->camera().scale() < scale) {
        m_canvas->setScale(scale);
    }
    m_framedRule = -1;
}

void DressingPreview::bringPlaceIntoView()
{
    const RuleOutcome& outcome = m_marks.outcome();
    const std::vector<Point> places =
        outcome.dressed.empty() ? outcome.matched
                                : transformed(outcome.dressed, [](Rect cells) { return cells.centre(); });
    const Rect visible = m_canvas->camera().visibleCells().grown(-1);
    const auto nearest = std::ranges::min_element(places, {}, [&visible](Point cell) {
        return std::pair{!visible.contains(cell), squaredLength(cell - visible.centre())};
    });
    if (nearest != places.end() && !visible.contains(*nearest) && !m_canvas->view().fitted) {
        m_canvas->lookAt(centreOf(*nearest));
    }
}

void DressingPreview::display()
{
    const LevelRequest& request = m_session.request();
    const Preset* preset = m_session.preset();
    const Dressing* dressing = m_session.dressing();
    m_presets->offer(namesOf(m_session.document().project().presets));
    m_presets->display(request.preset);
    m_seed->display(qt(request.seed.text()));
    m_depth->display(request.depth);
    const bool isOnTrial = preset != nullptr && dressing != nullptr && !usesDressing(*preset, dressing->name);
    m_give->setEnabled(isOnTrial);
    m_offer->setVisible(isOnTrial);
    m_offerText->setText(
        tr("Only a trial: the preset %1 does not use this dressing.").arg(qt(request.preset)));
    regenerate();
    displayOutcome();
}

void DressingPreview::displayOutcome()
{
    const Dressing* dressing = m_session.dressing();
    const DressingRule* rule = m_session.rule();
    // Until the next level arrives, those of the last stand for as long as the rules keep their places.
    const bool isKnown = rule != nullptr && m_tried.rules == namesOf(dressing->rules)
                         && m_tried.outcomes.size() == m_tried.rules.size();
    m_marks.setOutcome(isKnown ? m_tried.outcomes[m_session.ruleIndex()] : RuleOutcome{});
    m_canvas->update();
    if (isKnown && std::exchange(m_framedRule, m_session.ruleIndex()) != m_session.ruleIndex()) {
        bringPlaceIntoView();
    }
    Q_EMIT counted(
        isKnown ? transformed(m_tried.outcomes, [](const RuleOutcome& each) { return countOf(each.dressed); })
                : std::vector<int>{});

    const Problems problems = rule != nullptr && !rule->choices.empty()
                                  ? checkRule(*rule, *dressing, m_session.document().project())
                                  : Problems{};
    m_verdictIcon->setVisible(!problems.empty());
    if (!problems.empty()) {
        m_verdictIcon->setPixmap(
            severityIcon(problems.front().severity).pixmap(noticeIconSide, noticeIconSide));
        m_verdict->setText(capitalised(qt(problems.front().message)) + '.');
    } else {
        m_verdict->setText(isKnown ? verdictOn(*rule, m_marks.outcome(), m_tried.level->depth) : QString{});
    }
}

} // namespace mattock
