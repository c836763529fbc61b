#include "widgets/lab/session/lab_settings.h"

#include <QTest>

using namespace mattock;

class LabSettingsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void bothPresetsOfAComparisonFollowARename()
    {
        LabSettings settings{.subject = "crypt", .baseline = Baseline::OtherPreset, .otherPreset = "mine"};
        settings.followRenames({EditOf<Preset>{Preset{.name = "crypt"}, Preset{.name = "tomb"}},
                                EditOf<Preset>{Preset{.name = "mine"}, Preset{.name = "pit"}}});
        QCOMPARE(settings.subject, "tomb");
        QCOMPARE(settings.otherPreset, "pit");
    }

    void aCampaignIsFollowedOnlyThroughARename()
    {
        const Campaign tour{.name = "tour"};
        const Campaign trek{.name = "trek"};
        const Campaign descent{.name = "descent"};
        const auto subjectAfter = [](const Patch& patch) {
            LabSettings settings{.subject = "tour", .isCampaign = true};
            settings.followRenames(patch);
            return settings.subject;
        };
        QCOMPARE(subjectAfter({EditOf<Campaign>{tour, trek}}), "trek");
        QCOMPARE(subjectAfter({EditOf<Campaign>{descent, std::nullopt, 1},
                               EditOf<Campaign>{std::nullopt, descent, 0}}),
                 "tour");
        QCOMPARE(subjectAfter({EditOf<Campaign>{tour, std::nullopt}}), "tour");
    }
};

QTEST_APPLESS_MAIN(LabSettingsTest)
#include "lab_settings_test.moc"
