#include "widgets/content/record_form.h"

#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/strings.h"
#include "widgets/common/controls/typing.h"
#include "widgets/content/sprite_picker.h"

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
    if (std::exchange(m_shape, shape) != shape) {
        rebuild(record);
    }
    for (const std::function<void()>& show : m_displays) {
        show();
    }
}

void RecordForm::editName()
{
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
    m_displays.clear();
    auto* page = new QWidget;
    QFormLayout* form = makeForm(page);
    form->setContentsMargins(8, 2, 8, 8);
    if (record.properties.empty()) {
        form->addRow(makeHint(tr("This list is empty. New adds to it.")));
    }
    for (std::string_view group; const Property& property : record.properties) {
        if (std::exchange(group, property.group) != property.group) {
            form->addRow(makeHeading(qt(group)));
        }
        if (!property.rows || !property.rows->isWide()) {
            form->addRow(labelFor(property.name),
                         property.rows ? makeRows(property) : addEditor({m_session.place(), property.name}));
        }
        if (property.name == "name" && !spriteKeyOf(m_session.place().list, {}).empty()) {
            form->addRow(tr("Sprite"), makeSpriteButton());
        }
    }
    setWidget(page);
    verticalScrollBar()->setValue(scrolled);
}

QWidget* RecordForm::addEditor(const PropertyPlace& place)
{
    FieldEditor editor = makePropertyEditor(m_session, place);
    m_displays.push_back(std::move(editor.display));
    return editor.widget;
}

QWidget* RecordForm::makeSpriteButton()
{
    auto* button = named(new QPushButton{tr("Choose…")}, "content_sprite", tr("Choose the sprite"));
    button->setIconSize({32, 32});
    const auto key = [this] { return spriteKeyOf(m_session.place().list, m_session.record().name()); };
    m_displays.emplace_back([this, button, key] {
        button->setIcon(spriteIcon(*m_session.document().snapshot()->artOf({}), key()));
    });
    connect(button, &QPushButton::clicked, this, [this, key] {
        if (const auto source = pickSprite(*m_session.document().snapshot()->artOf({}), key(), *this)) {
            m_session.borrowSprite(*source);
        }
    });
    return button;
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
        grid->addWidget(addEditor({m_session.place(), blank.properties.at(0).name, key, row}), row, 0);
        QWidget* number = addEditor({m_session.place(), blank.properties.at(1).name, key, row});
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
