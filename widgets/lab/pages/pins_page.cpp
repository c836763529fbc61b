#include "widgets/lab/pages/pins_page.h"

#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/strings.h"
#include "widgets/lab/session/pinning.h"

#include <algorithm>

namespace mattock {

PinsPage::PinsPage(LabSession& lab, PinWatch& watch, QMenu& menu)
    : LabPage{lab},
      m_watch{watch},
      m_list{new Ranking{lab, "pins", tr("Pinned seeds")}},
      m_details{new QWidget},
      m_view{new PinView},
      m_note{new TextField{"pin_note", tr("Note"), tr("A note on why this seed matters")}},
      m_verdict{named(makeLabel(), "pin_verdict", {})}
{
    addCommands(menu);
    m_verdict->setWordWrap(true);
    m_details->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    const auto button = [](QAction* action) { return makeButton(action, Qt::ToolButtonTextBesideIcon); };
    QLayout* top = makeRow({{m_note, 1}, button(m_open), button(m_unpin)});
    QLayout* bottom = makeRow({{m_verdict, 1}, button(m_restore), button(m_accept)});
    layOut(m_details, {}, makeColumn({top, {m_view, 1}, bottom}, gap));
    layOut(this, pageMargins, makeRow({{m_list, 1}, {m_details, 3}}, gap));

    connect(m_list, &Ranking::currentChanged, this, &PinsPage::showChosen);
    connect(&watch, &PinWatch::updated, this, &PinsPage::refresh);
    connect(m_note, &TextField::edited, this, [this](const QString& note) {
        edit(tr("Change the pin's note"), [&note](Pin& pin) { pin.note = note.toStdString(); });
    });
    showChosen();
}

void PinsPage::addCommands(QMenu& menu)
{
    m_accept = makeAction(this, {"accept_pin", tr("Accept the change"), "check"}, [this] {
        edit(tr("Accept a pinned level"), [now = level()](Pin& pin) { pin.accepted = now; });
    });
    m_restore = makeAction(this, {"restore_pin", tr("Undo the change"), "undo"},
                           [this] { m_watch.restore(*chosen()); });
    m_open = makeAction(this, {"open_pin", tr("Open in Generate"), "generate"},
                        [this] { Q_EMIT levelChosen(LevelOrder{chosen()->order}); });
    m_unpin = makeAction(this, {"unpin", tr("Unpin"), "delete"}, [this] {
        changePin(session().document(), tr("Unpin"), chosen()->order, std::nullopt);
    });
    menu.addMenu(tr("Pinned seed"))->addActions({m_accept, m_restore, m_open, m_unpin});
}

const PinWatch::Watched* PinsPage::chosen() const
{
    const int row = m_list->current();
    return row >= 0 && row < countOf(m_watch.pins()) ? &m_watch.pins()[row] : nullptr;
}

void PinsPage::refresh()
{
    const std::vector<PinWatch::Watched>& pins = m_watch.pins();
    std::vector<Ranking::Entry> entries;
    entries.reserve(pins.size());
    for (const PinWatch::Watched& watched : pins) {
        const bool changed = watched.state.changed();
        const QString place =
            tr("%1, depth %2").arg(qt(watched.order.preset.name), QString::number(watched.pin.depth));
        entries.push_back({.title = tr("Seed %1").arg(qt(watched.pin.seed.text())),
                           .detail = (place + '\n' + qt(watched.pin.note)).trimmed(),
                           .value = changed ? tr("Changed") : QString{},
                           .tone = changed ? Ranking::Tone::Bad : Ranking::Tone::Good,
                           .iconName = changed ? "warning" : "pin"});
    }
    m_list->display(
        std::move(entries),
        tr("Pin a seed with the pin button, on a picture here or in Generate's seed bar.\n\n"
           "When an edit changes a pinned level, this page shows how, and 'mattock check' reports it."));
    if (!isVisible() || chosen() == nullptr) {
        const auto changed =
            std::ranges::find_if(pins, [](const PinWatch::Watched& each) { return each.state.changed(); });
        m_list->setCurrent(changed == pins.end() ? 0 : static_cast<int>(changed - pins.begin()));
    }
    showChosen();
}

void PinsPage::showChosen()
{
    const PinWatch::Watched* watched = isVisible() ? chosen() : nullptr;
    const bool changed = watched != nullptr && watched->state.changed();
    m_details->setVisible(chosen() != nullptr);
    m_accept->setEnabled(changed && watched->state.level);
    m_restore->setEnabled(changed && watched->lastSound);
    m_restore->setToolTip(changed && !watched->lastSound
                              ? tr("It changed before the project was opened; look to your version control")
                              : tr("Takes back the edits that changed this level, and no others"));
    m_open->setEnabled(watched != nullptr);
    m_unpin->setEnabled(watched != nullptr);
    if (watched != nullptr) {
        m_view->display(session().document().snapshot(), *watched);
        m_verdict->setText(changed ? capitalised(qt(watched->state.describeChange())) + '.'
                                   : tr("The level is as it was pinned."));
        if (!m_note->isModified()) {
            m_note->display(qt(watched->pin.note));
        }
    }
}

void PinsPage::edit(const QString& title, const std::function<void(Pin&)>& change)
{
    Document& document = session().document();
    if (const Pin* pin = chosen() != nullptr ? findPin(document.project(), chosen()->order) : nullptr) {
        Pin changed = *pin;
        change(changed);
        changePin(document, title, chosen()->order, std::move(changed));
    }
}

} // namespace mattock
