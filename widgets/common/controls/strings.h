#pragma once

#include <QString>

#include <string_view>

namespace mattock {

inline QString qt(std::string_view text)
{
    return QString::fromUtf8(QByteArrayView{text});
}

inline QString capitalised(QString text)
{
    return text.isEmpty() ? text : text.replace(0, 1, text.front().toUpper());
}

/// A name from content or a parameter table, as a label: `path_rooms` is "Path rooms".
inline QString labelFor(std::string_view name)
{
    return capitalised(qt(name).replace('_', ' ').replace('-', ' '));
}

/// Qt reads a tooltip as markup whenever it looks like some, so users' text has to be escaped.
inline QString plainTip(const QString& text)
{
    return QStringLiteral("<qt>%1</qt>").arg(text.toHtmlEscaped().replace('\n', "<br>"));
}

/// For menus and buttons, where `&` would mark a shortcut.
inline QString withoutMnemonic(QString text)
{
    return text.replace('&', "&&");
}

} // namespace mattock
