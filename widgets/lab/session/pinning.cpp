#include "widgets/lab/session/pinning.h"

#include "model/project/edits/pins.h"
#include "widgets/common/controls/strings.h"

#include <QInputDialog>

#include <algorithm>

namespace mattock {

const Pin* findPin(const Project& project, const LevelOrder& order)
{
    const Preset* preset = findNamed(project.presets, order.preset.name);
    if (preset == nullptr) {
        return nullptr;
    }
    const auto found = std::ranges::find_if(preset->pins, [&](const Pin& pin) {
        return pin.seed == order.seed && pin.depth == order.depth
               && orderOf(*preset, pin).preset.parameters == order.preset.parameters;
    });
    return found == preset->pins.end() ? nullptr : &*found;
}

void askToPin(Document& document, const LevelOrder& order, std::shared_ptr<const Level> level,
              QWidget* parent)
{
    const Preset* preset = findNamed(document.project().presets, order.preset.name);
    if (preset == nullptr || !level) {
        return;
    }
    // The dialog lets other things happen, so nothing may be held by reference across it.
    const LevelOrder asked{shapeOf(order.preset), order.seed, order.depth};
    const Pin* old = findPin(document.project(), asked);
    Pin pin = old != nullptr
                  ? *old
                  : Pin{asked.seed, asked.depth, overridesIn(asked, *preset), {}, std::move(level)};
    const QString title = QObject::tr("Pin the seed %1").arg(qt(asked.seed.text()));
    bool accepted = false;
    pin.note = QInputDialog::getText(
                   parent, title,
                   QObject::tr("You will be told when an edit changes this level.\nA note, if you like:"),
                   QLineEdit::Normal, qt(pin.note), &accepted)
                   .trimmed()
                   .toStdString();
    if (accepted) {
        changePin(document, title, asked, std::move(pin));
    }
}

void changePin(Document& document, const QString& title, const LevelOrder& order, std::optional<Pin> changed)
{
    const Preset* preset = findNamed(document.project().presets, order.preset.name);
    if (preset == nullptr) {
        return;
    }
    Preset edited = *preset;
    auto place = edited.pins.end();
    if (const Pin* old = findPin(document.project(), order)) {
        place = edited.pins.erase(edited.pins.begin() + (old - preset->pins.data()));
    }
    if (changed) {
        edited.pins.insert(place, *std::move(changed));
    }
    if (edited != *preset) {
        document.apply(title, {EditOf<Preset>{*preset, std::move(edited)}});
    }
}

} // namespace mattock
