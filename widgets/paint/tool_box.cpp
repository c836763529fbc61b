#include "widgets/paint/tool_box.h"

#include "widgets/common/controls.h"
#include "widgets/paint/area_commands.h"

#include <QComboBox>
#include <QSpinBox>

namespace mattock {

ToolBox::ToolBox(PaintSession& session, QToolBar& bar, QMenu& menu)
    : m_brush{session, m_options},
      m_shape{session, m_options},
      m_fill{session, m_options},
      m_erase{session, m_options},
      m_select{session},
      m_move{session}
{
    QAction* brush = addTool(m_brush, "brush", tr("Brush"), Qt::Key_B);
    QAction* shape = addTool(m_shape, "shape", tr("Shape"), Qt::Key_P);
    addTool(m_fill, "fill", tr("Fill"), Qt::Key_F);
    addTool(m_erase, "erase", tr("Erase"), Qt::Key_E);
    QAction* select = addTool(m_select, "select", tr("Select cells"), Qt::Key_R);
    addTool(m_move, "pointer", tr("Select and move entities"), Qt::Key_V);
    brush->setChecked(true);
    bar.addActions(m_actions.actions());
    menu.addActions(m_actions.actions());
    addOptions(bar, menu, shape);

    auto* commands = new AreaCommands{session, m_select, menu};
    commands->setParent(this);
    connect(commands, &AreaCommands::selectToolWanted, select, &QAction::trigger);
    connect(commands, &AreaCommands::brushWanted, brush, &QAction::trigger);
    connect(commands, &AreaCommands::changed, this, &ToolBox::changed);
    connect(&session, &PaintSession::opened, this, [this] { m_select.select({}); });
    // Choosing an ink means wanting to paint with it.
    connect(&session, &PaintSession::inkChanged, this, [this, brush] {
        if (m_current == &m_erase || m_current == &m_select || m_current == &m_move) {
            brush->trigger();
        }
    });
}

QAction* ToolBox::addTool(CanvasLayer& tool, const QString& id, const QString& text, Qt::Key key)
{
    return m_actions.addAction(makeToggle(this, {id, text, id, {key}}, [this, &tool](bool chosen) {
        if (chosen) {
            m_current = &tool;
            m_select.select({});
            Q_EMIT changed();
        }
    }));
}

void ToolBox::addOptions(QToolBar& bar, QMenu& menu, QAction* shape)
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

    constexpr int largestBrush = 32;
    auto* size = named(new QSpinBox, "brush_size", tr("Brush size"));
    size->setRange(1, largestBrush);
    size->setPrefix(tr("Size "));
    size->setButtonSymbols(QAbstractSpinBox::NoButtons);
    connect(size, &QSpinBox::valueChanged, this, [this](int cells) {
        m_options.brushSize = cells;
        Q_EMIT changed();
    });
    menu.addAction(makeAction(this, {"larger_brush", tr("Larger brush"), {}, {Qt::Key_Period}},
                              [size] { size->stepUp(); }));
    menu.addAction(makeAction(this, {"smaller_brush", tr("Smaller brush"), {}, {Qt::Key_Comma}},
                              [size] { size->stepDown(); }));
    size->setToolTip(tr("Brush size (comma and full stop)"));

    auto* shapes = named(new QComboBox, "shape_kind", tr("Shape"));
    shapes->addItems({tr("Line"), tr("Rectangle"), tr("Filled rectangle"), tr("Ellipse"),
                      tr("Filled ellipse"), tr("Room")});
    shapes->setCurrentIndex(static_cast<int>(m_options.shape));
    connect(shapes, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_options.shape = static_cast<Shape>(index); });

    const auto showFitting = [this, shape, sizeSlot = bar.addWidget(size),
                              shapeSlot = bar.addWidget(shapes)] {
        sizeSlot->setVisible(m_current == &m_brush || m_current == &m_erase);
        shapeSlot->setVisible(shape->isChecked());
    };
    connect(this, &ToolBox::changed, this, showFitting);
    showFitting();
}

} // namespace mattock
