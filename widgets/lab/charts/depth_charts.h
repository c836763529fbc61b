#pragma once

#include "generators/lab/depth_bands.h"

#include <QWidget>

namespace mattock {

/// Small charts on one card, each of one measure along a campaign's depths. Pointing at a depth spells out
/// its value in all of them.
class DepthCharts : public QWidget {
    Q_OBJECT

public:
    /// One for each band; nothing where there is none to show.
    using Values = std::vector<std::optional<double>>;

    enum class Unit { Number, Share };
    enum class Shape { Line, Bars };

    struct Chart {
        QString title;
        Unit unit = Unit::Number;
        Shape shape = Shape::Line;
        Values values;
        /// What they are compared with; it may be empty.
        Values others;
        /// Shaded round the values; it may be empty.
        std::vector<Rate> intervals;
    };

    struct Band {
        int first = 1;
        int last = 1;
        /// Told while it is pointed at.
        QString detail;
    };

    struct Contents {
        std::vector<Band> bands;
        std::vector<Chart> charts;
        /// What the key calls the two series; there is no key if `otherName` is empty.
        QString name;
        QString otherName;
        /// Beside the title or, while there are no bands, in place of the charts.
        QString remark;
    };

    DepthCharts(const QString& id, const QString& title, int rows);

    void display(Contents wanted);
    const Contents& contents() const { return m_contents; }

    /// What `read` makes of the bot's runs in each band.
    static Values ofRuns(const std::vector<DepthBand>& bands,
                         const std::function<double(const BotTally&)>& read);

Q_SIGNALS:
    void depthsChosen(int first, int last);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    class Plot;

    QRectF frameOf(int chart) const;
    std::optional<int> bandAt(QPointF position) const;
    void pointAt(std::optional<int> band);
    void choosePointed();
    QString nameOf(const Band& band) const;
    void drawHeading(QPainter& painter) const;

    int m_rows;
    Contents m_contents;
    std::optional<int> m_pointed;
};

} // namespace mattock
