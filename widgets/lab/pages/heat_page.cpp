#include "widgets/lab/pages/heat_page.h"

#include "model/art/prop_kinds.h"
#include "model/game/content/game_kinds.h"
#include "model/game/content/game_presence.h"
#include "widgets/canvas/marks.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/fields.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/strings.h"
#include "widgets/lab/charts/chart_style.h"
#include "widgets/lab/charts/heat_legend.h"
#include "widgets/lab/charts/piece_heat_view.h"
#include "widgets/lab/pages/level_heat_view.h"
#include "widgets/lab/session/number_text.h"

#include <QGridLayout>
#include <QMouseEvent>
#include <QStackedWidget>

#include <algorithm>

namespace mattock {

class HeatPage::Chart : public QWidget {
public:
    Chart() { setMouseTracking(true); }

    /// It takes the place of the title.
    void adopt(QWidget* chooser)
    {
        m_chooser = chooser;
        chooser->setParent(this);
        chooser->setGeometry(cardPadding, 8, legendWidth - (2 * cardPadding), chooser->sizeHint().height());
    }

    /// Shows the floor if `kind` is empty.
    void display(const HeatMaps& maps, const std::string& kind, const QString& meaning)
    {
        m_isFloor = kind.empty();
        setAccessibleDescription(meaning);
        m_bins = m_isFloor ? maps.floor() : maps.entities(kind);
        m_binSide = maps.binSide();
        m_chances = static_cast<std::uint64_t>(maps.levels()) * m_binSide * m_binSide;
        m_most = m_bins.empty() ? 0 : std::ranges::max(m_bins.cells());
        m_image = QImage{m_bins.width(), m_bins.height(), QImage::Format_RGB32};
        constexpr int shades = 64;
        std::array<QRgb, shades + 1> colors{};
        for (int shade = 0; shade <= shades; ++shade) {
            colors.at(shade) = heatColor(static_cast<double>(shade) / shades).rgb();
        }
        for (const Point bin : m_bins.bounds()) {
            const std::int64_t count = m_bins[bin];
            rowOf(m_image, bin.y)[bin.x] =
                count == 0 ? marks::backdrop.rgb() : colors.at(count * shades / m_most);
        }
        update();
    }

protected:
    void mouseMoveEvent(QMouseEvent* event) override
    {
        const QPointF along =
            (event->position() - plot().topLeft()) * m_bins.width() / std::max(1., plot().width());
        m_hovered = {qFloor(along.x()), qFloor(along.y())};
        update();
    }

    void leaveEvent(QEvent* /*event*/) override
    {
        m_hovered = nowhere;
        update();
    }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter{this};
        drawCard(painter, *this);
        painter.setRenderHint(QPainter::SmoothPixmapTransform, plot().width() < 3 * m_bins.width());
        painter.drawImage(plot(), m_image);
        if (!m_isFloor) {
            drawDots(painter);
        }
        drawLegend(painter);
    }

private:
    static constexpr Point nowhere{-1, -1};
    static constexpr int legendWidth = 150;

    QRectF plot() const
    {
        const QRectF room =
            QRectF{rect()}.adjusted(cardPadding + legendWidth, cardPadding, -cardPadding, -cardPadding);
        QRectF area{{}, QSizeF{m_image.size()}.scaled(room.size(), Qt::KeepAspectRatio)};
        area.moveCenter(room.center());
        return area;
    }

    /// Stairs and other rare things stand on so few cells that, at one pixel each, they would be lost.
    void drawDots(QPainter& painter) const
    {
        constexpr double side = 5;
        constexpr std::size_t mostDots = 1000;
        std::vector<Point> used;
        for (const Point bin : m_bins.bounds()) {
            if (m_bins[bin] > 0) {
                used.push_back(bin);
            }
        }
        const QRectF area = plot();
        const double binSize = area.width() / std::max(1, m_bins.width());
        if (binSize >= side || used.size() > mostDots) {
            return;
        }
        std::ranges::sort(used, {}, [this](Point bin) { return m_bins[bin]; });
        for (const Point bin : used) {
            QRectF dot{0, 0, side, side};
            dot.moveCenter(area.topLeft() + (QPointF{bin.x + 0.5, bin.y + 0.5} * binSize));
            painter.fillRect(dot, m_image.pixelColor(bin.x, bin.y));
        }
    }

