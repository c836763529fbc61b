#include "generators/core/parameter_table.h"

namespace mattock {

void ParameterBindings::apply(void* settings, const FieldValues& values) const
{
    for (std::size_t index = 0; index < m_parameters.size(); ++index) {
        if (const auto value = values.find(m_parameters[index].name); value != values.end()) {
            m_setters[index](settings, value->second);
        }
    }
}

Parameter& ParameterBindings::add(std::string_view name, std::string_view help, FieldType type,
                                  const FieldValue& usual, Setter setter)
{
    m_setters.push_back(std::move(setter));
    m_parameters.push_back(
        {{.name = std::string{name}, .type = type, .defaultValue = usual, .help = std::string{help}},
         m_group});
    return last();
}

} // namespace mattock
