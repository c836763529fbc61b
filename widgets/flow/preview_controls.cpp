#include "widgets/flow/preview_controls.h"

#include "model/limits.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/fields.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/strings.h"
#include "widgets/common/controls/typing.h"
#include "widgets/paint/forms/form_parts.h"

#include <QLabel>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>
#include <QToolBar>
#include <QToolButton>

namespace mattock {

namespace {

void addPresetChoice(QToolBar& bar, QMenu& menu, FlowSession& session, FlowPreview& preview)
{
    auto* presets = new ChoiceField{"flow_preset", FlowPreview::tr("Preset")};
    presets->setMinimumContentsLength(10);
    presets->setToolTip(FlowPreview::tr("The preset through which the flow is laid out"));
    QObject::connect(presets, &ChoiceField::edited, &preview, [&preview](const std::string& name) {
        preview.setRequest({name, preview.request().seed, preview.request().depth});
    });
    QAction* make =
        makeAction(&bar, {"flow_make_preset", FlowPreview::tr("Make a preset"), "add"}, [&preview] {
            finishTyping();
            preview.addPreset();
        });
    make->setToolTip(FlowPreview::tr("Make a preset of this flow, for Generate, the Lab and campaigns"));
    menu.addAction(make);
    QAction* choice = bar.addWidget(presets);
    QAction* offer = bar.addWidget(makeButton(make, Qt::ToolButtonTextBesideIcon));
    const auto display = [=, &session, &preview] {
        const std::vector<std::string> names = preview.presets();
        presets->offer(names);
        presets->display(preview.request().preset);
        choice->setVisible(!names.empty());
        offer->setVisible(names.empty());
        make->setEnabled(session.flow() != nullptr);
    };
    QObject::connect(&preview, &FlowPreview::started, presets, display);
    display();
}

} // namespace

void addPreviewControls(QToolBar& bar, QMenu& menu, FlowSession& session, FlowPreview& preview)
{
    const auto setSeed = [&preview](const Seed& seed) {
        preview.setRequest({preview.request().preset, seed, preview.request().depth});
    };
    const auto addStep = [&](const ActionLook& look, const std::function<Seed(const Seed&)>& next) {
        QAction* action =
            makeAction(&bar, look, [&preview, setSeed, next] { setSeed(next(preview.request().seed)); });
        menu.addAction(action);
        bar.addAction(action);
    };
    auto* seed = new TextField{"flow_seed", FlowPreview::tr("Seed"), FlowPreview::tr("Any text")};
    seed->setAlignment(Qt::AlignCenter);
    seed->setFixedWidth(bar.fontMetrics().horizontalAdvance("0") * 9);
    seed->setToolTip(FlowPreview::tr("The seed: a number or any text"));
    NumberField* depth = makeBareNumber("flow_depth", FlowPreview::tr("Depth"), 1, limits::depth);
    depth->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    const auto display = [seed, depth, &preview] {
        seed->display(qt(preview.request().seed.text()));
        depth->display(preview.request().depth);
    };
    QObject::connect(seed, &TextField::edited, &preview, [setSeed, display](const QString& text) {
        if (!text.isEmpty()) {
            setSeed(Seed{text.toStdString()});
        }
        display();
    });
    QObject::connect(depth, &NumberField::edited, &preview, [&preview](int value) {
        preview.setRequest({preview.request().preset, preview.request().seed, value});
    });
    QObject::connect(&preview, &FlowPreview::started, seed, display);
    display();

    addPresetChoice(bar, menu, session, preview);
    bar.addSeparator();
    bar.addWidget(makeCaption(FlowPreview::tr("Seed")));
    addStep({"flow_previous_seed", FlowPreview::tr("Previous seed"), "previous", {Qt::Key_BracketLeft}},
            [](const Seed& last) { return last.advanced(-1); });
    bar.addWidget(seed);
    addStep({"flow_next_seed", FlowPreview::tr("Next seed"), "next", {Qt::Key_BracketRight}},
            [](const Seed& last) { return last.advanced(1); });
    addStep({"flow_random_seed", FlowPreview::tr("Random seed"), "dice", {Qt::Key_N}},
            [](const Seed& /*last*/) { return Seed::random(); });
    QLabel* label = makeCaption(FlowPreview::tr("Depth"));
    label->setContentsMargins(4, 0, 4, 0);
    bar.addWidget(label);
    bar.addWidget(depth);
}

QFrame* makePreviewNotice(FlowPreview& preview)
{
    constexpr int patienceMilliseconds = 300;
    auto* notice = new QFrame;
    QLabel* sign = makeLabel();
    QLabel* text = named(makeLabel(), "flow_notice", {});
    auto* progress = named(new QProgressBar, "flow_progress", FlowPreview::tr("Generating"));
    auto* cancel =
        named(new QPushButton{FlowPreview::tr("Cancel")}, "cancel_flow_level", FlowPreview::tr("Cancel"));
    auto* patience = new QTimer{notice};
    makeFloating(*notice);
    sign->setPixmap(icon("error", marks::bad).pixmap(18, 18));
    progress->setRange(0, 0);
    patience->setSingleShot(true);
    patience->setInterval(patienceMilliseconds);
    notice->setLayout(makeRow({sign, text, {progress, 1}, cancel}));
    notice->hide();

    const auto say = [=](const QString& sentence, bool isWaiting) {
        text->setText(sentence);
        sign->setVisible(!isWaiting);
        progress->setVisible(isWaiting);
        cancel->setVisible(isWaiting);
        notice->setVisible(!sentence.isEmpty());
    };
    QObject::connect(&preview, &FlowPreview::started, patience, qOverload<>(&QTimer::start));
    QObject::connect(patience, &QTimer::timeout, notice, [say, &preview] {
        if (preview.isMaking()) {
            say(FlowPreview::tr("Generating…"), true);
        }
    });
    QObject::connect(cancel, &QPushButton::clicked, &preview, &FlowPreview::cancel);
    QObject::connect(&preview, &FlowPreview::finished, notice, [say, &preview] {
        const Problem failure = preview.failure().value_or(Problem{});
        const QString outcome = preview.level() ? FlowPreview::tr("The last level that worked. See Problems.")
                                                : FlowPreview::tr("No level can be made. See Problems.");
        const QString sentence =
            failure.rule == "cancelled" ? capitalised(qt(failure.message)) + '.' : outcome;
        say(preview.failure() ? sentence : QString{}, false);
    });
    return notice;
}

} // namespace mattock
