#include "widgets/campaign/pages/page_parts.h"

#include "generators/campaign/lands.h"
#include "widgets/common/controls/controls.h"

#include <QBoxLayout>

namespace mattock {

namespace {

std::vector<std::string> presetsOf(const Project& project, bool forLands)
{
    std::vector<std::string> names;
    for (const Preset& preset : project.presets) {
        if ((preset.generator == landGenerator) == forLands) {
            names.push_back(preset.name);
        }
    }
    return names;
}

} // namespace

QWidget* makePage(const QList<QWidget*>& parts)
{
    auto* page = new QWidget;
    auto* column = new QVBoxLayout{page};
    column->setContentsMargins(8, 8, 8, 8);
    for (QWidget* part : parts) {
        column->addWidget(part);
    }
    column->addStretch(1);
    return inScrollArea(page);
}

QWidget* makeButtonRow(const QList<QAction*>& actions, Qt::ToolButtonStyle style)
{
    auto* holder = new QWidget;
    auto* row = new QHBoxLayout{holder};
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(2);
    for (QAction* action : actions) {
        row->addWidget(makeButton(action, style));
    }
    row->addStretch(1);
    return holder;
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
