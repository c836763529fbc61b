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
    /// With `opensDressing`, buttons beside the choice of a dressing ask for its editor.
    explicit ParameterForm(bool opensDressing = false);

    /// Builds the fields anew only when the generator or the content is another.
    void display(const Generator* generator, const Project& project, const FieldValues& values);

Q_SIGNALS:
    /// `name` is the field that was used; moving one share changes the others too.
    void edited(const std::string& name, const mattock::FieldValues& changes);
    void finished();
    /// To be opened in its editor: a new one, or else that which is chosen.
    void dressingWanted(bool isNew);

private:
    void build();
    QFormLayout* addSection(ParameterGroup group);
    QWidget* addEditor(Parameter parameter);
    QWidget* addDressingEditor(const Parameter& parameter, FieldBinding binding);
    void editShare(const std::string& name, int value);

    bool m_opensDressing;
    const Generator* m_generator = nullptr;
    std::shared_ptr<const Content> m_content;
    std::vector<std::string> m_dressings;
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
