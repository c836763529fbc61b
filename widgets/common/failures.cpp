#include "widgets/common/failures.h"

#include "widgets/common/look.h"
#include "widgets/common/strings.h"

#include <QMessageBox>

namespace mattock {

bool attempt(QWidget& parent, const QString& heading, const std::function<void()>& work)
{
    try {
        work();
        return true;
    } catch (const Failure& failure) {
        QMessageBox box{QMessageBox::Warning, QStringLiteral("Mattock"),
                        heading + "\n\n" + qt(failure.what()) + '.', QMessageBox::Ok, &parent};
        box.setTextFormat(Qt::PlainText);
        box.exec();
        return false;
    }
}

QIcon severityIcon(Severity severity)
{
    return severity == Severity::Error ? icon("error", marks::bad) : icon("warning", marks::accent);
}

std::optional<Sides> missingOpenings(const Problem& problem)
{
    for (unsigned bits = 1; bits < 1U << allSides.size(); ++bits) {
        if (problem.message.starts_with("no chunk opens " + describe(Sides{bits}) + ';')) {
            return Sides{bits};
        }
    }
    return std::nullopt;
}

} // namespace mattock
