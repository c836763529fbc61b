#include "widgets/campaign/timeline_painter.h"

#include "model/game/content/game_presence.h"
#include "model/round_step.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/strings.h"

#include <QCoreApplication>
#include <QPainter>
#include <QWidget>

namespace mattock {

namespace {

constexpr QColor inkOnBars{0x16, 0x14, 0x1c};

class TimelinePainter {
    Q_DECLARE_TR_FUNCTIONS(mattock::CampaignTimeline)

public:
    TimelinePainter(QWidget& widget, const TimelineLayout& layout, const CampaignSession& session)
        : m_painter{&widget},
          m_palette{widget.palette()},
          m_layout{layout},
          m_session{session},
          m_campaign{*session.campaign()},
          m_first{layout.depthAt(layout.axis.left())},
          m_last{layout.depthAt(layout.axis.right())}
    {
    }

    void paint(bool focused)
    {
        m_painter.setRenderHint(QPainter::Antialiasing);
        drawCaptions();
        m_painter.setClipRect(
            QRectF{m_layout.axis.bottomLeft(), QPointF{m_layout.axis.right(), 0}}.normalized().adjusted(
                -1, 0, 1, 0));
        drawBars();
        drawLevels();
        if (showsStrength()) {
            drawPlot();
        }
        m_painter.setClipping(false);
        drawAxis();
        drawCursor(focused);
    }

private:
    QColor muted() const { return m_palette.color(QPalette::PlaceholderText); }

    QColor colorOf(const std::string& preset) const
    {
        static constexpr std::array<QRgb, 9> colors{0xe8b060, 0x80b8e8, 0x88cc98, 0xc8a0e0, 0xe89888,
                                                    0x70ccc8, 0xd0cc78, 0xe8a0c0, 0xa8a8d8};
        const std::vector<Preset>& presets = m_session.document().project().presets;
        const auto found = std::ranges::find(presets, preset, &Preset::name);
        return found == presets.end() ? muted()
                                      : QColor{colors.at((found - presets.begin()) % colors.size())};
    }

    void drawBar(QRectF bar, const QColor& fill, const QColor& ink, const QString& text, bool chosen)
    {
        bar.adjust(0.5, 0.5, bar.width() > 3 ? -1 : 0, -0.5);
        m_painter.setPen(chosen ? QPen{m_palette.text(), 1.5} : QPen{Qt::NoPen});
        m_painter.setBrush(fill);
        m_painter.drawRoundedRect(bar, 3, 3);
        if (bar.right() > m_layout.axis.left()) {
            bar.setLeft(std::max(bar.left(), m_layout.axis.left()));
        }
        bar.adjust(5, 0, -2, 0);
        if (bar.height() >= m_painter.fontMetrics().ascent() - 1) {
            m_painter.setPen(ink);
            m_painter.drawText(bar, Qt::AlignVCenter | Qt::TextDontClip,
                               m_painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(bar.width())));
        }
    }

    void drawPlace(const QRectF& bar, const QString& name, Place place)
    {
        const bool chosen = m_session.place() == place;
        drawBar(bar, m_palette.color(chosen ? QPalette::AlternateBase : QPalette::Button),
                m_palette.color(QPalette::Text), name, chosen);
    }

    bool showsStrength() const { return usesBuiltInGame(m_session.document().content()); }

    void drawCaptions()
    {
        const auto caption = [this](const QRectF& row, const QString& text) {
            m_painter.setPen(muted());
            m_painter.drawText(
                QRectF{9, row.top(), row.left(), std::min(row.height(), m_layout.axis.height())},
                Qt::AlignVCenter, text);
        };
        if (m_campaign.village) {
            drawPlace(m_layout.village, tr("Village"), villagePlace);
        } else if (!m_campaign.lands.empty()) {
            caption(m_layout.places, tr("Lands"));
        }
        caption(m_layout.stages, tr("Stages"));
        caption(m_layout.levels, tr("Levels"));
        if (showsStrength()) {
            caption(m_layout.plot, tr("Strength"));
        }
        caption(m_layout.axis, tr("Depth"));
    }

    void drawBars()
    {
        for (int index = 0; index < countOf(m_layout.lands); ++index) {
            drawPlace(m_layout.lands[index], qt(m_campaign.lands[index].name), {PlaceKind::Land, index + 1});
        }
        for (int index = 0; index < countOf(m_layout.bars); ++index) {
            const CampaignStage& stage = m_campaign.stages[index];
            QString text = qt(stage.preset);
            text += stage.weight == CampaignStage{}.weight ? QString{} : tr(", weight %1").arg(stage.weight);
            for (const auto& [name, value] : stage.overrides) {
                text += QStringLiteral(", %1 %2").arg(labelFor(name).toLower(), qt(fieldText(value)));
            }
            drawBar(m_layout.bars[index], colorOf(stage.preset), inkOnBars, text,
                    index == m_session.stageIndex());
        }
    }

