#pragma once

#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/fields.h"
#include "widgets/common/controls/fold.h"
#include "widgets/common/controls/strings.h"
#include "widgets/flow/session/flow_session.h"
#include "widgets/paint/forms/form_parts.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QMenu>

namespace mattock {

/// The properties of all the selected nodes, or of all the selected links. A field is blank where they
/// differ, and an edit of it changes them all.
template <class Part>
class PartForm : public QWidget {
public:
    void display()
    {
        setVisible(!numbers().empty());
        if (!numbers().empty()) {
            std::ranges::for_each(m_displays, [](const std::function<void()>& show) { show(); });
        }
    }

protected:
    using Names = std::vector<std::string>;
    using Offer = std::function<Names()>;

    struct Label {
        QString id;
        QString text;
        QString help;
    };

    /// How one value is read from a part, and written to it.
    template <class T>
    struct Tie {
        std::function<T(const Part&)> get;
        std::function<void(Part&, const T&)> set;
    };

    PartForm(FlowSession& session, std::vector<Part> Flow::* list, std::vector<int> FlowParts::* chosen)
        : m_session{session}, m_list{list}, m_chosen{chosen}
    {
        layOut(this, {}, makeColumn({}, 5));
    }

    FlowSession& session() const { return m_session; }
    const Project& project() const { return m_session.document().project(); }
    const std::vector<int>& numbers() const { return m_session.selection().*m_chosen; }
    const Part& first() const { return (m_session.drawn().*m_list)[numbers().front()]; }

    template <class Test>
    bool any(const Test& test) const
    {
        return std::ranges::any_of(numbers(),
                                   [&](int number) { return test((m_session.drawn().*m_list)[number]); });
    }

    template <class T>
    static Tie<T> tieTo(T Part::* member)
    {
        return {[member](const Part& part) { return part.*member; },
                [member](Part& part, const T& value) { part.*member = value; }};
    }

    void onDisplay(std::function<void()> show) { m_displays.push_back(std::move(show)); }

    void changeEach(const QString& name, const std::function<void(Part&)>& edit,
                    FlowSession::Step step = FlowSession::Step::Own)
    {
        const auto editAll = [&](Flow& flow) {
            std::ranges::for_each(numbers(), [&](int number) { edit((flow.*m_list)[number]); });
        };
        m_session.change(FlowSession::tr("Change %1").arg(name.toLower()), editAll, step);
    }

    /// The rows that are added next go into `holder`.
    void startSection(QWidget* holder) { m_form = makeForm(holder); }
    QFormLayout& form() const { return *m_form; }

    /// It opens by itself for a selection that `needs` it.
    Fold* addFold(const QString& id, const QString& title, std::function<bool(const Part&)> needs)
    {
        auto* fold = new Fold{title};
        named(fold->heading(), id, title);
        layout()->addWidget(fold);
        onDisplay([this, fold, isNeeded = std::move(needs), shownFor = std::vector<int>{}]() mutable {
            if (std::exchange(shownFor, numbers()) != numbers()) {
                fold->setOpen(any(isNeeded));
            }
        });
        return fold;
    }

    void addRow(const Label& label, QWidget* field)
    {
        QLabel* caption = makeLabel(label.text);
        caption->setMinimumWidth(fontMetrics().horizontalAdvance("Direction"));
        caption->setBuddy(field);
        caption->setToolTip(plainTip(label.help));
        field->setToolTip(plainTip(label.help));
        m_form->addRow(caption, field);
    }

    /// A menu beside it lists what `offer` gives. If `isList`, that adds names to the text or takes them out.
    QWidget* addText(const Label& label, const Tie<std::string>& tie, const Offer& offer, bool isList)
    {
        auto* field = new TextField{label.id, label.text};
        const auto set = [this, label, tie](const std::string& text) {
            changeEach(label.text, [&](Part& part) { tie.set(part, text); });
            display();
        };
        connect(field, &TextField::edited, this, [set](const QString& text) { set(text.toStdString()); });
        onDisplay([this, field, tie] {
            field->display(qt(common(tie).value_or("")));
            field->setPlaceholderText(common(tie) ? FlowSession::tr("None") : FlowSession::tr("Various"));
        });
        auto* menu = new QMenu{this};
        connect(menu, &QMenu::aboutToShow, this,
                [menu, offer, field, isList, set] { fillMenu(*menu, offer(), field->text(), isList, set); });
        QToolButton* button = makeMenuButton(FlowSession::tr("Choose: %1").arg(label.text), "chevron-down",
                                             menu, Qt::ToolButtonIconOnly);
        button->setObjectName(label.id + "_choices");
        button->setIconSize({14, 14});
        QWidget* row = layOut(new QWidget, {}, makeRow({{field, 1}, button}, 0));
        row->setFocusProxy(field);
        addRow(label, row);
        return row;
    }

