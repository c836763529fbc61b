#pragma once

#include <QString>

#include <cstdint>

namespace mattock {

/// With as many decimals as are worth reading.
QString numberText(double value);
QString countText(std::uint64_t count);
/// Never rounds a share to 0% or 100% that is not.
QString percentText(double share);

} // namespace mattock
