#pragma once

#include "generators/core/generator.h"
#include "model/project/project.h"
#include "widgets/common/controls/field_editor.h"

#include <QFormLayout>
#include <QWidget>

namespace mattock {

/// `shares` with one set to `value`, and the others scaled so that all still total 100.
std::vector<int> rebalanced(std::vector<int> shares, std::size_t changed, int value);

/// A form made from a generator's table of parameters, in sections that fold away.
class ParameterForm : public QWidget {
    Q_OBJECT

public:
    /// With `opensEditors`, buttons beside the choice of a dressing or a flow ask for its editor.
    explicit ParameterForm(bool opensEditors = false);

    /// Builds the fields anew only when the generator or the content is another.
    void display(const Generator* generator, const Project& project, const FieldValues& values);

Q_SIGNALS:
    /// `name` is the field that was used; moving one share changes the others too.
    void edited(const std::string& name, const mattock::FieldValues& changes);
    void finished();
    /// To be opened in its editor: a new one, or else that which is chosen.
    void dressingWanted(bool isNew);
    void flowWanted(const std::string& name);

private:
    void build();
    QFormLayout* addSection(ParameterGroup group);
    QWidget* addEditor(Parameter parameter);
    /// Among `documents`, which is a member, and beside any `buttons`.
    QWidget* addDocumentChoice(const std::string& name, FieldBinding binding,
                               const std::vector<std::string>& documents,
                               const std::vector<QWidget*>& buttons);
    QWidget* addDressingEditor(FieldBinding binding);
    QWidget* addFlowEditor(FieldBinding binding);
    void editShare(const std::string& name, int value);

    bool m_opensEditors;
    const Generator* m_generator = nullptr;
    std::shared_ptr<const Content> m_content;
    std::vector<std::string> m_dressings;
    std::vector<std::string> m_flows;
    FieldValues m_values;
    /// The shares as they were when one was grabbed. Scaling from these keeps the others' proportions, which
    /// rounding at every step of a drag would wear away.
    FieldValues m_sharesAtGrab;
    std::string m_grabbedShare;
    QWidget* m_sections = nullptr;
    std::vector<std::function<void()>> m_displays;
    std::map<ParameterGroup, bool> m_unfolded{{ParameterGroup::Rerolls, false}};
};

} // namespace mattock
