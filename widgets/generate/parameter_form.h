#pragma once

#include "generators/core/generator.h"
#include "model/game/content/content.h"

#include <QFormLayout>
#include <QWidget>

namespace mattock {

/// `shares` with one set to `value`, and the others scaled so that all still total 100.
std::vector<int> rebalanced(std::vector<int> shares, std::size_t changed, int value);

/// A form made from a generator's table of parameters, in sections that fold away.
class ParameterForm : public QWidget {
    Q_OBJECT

public:
    ParameterForm();

    /// Builds the fields anew only when the generator or the content is another.
    void display(const Generator* generator, const std::shared_ptr<const Content>& content,
                 const FieldValues& values);

Q_SIGNALS:
    /// `name` is the field that was used; moving one share changes the others too.
    void edited(const std::string& name, const mattock::FieldValues& changes);
    void finished();

private:
    void build();
    QFormLayout* addSection(ParameterGroup group);
    QWidget* addEditor(Parameter parameter);
    void editShare(const std::string& name, int value);

    const Generator* m_generator = nullptr;
    std::shared_ptr<const Content> m_content;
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
