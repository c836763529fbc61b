#pragma once

#include <string>
#include <vector>

namespace mattock::fuzz {

// Files as other tools and people write them, with the parts that Mattock's own output never has.

std::vector<std::string> crawlSamples();
std::vector<std::string> digitSamples();
std::vector<std::string> ldtkSamples();
std::vector<std::string> movingAiSamples();
std::vector<std::string> ogmoSamples();
std::vector<std::string> textSamples();
std::vector<std::string> tilesetSamples();
std::vector<std::string> tmjSamples();
std::vector<std::string> tmxSamples();
std::vector<std::string> universalVttSamples();
std::vector<std::string> watabouSamples();

} // namespace mattock::fuzz
