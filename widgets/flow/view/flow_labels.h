#pragma once

#include "model/project/flow.h"

#include <QColor>
#include <QString>

namespace mattock {

/// A small label on a node or a link.
struct FlowChip {
    QString iconName;
    QString text;
    /// What it means, for tooltips and screen readers.
    QString spoken;
    /// That of a key or a lever, which what it opens shares. Others are plain.
    QColor color;
};

/// Names for keys and levers that bring their own colours.
std::vector<std::string> colorNames();

/// Its keys and levers.
std::vector<FlowChip> openerChipsOf(const FlowNode& node);
/// Its chance and its chain.
std::vector<FlowChip> variationChipsOf(const FlowNode& node);
std::vector<FlowChip> chipsOf(const FlowLink& link);

/// What its room is made of; empty if any will do.
QString roomTextOf(const FlowNode& node);
/// "Skeleton", or "Monster" where that has no type.
QString labelOf(const Entity& entity);
/// Each different one, and how often it is listed.
std::vector<std::pair<Entity, int>> countedEntities(const std::vector<Entity>& entities);

/// All that is drawn of it, in words.
QString spokenOf(const FlowNode& node);
QString spokenOf(const FlowLink& link);

QString compassTitleOf(Side side);

} // namespace mattock
