#include "widgets/canvas/light_bar.h"

#include "widgets/common/controls/controls.h"

namespace mattock {

LightBar::LightBar(Document& document)
    : QToolBar{tr("Light preview")},
      m_document{document},
      m_mode{named(new QComboBox, "light_mode", tr("What to show"))},
      m_torch{new ChoiceField{"light_torch", tr("Light on the pointer")}},
      m_ambient{named(new QSlider{Qt::Horizontal}, "light_ambient", tr("Extra ambient light"))},
      m_overlay{named(new QComboBox, "light_overlay", tr("Light overlay"))},
      m_flicker{named(new QCheckBox{tr("Flicker")}, "light_flicker", tr("Flicker"))}
{
    setObjectName("light_bar");
    setMovable(false);
    m_mode->addItems({tr("All lights"), tr("What the player sees from here")});
    m_overlay->addItems({tr("None"), tr("Light level"), tr("Cells left dark"), tr("Monsters swayed")});
    m_torch->setMinimumContentsLength(10);
    m_ambient->setRange(0, 100);
    m_ambient->setFixedWidth(120);
    m_ambient->setToolTip(tr("Brightens the picture only; the rules use the preset's ambient"));
    const std::array<std::pair<QString, QWidget*>, 4> fields{{{tr("Show"), m_mode},
                                                              {tr("On the pointer"), m_torch},
                                                              {tr("Ambient"), m_ambient},
                                                              {tr("Overlay"), m_overlay}}};
    for (const auto& [text, field] : fields) {
        QLabel* label = makeCaption(text);
        label->setContentsMargins(6, 0, 4, 0);
        addWidget(label);
        addWidget(field);
        addSeparator();
    }
    addWidget(m_flicker);

    constexpr int flickerMilliseconds = 50;
    m_flickerTimer.setInterval(flickerMilliseconds);
    connect(&m_flickerTimer, &QTimer::timeout, this, &LightBar::repaintWanted);
    for (const QComboBox* box : {m_mode, m_overlay, static_cast<QComboBox*>(m_torch)}) {
        connect(box, &QComboBox::activated, this, &LightBar::passOnSettings);
    }
    connect(m_ambient, &QSlider::valueChanged, this, &LightBar::passOnSettings);
    connect(m_flicker, &QCheckBox::toggled, this, &LightBar::passOnSettings);
    connect(&document, &Document::replaced, this, &LightBar::offerTorches);
    connect(&document, &Document::changed, this, [this](const Patch& patch) {
        if (hasEditOf<ContentEdit>(patch)) {
            offerTorches();
        }
    });
    offerTorches();
}

void LightBar::offerTorches()
{
    std::vector<std::string> names;
    for (const ItemType& item : m_document.content().items) {
        if (shines(item.glow)) {
            names.push_back(item.name);
        }
    }
    m_torch->offer(names, tr("No light"));
    passOnSettings();
}

void LightBar::passOnSettings()
{
    const ItemType* torch = findNamed(m_document.content().items, m_torch->chosen());
    m_preview.setSettings({.fromPointer = m_mode->currentIndex() == 1,
                           .torch = torch != nullptr ? std::optional{torch->glow} : std::nullopt,
                           .extraAmbient = m_ambient->value(),
                           .flicker = m_flicker->isChecked(),
                           .overlay = static_cast<LightOverlay>(m_overlay->currentIndex()),
                           .content = m_document.project().content});
    if (m_flicker->isChecked() && isVisible()) {
        m_flickerTimer.start();
    } else {
        m_flickerTimer.stop();
    }
    Q_EMIT repaintWanted();
}

void LightBar::showEvent(QShowEvent* event)
{
    QToolBar::showEvent(event);
    passOnSettings();
}

void LightBar::hideEvent(QHideEvent* event)
{
    QToolBar::hideEvent(event);
    m_flickerTimer.stop();
}

} // namespace mattock
