#include "model/exchange/reading/layer_names.h"

#include "model/collections.h"
#include "model/exchange/reading/mapping.h"
#include "model/text.h"

namespace mattock {

namespace {

/// In lower case, without numbers or a plural's `s`.
std::vector<std::string> wordsOfLayer(std::string_view layer)
{
    std::vector<std::string> found;
    for (const std::string_view part : split(layer, '/')) {
        const std::string plain = dashed(part);
        for (std::string_view word : split(plain, '-')) {
            word = word.substr(0, word.find_last_not_of("0123456789") + 1);
            if (!word.empty()) {
                found.emplace_back(word.substr(0, word.size() - (word.ends_with('s') ? 1 : 0)));
            }
        }
    }
    return found;
}

bool hasWordAmong(std::string_view layer, std::string_view wanted)
{
    return std::ranges::any_of(wordsOfLayer(layer),
                               [wanted](const std::string& word) { return contains(words(wanted), word); });
}

} // namespace

bool isNamedAsDecoration(std::string_view layer)
{
    return hasWordAmong(layer,
                        "deco decor decoration decorative decal detail dressing clutter shadow overlay "
                        "above overhead");
}

bool isNamedAsOverhead(std::string_view layer)
{
    return hasWordAmong(layer, "above overhead foreground");
}

bool isNamedForShutJoints(std::string_view layer)
{
    const std::string_view own = layer.substr(layer.rfind('/') + 1);
    return hasWordAmong(own, "shut closed")
           && std::ranges::all_of(wordsOfLayer(own), [](const std::string& word) {
                  return contains(words("shut closed joint door doorway exit layer when"), word);
              });
}

} // namespace mattock
