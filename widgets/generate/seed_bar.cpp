#include "widgets/generate/seed_bar.h"

#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/fields.h"
#include "widgets/common/controls/shell_command.h"
#include "widgets/common/controls/strings.h"
#include "widgets/lab/session/pinning.h"

#include <QClipboard>
#include <QGuiApplication>

namespace mattock {

SeedBar::SeedBar(GenerateSession& session, QMenu& menu) : m_session{session}
{
    named(this, "seed_bar", tr("Seeds"))->setIconSize({20, 20});
    addSeedControls(menu);
    addPin(menu);
    addHistory(menu);
    addSeparator();
    addDepth();
}

void SeedBar::addSeedControls(QMenu& menu)
{
    const auto add = [&](const ActionLook& look, const std::function<void()>& slot) {
        QAction* action = makeAction(this, look, slot);
        menu.addAction(action);
        return action;
    };
    const auto copy = [this](const QString& text) {
        QGuiApplication::clipboard()->setText(text);
        Q_EMIT m_session.message(tr("Copied: %1").arg(text));
    };
    auto* seed = new TextField{"seed", tr("Seed"), tr("Any text")};
    seed->setAlignment(Qt::AlignCenter);
    seed->setFixedWidth(fontMetrics().horizontalAdvance("0") * 15);
    seed->setToolTip(tr("The seed: a number or any text"));
    const auto display = [this, seed] { seed->display(qt(m_session.request().seed.text())); };
    connect(seed, &TextField::edited, this, [this, display](const QString& text) {
        if (!text.isEmpty()) {
            m_session.setSeed(Seed{text.toStdString()});
        }
        display();
    });
    connect(&m_session, &GenerateSession::requestChanged, seed, display);
    display();

    addWidget(makeCaption(tr("Seed")));
    addAction(add({"previous_seed", tr("Previous seed"), "previous", {Qt::Key_BracketLeft}},
                  [this] { m_session.setSeed(m_session.request().seed.advanced(-m_stride)); }));
    addWidget(seed);
    addAction(add({"next_seed", tr("Next seed"), "next", {Qt::Key_BracketRight}},
                  [this] { m_session.setSeed(m_session.request().seed.advanced(m_stride)); }));
    addAction(add({"random_seed", tr("Random seed"), "dice", {Qt::Key_N}},
                  [this] { m_session.setSeed(Seed::random()); }));
    addAction(add({"copy_seed", tr("Copy the seed"), "copy", {QKeySequence::Copy}},
                  [this, copy] { copy(qt(m_session.request().seed.text())); }));
    add({"copy_command",
         tr("Copy the command that makes this level"),
         {},
         {Qt::CTRL | Qt::SHIFT | Qt::Key_C}},
        [this, copy] { copy(commandLine()); });
}

void SeedBar::addPin(QMenu& menu)
{
    Document& document = m_session.document();
    QAction* pin = makeAction(this, {"pin_seed", tr("Pin the seed"), "pin", {Qt::Key_P}});
    pin->setCheckable(true);
    const auto display = [this, pin, &document] {
        const std::optional<LevelOrder> order = m_session.order();
        const bool pinned = order && findPin(document.project(), *order) != nullptr;
        pin->setChecked(pinned);
        pin->setEnabled(pinned || (order && m_session.level() && !m_session.failure()));
    };
    connect(pin, &QAction::triggered, this, [this, display, &document](bool on) {
        const LevelOrder order = m_session.order().value_or(LevelOrder{});
        if (!on) {
            changePin(document, tr("Unpin"), order, std::nullopt);
        } else if (!m_session.busy()) {
            askToPin(document, order, m_session.level(), this);
        }
        display();
    });
    connect(&m_session, &GenerateSession::finished, this, display);
    connect(&document, &Document::changed, this, display);
    display();
    addAction(pin);
    menu.addAction(pin);
}

void SeedBar::addHistory(QMenu& menu)
{
    QAction* back = makeAction(this, {"take_back", tr("Back"), {}, {Qt::ALT | Qt::Key_Left}},
                               [this] { m_session.returnTo(m_session.requestIndex() - 1); });
    QAction* forward = makeAction(this, {"take_forward", tr("Forward"), {}, {Qt::ALT | Qt::Key_Right}},
                                  [this] { m_session.returnTo(m_session.requestIndex() + 1); });
    const auto enable = [this, back, forward] {
        back->setEnabled(m_session.requestIndex() > 0);
        forward->setEnabled(m_session.requestIndex() < countOf(m_session.requests()) - 1);
    };
    connect(&m_session, &GenerateSession::requestChanged, this, enable);
    enable();
    menu.addActions({back, forward});

    auto* list = new QMenu{this};
    connect(list, &QMenu::aboutToShow, this, [this, list] { listRequests(*list); });
    addWidget(makeMenuButton(tr("Seeds seen so far (Alt+Left, Alt+Right)"), "history", list,
                             Qt::ToolButtonIconOnly));
}

void SeedBar::listRequests(QMenu& list)
{
    constexpr int mostListed = 24;
    list.clear();
    const int count = countOf(m_session.requests());
    for (int index = count - 1; index >= std::max(0, count - mostListed); --index) {
        const LevelRequest& request = m_session.requests()[index];
        const QString text =
            tr("%1, seed %2, depth %3")
                .arg(qt(request.preset), qt(request.seed.text()), QString::number(request.depth));
        QAction* action =
            list.addAction(withoutMnemonic(request.overrides.empty() ? text : tr("%1, adjusted").arg(text)),
                           this, [this, index] { m_session.returnTo(index); });
        action->setCheckable(true);
        action->setChecked(index == m_session.requestIndex());
    }
}

void SeedBar::addDepth()
{
    QLabel* label = makeCaption(tr("Depth"));
    label->setContentsMargins(2, 0, 4, 0);
    auto* depth = new NumberField{"depth", tr("Depth"), 1, limits::depth};
    depth->setSliderVisible(false);
    depth->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(depth, &NumberField::edited, this, [this](int value) {
        LevelRequest request = m_session.request();
        request.depth = value;
        m_session.setRequest(std::move(request));
    });
    connect(&m_session, &GenerateSession::requestChanged, depth,
            [this, depth] { depth->display(m_session.request().depth); });
    addWidget(label);
    addWidget(depth);
}

QString SeedBar::commandLine() const
{
    const LevelRequest& request = m_session.request();
    QStringList words{"mattock",  "generate",
                      "--preset", qt(request.preset),
                      "--seed",   qt(request.seed.text()),
                      "--depth",  QString::number(request.depth)};
    if (const QString& folder = m_session.document().folder(); !folder.isEmpty()) {
        words << "--project" << folder;
    }
    for (const auto& [name, value] : request.overrides) {
        words << "--set" << qt(name + "=" + fieldText(value));
    }
    return shellCommand(words);
}

} // namespace mattock
