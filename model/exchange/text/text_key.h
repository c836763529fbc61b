#pragma once

#include "model/exchange/reading/dialects.h"

#include <QString>

namespace mattock {

/// What a file says that its own glyphs are, in lines such as `^ = trap` or `Key: g goblin, $ is gold`.
using TextKey = std::map<QChar, std::string>;

/// Finds those lines, and leaves them blank.
TextKey takeKey(QString& text);

/// The meaning of the whole phrase, or else of its first word or its last: `secret door`, `spike trap`.
std::optional<Meaning> meaningOfPhrase(const std::string& phrase, const Content& content);

} // namespace mattock
