#pragma once

#include "widgets/generate/forms/parameter_form.h"
#include "widgets/generate/passes/pass_commands.h"
#include "widgets/generate/passes/scope_layer.h"

#include <QSplitter>

namespace mattock {

class TextField;

/// The list of passes, above the form of the chosen one.
class PassesPanel : public QSplitter {
    Q_OBJECT

public:
    /// Its commands go into `menu`.
    PassesPanel(PassStack& stack, PassPreviews& previews, ScopeLayer& layer, QMenu& menu);

    const PassCommands& commands() const { return *m_commands; }
    const ParameterForm& parameters() const { return *m_parameters; }

private:
    QWidget* makeRows(const PassPreviews& previews, QMenu& menu);
    void display();

    PassStack& m_stack;
    PassCommands* m_commands;
    QWidget* m_header;
    TextField* m_name;
    QLabel* m_summary;
    ParameterForm* m_parameters;
};

} // namespace mattock
