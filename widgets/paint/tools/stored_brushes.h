#pragma once

#include "widgets/paint/tools/paint_tool.h"

#include <QMenu>

namespace mattock {

/// Nine places to keep an ink and a brush size in: Ctrl with a digit stores, and the digit alone recalls.
class StoredBrushes : public QObject {
    Q_OBJECT

public:
    StoredBrushes(PaintSession& session, const ToolOptions& options, QMenu& menu);

Q_SIGNALS:
    void sizeWanted(int cells);

private:
    struct Place {
        QAction* recall = nullptr;
        std::optional<Ink> ink;
        std::string home;
        int size = 1;
    };

    void store(int number);
    void recall(int number);
    void forgetAll();
    void follow(const Patch& patch);
    void label(int number);

    PaintSession& m_session;
    const ToolOptions& m_options;
    /// By their digit.
    std::map<int, Place> m_places;
};

} // namespace mattock
