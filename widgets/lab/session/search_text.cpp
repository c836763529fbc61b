#include "widgets/lab/session/search_text.h"

#include "generators/lab/search/search_tokens.h"
#include "widgets/common/controls/strings.h"

namespace mattock {

QString rangeSearch(const Column& column, std::int64_t low, std::int64_t high)
{
    const QString name = qt(column.name);
    return low >= high ? QStringLiteral("%1 == %2").arg(name).arg(low)
                       : QStringLiteral("%1 >= %2 and %1 <= %3").arg(name).arg(low).arg(high);
}

QString testSearch(const QString& test, std::string_view name)
{
    return test + '(' + qt(quotedForSearch(name)) + ')';
}

} // namespace mattock
