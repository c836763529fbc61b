#pragma once

#include "widgets/content/content_session.h"

#include <QFormLayout>
#include <QWidget>

namespace mattock {

/// The rows of the form for the record in hand. It is replaced when another is chosen.
class FormPage : public QWidget {
public:
    explicit FormPage(ContentSession& session);

    ContentSession& session() const { return m_session; }
    QFormLayout& form() const { return *m_form; }

    void display() const;
    /// Runs `show` whenever the record may have changed.
    void onDisplay(std::function<void()> show) { m_displays.push_back(std::move(show)); }
    void showRowWhile(QWidget* row, std::function<bool()> applies);

    QWidget* makeEditor(const PropertyPlace& place);
    /// A row for one of the record's own properties. Returns its editor.
    QWidget* addProperty(const std::string& key);
    /// The radius of a kind's or a tile's light, and the rest while it has one.
    void addLight();
    /// A button that gives `owner` a new field, and goes to it.
    void addFieldButton(std::function<std::string()> owner);

private:
    ContentSession& m_session;
    QFormLayout* m_form;
    std::vector<std::function<void()>> m_displays;
};

// The forms that are more than a row for each property.
void fillKindForm(FormPage& page);
void fillFieldForm(FormPage& page);
void fillTileForm(FormPage& page);

} // namespace mattock
