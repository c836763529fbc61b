#pragma once

#include "widgets/common/workspace.h"

namespace mattock {

class CampaignWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit CampaignWorkspace(Document& /*document*/) : Workspace{tr("&Campaign")} {}

    std::shared_ptr<const Level> level() const override { return nullptr; }
    void setLit(bool /*lit*/) override {}

protected:
    void restoreCanvas() override {}
};

} // namespace mattock
