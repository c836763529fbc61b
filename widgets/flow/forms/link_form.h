#pragma once

#include "widgets/flow/forms/part_form.h"

#include <QCoreApplication>

namespace mattock {

class LinkForm : public PartForm<FlowLink> {
    Q_DECLARE_TR_FUNCTIONS(mattock::LinkForm)

public:
    /// `reverse` gets a button.
    LinkForm(FlowSession& owner, QAction* reverse);

private:
    void addEnds();
    void addBarriers();
    void addRarerParts();
};

} // namespace mattock
