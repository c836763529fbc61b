#pragma once

#include <algorithm>
#include <utility>
#include <vector>

namespace mattock {

/// Keeps what was made for the last few hundred keys. A large level has many entities, but few that differ.
template <class Key, class Value>
class Memo {
public:
    template <class Make>
    const Value& valueFor(const Key& key, const Make& make)
    {
        constexpr std::size_t most = 256;
        const auto known = std::ranges::find(m_entries, key, &std::pair<Key, Value>::first);
        if (known != m_entries.end()) {
            return known->second;
        }
        if (m_entries.size() == most) {
            m_entries.clear();
        }
        return m_entries.emplace_back(key, make()).second;
    }

private:
    std::vector<std::pair<Key, Value>> m_entries;
};

} // namespace mattock
