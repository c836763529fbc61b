#include "model/map/entity.h"

#include "model/collections.h"

namespace mattock {

const TypedField<bool> fields::giant{{"giant", FieldType::Flag, false}};
const TypedField<bool> fields::mounted{{"mounted", FieldType::Flag, false}};
const TypedField<std::string> fields::text{{"text", FieldType::Text, std::string{}}};
const TypedField<int> fields::key{{"key", FieldType::Integer, 0, 0, limits::statistic}};
// A radius out of range still opens, so that a check can lead the designer to the light.
const TypedField<int> fields::radius{
    {"radius", FieldType::Integer, 0, -limits::statistic, limits::statistic}};
const TypedField<Color> fields::color{{"color", FieldType::Color, Glow{}.color}};
const TypedField<int> fields::intensity{
    {"intensity", FieldType::Integer, Glow{}.intensity, 0, limits::lightIntensity}};
const TypedField<int> fields::flicker{{"flicker", FieldType::Integer, 0, 0, 100}};
const TypedField<std::string> fields::way{
    {"way", FieldType::Choice, std::string{"both"}, 0, 0, jointWayNames.all()}};
const TypedField<bool> fields::required{{"required", FieldType::Flag, false}};
const OptionalField<std::string> fields::variantName{
    {.name = "variant.name", .defaultValue = noValue(), .required = true}};
const OptionalField<Color> fields::variantTint{{"variant.tint", FieldType::Color, noValue()}};

Glow glowOf(const Entity& light)
{
    return {light[fields::radius], light[fields::color], light[fields::intensity], light[fields::flicker]};
}

void setGlow(Entity& light, const Glow& glow)
{
    light.values.set(fields::radius, glow.radius)
        .set(fields::color, glow.color)
        .set(fields::intensity, glow.intensity)
        .set(fields::flicker, glow.flicker);
}

JointUse useOf(const Entity& joint)
{
    return {jointWayNames.find(joint[fields::way]).value_or(JointWay::Both), joint[fields::required]};
}

std::optional<Variant> variantOf(const Entity& entity)
{
    const std::optional<Color> tint = entity[fields::variantTint];
    return tint ? std::optional{Variant{entity[fields::variantName].value_or(""), *tint}} : std::nullopt;
}

bool Entity::blocks(Point cell) const
{
    const std::vector<std::string>& rows = kind->solidRows;
    if (!kind->isSolid || !footprint().contains(cell)) {
        return false;
    }
    const Point own = turn.inverse().apply(cell - at, size);
    return own.y >= countOf(rows) || own.x >= countOf(rows[own.y]) || rows[own.y][own.x] == '#';
}

} // namespace mattock