    QString shareOf(std::int64_t count) const { return percentText(rateOf(count, m_chances).share); }

    void drawLegend(QPainter& painter) const
    {
        const ChartInk ink;
        const double line = fontMetrics().height();
        const QRectF room{cardPadding, 8, legendWidth - cardPadding, height() - 8. - cardPadding};
        painter.setFont(strongFont(font()));
        if (m_chooser == nullptr) {
            drawLine(painter, {room.topLeft(), QSizeF{room.width(), line}}, accessibleName(), ink.text);
        }
        painter.setFont(smallFont(font()));
        painter.setPen(ink.muted);
        painter.drawText(room.adjusted(0, (m_chooser != nullptr ? m_chooser->height() : line) + 3, 0, 0),
                         Qt::TextWordWrap, accessibleDescription());

        const QRectF scale{room.left(), room.bottom() - line - 10, room.width(), 8};
        QLinearGradient ramp{scale.topLeft(), scale.topRight()};
        for (const double stop : {0., 1. / 3, 2. / 3, 1.}) {
            ramp.setColorAt(stop, heatColor(stop));
        }
        painter.fillRect(scale, ramp);
        const QRectF below{room.left(), room.bottom() - line, room.width(), line};
        drawLine(painter, below, HeatPage::tr("rare"), ink.muted);
        drawLine(painter, below, shareOf(m_most), ink.muted, Qt::AlignRight);
        if (m_bins.contains(m_hovered)) {
            const Point cell = m_hovered * m_binSide;
            drawLine(painter, below.translated(0, -line - 16),
                     HeatPage::tr("At %1, %2: %3").arg(cell.x).arg(cell.y).arg(shareOf(m_bins[m_hovered])),
                     ink.text);
        }
    }

    QWidget* m_chooser = nullptr;
    bool m_isFloor = true;
    Grid<std::int64_t> m_bins;
    int m_binSide = 1;
    /// What a bin would count if each of its cells held one in every level.
    std::uint64_t m_chances = 0;
    std::int64_t m_most = 0;
    QImage m_image;
    Point m_hovered = nowhere;
};

HeatPage::HeatPage(LabSession& lab, QMenu& menu)
    : LabPage{lab},
      m_kind{new ChoiceField{"heat_kind", tr("The kind that is mapped")}},
      m_bar{new QWidget},
      m_view{new ChoiceField{"heat_view", tr("What the heat is drawn on")}},
      m_measure{HeatLegend::makeChooser("heat_measure")},
      m_botHint{named(makeHint(tr("Choose a bot above to map routes, damage, deaths and time too.")),
                      "heat_bot_hint", {})},
      m_level{new LevelHeatView{lab, menu}},
      m_pieces{new PieceHeatView{lab.document(), "piece_heat"}},
      m_views{new QStackedWidget}
{
    m_view->addItem(tr("Play on one level"), "level");
    m_view->addItem(tr("Play on each piece"), "pieces");
    m_view->addItem(tr("Floor, start and exit"), "layout");
    m_view->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_views->addWidget(m_level);
    m_views->addWidget(m_pieces);
    m_views->addWidget(makeCharts());
    layOut(m_bar, {}, makeRow({m_view, m_measure, {m_level->controls(), 1}, emptySpace}, gap));
    layOut(this, pageMargins, makeColumn({m_bar, {m_views, 1}, m_botHint}, gap));
    connect(m_view, &ChoiceField::edited, this, [this] {
        showView();
        refresh();
    });
    connect(m_measure, &ChoiceField::edited, this, [this](const std::string& name) {
        const HeatMeasure measure = heatMeasureNames.find(name).value_or(HeatMeasure::Routes);
        m_level->setMeasure(measure);
        m_pieces->setMeasure(measure);
    });
    connect(m_pieces, &PieceHeatView::pieceChosen, &lab, &LabSession::pieceChosen);
    connect(&lab, &LabSession::settingsChanged, this, &HeatPage::showView);
    showView();
}

