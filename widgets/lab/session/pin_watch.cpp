#include "widgets/lab/session/pin_watch.h"

#include "generators/lab/pin_restore.h"
#include "model/project/edits/pins.h"
#include "widgets/common/controls/strings.h"

#include <algorithm>

namespace mattock {

namespace {

std::vector<PinWatch::Watched> inspectAll(const std::shared_ptr<const Snapshot>& snapshot,
                                          const IsCancelled& cancelled)
{

    std::vector<PinWatch::Watched> found;
    for (const Preset& preset : snapshot->project().presets) {
        for (const Pin& pin : preset.pins) {

            PinWatch::Watched& watched = found.emplace_back(PinWatch::Watched{
                orderOf(preset, pin), pin, inspectPin(snapshot->prepared(), preset, pin, {cancelled})});
            if (!watched.state.changed()) {
                watched.lastSound = {snapshot, shapeOf(preset)};
            }
        }
    }
    return found;
}

} // namespace

PinWatch::PinWatch(Document& document)
    : m_document{document},
      m_inspecting{[this](LatestJob<std::vector<Watched>>::ResultOrProblem result) {
          if (auto* found = std::get_if<std::vector<Watched>>(&result)) {
              receive(std::move(*found));
          }
      }},
      m_restoring{[this](LatestJob<Patch>::ResultOrProblem result) {
          if (auto* patch = std::get_if<Patch>(&result)) {
              m_document.apply(tr("Restore a pinned level"), std::move(*patch));
              Q_EMIT message(tr("The edits that changed the pinned level are taken back. All others stay."));
          } else {
              Q_EMIT message(
                  tr("The pinned level cannot be restored: %1.").arg(qt(std::get<Problem>(result).message)));
          }
      }}
{
    connect(&document, &Document::changed, this, &PinWatch::inspect);
    connect(&document, &Document::replaced, this, [this] {
        m_inspecting.cancel();
        receive({});
        inspect();
    });
    inspect();
}

int PinWatch::changedCount() const
{
    return static_cast<int>(
        std::ranges::count_if(m_pins, [](const Watched& watched) { return watched.state.changed(); }));
}

void PinWatch::inspect()
{
    // Its patch was worked out for the project as it was.
    m_restoring.cancel();
    m_inspecting.start([snapshot = m_document.snapshot()](const IsCancelled& cancelled) {
        return inspectAll(snapshot, cancelled);
    });
}

void PinWatch::receive(std::vector<Watched> found)
{
    for (Watched& watched : found) {
        // The accepted level is what stays the same while a pin's note or preset is edited.
        const auto before = std::ranges::find(m_pins, watched.pin.accepted,
                                              [](const Watched& each) { return each.pin.accepted; });
        if (!watched.state.changed()) {
            continue;
        }
        watched.lastSound = before != m_pins.end() ? before->lastSound : std::nullopt;
        if (before == m_pins.end() || !before->state.changed()) {
            Q_EMIT message(tr("The pinned seed %1 of %2 has changed. The Lab shows how.")
                               .arg(qt(watched.pin.seed.text()), qt(watched.order.preset.name)));
        }
    }
    m_pins = std::move(found);
    Q_EMIT updated();
}

void PinWatch::restore(const Watched& watched)
{
    if (const auto& sound = watched.lastSound) {
        m_restoring.start([now = m_document.snapshot(), name = watched.order.preset.name, pin = watched.pin,
                           earlier = *sound](const IsCancelled& cancelled) {
            return patchToRestore(now->project(), now->project().preset(name), pin,
                                  earlier.snapshot->project(), earlier.preset, {cancelled});
        });
    }
}

} // namespace mattock
