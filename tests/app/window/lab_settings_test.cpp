#include "widgets/lab/lab_settings.h"

#include <QTest>

using namespace mattock;

class LabSettingsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void bothPresetsOfAComparisonFollowARename()
    {
        LabSettings settings{.subject = "crypt", .baseline = Baseline::OtherPreset, .otherPreset = "mine"};
        settings.followRenames({PresetEdit{Preset{.name = "crypt"}, Preset{.name = "tomb"}},
                                PresetEdit{Preset{.name = "mine"}, Preset{.name = "pit"}}});
        QCOMPARE(settings.subject, "tomb");
        QCOMPARE(settings.otherPreset, "pit");
    }

    void aCampaignIsFollowedOnlyThroughARename()
    {
        const Campaign tour{.name = "tour"};
        const Campaign trek{.name = "trek"};
        const Campaign descent{.name = "descent"};
        const auto subjectAfter = [&](const std::vector<Campaign>& after) {
            LabSettings settings{.subject = "tour", .isCampaign = true};
            settings.followRenames({CampaignEdit{{tour, descent}, after}});
            return settings.subject;
        };
        QCOMPARE(subjectAfter({trek, descent}), "trek");
        QCOMPARE(subjectAfter({descent, tour}), "tour");
        QCOMPARE(subjectAfter({descent}), "tour");
    }
};

QTEST_APPLESS_MAIN(LabSettingsTest)
#include "lab_settings_test.moc"
