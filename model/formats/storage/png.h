#pragma once

#include <string_view>

namespace mattock {

/// Whether a PNG's chunks run to its end mark, with the right checksum on each that cannot be skipped.
/// libpng would find the same faults, but would print its own complaint before ours.
bool isWholePng(std::string_view bytes);

} // namespace mattock
