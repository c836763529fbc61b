#pragma once

#include "widgets/common/controls/fields.h"

#include <QMenu>

#include <functional>

namespace mattock {

/// Names that are wanted or barred, such as `cave, -keep`: to type, or to tick in a menu.
class FilterField : public QWidget {
    Q_OBJECT

public:
    using Names = std::function<std::vector<std::string>()>;

    FilterField(const QString& id, const QString& spoken, Names names);

    void display(const std::string& filter);

Q_SIGNALS:
    void edited(const std::string& filter);

private:
    void listNames();

    TextField* m_text;
    QMenu* m_menu;
    Names m_names;
};

} // namespace mattock
