#include "model/in_order.h"
#include "widgets/render/worker_pool.h"

#include <QTest>

#include <numeric>

using namespace mattock;

namespace {

std::vector<int> madeBy(const Workers& workers, int count,
                        const std::function<int(int)>& make = std::identity{})
{
    std::vector<int> taken;
    makeInOrder(workers, count, make, [&taken](int result) { taken.push_back(result); });
    return taken;
}

} // namespace

class WorkerPoolTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void resultsComeInOrderHoweverManyWork()
    {
        const Workers neverStarting{2, [](const std::function<void()>&) {}};
        for (const int count : {0, 1, 2, 500}) {
            std::vector<int> expected(count);
            std::iota(expected.begin(), expected.end(), 0);
            for (const Workers& workers : {Workers{}, neverStarting, poolWorkers(1), poolWorkers(9)}) {
                QCOMPARE(madeBy(workers, count), expected);
            }
        }
    }

    void theFirstExceptionInOrderEndsTheWork()
    {
        const auto make = [](int index) {
            QThread::msleep(index == 5 ? 20 : 0);
            if (index == 5) {
                throw std::range_error{"first"};
            }
            if (index > 5) {
                throw std::logic_error{"later"};
            }
            return index;
        };
        QVERIFY_THROWS_EXCEPTION(std::range_error, madeBy(poolWorkers(4), 100, make));
    }

    void jobsMayFanOutInTurn()
    {
        const auto inner = [](int) { return madeBy(poolWorkers(), 20).back(); };
        QCOMPARE(madeBy(poolWorkers(), 200, inner), std::vector(200, 19));
    }

    void allTheWorkersAskedForRunAtOnceAndHoldUpNoOtherJob()
    {
        const int count = QThread::idealThreadCount() + 3;
        std::atomic<int> begun = 0;
        std::atomic<bool> otherRan = false;
        {
            const InOrder<int> held{poolWorkers(count), 1000, 1000, [&](std::uint64_t) {
                                        ++begun;
                                        for (const QDeadlineTimer deadline{10'000};
                                             !otherRan && !deadline.hasExpired();) {
                                            QThread::msleep(1);
                                        }
                                        return 0;
                                    }};
            QTRY_COMPARE(begun.load(), count);
            workerPool().start(QRunnable::create([&otherRan] { otherRan = true; }));
            QTRY_VERIFY(otherRan.load());
        }
        QTRY_COMPARE(workerPool().activeThreadCount(), 0);
    }

    void workersStayOnlySoFarAheadAndCanBePaused()
    {
        InOrder<std::uint64_t> results{poolWorkers(3), 1000, 10, std::identity{}};
        QTRY_COMPARE(results.ready(), 10);
        results.setPaused(true);
        QCOMPARE(results.next(), 0);
        QCOMPARE(results.ready(10, std::chrono::milliseconds{30}), 9);
        results.setPaused(false);
        QTRY_COMPARE(results.ready(), 10);
    }
};

QTEST_GUILESS_MAIN(WorkerPoolTest)
#include "worker_pool_test.moc"
