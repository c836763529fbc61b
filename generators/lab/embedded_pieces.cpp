#include "generators/lab/embedded_pieces.h"

#include "generators/catalogue/pass_catalogue.h"
#include "generators/layouts/dug/vaults.h"

namespace mattock {

EmbeddedPieces::EmbeddedPieces(const Preset& pass) : m_isStamp{pass.generator == stampPassId}
{
    const Pass* known = passWithId(pass.generator);
    if (known == nullptr || (!m_isStamp && findNamed(known->parameters, vaultsParameter) == nullptr)) {
        return;
    }
    FieldValues values = pass.parameters;
    for (const Parameter& parameter : known->parameters) {
        values.try_emplace(parameter.name, parameter.defaultValue);
    }
    m_brief.pieces.tags = pieceFilterIn(values).tags;
    m_brief.vaults = vaultsIn(values);
    try {
        m_brief.pacing = pacingIn(values);
    } catch (const Failure&) {
        // The preset's own check reports it.
        m_brief.pacing.clear();
    }
    const std::string name = textIn(values, m_isStamp ? pieceParameter : featureParameter);
    m_draws = m_isStamp ? name.empty() : asksForVaults(m_brief);
    m_brief.pieces.feature = name;
}

std::string EmbeddedPieces::whyNotAskedFor(const Piece& piece) const
{
    if (!m_draws || piece.kind != PieceKind::Room) {
        return fmt::format("only '{}' is asked for", named());
    }
    for (const std::string_view filter :
         {m_isStamp ? std::string_view{} : vaultTag, std::string_view{m_brief.pieces.tags}}) {
        if (!passesTags(piece, filter)) {
            return fmt::format("its tags do not pass the filter '{}'", filter);
        }
    }
    return {};
}

std::string EmbeddedPieces::whyNotDrawn(const Piece& piece, const Joints& joints) const
{
    const std::string why = whyNotAskedFor(piece);
    return !why.empty() || canBeVault(joints) ? why : "it has no way in that a tunnel can meet";
}

bool EmbeddedPieces::mayAskFor(const Piece& piece) const
{
    return piece.name == named() || (m_draws && whyNotAskedFor(piece).empty());
}

bool EmbeddedPieces::mayHold(const Piece& piece, const Joints& joints) const
{
    return piece.name == named() || (m_draws && whyNotDrawn(piece, joints).empty());
}

} // namespace mattock
