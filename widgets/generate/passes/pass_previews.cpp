#include "widgets/generate/passes/pass_previews.h"

#include "generators/editing/pass_trial.h"
#include "widgets/render/thumbnail.h"

#include <QWidget>

namespace mattock {

namespace {

QImage passThumbnailOf(const Scene& scene, double ratio)
{
    // Drawn larger and then reduced, so that a passage of one cell is not lost between two pixels.
    const QSize pixels = PassPreviews::thumbnailSize * ratio;
    QImage image =
        thumbnailOf(scene, pixels * 4).scaled(pixels, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    image.setDevicePixelRatio(ratio);
    return image;
}

bool followsTheLevel(const ListedPass* entry)
{
    return entry != nullptr && !(entry->scope.part.empty() && entry->scope.rooms.empty());
}

} // namespace

PassPreviews::PassPreviews(PassStack& stack, const QWidget& viewer)
    : m_stack{stack}, m_viewer{viewer}, m_job{[this](LatestJob<Made>::ResultOrProblem result) {
          auto* made = std::get_if<Made>(&result);
          receive(made != nullptr ? std::move(*made) : Made{});
      }}
{
    connect(&stack, &PassStack::changed, this, &PassPreviews::followStack);
    connect(&stack.session(), &GenerateSession::finished, this, &PassPreviews::refresh);
}

QImage PassPreviews::thumbnailAt(int place) const
{
    return place < countOf(m_made.thumbnails) ? m_made.thumbnails[place] : QImage{};
}

std::shared_ptr<const Level> PassPreviews::unfinished() const
{
    return m_stopsAtChosen || m_stack.session().failure() ? m_made.level : nullptr;
}

const Mask* PassPreviews::reach() const
{
    return followsTheLevel(m_stack.entry()) && m_made.chosen == m_stack.chosen() && !m_made.reach.empty()
               ? &m_made.reach
               : nullptr;
}

void PassPreviews::setStopsAtChosen(bool stops)
{
    if (std::exchange(m_stopsAtChosen, stops) != stops) {
        refresh();
        Q_EMIT changed();
        Q_EMIT levelChanged();
    }
}

void PassPreviews::followStack()
{
    const std::string& name = m_stack.session().request().preset;
    const bool isOtherPass = std::exchange(m_chosen, m_stack.chosen()) != m_stack.chosen();
    if (std::exchange(m_presetName, name) != name || !m_stack.isList()) {
        m_job.cancel();
        m_stopsAtChosen = false;
        receive({});
    } else if (isOtherPass && !m_stack.session().busy()
               && (m_stopsAtChosen || followsTheLevel(m_stack.entry()))) {
        refresh();
    }
}

void PassPreviews::refresh()
{
    const GenerateSession& session = m_stack.session();
    const std::optional<LevelOrder> order = session.order();
    const bool hasFailed = session.failure().has_value();
    const bool isWanted = hasFailed ? !session.wasCancelled() : session.level() != nullptr;
    if (!order || order->preset.generator != customGenerator || !isWanted) {
        m_job.cancel();
        receive({});
        return;
    }
    const PassList& passes = order->preset.passes;
    Question question{.snapshot = session.document().snapshot(),
                      .order = *order,
                      .chosen = m_stack.chosen(),
                      .pixelRatio = m_viewer.devicePixelRatioF()};
    if (m_stopsAtChosen || hasFailed) {
        question.lastKept =
            std::min(countOf(passes) - 1, m_stopsAtChosen ? question.chosen : countOf(passes));
        while (question.lastKept > 0 && !passes[question.lastKept].isOn) {
            --question.lastKept;
        }
        question.firstKept = hasFailed ? 0 : question.lastKept;
    }
    m_job.start([question](const IsCancelled& cancelled) { return make(question, cancelled); });
}

PassPreviews::Made PassPreviews::make(const Question& question, const IsCancelled& cancelled)
{
    // A small level may take a hundred attempts, of which only the last is worth drawing. A large one takes
    // few, and is quicker to draw than to copy.
    constexpr int largestCopied = 256 * 256;
    const Seed& seed = question.order.seed;
    Made made{.chosen = question.chosen};
    std::vector<Scene> undrawn;
    const auto afterPass = [&](int place, const Level& level) {
        undrawn.resize(place + 1);
        made.thumbnails.resize(place + 1);
        Scene scene{{std::shared_ptr<const Map>{}, &level.map},
                    level.tileSet,
                    question.snapshot->artOf(level.theme),
                    seed.value()};
        if (level.map.size().area() <= largestCopied) {
            scene.map = std::make_shared<const Map>(level.map);
            undrawn[place] = std::move(scene);
        } else {
            made.thumbnails[place] = passThumbnailOf(scene, question.pixelRatio);
        }
        if (place >= question.firstKept && place <= question.lastKept) {
            auto kept = std::make_shared<Level>(level);
            // Its art is then shuffled as the finished level's is.
            kept->origin = Origin{.seed = seed};
            made.level = std::move(kept);
            made.place = place;
        }
    };
    made.reach = tryPasses(question.snapshot->prepared(), question.order, question.chosen,
                           {.cancelled = cancelled, .afterPass = afterPass});
    for (std::size_t place = 0; place < undrawn.size() && !cancelled(); ++place) {
        if (undrawn[place].map) {
            made.thumbnails[place] = passThumbnailOf(undrawn[place], question.pixelRatio);
        }
    }
    return made;
}

void PassPreviews::receive(Made made)
{
    const bool isOtherLevel = m_made.level != made.level;
    m_made = std::move(made);
    Q_EMIT changed();
    if (isOtherLevel) {
        Q_EMIT levelChanged();
    }
}

} // namespace mattock
