#pragma once

#include "widgets/paint/session/paint_session.h"

namespace mattock {

// The designer's fields of the selected entity or region, or else of the open piece.

/// Which of those it is, as one of `owners::all`; empty while a chance is selected or no piece is open.
std::string_view subjectSortOf(const PaintSession& session);

const FieldValues& subjectValuesOf(const PaintSession& session);

/// Without a `value`, the field is no longer set.
void setSubjectField(PaintSession& session, const std::string& name, const std::optional<FieldValue>& value,
                     const QString& gesture = {});

/// Gives the selected entity another id, and makes the references to it follow. Says why if it cannot.
void setSubjectId(PaintSession& session, const std::string& id);

} // namespace mattock
