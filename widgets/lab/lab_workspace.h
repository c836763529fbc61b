#pragma once

#include "widgets/common/workspace.h"

namespace mattock {

class LabWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit LabWorkspace(Document& /*document*/) : Workspace{tr("La&b")} {}

    std::shared_ptr<const Level> level() const override { return nullptr; }
    void setLit(bool /*lit*/) override {}

protected:
    void restoreCanvas() override {}
};

} // namespace mattock
