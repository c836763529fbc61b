#pragma once

#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/look.h"

#include <QToolButton>

namespace mattock {

/// A section of a form under a heading that folds it away.
class Fold : public QWidget {
public:
    explicit Fold(const QString& title) : m_heading{new QToolButton}, m_body{new QWidget}
    {
        m_heading->setText(title);
        m_heading->setProperty("heading", true);
        m_heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        m_heading->setIconSize({14, 14});
        m_heading->setFocusPolicy(Qt::TabFocus);
        layOut(this, {}, makeColumn({m_heading, m_body}, 3));
        connect(m_heading, &QToolButton::clicked, this, [this] { setOpen(!isOpen()); });
        setOpen(false);
    }

    QToolButton* heading() const { return m_heading; }
    QWidget* body() const { return m_body; }

    bool isOpen() const { return !m_body->isHidden(); }
    void setOpen(bool open)
    {
        m_heading->setIcon(icon(open ? "chevron-down" : "next"));
        m_body->setVisible(open);
    }

private:
    QToolButton* m_heading;
    QWidget* m_body;
};

} // namespace mattock