QWidget* HeatPage::makeCharts()
{
    auto* charts = new QWidget;
    auto* grid = new QGridLayout{charts};
    grid->setContentsMargins({});
    grid->setSpacing(gap);
    for (const QString& title : {tr("Floor"), tr("Start"), tr("Exit"), tr("The chosen kind")}) {
        const int index = countOf(m_charts);
        m_charts.push_back(named(new Chart, QStringLiteral("heat_map_%1").arg(index), title));
        grid->addWidget(m_charts.back(), index / 2, index % 2);
    }
    m_charts.back()->adopt(m_kind);
    connect(m_kind, &ChoiceField::edited, this, [this](const std::string& kind) {
        m_chosen = kind;
        refresh();
    });
    connect(&session(), &LabSession::settingsChanged, this, &HeatPage::offerKinds);
    offerKinds();
    return charts;
}

void HeatPage::showView()
{
    const bool hasBot = session().settings().hasBot();
    const int charts = m_views->count() - 1;
    m_views->setCurrentIndex(hasBot ? m_view->currentIndex() : charts);
    m_bar->setVisible(hasBot);
    m_botHint->setVisible(!hasBot && usesBuiltInGame(session().document().content()));
    m_measure->setVisible(m_views->currentIndex() != charts);
    m_level->controls()->setVisible(m_views->currentWidget() == m_level);
}

void HeatPage::offerKinds()
{
    const Content& content = session().document().content();
    std::vector<std::string> names = countableKinds(content);
    if (!usesBuiltInGame(content)) {
        std::erase_if(names, [&content](const std::string& name) {
            return findNamed(content.customKinds, name) == nullptr && !Definitions{}.findKind(name);
        });
    }
    m_kind->clear();
    for (const std::string& name : names) {
        m_kind->addItem(labelFor(name), qt(name));
    }
    std::string usual = contains(names, kinds::monster->name) ? kinds::monster->name : kinds::light->name;
    if (const auto own = ownKindsBesidesProps(content, session().document().project().themeSet({}));
        !own.empty()) {
        usual = own.front();
    }
    m_kind->display(contains(names, m_chosen) ? m_chosen : usual);
}

void HeatPage::refresh()
{
    if (m_views->currentWidget() == m_pieces) {
        const LiveSweep* sweep = session().sweep();
        m_pieces->display(sweep != nullptr ? sweep->pieceHeats() : PieceHeats{},
                          session().finished()
                              ? tr("The bot entered no piece. Where levels are built from chunks, caverns or "
                                   "rooms, each is shown here with its heat.")
                              : tr("The pieces that the bot enters will be shown here with their heat."));
    } else if (m_views->currentWidget() != m_level) {
        showCharts();
    }
}

void HeatPage::showCharts()
{
    const std::vector<std::string> shown{"", kinds::start->name, kinds::exit->name, m_kind->chosen()};
    const std::array meanings{tr("How often each cell can be walked on. Black is never."),
                              tr("How often the player starts on each cell."),
                              tr("How often the exit lies on each cell."),
                              tr("How often one of this kind stands on each cell.")};
    const HeatMaps maps = session().sweep() != nullptr ? session().sweep()->heatMaps(shown) : HeatMaps{};
    for (std::size_t index = 0; index < m_charts.size(); ++index) {
        m_charts[index]->display(maps, shown[index], meanings.at(index));
    }
}

} // namespace mattock
