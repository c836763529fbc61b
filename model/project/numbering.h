#pragma once

#include "model/text.h"

#include <map>

namespace mattock {

/// Makes names free by numbering them: `hall`, `hall-2`, `hall-3`. It goes on from the last number that it
/// gave, so many equal names cost no more than different ones.
class Numbering {
public:
    template <class IsTaken>
    std::string freeName(const std::string& wanted, const IsTaken& isTaken)
    {
        const std::size_t dash = wanted.rfind('-');
        const bool isNumbered = dash != std::string::npos && parseInt(wanted.substr(dash + 1));
        const std::string stem = isNumbered ? wanted.substr(0, dash) : wanted;
        std::string name = wanted;
        while (isTaken(name)) {
            name = stem + '-' + std::to_string(++m_last.try_emplace(stem, 1).first->second);
        }
        return name;
    }

private:
    std::map<std::string, int> m_last;
};

} // namespace mattock
