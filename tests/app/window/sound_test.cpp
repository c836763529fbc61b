#include "model/game/sounds/sound_recipes.h"
#include "tests/support/scenario.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/window/playtester.h"
#include "tests/support/window/trial.h"
#include "widgets/play/sound/play_sounds.h"
#include "widgets/speaker/speaker.h"

#include <cmath>
#include <numeric>

using namespace mattock;
using namespace mattock::test;

namespace {

QString spelt(const std::vector<Sound>& sounds)
{
    QStringList names;
    for (const Sound sound : sounds) {
        names += QString::fromStdString(std::string{soundNames[sound]});
    }
    return names.join(' ');
}

/// What the last of the actions sounds like.
QString hear(Scenario& scenario, std::string_view actions)
{
    const QString summary = scenario.act(actions);
    return summary.startsWith("refused") ? summary : spelt(soundsOf(scenario.events(), scenario.run()));
}

/// Notes the sounds of a window.
class Eavesdropper : public QObject {
public:
    explicit Eavesdropper(const QWidget& window)
    {
        connect(window.findChild<PlaySounds*>(), &PlaySounds::played, this,
                [this](Sound sound) { m_heard.push_back(sound); });
    }

    /// Those since the last call.
    QString take() { return spelt(std::exchange(m_heard, {})); }

private:
    std::vector<Sound> m_heard;
};

/// Long enough for the pacer to let any other sound follow.
void letItRing()
{
    QTest::qSleep(150);
}

float peakOf(std::span<const float> samples)
{
    float peak = 0;
    for (const float sample : samples) {
        peak = std::max(peak, std::abs(sample));
    }
    return peak;
}

/// Of the loudest tenth of a second.
double decibelsOf(const Waveform& wave)
{
    double most = 0;
    for (int start = 0; start < countOf(wave); start += samplesIn(5)) {
        const auto first = wave.begin() + start;
        const auto last = wave.begin() + std::min(countOf(wave), start + samplesIn(100));
        most = std::max(most, std::inner_product(first, last, first, 0.0));
    }
    return 10 * std::log10(most / samplesIn(100));
}

Waveform fromFirstSound(Waveform wave)
{
    wave.erase(wave.begin(), std::ranges::find_if(wave, [](float sample) { return sample != 0; }));
    return wave;
}

/// Whether SDL's disk driver has written just that, at any place in its file.
bool hasRecorded(const QString& path, Sound sound)
{
    const Waveform wave = fromFirstSound(waveformOf(sound));
    QFile file{path};
    return file.open(QIODevice::ReadOnly)
           && file.readAll().contains(
               QByteArrayView{reinterpret_cast<const char*>(wave.data()), countOf(wave) * qsizetype{4}});
}

} // namespace

class SoundTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everySoundIsShortSoftAndClean()
    {
        std::set<Waveform> distinct;
        for (int number = 0; number < countOf(soundNames.names); ++number) {
            const auto sound = static_cast<Sound>(number);
            const Waveform wave = waveformOf(sound);
            const QByteArray name = spelt({sound}).toUtf8();
            QVERIFY2(countOf(wave) >= samplesIn(100), name);
            QVERIFY2(countOf(wave) <= samplesIn(sound <= Sound::Death ? 1400 : 700), name);
            QVERIFY2(peakOf(wave) < 0.5F, name);
            QVERIFY2(std::abs(decibelsOf(wave) - (sound >= Sound::Gold ? -26 : -22.5)) < 3, name);
            QVERIFY2(std::abs(std::accumulate(wave.begin(), wave.end(), 0.0)) / countOf(wave) < 1e-4, name);
            // A click is a jump: out of silence, into it, or on the way.
            QVERIFY2(peakOf(std::span{wave}.first(8)) < 0.002F && peakOf(std::span{wave}.last(8)) < 0.002F,
                     name);
            Waveform steps(wave.size());
            std::adjacent_difference(wave.begin(), wave.end(), steps.begin());
            QVERIFY2(peakOf(steps) < 0.12F, name);
            QVERIFY2(wave == waveformOf(sound) && distinct.insert(wave).second, name);
        }
    }

    void theMixerStaggersSoundsAndNeverClips()
    {
        const Waveform beat{0.25F};
        SoundMixer mixer;
        mixer.add({&beat, &beat});
        mixer.add({&beat});
        Waveform mixed(samplesIn(400), 1);
        mixer.fill(mixed);
        Waveform expected(mixed.size());
        expected.front() = 0.5F;
        expected.at(samplesIn(90)) = 0.25F;
        QVERIFY(mixed == expected);

        const Waveform blast = waveformOf(Sound::Blast);
        for (int copy = 0; copy < 20; ++copy) {
            mixer.add({&blast});
        }
        mixer.fill(mixed);
        QVERIFY(peakOf(mixed) > 0.6F && peakOf(mixed) < 1);
    }

    void whatThePlayerDoesIsHeard()
    {
        Scenario hall{"@.$kL./C>"};
        QCOMPARE(hear(hall, "e"), "");
        QCOMPARE(hear(hall, "e"), "gold");
        QCOMPARE(hear(hall, "e"), "pick_up");
        QVERIFY(hear(hall, "e").startsWith("unlock"));

        Scenario door{"@+.x>"};
        QCOMPARE(hear(door, "e"), "door_open");
        QCOMPARE(hear(door, "e, close"), "door_close");
        QCOMPARE(hear(door, "e"), "trap hurt");
        door.give("healing-potion");
        QCOMPARE(hear(door, "use healing-potion"), "heal");
        QCOMPARE(hear(door, "e, descend"), "stairs");
    }

    void aFightIsHeardWithTheWorstNewsFirst()
    {
        Scenario fight{"@.g"};
        QCOMPARE(hear(fight, "wait"), "noticed");
        QCOMPARE(hear(fight, "wait, e"), "hurt hit");
        QVERIFY(hear(fight, "e, e").endsWith("kill"));

        Scenario lost{"@g"};
        lost.player().health = 1;
        QCOMPARE(hear(lost, "e"), "death");
    }

    void theLastBlowInAnArenaIsHeard()
    {
        Scenario fight{"......@r"};
        fight.content.rules.combat = CombatMode::Planned;
        QCOMPARE(hear(fight, "e"), "noticed");
        fight.act("wait, go, wait, go, wait, go");
        const Point foe = fight.monster().at;
        QVERIFY(hear(fight, fmt::format("attack {} {}, go", foe.x, foe.y)).contains("kill"));
        QVERIFY(!fight.run().arena);
    }

    void aHiddenMonsterMakesNoSound()
    {
        Scenario hall{"@r#g"};
        const auto eventsOf = [](const Creature& monster) {
            return Events{event::Notice{monster.id, Sense::Hearing},
                          event::Open{monster.id, monster.at},
                          event::Open{monster.id, monster.at, kinds::plate},
                          event::Effect{"cure", EffectKind::Heal, monster.at, 0, monster.id, 0},
                          event::Attack{monster.id, {monster.id, 1}, Reach::Ranged},
                          event::Hurt{"poison", {monster.id, 1}},
                          event::Death{monster.id, monster.at}};
        };
        QCOMPARE(spelt(soundsOf(eventsOf(hall.monster(1)), hall.run())), "kill shot noticed");
        QCOMPARE(spelt(soundsOf(eventsOf(hall.monster(2)), hall.run())), "");
    }

    void restingIsSilent()
    {
        Scenario room{"@."};
        room.content.rules.restTurns = 1;
        room.player().health = 1;
        for (int turn = 0; turn < 5; ++turn) {
            QCOMPARE(hear(room, "wait"), "");
        }
        QVERIFY(room.player().health > 1);
    }

    void quickActionsMakeNoDin()
    {
        // A held key, for three seconds.
        const auto timesHeard = [](Sound sound) {
            SoundPacer pacer;
            int count = 0;
            for (int time = 0; time < 3000; time += 25) {
                count += countOf(pacer.admit({sound}, std::chrono::milliseconds{time}));
            }
            return count;
        };
        QCOMPARE(timesHeard(Sound::Hit), 20);
        QCOMPARE(timesHeard(Sound::DoorOpen), 8);
        QCOMPARE(timesHeard(Sound::Refusal), 1);

        SoundPacer pacer;
        const auto at = [&pacer](int time, const std::vector<Sound>& sounds) {
            return spelt(pacer.admit(sounds, std::chrono::milliseconds{time}));
        };
        QCOMPARE(at(0, {Sound::Hurt, Sound::Hit}), "hurt hit");
        QCOMPARE(at(10, {Sound::LevelUp, Sound::Kill}), "level_up");
        QCOMPARE(at(200, {Sound::Refusal}), "refusal");
        QCOMPARE(at(1000, {Sound::Refusal}), "refusal");
    }

    void aPlaytestIsHeardButNotItsRewinding()
    {
        Studio studio;
        Eavesdropper heard{studio.window()};
        play(studio, {"#####", "#<+$#", "#####"});
        studio.key(Qt::Key_Up);
        studio.key(Qt::Key_Right);
        QCOMPARE(heard.take(), "refusal door_open");
        studio.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(studio.run().player().at, (Point{1, 1}));
        QCOMPARE(heard.take(), "");

        studio.key(Qt::Key_M, Qt::ControlModifier);
        studio.key(Qt::Key_Right);
        studio.key(Qt::Key_Right);
        QCOMPARE(studio.run().player().at, (Point{3, 1}));
        QCOMPARE(heard.take(), "");
    }

    void theMuteIsRememberedAndSharedWithThePlayer()
    {
        Studio studio;
        useCorridors(studio, std::nullopt);
        studio.key(Qt::Key_M, Qt::ControlModifier);
        studio.key(Qt::Key_5, Qt::AltModifier);
        studio.clickAction("campaign_play");
        Playtester tester{Playtester::openedWindow()};
        Eavesdropper heard{tester.window()};
        tester.press({Qt::Key_Return, Qt::Key_Right, Qt::Key_Right});
        QCOMPARE(heard.take(), "");

        tester.press({Qt::Key_M}, Qt::ControlModifier);
        QVERIFY(!studio.find<QAction>("mute").isChecked());
        tester.press({Qt::Key_Right, Qt::Key_Return});
        QCOMPARE(heard.take(), "stairs");
        letItRing();
        QVERIFY(!tester.play().make({DealKind::Buy, "healing-potion", 0}));
        QCOMPARE(heard.take(), "purchase");
        tester.press({Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Return});
        QCOMPARE(heard.take(), "stairs victory");
    }

    void theSamplesReachTheDevice()
    {
        const ScratchFolder folder;
        qputenv("SDL_AUDIODRIVER", "disk");
        qputenv("SDL_DISKAUDIOFILE", folder.path("out.raw").toLocal8Bit());
        Studio studio;
        const auto speaker = std::make_unique<Speaker>();
        play(studio, {"#####", "#<.+#", "#####"});
        studio.key(Qt::Key_Right);
        QVERIFY(!QFile::exists(folder.path("out.raw")));
        // On a busy machine the device may open too late for the first try.
        const auto isHeard = [&] {
            studio.key(Qt::Key_Right);
            studio.key(Qt::Key_Z, Qt::ControlModifier);
            return QTest::qWaitFor([&] { return hasRecorded(folder.path("out.raw"), Sound::DoorOpen); },
                                   10'000);
        };
        QVERIFY(isHeard() || isHeard());
    }
};

QTEST_MAIN(SoundTest)
#include "sound_test.moc"
