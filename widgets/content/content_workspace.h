#pragma once

#include "widgets/common/workspace.h"

namespace mattock {

class ContentWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit ContentWorkspace(Document& /*document*/) : Workspace{tr("&Content")} {}

    std::shared_ptr<const Level> level() const override { return nullptr; }
    void setLit(bool /*lit*/) override {}

protected:
    void restoreCanvas() override {}
};

} // namespace mattock
