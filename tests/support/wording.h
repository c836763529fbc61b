#pragma once

#include "model/problems/problem.h"

#include <QStringList>
#include <QTest>

namespace mattock::test {

/// The sentence of the `Failure` that `work` throws; "no failure" if it throws none.
template <class Work>
QString sentenceOf(Work work)
{
    try {
        work();
    } catch (const Failure& failure) {
        return QString::fromUtf8(failure.what());
    }
    return "no failure";
}

/// Each problem as its rule and cell: "entity-in-rock 2,0; no-exit".
inline QString rulesAndCells(const Problems& problems)
{
    QStringList parts;
    for (const Problem& problem : problems) {
        parts += QString::fromStdString(problem.rule)
                 + (problem.cell ? QString{" %1,%2"}.arg(problem.cell->x).arg(problem.cell->y) : QString{});
    }
    return parts.join("; ");
}

/// `text` with the first `from` replaced. Throws if there is none, so that a test cannot pass untampered.
inline std::string replaced(std::string text, std::string_view from, std::string_view to)
{
    return text.replace(text.find(from), from.size(), to);
}

} // namespace mattock::test

/// Like `QVERIFY(text.contains(part))`, but shows the text when it fails.
#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const QString& wholeText = (text);                                                                   \
        QVERIFY2(wholeText.contains(part), qPrintable(wholeText));                                           \
    } while (false)
