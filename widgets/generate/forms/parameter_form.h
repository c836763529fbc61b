#pragma once

#include "generators/core/generator.h"
#include "model/project/project.h"
#include "widgets/common/controls/field_editor.h"
#include "widgets/generate/forms/filter_field.h"

#include <QFormLayout>
#include <QWidget>

namespace mattock {

/// `shares` with one set to `value`, and the others scaled so that all still total 100.
std::vector<int> rebalanced(std::vector<int> shares, std::size_t changed, int value);

/// The sources of parameters that no form has room for. They are edited beside the level.
inline constexpr std::string_view patternSource = "pattern";
inline constexpr std::string_view replacementSource = "replacement";

/// A form made from a table of parameters, in sections that fold away.
class ParameterForm : public QWidget {
    Q_OBJECT

public:
    /// But for overrides, buttons beside the choice of a dressing, a flow or a piece ask for its editor. A
    /// pass's first section has no heading.
    enum class Subject { Preset, Pass, Overrides };

    explicit ParameterForm(Subject subject);

    /// Gives the parts of the level that are offered where a parameter names some.
    void setParts(FilterField::Names parts) { m_parts = std::move(parts); }
    /// Builds the fields anew only when the parameters or the content are others.
    void display(const Parameters& parameters, const Project& project, const FieldValues& values);

Q_SIGNALS:
    /// `name` is the field that was used; moving one share changes the others too.
    void edited(const std::string& name, const mattock::FieldValues& changes);
    void finished();
    /// To be opened in its editor: a new one, or else that which is chosen.
    void dressingWanted(bool isNew);
    void flowWanted(const std::string& name);
    void pieceWanted(const std::string& name);

private:
    void build();
    QFormLayout* addSection(ParameterGroup group, bool isFirst);
    QWidget* addEditor(Parameter parameter);
    /// Among `names`, and beside any `buttons`.
    QWidget* addChoice(const std::string& name, FieldBinding binding, const FilterField::Names& names,
                       const std::vector<QWidget*>& buttons = {});
    QWidget* addDressingEditor(FieldBinding binding);
    QWidget* addFlowEditor(FieldBinding binding);
    QWidget* addPieceEditor(const std::string& name, FieldBinding binding);
    QWidget* addKindEditor(const std::string& name, FieldBinding binding);
    QWidget* addPartsEditor(const FieldBinding& binding);
    /// Those of the kind of that name.
    std::vector<std::string> typesOf(std::string_view kind) const;
    void editShare(const std::string& name, int value);

    Subject m_subject;
    Parameters m_parameters;
    FilterField::Names m_parts;
    std::shared_ptr<const Content> m_content;
    std::vector<std::string> m_dressings;
    std::vector<std::string> m_flows;
    std::vector<std::string> m_pieces;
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
