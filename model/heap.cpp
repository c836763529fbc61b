#include "model/heap.h"

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace mattock {

void keepFreedMemory()
{
#ifdef __GLIBC__
    constexpr int megabyte = 1024 * 1024;
    mallopt(M_MMAP_THRESHOLD, 24 * megabyte);
    mallopt(M_TRIM_THRESHOLD, 64 * megabyte);
#endif
}

} // namespace mattock
