#include "widgets/common/controls/fields.h"

#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/strings.h"
#include "widgets/render/theme_art.h"

#include <QColorDialog>

#include <cmath>

namespace mattock {

namespace {
constexpr int wideSliderSteps = 1000;
}

NumberField::NumberField(const QString& id, const QString& spoken, int min, int max, const QString& suffix)
    : m_slider{named(new QSlider{Qt::Horizontal}, id + "_slider", spoken)},
      m_box{makeSpinBox(id, spoken, min, max)},
      m_isWide{max - min > 60 && suffix.isEmpty()}
{
    m_box->setSuffix(suffix);
    m_box->setAlignment(Qt::AlignRight);
    m_box->setKeyboardTracking(false);
    m_box->setFixedWidth(fontMetrics().horizontalAdvance("00000") + 12);
    m_slider->setRange(m_isWide ? 0 : min, m_isWide ? wideSliderSteps : max);
    if (m_isWide) {
        // A smaller step from the low end would change nothing.
        m_slider->setPageStep(wideSliderSteps / 4);
    }
    m_slider->setFocusPolicy(Qt::NoFocus);
    m_slider->setMinimumWidth(40);
    ignoreWheelUnlessFocused(m_slider);
    ignoreWheelUnlessFocused(m_box);
    setFocusProxy(m_box);

    layOut(this, {}, makeRow({{m_slider, 1}, m_box}));

    connect(m_slider, &QSlider::valueChanged, this,
            [this](int position) { m_box->setValue(valueAt(position)); });
    connect(m_box, &QSpinBox::valueChanged, this, [this](int value) {
        display(value);
        Q_EMIT edited(value);
    });
    connect(m_slider, &QSlider::sliderReleased, this, &NumberField::finished);
    connect(m_box, &QSpinBox::editingFinished, this, &NumberField::finished);
}

void NumberField::display(int value)
{
    const QSignalBlocker quietBox{m_box};
    const QSignalBlocker quietSlider{m_slider};
    if (m_box->value() != value) {
        m_box->setValue(value);
    }
    if (valueAt(m_slider->value()) != value) {
        m_slider->setValue(positionOf(value));
    }
}

void NumberField::setSliderVisible(bool visible)
{
    m_slider->setVisible(visible);
}

int NumberField::valueAt(int position) const
{
    const double share = std::pow(static_cast<double>(position) / wideSliderSteps, 3);
    return m_isWide ? m_box->minimum() + qRound(share * (m_box->maximum() - m_box->minimum())) : position;
}

int NumberField::positionOf(int value) const
{
    const double share =
        static_cast<double>(value - m_box->minimum()) / std::max(1, m_box->maximum() - m_box->minimum());
    return m_isWide ? qRound(std::cbrt(share) * wideSliderSteps) : value;
}

TextField::TextField(const QString& id, const QString& spoken, const QString& placeholder)
{
    named(this, id, spoken)->setPlaceholderText(placeholder);
    connect(this, &QLineEdit::editingFinished, this, [this] {
        if (isModified()) {
            setModified(false);
            Q_EMIT edited(text().trimmed());
        }
    });
}

void TextField::display(const QString& text)
{
    if (text != this->text()) {
        setText(text);
        setCursorPosition(0);
    }
}

ChoiceField::ChoiceField(const QString& id, const QString& spoken)
{
    named(this, id, spoken)->setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(6);
    ignoreWheelUnlessFocused(this);
    connect(this, &QComboBox::activated, this, [this] { Q_EMIT edited(chosen()); });
}

void ChoiceField::offer(const std::vector<std::string>& names, const QString& emptyText)
{
    const std::string before = chosen();
    clear();
    if (!emptyText.isEmpty()) {
        addItem(emptyText, QString{""});
    }
    for (const std::string& name : names) {
        addItem(qt(name), qt(name));
    }
    setCurrentIndex(std::max(0, findData(qt(before))));
}

void ChoiceField::display(const std::string& name)
{
    setCurrentIndex(findData(qt(name)));
}

ColorField::ColorField(const QString& id, const QString& spoken)
{
    named(this, id, spoken);
    connect(this, &QPushButton::clicked, this, &ColorField::choose);
}

void ColorField::display(Color color)
{
    m_color = color;
    QPixmap swatch{32, 32};
    swatch.fill(toQColor(color));
    setIcon(swatch);
    setText(qt(color.text()));
}

void ColorField::choose()
{
    const Color before = m_color;
    QColorDialog dialog{toQColor(before), this};
    dialog.setWindowTitle(accessibleName());
    connect(&dialog, &QColorDialog::currentColorChanged, this,
            [this](const QColor& color) { Q_EMIT edited(toColor(color)); });
    if (dialog.exec() == QDialog::Rejected && m_color != before) {
        Q_EMIT edited(before);
    }
    Q_EMIT finished();
}

} // namespace mattock
