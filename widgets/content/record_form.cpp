#include "widgets/content/record_form.h"

#include "model/project/edits/content_uses.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/strings.h"
#include "widgets/common/controls/typing.h"
#include "widgets/content/sprite_picker.h"
#include "widgets/themes/theme_commands.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QToolButton>

namespace mattock {

RecordForm::RecordForm(ContentSession& session) : m_session{session}
{
    named(this, "record_form", tr("The record"));
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
}

void RecordForm::display()
{
    const Record record = m_session.record();
    std::vector<int> shape{static_cast<int>(m_session.place().list), m_session.place().index,
                           countOf(record.properties)};
    for (const Property& property : record.properties) {
        shape.push_back(property.rows && !property.rows->isWide() ? property.rows->count() : 0);
    }
    // A kind's rows lead to its fields by their places.
    shape.push_back(m_session.place().list == ContentList::Kinds ? countOf(m_session.content().fields) : 0);
    const std::vector<CustomField> fields = m_session.fieldsInHand();
    const bool hasOtherFields = std::exchange(m_fields, fields) != fields;
    if (std::exchange(m_shape, shape) != shape || hasOtherFields) {
        rebuild(record);
    }
    m_page->display();
}

void RecordForm::editName()
{
    verticalScrollBar()->setValue(0);
    if (auto* name = widget()->findChild<QLineEdit*>("content_name")) {
        name->setFocus();
        name->selectAll();
    }
}

void RecordForm::rebuild(const Record& record)
{
    const int scrolled = verticalScrollBar()->value();
    if (widget() != nullptr) {
        retireControls(*widget());
        takeWidget();
    }
    m_page = new FormPage{m_session};
    const ContentList list = m_session.place().list;
    if (record.properties.empty()) {
        m_page->form().addRow(makeHint(emptyHint()));
    } else if (list == ContentList::Kinds) {
        fillKindForm(*m_page);
    } else if (list == ContentList::Fields) {
        fillFieldForm(*m_page);
    } else if (list == ContentList::Tiles) {
        fillTileForm(*m_page);
    } else {
        fillPlainly(record);
    }
    setWidget(m_page);
    verticalScrollBar()->setValue(scrolled);
}

QString RecordForm::emptyHint() const
{
    switch (m_session.place().list) {
    case ContentList::Kinds:
        return tr("A kind is a sort of thing that your game has, such as a turret or a spawner. New defines "
                  "one, which you can then paint and scatter.");
    case ContentList::Fields:
        return tr("A field holds a value for your game to read, such as a speed, a route or a target. New "
                  "defines one, for kinds, tiles, regions, pieces or joints.");
    case ContentList::Scatter:
        return tr("A scatter table says which of your kinds generators place, and where. New starts one.");
    default: return tr("This list is empty. New adds to it.");
    }
}

void RecordForm::fillPlainly(const Record& record)
{
    QFormLayout& form = m_page->form();
    for (std::string_view group; const Property& property : record.properties) {
        if (std::exchange(group, property.group) != property.group) {
            form.addRow(makeHeading(qt(group)));
        }
        if (!property.rows) {
            m_page->addProperty(property.name);
        } else if (!property.rows->isWide()) {
            form.addRow(labelFor(property.name), makeRows(property));
        }
        if (property.name == "name" && entityKindOf(m_session.place().list)) {
            form.addRow(tr("Sprite"), makeSpriteButton());
        }
    }
}

QWidget* RecordForm::makeSpriteButton()
{
    auto* button = named(new QPushButton{tr("Choose…")}, "content_sprite", tr("Choose the sprite"));
    button->setIconSize({32, 32});
    const auto key = [this] { return spriteKeyOf(m_session.place().list, m_session.record().name()); };
    m_page->onDisplay([this, button, key] {
        button->setIcon(spriteIcon(*m_session.document().snapshot()->artOf({}), key()));
    });
    connect(button, &QPushButton::clicked, this, [this, key] {
        if (const auto source = pickSprite(*m_session.document().snapshot()->artOf({}), key(), *this)) {
            m_session.borrowSprite(key(), *source);
        }
    });
    QAction* own = makeAction(button, {"own_sprite", tr("From your own sheet…"), "theme"}, [this, key] {
        finishTyping();
        editTheme(m_session.document(), {}, *window(), {ThemePart::Kind::Entity, key()});
    });
    return layOut(new QWidget, {}, makeRow({{button, 1}, makeButton(own)}, 2));
}

QWidget* RecordForm::makeRows(const Property& property)
{
    const std::string& key = property.name;
    auto* box = new QWidget;
    auto* grid = new QGridLayout{box};
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(3);
    grid->setColumnStretch(0, 1);
    const Record blank = property.rows->blank();
    for (int row = 0; row < property.rows->count(); ++row) {
        grid->addWidget(m_page->makeEditor({m_session.place(), blank.properties.at(0).name, key, row}), row,
                        0);
        QWidget* number = m_page->makeEditor({m_session.place(), blank.properties.at(1).name, key, row});
        number->setFixedWidth(46);
        grid->addWidget(number, row, 1);
        QToolButton* remove = makeButton(makeAction(box, {{}, tr("Remove this line"), "delete"},
                                                    [this, key, row] { m_session.removeRow(key, row); }));
        remove->setProperty("tight", true);
        grid->addWidget(remove, row, 2);
    }
    QAction* add =
        makeAction(box, {"content_add_" + qt(key), tr("Add"), "add"}, [this, key] { m_session.addRow(key); });
    add->setToolTip(qt(property.help));
    grid->addWidget(makeButton(add, Qt::ToolButtonTextBesideIcon), property.rows->count(), 0, Qt::AlignLeft);
    return box;
}

} // namespace mattock
