#pragma once

#include <optional>

namespace mattock {

/// A value that is made when it is first needed.
template <class T>
class Lazy {
public:
    template <class Make>
    T& get(Make make)
    {
        return m_value ? *m_value : m_value.emplace(make());
    }

    void forget() { m_value.reset(); }

private:
    std::optional<T> m_value;
};

} // namespace mattock