    /// A cell for each depth, in the colour of the preset that it drew, or hatched if it has none.
    void drawLevels()
    {
        const double gap = m_layout.depthWidth() > 5 ? 1 : 0;
        const int last = std::min(m_last, countOf(m_session.survey().depths));
        m_painter.setRenderHint(QPainter::Antialiasing, false);
        for (int depth = m_first; depth <= last; ++depth) {
            const PlannedLevel* planned = m_session.plannedAt(depth);
            const QBrush brush =
                planned != nullptr
                    ? QBrush{marks::faded(colorOf(planned->piece ? "" : planned->order.preset.name), 170)}
                    : QBrush{marks::bad, Qt::DiagCrossPattern};
            m_painter.fillRect(m_layout.across(m_layout.levels, depth, depth).adjusted(0, 0, -gap, 0), brush);
        }
        m_painter.setRenderHint(QPainter::Antialiasing);
        m_painter.setPen(QPen{inkOnBars, 1.2});
        for (int depth = m_first; depth <= last; ++depth) {
            const QPointF centre = m_layout.across(m_layout.levels, depth, depth).center();
            if (const PlannedLevel* planned = m_session.plannedAt(depth);
                planned != nullptr && planned->hasWarp) {
                m_painter.setBrush(marks::cool);
                m_painter.drawEllipse(centre, 6, 6);
                m_painter.drawEllipse(centre, 2.5, 2.5);
            }
            if (m_campaign.fixedAt(depth) != nullptr) {
                m_painter.setBrush(marks::text);
                m_painter.drawPolygon(QPolygonF{{{0, -5}, {5, 0}, {0, 5}, {-5, 0}}}.translated(centre));
            }
        }
    }

    /// The mean strength of monsters as a line, in a band from the weakest to the strongest.
    void drawPlot()
    {
        const std::vector<SurveyedDepth>& depths = m_session.survey().depths;
        const int last = std::min(m_last, countOf(depths));
        const QRectF plot = m_layout.plot;
        int strongest = 1;
        for (int depth = m_first; depth <= last; ++depth) {
            strongest = std::max(strongest, depths[depth - 1].threat.most);
        }
        const auto step =
            static_cast<int>(roundStep(strongest * m_layout.axis.height() / std::max(1.0, plot.height())));
        const auto heightOf = [&](double strength) {
            return plot.bottom() - (plot.height() * strength / strongest);
        };
        QPolygonF band;
        QPolygonF line;
        for (int depth = m_first; depth <= last; ++depth) {
            const Threat& threat = depths[depth - 1].threat;
            const QRectF column = m_layout.across(plot, depth, depth);
            for (const double x : {column.left(), column.right()}) {
                band.append({x, heightOf(threat.most)});
                band.prepend({x, heightOf(threat.least)});
            }
            line.append({column.center().x(), heightOf(threat.mean)});
        }
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(marks::faded(marks::bad, 50));
        m_painter.drawPolygon(band);
        for (int strength = 0; strength <= strongest; strength += step) {
            const double y = std::round(heightOf(strength)) - 0.5;
            m_painter.setPen(marks::faded(muted(), 50));
            m_painter.drawLine(QLineF{plot.left(), y, plot.right(), y});
            m_painter.setPen(muted());
            if (strength > 0) {
                m_painter.drawText(QPointF{plot.left() + 3, y + m_painter.fontMetrics().ascent()},
                                   QString::number(strength));
            }
        }
        m_painter.setPen(QPen{marks::bad, m_layout.depthWidth() > 3 ? 2.0 : 1.0});
        m_painter.drawPolyline(line);
    }

    void drawAxis()
    {
        const auto step = static_cast<int>(
            roundStep(m_painter.fontMetrics().horizontalAdvance("0000000") / m_layout.depthWidth()));
        m_painter.setPen(muted());
        for (int depth = (m_first + step - 1) / step * step; depth <= m_last; depth += step) {
            m_painter.drawText(labelAt(depth), Qt::AlignCenter, QString::number(depth));
        }
    }

    QRectF labelAt(int depth) const
    {
        const QRectF axis = m_layout.axis;
        const double width = m_painter.fontMetrics().horizontalAdvance(QString::number(depth)) + 10;
        const double left = m_layout.across(axis, depth, depth).center().x() - (width / 2);
        return {std::min(left, axis.right() + 10 - width), axis.top() + 2, width, axis.height() - 3};
    }

    void drawCursor(bool focused)
    {
        const int depth = m_session.depth();
        if (m_session.place().kind != PlaceKind::Dungeon || depth < m_first || depth > m_last) {
            return;
        }
        const QRectF column = m_layout.across(m_layout.levels.united(m_layout.plot), depth, depth);
        m_painter.setPen(QPen{m_palette.link(), focused ? 2.0 : 1.0});
        m_painter.setBrush(marks::faded(marks::accent, 24));
        m_painter.drawRoundedRect(column, 2, 2);
        m_painter.setBrush(marks::accent);
        m_painter.drawRoundedRect(labelAt(depth), 3, 3);
        m_painter.setPen(inkOnBars);
        m_painter.drawText(labelAt(depth), Qt::AlignCenter, QString::number(depth));
    }

    QPainter m_painter;
    QPalette m_palette;
    const TimelineLayout& m_layout;
    const CampaignSession& m_session;
    const Campaign& m_campaign;
    /// The depths in view.
    int m_first;
    int m_last;
};

} // namespace

void paintTimeline(QWidget& widget, const TimelineLayout& layout, const CampaignSession& session)
{
    TimelinePainter{widget, layout, session}.paint(widget.hasFocus());
}

} // namespace mattock
