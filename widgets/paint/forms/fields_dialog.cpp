#include "widgets/paint/forms/fields_dialog.h"

#include "model/project/edits/field_changes.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/strings.h"
#include "widgets/paint/forms/form_parts.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QVBoxLayout>

namespace mattock {
namespace {

constexpr std::array allOwners{owners::entity, owners::region, owners::piece};

/// One definition.
class FieldRow : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(FieldRow)

public:
    FieldRow(CustomField field, int number, const std::function<void()>& changed)
        : m_former{std::move(field)},
          m_name{named(new QLineEdit{qt(m_former.name)}, QStringLiteral("field_name_%1").arg(number),
                       tr("Name"))},
          m_type{named(new QComboBox, QStringLiteral("field_type_%1").arg(number), tr("Type"))},
          m_choices{named(new QLineEdit{withCommas(m_former.choices)},
                          QStringLiteral("field_choices_%1").arg(number), tr("Choices"))}
    {
        m_name->setPlaceholderText(tr("Name"));
        m_type->addItems(
            {tr("Number"), tr("Whole number"), tr("Text"), tr("Choice"), tr("Flag"), tr("Colour")});
        m_type->setCurrentIndex(
            static_cast<int>(std::ranges::find(customFieldTypes, m_former.type) - customFieldTypes.begin()));
        setFocusProxy(m_name);
        QBoxLayout* row = makeRow({{m_name, 2}, m_type, {m_choices, 3}});
        layOut(this, {}, row);
        QStringList captions{tr("Entities"), tr("Regions"), tr("Pieces")};
        for (const std::string_view owner : allOwners) {
            const QString text = captions.takeFirst();
            QCheckBox* box = m_owners[owner] =
                named(new QCheckBox{text}, QStringLiteral("field_%1_%2").arg(qt(owner)).arg(number), text);
            box->setChecked(contains(m_former.owners, owner));
            connect(box, &QCheckBox::toggled, this, changed);
            row->addWidget(box);
        }
        QToolButton* remove =
            makeSmallButton(QStringLiteral("field_remove_%1").arg(number), tr("Remove the field"), "delete");
        row->addWidget(remove);
        connect(remove, &QToolButton::clicked, this, [this, changed] {
            m_removed = true;
            hide();
            changed();
        });
        connect(m_name, &QLineEdit::textChanged, this, changed);
        connect(m_choices, &QLineEdit::textChanged, this, changed);
        connect(m_type, &QComboBox::currentIndexChanged, this, changed);
        connect(m_type, &QComboBox::currentIndexChanged, this, &FieldRow::offerChoices);
        offerChoices();
    }

    bool isRemoved() const { return m_removed; }

    RevisedField revised() const
    {
        CustomField field = m_former;
        field.name = m_name->text().trimmed().toStdString();
        field.type = customFieldTypes.at(m_type->currentIndex());
        // Choices written by hand may hold commas, and stay as they are unless they have been typed over.
        if (m_choices->text() != withCommas(m_former.choices)) {
            field.choices = namesIn(m_choices->text());
        }
        if (field.type != FieldType::Choice) {
            field.choices.clear();
        }
        field.owners.clear();
        for (const std::string_view owner : allOwners) {
            if (m_owners.at(owner)->isChecked()) {
                field.owners.emplace_back(owner);
            }
        }
        return {m_former.name, std::move(field)};
    }

private:
    void offerChoices()
    {
        const bool isChoice = customFieldTypes.at(m_type->currentIndex()) == FieldType::Choice;
        QSizePolicy policy = m_choices->sizePolicy();
        policy.setRetainSizeWhenHidden(true);
        m_choices->setSizePolicy(policy);
        m_choices->setPlaceholderText(tr("easy, hard"));
        m_choices->setHidden(!isChoice);
    }

    CustomField m_former;
    QLineEdit* m_name;
    QComboBox* m_type;
    QLineEdit* m_choices;
    std::map<std::string_view, QCheckBox*> m_owners;
    bool m_removed = false;
};

class FieldsDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(FieldsDialog)

public:
    FieldsDialog(const std::vector<CustomField>& fields, QWidget* parent)
        : QDialog{parent},
          m_list{new QVBoxLayout},
          m_fault{named(makeHint(), "fields_fault", tr("What is missing"))},
          m_buttons{makeDialogButtons(*this)}
    {
        setWindowTitle(tr("Custom fields"));
        resize(720, 340);
        auto* add = named(new QPushButton{icon("add"), tr("Add a field")}, "add_field", tr("Add a field"));
        add->setAutoDefault(false);
        auto* page = new QWidget;
        QBoxLayout* rows = makeColumn({m_list});
        layOut(page, {0, 4, 0, 0}, rows);
        rows->addWidget(add, 0, Qt::AlignLeft);
        rows->addStretch();
        QLabel* hint =
            makeHint(tr("Fields of your own, for your game to read. Set their values in Properties; they "
                        "go with their entity, region or piece into levels and exports."));
        setLayout(makeColumn({hint, {inScrollArea(page), 1}, m_fault, m_buttons}));
        connect(add, &QPushButton::clicked, this,
                [this] { addRow(CustomField{{}, FieldType::Text, {"entity"}})->setFocus(); });
        for (const CustomField& field : fields) {
            addRow(field);
        }
    }

    std::vector<RevisedField> revised() const
    {
        std::vector<RevisedField> fields;
        for (const FieldRow* row : m_rows) {
            if (!row->isRemoved()) {
                fields.push_back(row->revised());
            }
        }
        return fields;
    }

private:
    FieldRow* addRow(CustomField field)
    {
        auto* row = new FieldRow{std::move(field), countOf(m_rows), [this] { validate(); }};
        m_rows.push_back(row);
        m_list->addWidget(row);
        validate();
        return row;
    }

    void validate()
    {
        const QString fault = qt(faultOf(revised()));
        m_fault->setText(fault.isEmpty() ? fault : capitalised(fault) + '.');
        m_buttons->button(QDialogButtonBox::Ok)->setEnabled(fault.isEmpty());
    }

    QVBoxLayout* m_list;
    QLabel* m_fault;
    QDialogButtonBox* m_buttons;
    std::vector<FieldRow*> m_rows;
};

} // namespace

void defineFieldsByDialog(PaintSession& session, QWidget* parent)
{
    Document& document = session.document();
    FieldsDialog dialog{document.content().fields, parent};
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    FieldRevision revision = reviseFields(document.project(), dialog.revised());
    if (!revision.patch.empty()) {
        document.apply(FieldsDialog::tr("Change custom fields"), std::move(revision.patch));
    }
    if (revision.valuesLost > 0) {
        Q_EMIT session.message(
            FieldsDialog::tr("Dropped %1 that no field can hold any more. Undo brings all back.")
                .arg(qt(counted(revision.valuesLost, "value"))));
    }
}

} // namespace mattock
