#pragma once

namespace mattock {

/// Tells the allocator to keep what one level has freed for the next. Otherwise glibc hands it back to the
/// kernel, and faulting it in again takes a third of the time that a large level needs.
void keepFreedMemory();

} // namespace mattock
