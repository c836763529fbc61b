#pragma once

#include "model/grid/cell_set.h"
#include "model/project/chunk_catalogue.h"
#include "model/project/edits/layer_edits.h"
#include "model/project/edits/painting.h"
#include "widgets/common/document/document.h"
#include "widgets/paint/session/layer_row.h"

namespace mattock {

class FieldPicker;

/// A region of the open piece, by its place in the list.
enum class RegionIndex : std::size_t {};

/// What is selected for Properties to show. A chance stands for all the cells that have it.
using Subject = std::variant<std::monostate, Entity, RegionIndex, Chance>;

/// What the Paint workspace's tools and panels share: the open piece and its layer, the ink, and what is
/// selected.
class PaintSession : public QObject {
    Q_OBJECT

public:
    explicit PaintSession(Document& document, QObject* parent = nullptr);

    Document& document() const { return m_document; }
    /// Null where the library is empty.
    const PiecePtr& piece() const { return m_piece; }
    void open(const std::string& name);
    /// The pieces that are selected in the library. The open one is among them.
    std::vector<PiecePtr> chosen() const;
    void choose(std::vector<std::string> names);
    const ChunkCatalogue& chunks() const;
    /// Changes whenever the open piece's entities may have.
    int entityRevision() const { return m_entityRevision; }

    /// The art of the open piece's theme, or else of the default one. The previews show each preset's own.
    std::shared_ptr<const ThemeArt> art() const;
    Scene sceneOf(const PiecePtr& piece) const;

    const LayerRow& row() const { return m_row; }
    void chooseRow(LayerRow row);
    /// Null unless an art layer is chosen. While one is, the tools change nothing else.
    const ArtLayer* layer() const;
    /// False, with a message, while the chosen layer is locked or hidden.
    bool mayPaint();

    /// Sprites while an art layer is chosen, though perhaps none yet.
    const Ink& ink() const { return m_row.isArt() ? m_sprites : m_ink; }
    /// Goes to the row that it is for. `home` names the piece that it was taken from, which is where its
    /// references lead.
    void setInk(Ink ink, std::string home = {});
    const std::string& inkHome() const { return m_inkHome; }
    /// For painting the ink on the open piece.
    Stroke newStroke() const;
    /// Tells the designer what a stroke left out, moved or broke.
    void report(const Stroke::Notes& notes);
    /// Takes several cells as a stamp; of one cell, its entity or else its chance or tile. On an art layer it
    /// takes the sprites.
    void pickInk(Rect area);

    /// While there are any, painting keeps inside them.
    const CellSet& cells() const { return m_cells; }
    void selectCells(CellSet cells);
    /// These work on the chosen art layer, or else on the tiles with all that goes with them.
    std::vector<Point> cellsLike(Point cell) const;
    Stamp lift(const CellSet& cells) const;
    PaintEdit clearing(const CellSet& cells) const;
    void clearSelection(const QString& title);

    void select(Subject subject);
    /// Each is null unless that is what is selected.
    const Entity* entity() const { return std::get_if<Entity>(&m_subject); }
    const Chance* chance() const { return std::get_if<Chance>(&m_subject); }
    const NamedRegion* region() const;
    FieldPicker& picker() const { return *m_picker; }

    /// Each changes what is selected, which stays selected.
    void changeEntity(const QString& title, const Entity& changed, const QString& gesture = {});
    /// Also changes the markers in a row with it that say the same.
    void changeJoint(const QString& title, const std::function<void(Entity&)>& edit,
                     const QString& gesture = {});
    void changeChance(const QString& title, const Chance& changed);
    void changeRegion(const QString& title, const NamedRegion& changed, const QString& gesture = {});

    /// Does nothing if the edit is empty.
    void apply(const QString& title, PaintEdit edit, const QString& gesture = {});
    /// Replaces the open piece with a changed copy of itself.
    void changePiece(const QString& title, Piece changed, const QString& gesture = {});
    /// The same for a change to its layers, which leaves the cells selected.
    void changeArt(const QString& title, const std::function<void(Map&)>& change,
                   const QString& gesture = {});
    /// Lets go of the sheets whose last sprites the gesture has removed.
    void finishGesture(const QString& title, const QString& gesture);
    /// Adds pieces and opens the first.
    void addPieces(const QString& title, const std::vector<PiecePtr>& pieces);
    /// Numbers its name if that is taken.
    void addPiece(Piece piece);
    /// A plain one to paint over.
    void addChunk(Sides openings, DepthRange depths = {});
    /// For a new chunk: that of the open one, or else the commonest in the project.
    Size chunkSize() const;

Q_SIGNALS:
    /// Another piece is open, or this one or its look has been replaced whole.
    void opened();
    void painted(mattock::Rect cells);
    /// An undo or a redo has changed these cells.
    void revisited(mattock::Rect cells);
    /// The content or the art has changed.
    void restyled();
    void chosenChanged();
    void rowChanged();
    void inkChanged();
    void cellsChanged();
    void selectionChanged();
    void attentionWanted();
    /// The definitions of the custom fields are to be shown.
    void fieldsWanted();
    void message(const QString& text);

private:
    void openFirst();
    void follow(const Patch& patch, bool fromHistory);
    void followContent(const Patch& patch);
    void followSubject(const Patch& patch, bool fromHistory);
    bool subjectRemains() const;
    void followLayer(const PiecePtr& former);
    /// Chooses the art layer that was last used, or else the topmost. False if there is none.
    bool returnToLayer();
    void pickSprites(Rect area);
    static Stamp noSprites() { return stampOfSprites({}, Grid<Sprite>{Size{1, 1}}); }

    Document& m_document;
    PiecePtr m_piece;
    std::vector<std::string> m_chosen;
    mutable ChunkCatalogue m_chunks;
    int m_entityRevision = 0;
    Ink m_ink = TileId::Wall;
    std::string m_inkHome;
    Ink m_sprites = noSprites();
    LayerRow m_row;
    std::string m_lastLayer;
    bool m_removedSprites = false;
    CellSet m_cells;
    Subject m_subject;
    FieldPicker* m_picker;
};

} // namespace mattock
