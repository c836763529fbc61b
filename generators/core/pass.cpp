#include "generators/core/pass.h"

namespace mattock {

Pass withTable(const Pass& pass, const ParameterBindings& table, BindWithTable bind)
{
    Pass whole = pass;
    whole.parameters = table.parameters();
    whole.bind = [table, bindTo = std::move(bind)](const FieldValues& values) {
        return bindTo(table, values);
    };
    return whole;
}

} // namespace mattock
