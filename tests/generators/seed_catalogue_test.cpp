#include "tests/support/generator_orders.h"

#include <QFile>
#include <QTest>

using namespace mattock;
using namespace mattock::test;

namespace {

/// One line for each generator's version, set of parameters and seed.
QStringList freshCatalogue()
{
    QStringList lines;
    for (const Generator& generator : allGenerators()) {
        for (const bool passes : {false, true}) {
            LevelOrder order =
                passes ? orderOf(generator.id, everyPass(generator), 0, 7) : orderOf(generator.id);
            order.preset.generatorVersion = generator.version;
            for (const char* seed : {"0", "1", "mattock", "18446744073709551615"}) {
                order.seed = Seed{std::string{seed}};
                lines +=
                    QString::fromStdString(fmt::format("{} {} {} {} {:016x}", generator.id, generator.version,
                                                       passes ? "every-pass" : "defaults", seed,
                                                       hashText(dumpOf(generate(fixedStock(), order)))));
            }
        }
    }
    return lines;
}

} // namespace

class SeedCatalogueTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// A released version never changes what it makes of a seed: add a version instead. To write the lines
    /// for it:
    ///     MATTOCK_FRESH_HASHES=tests/generators/seed_catalogue.txt build/tests/seed_catalogue_test
    void everyVersionStillMakesItsLevels()
    {
        const QStringList fresh = freshCatalogue();
        if (QFile out{qEnvironmentVariable("MATTOCK_FRESH_HASHES")}; !out.fileName().isEmpty()) {
            QVERIFY(out.open(QIODevice::WriteOnly | QIODevice::Text));
            QVERIFY(out.write((fresh.join('\n') + '\n').toUtf8()) > 0);
        }
        QFile file{MATTOCK_SOURCE_DIR "/tests/generators/seed_catalogue.txt"};
        QVERIFY(file.open(QIODevice::ReadOnly | QIODevice::Text));
        QCOMPARE(fresh, QString::fromUtf8(file.readAll()).split('\n', Qt::SkipEmptyParts));
    }
};

QTEST_APPLESS_MAIN(SeedCatalogueTest)
#include "seed_catalogue_test.moc"
