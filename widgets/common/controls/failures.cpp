#include "widgets/common/controls/failures.h"

#include "widgets/common/controls/look.h"
#include "widgets/common/controls/strings.h"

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

} // namespace mattock
