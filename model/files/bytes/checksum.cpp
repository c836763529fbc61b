#include "model/files/bytes/checksum.h"

#include <boost/crc.hpp>

namespace mattock {

std::uint32_t crcOf(std::string_view bytes)
{
    boost::crc_32_type crc;
    crc.process_bytes(bytes.data(), bytes.size());
    return crc.checksum();
}

} // namespace mattock