    /// With `titles`, each name that `offer` gives is shown as that says.
    QWidget* addChoice(const Label& label, const Tie<std::string>& tie, const Offer& offer,
                       const QString& blankText, const std::map<std::string, QString>& titles = {})
    {
        auto* box = new ChoiceField{label.id, label.text};
        box->setPlaceholderText(FlowSession::tr("Various"));
        connect(box, &ChoiceField::edited, this, [this, label, tie](const std::string& name) {
            changeEach(label.text, [&](Part& part) { tie.set(part, name); });
        });
        onDisplay([this, box, tie, offer, blankText, titles] {
            Names names = offer();
            // One that is missing is still shown, since that is what is wrong.
            const std::string chosen = common(tie).value_or("");
            if (!chosen.empty() && !contains(names, chosen)) {
                names.push_back(chosen);
            }
            box->offer(names, blankText);
            for (const auto& [name, title] : titles) {
                box->setItemText(box->findData(qt(name)), title);
            }
            box->setCurrentIndex(common(tie) ? box->findData(qt(chosen)) : -1);
        });
        addRow(label, box);
        return box;
    }

    QCheckBox* makeFlag(const Label& label, bool Part::* flag)
    {
        auto* box = named(new QCheckBox{label.text}, label.id, label.text);
        box->setToolTip(plainTip(label.help));
        const auto isSet = [flag](const Part& part) { return part.*flag; };
        connect(box, &QCheckBox::clicked, this, [this, label, flag] {
            const bool on = any([flag](const Part& part) { return !(part.*flag); });
            changeEach(label.text, [&](Part& part) { part.*flag = on; });
        });
        onDisplay([this, box, flag, isSet] {
            const Qt::CheckState shared = any(isSet) ? Qt::Checked : Qt::Unchecked;
            box->setCheckState(common(tieTo(flag)) ? shared : Qt::PartiallyChecked);
        });
        return box;
    }

    /// Where they differ, it shows that of the first.
    NumberField* tied(NumberField* field, const QString& name, const Tie<int>& tie)
    {
        connect(field, &NumberField::edited, this, [this, name, tie](int value) {
            changeEach(name, [&](Part& part) { tie.set(part, value); }, FlowSession::Step::Merged);
        });
        connect(field, &NumberField::finished, &m_session, &FlowSession::endGesture);
        onDisplay([this, field, tie] { field->display(tie.get(first())); });
        return field;
    }

    void addChance(const QString& id, const QString& help)
    {
        const Label label{id, FlowSession::tr("Chance"), help};
        addRow(label, tied(new NumberField{id, label.text, 0, 100, "%"}, label.text, tieTo(&Part::chance)));
    }

private:
    template <class T>
    std::optional<T> common(const Tie<T>& tie) const
    {
        const T value = tie.get(first());
        return any([&](const Part& part) { return tie.get(part) != value; }) ? std::nullopt
                                                                             : std::optional{value};
    }

    static void fillMenu(QMenu& menu, const Names& names, const QString& typed, bool isList,
                         const std::function<void(const std::string&)>& set)
    {
        const Names chosen = isList ? namesIn(typed) : Names{typed.toStdString()};
        menu.clear();
        for (const std::string& name : names) {
            Names toggled = isList || contains(chosen, name) ? chosen : Names{};
            if (std::erase(toggled, name) == 0) {
                toggled.push_back(name);
            }
            QAction* action = menu.addAction(withoutMnemonic(qt(name)), &menu,
                                             [set, toggled] { set(withCommas(toggled).toStdString()); });
            action->setCheckable(true);
            action->setChecked(contains(chosen, name));
        }
        if (names.empty()) {
            menu.addAction(FlowSession::tr("The project has none yet"))->setEnabled(false);
        }
    }

    FlowSession& m_session;
    std::vector<Part> Flow::* m_list;
    std::vector<int> FlowParts::* m_chosen;
    QFormLayout* m_form = nullptr;
    std::vector<std::function<void()>> m_displays;
};

} // namespace mattock
