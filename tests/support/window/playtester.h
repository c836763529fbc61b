#pragma once

#include "tests/support/ascii.h"
#include "tests/support/window/studio.h"
#include "widgets/player/player_window.h"

#include <QApplication>
#include <QLabel>

namespace mattock::test {

inline constexpr int patience = 60'000;

/// The plain player, driven by keys.
class Playtester {
public:
    explicit Playtester(PlayerWindow& window) : m_window{&window} {}
    Playtester(const Playtester&) = delete;
    Playtester& operator=(const Playtester&) = delete;

    static PlayerWindow& openedWindow()
    {
        for (QWidget* each : QApplication::topLevelWidgets()) {
            if (auto* player = qobject_cast<PlayerWindow*>(each)) {
                return *player;
            }
        }
        throw std::runtime_error{"no player is open"};
    }

    ~Playtester() = default;
    PlayerWindow& window() { return *m_window; }
    JourneyPlay& play() { return m_window->play(); }
    QString text(const QString& label) const { return m_window->findChild<QLabel*>(label)->text(); }

    void press(const std::vector<Qt::Key>& keys, Qt::KeyboardModifiers modifiers = {})
    {
        m_window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
        for (const Qt::Key key : keys) {
            QTest::keyClick(m_window->windowHandle(), key, modifiers);
            QVERIFY(QTest::qWaitFor([this] { return !play().busy(); }, patience));
        }
    }

    void type(const QString& note) { QTest::keyClicks(m_window->focusWidget(), note); }

private:
    std::unique_ptr<PlayerWindow> m_window;
};

/// Replaces the campaigns with one of hand-made corridors.
inline void useCorridors(Studio& studio, const std::optional<Village>& village)
{
    const Campaign campaign{.name = "halls",
                            .length = 2,
                            .fixed = {{1, "first hall"}, {2, "second hall"}},
                            .village = village,
                            .warpEvery = 1};
    Project project = studio.project();
    project.put(pieceOf("first hall", PieceKind::Level, {"######", "#<.$>#", "######"}));
    project.put(pieceOf("second hall", PieceKind::Level, {"#######", "#<...>#", "#######"}));
    project.campaigns = {campaign};
    studio.window().document().apply("Set up", patchBetween(studio.project(), project));
}

} // namespace mattock::test
