#pragma once

#include "model/fields/color.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>

// Form fields that signal only what the user did, so that showing a value never edits the project.
namespace mattock {

/// A number with a slider beside it. Over a wide range the slider gives the low values more room.
class NumberField : public QWidget {
    Q_OBJECT

public:
    NumberField(const QString& id, const QString& spoken, int min, int max, const QString& suffix = {});

    void display(int value);
    void setSliderVisible(bool visible);
    /// Shown in place of the lowest value.
    void setLowestText(const QString& text) { m_box->setSpecialValueText(text); }

Q_SIGNALS:
    void edited(int value);
    /// A drag has ended, or the field has been left.
    void finished();

private:
    int valueAt(int position) const;
    int positionOf(int value) const;

    QSlider* m_slider;
    QSpinBox* m_box;
    bool m_isWide;
};

class TextField : public QLineEdit {
    Q_OBJECT

public:
    TextField(const QString& id, const QString& spoken, const QString& placeholder = {});

    void display(const QString& text);

Q_SIGNALS:
    /// On Enter, or on leaving the field, if the text has changed.
    void edited(const QString& text);
};

class ChoiceField : public QComboBox {
    Q_OBJECT

public:
    ChoiceField(const QString& id, const QString& spoken);

    /// `emptyText`, if given, comes first and stands for the empty name.
    void offer(const std::vector<std::string>& names, const QString& emptyText = {});
    void display(const std::string& name);
    std::string chosen() const { return currentData().toString().toStdString(); }

Q_SIGNALS:
    void edited(const std::string& name);
};

/// Opens a colour dialog, and follows it live.
class ColorField : public QPushButton {
    Q_OBJECT

public:
    ColorField(const QString& id, const QString& spoken);

    void display(Color color);

Q_SIGNALS:
    void edited(mattock::Color color);
    void finished();

private:
    void choose();

    Color m_color;
};

} // namespace mattock
