#pragma once

#include "widgets/common/controls/fields.h"
#include "widgets/paint/session/paint_session.h"

#include <QLabel>

namespace mattock {

/// The tags, weight and depths of several pieces at once. A value on which they differ is left blank.
class ChosenPiecesForm : public QWidget {
    Q_OBJECT

public:
    explicit ChosenPiecesForm(PaintSession& session);

private:
    /// Those that all of them have.
    std::vector<std::string> sharedTags() const;
    void retag(const QString& text);
    /// Does nothing but say so unless `text` is a whole number in range.
    void setNumber(const QString& text, int min, int max, const std::function<void(Piece&, int)>& set);
    void change(const std::function<void(Piece&)>& edit);
    void display();

    PaintSession& m_session;
    QLabel* m_title;
    TextField* m_tags;
    QLabel* m_otherTags;
    TextField* m_weight;
    TextField* m_minDepth;
    TextField* m_maxDepth;
};

} // namespace mattock
