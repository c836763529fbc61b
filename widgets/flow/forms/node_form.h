#pragma once

#include "widgets/flow/forms/part_form.h"

#include <QCoreApplication>

namespace mattock {

class NodeForm : public PartForm<FlowNode> {
    Q_DECLARE_TR_FUNCTIONS(mattock::NodeForm)

public:
    explicit NodeForm(FlowSession& owner);

private:
    void addNameAndRoles();
    void addRoom();
    void addSize();
    void addOpeners();
    void addEntities();
    void addVariation();
    void addFields();
};

} // namespace mattock
