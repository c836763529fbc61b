#include "widgets/lab/session/number_text.h"

#include <QLocale>
#include <QtMath>

#include <algorithm>
#include <cmath>

namespace mattock {

QString numberText(double value)
{
    return QLocale{}.toString(value, 'f', std::abs(value) >= 100 || value == std::round(value) ? 0 : 1);
}

QString countText(std::uint64_t count)
{
    return QLocale{}.toString(static_cast<qulonglong>(count));
}

QString percentText(double share)
{
    const double margin = 100 * std::min(share, 1 - share);
    const int decimals = margin <= 0 ? 0 : std::clamp(qCeil(-std::log10(margin)), 1, 4);
    return QLocale{}.toString(100 * share, 'f', decimals) + '%';
}

} // namespace mattock
