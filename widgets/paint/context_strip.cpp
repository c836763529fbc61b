#include "widgets/paint/context_strip.h"

#include "generators/catalogue/learning_presets.h"
#include "generators/core/piece_choice.h"
#include "model/project/edits/pins.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/document/preset_lookup.h"

#include <QHBoxLayout>
#include <QMenu>

namespace mattock {

namespace {

constexpr int cardCount = 4;
constexpr std::chrono::milliseconds betweenPreviews{33};

QString whyNothingShows(const PiecePtr& piece)
{
    if (!piece) {
        return ContextStrip::tr("Levels made with the open piece will appear here.");
    }
    return piece->kind == PieceKind::Level
               ? ContextStrip::tr("A level stands by itself. Press F5 to play it, or tag it “example” to see "
                                  "levels that are learnt from it.")
               : ContextStrip::tr("No preset builds levels from this kind of piece. Add one in Generate.");
}

/// What shows an example in a project that has no preset of `learn`.
Preset newLearningPreset(const Project& project)
{
    Preset preset = defaultPreset(learnGenerator);
    preset.name = project.freeName<Preset>(preset.name);
    return preset;
}

/// Those that learn from the piece. Any preset of `learn` can be made to, if the piece is tagged as an
/// example.
std::vector<std::string> presetsToLearn(const Piece& piece, const Project& project)
{
    std::vector<std::string> names;
    std::vector<std::string> others;
    for (const Preset& preset : project.presets) {
        if (learnsFrom(preset, piece)) {
            names.push_back(preset.name);
        } else if (preset.generator == learnGenerator) {
            others.push_back(preset.name);
        }
    }
    if (names.empty() && piece.hasTag(exampleTag)) {
        return others.empty() ? std::vector{newLearningPreset(project).name} : others;
    }
    return names;
}

} // namespace

ContextStrip::ContextStrip(PaintSession& session, QMenu& menu)
    : m_session{session},
      m_preset{new ChoiceField{"context_preset", tr("Preset for the previews")}},
      m_controls{new QWidget},
      m_hint{makeHint()}
{
    menu.addSeparator();
    QBoxLayout* steps = makeRow({}, 0);
    const auto addStep = [&](const ActionLook& look, const std::function<Seed()>& seed) {
        QAction* action = makeAction(this, look, [this, seed] {
            m_firstSeed = seed();
            Q_EMIT seedChanged(m_firstSeed);
            refresh();
        });
        menu.addAction(action);
        steps->addWidget(makeButton(action));
    };
    addStep({"context_previous", tr("Previous seeds"), "previous", {Qt::Key_BracketLeft}},
            [this] { return m_firstSeed.advanced(-cardCount); });
    addStep({"context_random", tr("Random seeds"), "dice", {Qt::Key_N}}, Seed::random);
    addStep({"context_next", tr("Next seeds"), "next", {Qt::Key_BracketRight}},
            [this] { return m_firstSeed.advanced(cardCount); });

    layOut(m_controls, {}, makeColumn({m_preset, steps, emptySpace}));
    QBoxLayout* row = makeRow({m_controls, {m_hint, 1}});
    layOut(this, {8, 2, 8, 6}, row);
    m_hint->setAlignment(Qt::AlignCenter);
    for (int index = 0; index < cardCount; ++index) {
        LevelCard* card = m_cards.emplace_back(new LevelCard);
        card->setObjectName(QStringLiteral("context_card_%1").arg(index));
        connect(card, &LevelCard::clicked, this, [this, card] { open(*card); });
        row->addWidget(card, 1);
    }
    connect(m_preset, &ChoiceField::edited, this, &ContextStrip::refresh);
    connect(&session, &PaintSession::opened, this, &ContextStrip::offerPresets);
    // The previews take every core. So they wait until the canvas has shown the edit, and follow a drag only
    // 30 times a second.
    m_afterEdit.setSingleShot(true);
    m_afterEdit.setTimerType(Qt::PreciseTimer);
    m_afterEdit.callOnTimeout(this, [this] {
        m_rest.setRemainingTime(betweenPreviews);
        offerPresets();
    });
    connect(&session.document(), &Document::changed, this, [this](const Patch& patch) {
        if (changesLevels(patch) && !m_afterEdit.isActive()) {
            m_afterEdit.start(1 + static_cast<int>(m_rest.remainingTime()));
        }
    });
    offerPresets();
}

void ContextStrip::setLit(bool lit)
{
    if (std::exchange(m_lit, lit) != lit) {
        refresh();
    }
}

void ContextStrip::open(const LevelCard& card)
{
    const Problem problem = card.failure().value_or(Problem{});
    if (problem.missingOpenings) {
        m_session.addChunk(*problem.missingOpenings);
    } else if (!problem.piece.empty()) {
        Q_EMIT pieceChosen(problem.piece, problem.cell);
    } else {
        // A copy, since adding the preset gives the cards new orders.
        const auto order = LevelOrder{card.order()};
        if (m_session.document().project().find<Preset>(order.preset.name) == nullptr) {
            m_session.document().apply(tr("Add a preset"), {EditOf<Preset>{.after = order.preset}});
        }
        Q_EMIT chosen(order);
    }
}

void ContextStrip::offerPresets()
{
    std::vector<std::string> names = m_session.piece()
                                         ? presetsToLearn(*m_session.piece(), m_session.document().project())
                                         : std::vector<std::string>{};
    // A flow may have no node for the piece, so the first that shows is none of those.
    for (const bool ofFlows : {false, true}) {
        for (const Preset& preset : m_session.document().project().presets) {
            if (m_session.piece() && kindBuiltBy(preset) == m_session.piece()->kind
                && (preset.layout() == flowGenerator) == ofFlows && !contains(names, preset.name)) {
                names.push_back(preset.name);
            }
        }
    }
    m_preset->offer(names);
    refresh();
}

void ContextStrip::refresh()
{
    const PiecePtr& piece = m_session.piece();
    const Project& project = m_session.document().project();
    const Preset unsaved = newLearningPreset(project);
    const Preset* preset = piece && piece->hasTag(exampleTag) && m_preset->chosen() == unsaved.name
                               ? &unsaved
                               : findNamed(project.presets, m_preset->chosen());
    m_controls->setVisible(preset != nullptr);
    m_hint->setVisible(preset == nullptr);
    for (LevelCard* card : m_cards) {
        card->setVisible(preset != nullptr);
    }
    if (preset == nullptr) {
        m_hint->setText(whyNothingShows(piece));
        return;
    }
    LevelOrder order{shapeOf(*preset), m_firstSeed, piece->depths.min};
    if (!learnsFrom(*preset, *piece) || preset == &unsaved) {
        const bool learns = preset->generator == learnGenerator;
        order.preset.parameters[std::string{learns ? exampleParameter : featureParameter}] = piece->name;
    }
    for (LevelCard* card : m_cards) {
        card->request({m_session.document().snapshot(), order, piece->name, m_lit, true});
        order.seed = order.seed.advanced(1);
    }
}

} // namespace mattock
