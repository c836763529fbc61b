#pragma once

#include "model/collections.h"
#include "model/exchange/writing/map_writer.h"
#include "model/sheets/theme_sheet.h"

#include <map>

namespace mattock {

/// A sheet as it lies beside an exported map.
struct WrittenSheet {
    /// At the map's size, under the name of its tileset, with the names of the files that were written and
    /// with its theme's animations among its own.
    Sheet sheet;
    /// Its `artProperties`.
    FieldValues marks;
};

/// The sheets that an exported map uses, at its size. Sprites count them as in the job's themes.
///
/// Each goes out as the designer's own file, unless it has to be enlarged. What a format cannot show from
/// those is baked: drawn into one more sheet.
class MapSheets {
public:
    /// Whether a format knows of a colour that stands for clear. If not, it gets a copy in which that is
    /// clear.
    enum class ColorKeys : std::uint8_t { Known, Unknown };

    /// Throws a `Failure` if the map's art is not whole.
    MapSheets(const MapExport& job, ColorKeys colorKeys);

    /// Pixels to a cell.
    int side() const { return m_side; }
    /// How a sheet is cut once it is written.
    SheetGrid gridOf(int sheet) const;
    /// Whether a sprite of a written sheet covers exactly its cell.
    bool fitsCell(Sprite sprite) const;
    /// Whether it stands still, or has all its frames upright in its own sheet.
    bool animatesInOwnSheet(Sprite sprite) const;
    /// Whether both hold for all of a sheet's sprites, which spares a large map millions of questions.
    bool isPlain(int sheet) const { return m_isPlain[sheet]; }
    /// What it adds to a cell of the map.
    QImage pictureOf(const DrawnSprite& drawn);

    void use(Sprite sprite) { m_isUsed[sprite.sheet()] = true; }
    /// A sprite of the baked sheet that looks so.
    Sprite baked(const DrawnSprite& drawn);
    /// The same, with its animation.
    Sprite bakedWithFrames(Sprite sprite);
    int bakedSheet() const { return countOf(m_job.themes.sheets()) - 1; }
    /// What each sprite of the baked sheet was made from.
    const std::vector<DrawnSprite>& bakedSprites() const { return m_baked; }

    /// Adds the pictures of all that are used to the companions of `map`.
    std::map<int, WrittenSheet> write(WrittenMap& map);

private:
    const CutSheet& cut(int sheet);
    int bakedColumns() const;
    bool needsCopy(const Sheet& sheet) const;
    std::string tilesetNameOf(int sheet) const;
    void addOwnPictures(Sheet& sheet, int place, WrittenMap& map) const;
    void addCopiedPictures(Sheet& sheet, int place, WrittenMap& map);
    WrittenSheet writeSheetAt(int place, WrittenMap& map);
    WrittenSheet writeBaked(WrittenMap& map);

    const MapExport& m_job;
    ColorKeys m_colorKeys;
    int m_side;
    std::vector<Flag> m_isUsed;
    std::vector<Flag> m_isPlain;
    std::map<int, CutSheet> m_cut;
    std::vector<DrawnSprite> m_baked;
    std::map<std::pair<std::uint64_t, std::uint32_t>, Sprite> m_bakedByKey;
    std::map<Point, std::vector<AnimationFrame>> m_bakedAnimations;
};

} // namespace mattock
