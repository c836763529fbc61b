#pragma once

#include "generators/core/prepared_project.h"
#include "model/files/json/json_reader.h"
#include "model/map/level.h"

namespace mattock {

/// What a game asks for, as `mattock.h` describes it. Each function throws a `Failure` that says what is
/// wrong.
class Request {
public:
    explicit Request(std::string_view json);

    bool wantsLight() const;
    Level makeLevel(const PreparedProject& prepared) const;

private:
    /// A key that has no effect is refused, since it is most likely misspelt.
    void allowOnly(std::vector<std::string> keys) const;
    Level levelOfPreset(Preset preset, const PreparedProject& prepared) const;
    Level levelOfCampaign(Campaign campaign, const PreparedProject& prepared) const;

    JsonNode m_json;
};

} // namespace mattock
