#pragma once

#include <QTest>
#include <QWidget>

#include <functional>

namespace mattock::test {

/// Presses a key, lets the keyboard repeat it, and releases it. `settle` runs after each press.
inline void holdKey(QWidget& window, Qt::Key key, int repeats, const std::function<void()>& settle = {})
{
    for (int press = 0; press <= repeats; ++press) {
        QTest::simulateEvent(window.windowHandle(), true, key, {}, {}, press > 0);
        if (settle) {
            settle();
        }
    }
    QTest::simulateEvent(window.windowHandle(), false, key, {}, {}, false);
}

} // namespace mattock::test
