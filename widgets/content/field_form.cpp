#include "model/fields/field_rules.h"
#include "model/project/edits/field_changes.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/fields.h"
#include "widgets/common/controls/strings.h"
#include "widgets/content/form_page.h"
#include "widgets/content/owner_list.h"
#include "widgets/content/value_editor.h"

#include <QCoreApplication>

namespace mattock {

namespace {

/// Lives as long as its page.
class FieldRows : public QObject {
    Q_DECLARE_TR_FUNCTIONS(FieldRows)

public:
    explicit FieldRows(FormPage& page) : QObject{&page}, m_page{page}, m_session{page.session()} {}

    void fill()
    {
        m_page.addProperty("name");
        m_page.addProperty("help");
        m_page.addProperty("type");
        addTypeHint();
        m_page.addProperty("list");
        addChoices();
        for (const char* key : {"min", "max"}) {
            QWidget* bound = m_page.addProperty(key);
            bound->setProperty("placeholderText", tr("No limit"));
            m_page.showRowWhile(bound, [this] { return isNumeric(field()); });
        }
        addDefault();

        m_page.form().addRow(makeHeading(tr("Owners")));
        auto* list = new OwnerList{m_session};
        m_page.form().addRow(list);
        m_page.onDisplay([this, list] { list->display(field()); });
    }

private:
    const CustomField& field() const { return m_session.content().fields.at(m_session.place().index); }

    QString typeHint() const
    {
        switch (field().type) {
        case FieldType::Point: return tr("A cell. It turns and moves with its piece.");
        case FieldType::Points: return tr("A route of cells. It turns and moves with its piece.");
        case FieldType::Entity: return tr("A reference to an entity of the same piece.");
        default: return {};
        }
    }

    void addTypeHint()
    {
        QLabel* hint = makeHint();
        m_page.form().addRow(hint);
        m_page.onDisplay([this, hint] { hint->setText(typeHint()); });
        m_page.showRowWhile(hint, [this] { return !typeHint().isEmpty(); });
    }

    void addChoices()
    {
        auto* line = new TextField{"content_choices", tr("Choices"), tr("easy, hard")};
        line->setToolTip(tr("With commas between them. Change one, and its values follow."));
        connect(line, &TextField::edited, this, [this](const QString& text) {
            std::vector<std::string> choices;
            for (std::string& choice : textsOf(parseValue(text.toStdString(), Field{.isList = true}))) {
                if (!contains(choices, choice)) {
                    choices.push_back(std::move(choice));
                }
            }
            m_session.set({m_session.place(), "choices"}, listOf(choices));
        });
        m_page.form().addRow(tr("Choices"), line);
        m_page.onDisplay([this, line] { line->display(qt(fieldText(listOf(field().choices)))); });
        m_page.showRowWhile(line, [this] { return field().type == FieldType::Choice; });
    }

    void addDefault()
    {
        const PropertyPlace place{m_session.place(), "default"};
        auto* editor =
            new ValueEditor{{.id = "content_default",
                             .spoken = tr("Default"),
                             .get = [this] { return field().hasDefault() ? field().defaultValue : ""; },
                             .set = [this, place](const FieldValue& value) { m_session.set(place, value); }}};
        m_page.form().addRow(tr("Default"), editor);
        m_page.onDisplay([this, editor] {
            CustomField bare = field();
            bare.defaultValue = noValue();
            bare.help.clear();
            editor->display(bare);
        });
        m_page.showRowWhile(editor, [this] { return !isTiedToMap(field()) || field().hasDefault(); });
    }

    FormPage& m_page;
    ContentSession& m_session;
};

} // namespace

void fillFieldForm(FormPage& page)
{
    (new FieldRows{page})->fill();
}

} // namespace mattock
