#pragma once

#include <QBoxLayout>
#include <QWidget>

namespace mattock {

/// One thing in a row or a column, and its share of the spare room.
struct BoxPart {
    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch = 0;

    BoxPart() = default;
    BoxPart(QWidget* part, int share = 0) : widget{part}, stretch{share} {}
    BoxPart(QLayout* part, int share = 0) : layout{part}, stretch{share} {}
};

/// Takes the room that no other part wants.
inline constexpr BoxPart emptySpace;

inline QBoxLayout* fillBox(QBoxLayout* box, std::initializer_list<BoxPart> parts, int spacing)
{
    box->setSpacing(spacing);
    for (const auto& [widget, layout, stretch] : parts) {
        if (widget != nullptr) {
            box->addWidget(widget, stretch);
        } else if (layout != nullptr) {
            box->addLayout(layout, stretch);
        } else {
            box->addStretch();
        }
    }
    return box;
}

/// Without a `spacing`, both take that of the layout round them, or else the style's.
inline QBoxLayout* makeRow(std::initializer_list<BoxPart> parts, int spacing = -1)
{
    return fillBox(new QHBoxLayout, parts, spacing);
}

inline QBoxLayout* makeColumn(std::initializer_list<BoxPart> parts, int spacing = -1)
{
    return fillBox(new QVBoxLayout, parts, spacing);
}

/// Returns `owner`.
inline QWidget* layOut(QWidget* owner, QMargins margins, QLayout* layout)
{
    layout->setContentsMargins(margins);
    owner->setLayout(layout);
    return owner;
}

} // namespace mattock
