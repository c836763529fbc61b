#include "widgets/campaign/pages/page_parts.h"

#include "generators/campaign/lands.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"

namespace mattock {

namespace {

std::vector<std::string> presetsOf(const Project& project, bool forLands)
{
    std::vector<std::string> names;
    for (const Preset& preset : project.presets) {
        if ((preset.layout() == landGenerator) == forLands) {
            names.push_back(preset.name);
        }
    }
    return names;
}

} // namespace

QWidget* makePage(const QList<QWidget*>& parts)
{
    auto* column = new QVBoxLayout;
    for (QWidget* part : parts) {
        column->addWidget(part);
    }
    column->addStretch(1);
    return inScrollArea(layOut(new QWidget, {8, 8, 8, 8}, column));
}

QWidget* makeButtonRow(const QList<QAction*>& actions)
{
    QBoxLayout* row = makeRow({}, 2);
    for (QAction* action : actions) {
        row->addWidget(makeButton(action, Qt::ToolButtonTextBesideIcon));
    }
    row->addStretch(1);
    return layOut(new QWidget, {}, row);
}

std::vector<std::string> dungeonPresetsOf(const Project& project)
{
    return presetsOf(project, false);
}

std::vector<std::string> landPresetsOf(const Project& project)
{
    return presetsOf(project, true);
}

std::vector<std::string> handMadeLevelsOf(const Project& project)
{
    std::vector<std::string> names;
    for (const PiecePtr& piece : project.pieces) {
        if (piece->kind == PieceKind::Level) {
            names.push_back(piece->name);
        }
    }
    return names;
}

} // namespace mattock
