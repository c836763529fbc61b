#pragma once

#include "widgets/canvas/light_preview.h"
#include "widgets/common/controls/fields.h"
#include "widgets/common/document/document.h"

#include <QCheckBox>
#include <QTimer>
#include <QToolBar>

namespace mattock {

/// The controls of the light preview.
class LightBar : public QToolBar {
    Q_OBJECT

public:
    explicit LightBar(Document& document);

    LightPreview& layer() { return m_preview; }

Q_SIGNALS:
    void repaintWanted();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void offerTorches();
    void passOnSettings();

    Document& m_document;
    LightPreview m_preview;
    QComboBox* m_mode;
    ChoiceField* m_torch;
    QSlider* m_ambient;
    QComboBox* m_overlay;
    QCheckBox* m_flicker;
    QTimer m_flickerTimer;
};

} // namespace mattock
