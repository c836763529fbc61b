#pragma once

#include "widgets/lab/session/pin_watch.h"

#include <QWidget>

namespace mattock {

/// A pinned level; once it has changed, close-ups of before and after, and the difference over the whole map.
class PinView : public QWidget {
    Q_OBJECT

public:
    PinView();

    void display(std::shared_ptr<const Snapshot> snapshot, const PinWatch::Watched& watched);
    void setLit(bool lit);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { redraw(); }

private:
    struct Pane {
        QString title;
        QRect area;
        QImage picture;
    };

    struct Request {
        std::shared_ptr<const Snapshot> snapshot;
        std::shared_ptr<const Level> accepted;
        PinState state;
        bool lit = false;
    };

    static std::vector<Pane> draw(const Request& request, QRect room, double ratio);
    void redraw();

    Request m_request;
    std::vector<Pane> m_panes;
    LatestJob<std::vector<Pane>> m_job;
};

} // namespace mattock
