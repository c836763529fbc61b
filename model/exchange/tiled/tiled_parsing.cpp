// Qt's XML reader would take longer over a large map than all the rest of loading
// and saving it.

#include "model/collections.h"
#include "model/disk/text_decoding.h"
#include "model/exchange/tiled/tiled_document.h"
#include "model/exchange/tiled/tiled_element.h"
#include "model/files/bytes/text_faults.h"
#include "model/limits.h"
#include "model/text.h"

#include <QByteArrayView>

#include <fmt/format.h>

namespace mattock {

namespace {

/// Stops at the first element that lies too deep to be read by recursion, or is an object too many.
struct ShapeGauge : pugi::xml_tree_walker {
    pugi::xml_node last;
    int objects = 0;

    bool for_each(pugi::xml_node& node) override
    {
        last = node;
        objects += *node.name() == 'o' && std::string_view{node.name()} == "object" ? 1 : 0;
        return objects <= limits::entities
               && (depth() <= limits::jsonDepth || node.type() != pugi::node_element);
    }
};

std::string slipInXml(pugi::xml_parse_status status)
{
    if (status == pugi::status_out_of_memory) {
        throw std::bad_alloc{};
    }
    if (status == pugi::status_end_element_mismatch) {
        return "this is not valid XML; a tag is left open, or closed under another name";
    }
    return status == pugi::status_bad_attribute
               ? "this is not valid XML; an attribute needs = and a value in quotes"
               : "this is not valid XML; look for a missing or extra <, > or quote";
}

TiledElement parseUtf8Xml(std::string_view text, const std::string& file, std::span<char> spent = {})
{
    const auto document = std::make_shared<TiledDocument>();
    document->hasLines = true;
    bool hasStrayMarks = text.starts_with("<<");
    for (std::size_t at = text.find('\n'); at != std::string_view::npos; at = text.find('\n', at + 1)) {
        document->lineBreaks.push_back(static_cast<std::uint32_t>(at));
        hasStrayMarks = hasStrayMarks || text.substr(at).starts_with("\n<<");
    }
    // Searching a whole file for the markers would be slow, since every tag starts like them.
    rejectMergeConflict(file, hasStrayMarks ? text : std::string_view{});
    const std::string_view whole = trimmed(text);
    if (whole.empty()) {
        throw Failure::inFile(file, "the file is empty");
    }
    const bool isWhole = whole.ends_with("</map>") || whole.ends_with("</tileset>")
                         || whole.ends_with("</template>") || whole.ends_with("</objecttypes>");
    pugi::xml_document& tree = document->tree;
    const pugi::xml_parse_result result =
        spent.empty()
            ? tree.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8)
            : tree.load_buffer_inplace(spent.data(), spent.size(), pugi::parse_default, pugi::encoding_utf8);
    if (result.status != pugi::status_ok) {
        throw Failure::inFile(file,
                              isWhole ? slipInXml(result.status)
                                      : "the file ends in the middle of its XML; it may have been cut short",
                              document->lineAt(result.offset));
    }
    if (ShapeGauge gauge; !tree.traverse(gauge)) {
        throw Failure::inFile(
            file,
            gauge.objects > limits::entities
                ? fmt::format("the map has more than the limit of {} entities", limits::entities)
                : fmt::format("the XML nests deeper than {} levels", limits::jsonDepth),
            document->lineAt(gauge.last.offset_debug()));
    }
    return TiledElement{document};
}

} // namespace

TiledElement parseTiledXml(std::string_view bytes, const std::string& file, std::span<char> spent)
{
    const bool isUtf8 = !contains(bytes.substr(0, 2), '\0') && QByteArrayView{bytes}.isValidUtf8();
    return isUtf8 ? parseUtf8Xml(bytes, file, spent) : parseUtf8Xml(decodeText(bytes), file);
}

} // namespace mattock
