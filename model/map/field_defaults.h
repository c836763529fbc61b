#pragma once

#include "model/map/definitions.h"
#include "model/map/level.h"

namespace mattock {

/// The defaults of the designer's fields, which a level spells out so that no game need know them.
class FieldDefaults {
public:
    /// A point or a reference has its meaning within a piece, so it is filled in before that is placed.
    enum class Which { All, WithinPiece, Others };

    /// A default that does not suit its field is passed over.
    explicit FieldDefaults(const Definitions& definitions, Which which = Which::All);

    bool empty() const { return m_byOwner.empty(); }

    /// Adds those that `values` lacks.
    void fill(FieldValues& values, std::string_view owner) const;
    void fill(Map& map) const;

private:
    std::map<std::string, FieldValues, std::less<>> m_byOwner;
};

/// Gives each entity, region, room and joint the defaults that it lacks, and a hand-made level its own.
void fillDefaults(Level& level, const Definitions& definitions);

} // namespace mattock
