#include "widgets/paint/tools/tool_box.h"

#include "widgets/canvas/preferences.h"
#include "widgets/common/controls/controls.h"
#include "widgets/paint/tools/area_commands.h"
#include "widgets/paint/tools/stored_brushes.h"

#include <QComboBox>

namespace mattock {

ToolBox::ToolBox(PaintSession& session, QToolBar& bar, QMenu& menu)
    : m_brush{session, m_options},
      m_scatter{session, m_options},
      m_shape{session, m_options},
      m_fill{session, m_options},
      m_erase{session, m_options},
      m_select{session},
      m_wand{session},
      m_move{session},
      m_region{session}
{
    QAction* brush = addTool(m_brush, "brush", tr("Brush"), Qt::Key_B);
    addTool(m_shape, "shape", tr("Shape"), Qt::Key_P);
    addTool(m_fill, "fill", tr("Fill"), Qt::Key_F);
    addTool(m_scatter, "scatter", tr("Scatter"), Qt::Key_S);
    addTool(m_erase, "erase", tr("Erase"), Qt::Key_E);
    QAction* select = addTool(m_select, "select", tr("Select a rectangle"), Qt::Key_R);
    addTool(m_wand, "wand", tr("Select by wand"), Qt::Key_W);
    QAction* pointer = addTool(m_move, "pointer", tr("Select entities and chances"), Qt::Key_V);
    addTool(m_region, "region", tr("Named regions"), Qt::Key_G);
    brush->setChecked(true);
    bar.addActions(m_actions.actions());
    QMenu* tools = menu.addMenu(tr("Tools"));
    tools->addActions(m_actions.actions());
    addMirrors(bar, *tools);
    addOptions(bar, *tools);

    auto* stored = new StoredBrushes{session, m_options, menu};
    stored->setParent(this);
    connect(stored, &StoredBrushes::sizeWanted, m_brushSize, &QSpinBox::setValue);
    addPreferences(menu);
    menu.addSeparator();

    auto* commands = new AreaCommands{session, menu};
    commands->setParent(this);
    connect(commands, &AreaCommands::selectToolWanted, select, &QAction::trigger);
    connect(commands, &AreaCommands::brushWanted, brush, &QAction::trigger);
    connect(this, &ToolBox::changed, commands, [this, commands] {
        commands->setSelecting(isSelecting());
        commands->setPainting(paints());
    });
    // Choosing an ink means wanting to paint with it.
    connect(&session, &PaintSession::inkChanged, this, [this, brush] {
        if (!paints()) {
            brush->trigger();
        }
    });
    followRows(session, *brush, *pointer);
}

void ToolBox::followRows(PaintSession& session, QAction& brush, QAction& pointer)
{
    const auto lacksEntity = [&session] {
        return session.row() == LayerRow::entities() && !std::holds_alternative<Entity>(session.ink());
    };
    const auto drawsRegionsOnArt = [this, &session] {
        return m_current == &m_region && session.row().isArt();
    };
    connect(this, &ToolBox::changed, &session, [this, &session, lacksEntity, drawsRegionsOnArt] {
        if (selectsEntities()) {
            session.chooseRow(LayerRow::entities());
        } else if (lacksEntity() || drawsRegionsOnArt()) {
            session.chooseRow(LayerRow::tiles());
        }
    });
    connect(&session, &PaintSession::rowChanged, this,
            [this, &session, &brush, &pointer, lacksEntity, drawsRegionsOnArt] {
                if (lacksEntity() && !selectsEntities()) {
                    pointer.trigger();
                } else if ((selectsEntities() && session.row() != LayerRow::entities())
                           || drawsRegionsOnArt()) {
                    brush.trigger();
                }
            });
}

bool ToolBox::paints() const
{
    return m_current == &m_brush || m_current == &m_scatter || m_current == &m_shape || m_current == &m_fill;
}

std::vector<CanvasLayer*> ToolBox::layers()
{
    if (paints() || m_current == &m_erase) {
        return {m_current, &m_rightEraser};
    }
    return {m_current};
}

QAction* ToolBox::addTool(CanvasLayer& tool, const QString& id, const QString& text, Qt::Key key)
{
    return m_actions.addAction(makeToggle(this, {id, text, id, {key}}, [this, &tool](bool chosen) {
        if (chosen) {
            m_current = &tool;
            Q_EMIT changed();
        }
    }));
}

void ToolBox::addMirrors(QToolBar& bar, QMenu& menu)
{
    bar.addSeparator();
    menu.addSeparator();
    const auto addMirror = [&](const QString& id, const QString& text, bool ToolOptions::* option) {
        QAction* action = makeToggle(this, {id, text, id}, [this, option](bool on) {
            m_options.*option = on;
            Q_EMIT changed();
        });
        bar.addAction(action);
        menu.addAction(action);
    };
    addMirror("mirror-x", tr("Mirror left and right"), &ToolOptions::mirrorX);
    addMirror("mirror-y", tr("Mirror top and bottom"), &ToolOptions::mirrorY);
    bar.addSeparator();
}

QSpinBox* ToolBox::makeNumber(const QString& id, const QString& spoken, int ToolOptions::* option, int most)
{
    QSpinBox* box = makeSpinBox(id, spoken, 1, most);
    box->setValue(m_options.*option);
    box->setToolTip(spoken);
    connect(box, &QSpinBox::valueChanged, this, [this, option](int value) {
        m_options.*option = value;
        Q_EMIT changed();
    });
    // Hands the keys back to the tools.
    connect(box, &QSpinBox::editingFinished, box, &QWidget::clearFocus);
    return box;
}

void ToolBox::addOptions(QToolBar& bar, QMenu& menu)
{
    constexpr int largestBrush = 32;
    m_brushSize = makeNumber("brush_size", tr("Brush size (comma and full stop)"), &ToolOptions::brushSize,
                             largestBrush);
    QSpinBox* spread = makeNumber("scatter_size", tr("Scatter size (comma and full stop)"),
                                  &ToolOptions::scatterSize, largestBrush);
    QSpinBox* density = makeNumber("scatter_density", tr("The share of cells that scatter paints"),
                                   &ToolOptions::density, 100);
    m_brushSize->setPrefix(tr("Size "));
    spread->setPrefix(tr("Size "));
    density->setSuffix("%");
    const auto grow = [this, spread](int by) {
        (m_current == &m_scatter ? spread : m_brushSize)->stepBy(by);
    };
    menu.addAction(
        makeAction(this, {"larger_brush", tr("Larger brush"), {}, {Qt::Key_Period}}, [grow] { grow(1); }));
    menu.addAction(
        makeAction(this, {"smaller_brush", tr("Smaller brush"), {}, {Qt::Key_Comma}}, [grow] { grow(-1); }));

    auto* shapes = named(new QComboBox, "shape_kind", tr("Shape"));
    shapes->addItems({tr("Line"), tr("Rectangle"), tr("Filled rectangle"), tr("Ellipse"),
                      tr("Filled ellipse"), tr("Room")});
    shapes->setCurrentIndex(static_cast<int>(m_options.shape));
    connect(shapes, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_options.shape = static_cast<Shape>(index); });

    const auto showFor = [&](QWidget* option, const std::vector<const CanvasLayer*>& tools) {
        const auto showIfFitting = [this, tools, slot = bar.addWidget(option)] {
            slot->setVisible(contains(tools, m_current));
        };
        connect(this, &ToolBox::changed, this, showIfFitting);
        showIfFitting();
    };
    showFor(m_brushSize, {&m_brush, &m_erase});
    showFor(spread, {&m_scatter});
    showFor(density, {&m_scatter});
    showFor(shapes, {&m_shape});
}

void ToolBox::addPreferences(QMenu& menu)
{
    QMenu* preferences = menu.addMenu(tr("Preferences"));
    for (const auto& [preference, text] : {std::pair{Preference::RightClickErases, tr("Right-click erases")},
                                           {Preference::WheelZooms, tr("The wheel zooms without Ctrl")}}) {
        QAction* action = makeAction(this, {settingOf(preference), text},
                                     [which = preference](bool on) { setPreference(which, on); });
        action->setCheckable(true);
        action->setChecked(prefers(preference));
        preferences->addAction(action);
    }
}

} // namespace mattock
