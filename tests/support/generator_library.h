#pragma once

#include "model/grid/rng.h"
#include "tests/support/ascii.h"

namespace mattock::test {

/// A piece in the built-in tiles, which owes nothing to the starter. `<` is a start, `>` an exit, `m` a
/// monster and `t` treasure from the level's tables, and `s` marks floor as sealed.
Piece sketchOf(std::string name, PieceKind kind, const Picture& rows, std::vector<std::string> tags = {});

/// A chunk or cavern that is one hall, with a way out on each side named in `sides` ("lrud"), `offset` cells
/// from the left or the top. A chunk's are two cells wide.
Piece chunkOf(std::string name, std::string_view sides, std::vector<std::string> tags = {}, int offset = 7);
Piece cavernOf(std::string name, Size size, std::string_view sides, int offset = 2);

/// `piece`, allowed only as painted.
Piece upright(Piece piece);

/// Tiles and entities at random: full of gaps, stray doors, cut-off floor and things in rock.
Piece oddPiece(std::string name, PieceKind kind, Rng& rng);

/// A little content and these pieces. The catalogue of hashes depends on the content, and on `fixedPieces`.
Project projectOf(const std::vector<Piece>& pieces);

/// A chunk for each set of openings, 16 caverns of mixed sizes, and rooms for every role. Each kind has
/// pieces tagged `gate`, `boss` and `shop`.
std::vector<Piece> fixedPieces();

} // namespace mattock::test
