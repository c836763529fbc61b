#include "widgets/generate/level_panel.h"

#include "generators/editing/pass_edits.h"
#include "generators/flow/drawing/level_flow.h"
#include "generators/lab/search/columns.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/failures.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/strings.h"

namespace mattock {

LevelPanel::LevelPanel(GenerateSession& session, RoomPicker& picker, QMenu& menu)
    : m_session{session},
      m_menu{menu},
      m_measuring{[this](const LatestJob<SweepRow>::ResultOrProblem& result) {
          if (const auto* row = std::get_if<SweepRow>(&result)) {
              showFigures(*row);
          }
      }}
{
    QBoxLayout* column = makeColumn({}, 0);
    layOut(this, {8, 0, 8, 2}, column);
    auto* table = new QWidget;
    m_figures = makeForm(table);
    m_figures->setVerticalSpacing(1);
    column->addWidget(table);
    offerFigures();
    addRerolls(picker);
    addKeeping();
    column->addStretch();
    connect(&session, &GenerateSession::finished, this, [this] {
        offerFigures();
        if (const auto& level = m_session.level()) {
            m_measuring.start([level, content = m_session.document().project().content](const IsCancelled&) {
                return SweepRow{.figures = measure(*level, *content), .kinds = countKinds(*level)};
            });
        } else {
            m_measuring.cancel();
            for (QLabel* value : m_values) {
                value->setText("–");
            }
        }
    });
}

void LevelPanel::offerFigures()
{
    // The Lab has room for all of a game's kinds.
    constexpr std::size_t mostRows = 18;
    std::vector<Column> columns = columnsToShow(m_session.document().project(), false);
    columns.resize(std::min(columns.size(), mostRows));
    if (namesOf(columns) == namesOf(m_columns)) {
        return;
    }
    m_columns = std::move(columns);
    m_values.clear();
    while (m_figures->rowCount() > 0) {
        m_figures->removeRow(0);
    }
    const auto addRow = [&](const QString& name, const QString& help) {
        QLabel* value = m_values.emplace_back(makeLabel("–"));
        value->setAlignment(Qt::AlignRight);
        value->setAccessibleDescription(name);
        m_figures->addRow(name, value);
        m_figures->labelForField(value)->setProperty("muted", true);
        m_figures->labelForField(value)->setToolTip(help);
    };
    addRow(tr("Size"), tr("Cells across and down"));
    for (const Column& column : m_columns) {
        addRow(labelFor(column.title()), qt(column.help));
    }
}

void LevelPanel::showFigures(const SweepRow& row)
{
    const Size size = m_session.level() ? m_session.level()->map.size() : Size{};
    m_values.front()->setText(QStringLiteral("%1×%2").arg(size.width).arg(size.height));
    for (std::size_t index = 1; const Column& column : m_columns) {
        const std::optional<int> value = column.read(row);
        m_values[index++]->setText(value ? locale().toString(*value) : "–");
    }
}

void LevelPanel::addHeading(const QString& text)
{
    layout()->addWidget(makeHeading(text));
    m_menu.addSeparator();
}

QAction* LevelPanel::addCommand(QAction* action, std::function<bool()> applies)
{
    QToolButton* button = makeButton(action, Qt::ToolButtonTextBesideIcon);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    layout()->addWidget(button);
    m_menu.addAction(action);
    const auto enable = [action, applies = std::move(applies)] { action->setEnabled(applies()); };
    connect(&m_session, &GenerateSession::requestChanged, action, enable);
    connect(&m_session, &GenerateSession::finished, action, enable);
    enable();
    return action;
}

void LevelPanel::addRerolls(RoomPicker& picker)
{
    addHeading(tr("Reroll"));
    const std::array texts{tr("Reroll layout"), tr("Reroll pieces"), tr("Reroll decor"),
                           tr("Reroll population")};
    for (const Stage stage : allStages) {
        const int index = static_cast<int>(stage);
        const ActionLook look{"reroll_" + qt(stageNames[stage]),
                              texts.at(index),
                              "reroll",
                              {static_cast<Qt::Key>(Qt::Key_1 + index)}};
        addCommand(makeAction(this, look, [this, stage] { reroll({stage}); }), [this, stage] {
            // Dug levels draw pieces only for their vaults.
            const bool hasPieces =
                m_session.level() && std::ranges::any_of(m_session.level()->rooms, [](const Room& room) {
                    return !room.piece.empty();
                });
            return m_session.offers(seedParameterOf(stage)) && (stage != Stage::Pieces || hasPieces);
        });
    }
    const auto freezesRooms = [this] {
        return m_session.preset() != nullptr && !lockedRoomsKeyOf(*m_session.preset()).empty();
    };
    addCommand(makeToggle(this, {"lock_rooms", tr("Lock rooms"), "lock"},
                          [&picker](bool on) { picker.setFreezing(on); }),
               freezesRooms)
        ->setToolTip(tr("Click rooms to keep them through rerolls. A right click does so at any time."));
    addCommand(makeAction(this, {"reroll_unlocked", tr("Reroll the rest"), "dice", {Qt::Key_R}},
                          [this] { reroll({Stage::Pieces, Stage::Decor, Stage::Population}); }),
               freezesRooms);
    addCommand(makeAction(this, {"reset_take", tr("Back to the seed"), "restart"},
                          [this] { m_session.setSeed(m_session.request().seed); }),
               [this] { return !m_session.request().overrides.empty(); })
        ->setToolTip(tr("Drops the rerolls, the locked rooms and any featured piece"));
}

void LevelPanel::addKeeping()
{
    addHeading(tr("Keep"));
    const auto isSound = [this] {
        return m_session.level() && m_session.preset() != nullptr && !m_session.failure();
    };
    addCommand(makeAction(this, {"keep_level", tr("Keep as level"), "keep"}, [this] { keepAsLevel(); }),
               isSound)
        ->setToolTip(tr("Makes an editable copy in the library"));
    addCommand(
        makeAction(this, {"keep_preset", tr("Keep as preset"), "generate"}, [this] { keepAsPreset(); }),
        isSound)
        ->setToolTip(tr("Saves a preset that makes this level, rerolls and all, from any seed"));
    addCommand(makeAction(this, {"take_as_flow", tr("Take as a new flow"), "flow"}, [this] { takeAsFlow(); }),
               isSound)
        ->setToolTip(tr("Makes a flow of this level's rooms and the ways between them"));
}

void LevelPanel::reroll(const std::vector<Stage>& stages)
{
    FieldValues seeds;
    for (const Stage stage : stages) {
        seeds[seedParameterOf(stage)] = Seed::random().text();
    }
    m_session.setOverrides(seeds);
}

void LevelPanel::keepAsLevel()
{
    const Level& level = *m_session.level();
    const LevelRequest& request = m_session.request();
    const std::string name =
        m_session.document().project().freeName<Piece>(request.preset + "-" + request.seed.text() + "-level");
    Q_EMIT keptAsLevel(std::make_shared<const Piece>(
        Piece{.name = name, .kind = PieceKind::Level, .depths = {level.depth}, .map = level.map}));
}

void LevelPanel::takeAsFlow()
{
    attempt(*this, tr("This level cannot be taken as a flow."), [this] {
        Document& document = m_session.document();
        TakenFlow taken = flowOf(*m_session.level(), document.snapshot()->prepared());
        // It reads better tidied than as its rooms lay.
        for (FlowNode& node : taken.flow.nodes) {
            node.at.reset();
        }
        const LevelRequest& request = m_session.request();
        const std::string name = taken.flow.name =
            document.project().freeName<Flow>(request.preset + "-" + request.seed.text() + "-flow");
        document.apply(tr("Add the flow %1").arg(qt(name)),
                       {EditOf<Flow>{std::nullopt, std::move(taken.flow)}});
        Q_EMIT takenAsFlow(name);
        Q_EMIT m_session.message(
            taken.changes.empty()
                ? tr("Taken as the flow %1.").arg(qt(name))
                : tr("Taken as the flow %1, with %2.").arg(qt(name), qt(listed(taken.changes))));
    });
}

void LevelPanel::keepAsPreset()
{
    LevelOrder order = m_session.order().value_or(LevelOrder{});
    order.preset.name += "-" + order.seed.text() + "-kept";
    for (const Stage stage : allStages) {
        const std::string name = seedParameterOf(stage);
        if (m_session.offers(name)
            && fieldText(order.preset.parameters.try_emplace(name, "").first->second).empty()) {
            order.preset.parameters[name] = order.seed.text();
        }
    }
    m_session.addPreset(std::move(order.preset));
    Q_EMIT m_session.message(tr("Kept as the preset %1, which makes this level from any seed.")
                                 .arg(qt(m_session.request().preset)));
}

} // namespace mattock
