// Limits on the size of input, which bound memory use and loading time. docs/formats.md lists them.
#pragma once

#include <cstddef>
#include <cstdint>

namespace hangtime {

constexpr std::size_t kMebibyte = std::size_t{1} << 20;

constexpr std::size_t kMostJsonBytes = kMebibyte;
constexpr std::size_t kMostJsonDepth = 32;

constexpr std::size_t kMostRoomBytes = 8 * kMebibyte;
constexpr std::size_t kMostRoomSide = 10'000;  // tiles
constexpr std::size_t kMostRoomTiles = 4'000'000;
constexpr std::size_t kMostRoomShapes = 2'000'000;  // each takes up to 200 bytes while it loads
constexpr std::size_t kMostPieceSide = 32;          // tiles, of a ramp or a platform
constexpr std::size_t kMostPlatforms = 1'000;
constexpr std::size_t kMostCreatures = 1'000;
constexpr double kMostPlatformTravel = 100;  // tiles each way
constexpr double kMostPlatformFrames = 36'000;
constexpr std::size_t kMostSketchUndoBytes = 32 * kMebibyte;

// An imported level must also meet the room limits. Counts are totals over all its files.
constexpr std::size_t kMostMapFileBytes = 64 * kMebibyte;
constexpr std::size_t kMostMapBytes = 256 * kMebibyte;
constexpr std::size_t kMostMapFiles = 10'000;  // images included
constexpr std::size_t kMostMapJsonDepth = 128;
constexpr std::size_t kMostMapNesting = 32;  // of groups, and of templates
constexpr std::size_t kMostMapLayers = 1'000;
constexpr std::size_t kMostMapCells = 32'000'000;  // empty ones included
constexpr std::size_t kMostMapPlacedTiles = 8'000'000;
constexpr std::size_t kMostMapTileKinds = 200'000;
constexpr std::size_t kMostMapObjects = 200'000;
constexpr std::size_t kMostMapProperties = 1'000'000;
constexpr std::size_t kMostMapPoints = 2'000'000;
constexpr std::size_t kMostMapShapes = 16'000'000;  // before neighbours are joined
constexpr std::size_t kMostMapCover = 64'000'000;   // tiles, summed over those shapes
constexpr std::size_t kMostLdtkLevels = 2'000;
constexpr int kMostTileSide = 1'024;    // px
constexpr double kFurthestInMap = 1e8;  // px
constexpr int kMostImageSide = 16'384;  // px
constexpr std::size_t kMostImagePixels = 256'000'000;

// A Godot scene must also meet the limits of a map.
constexpr std::size_t kMostGodotValues = 2'000'000;
constexpr std::size_t kMostGodotNumbers = 32'000'000;  // in vectors and packed arrays
constexpr std::size_t kMostGodotNodes = 300'000;       // each instance's counted again
constexpr std::size_t kMostGodotSteps = 8'000'000;     // properties, keys and frames, likewise
constexpr std::size_t kMostGodotNodeDepth = 64;
constexpr std::size_t kMostGodotProjectFiles = 50'000;  // searched for a file that has moved

// A GameMaker room must also meet the limits of a map.
constexpr std::size_t kMostMaskSide = 4'096;         // px; a larger precise mask is taken as a box
constexpr std::size_t kMostMaskPixels = 64'000'000;  // in all precise masks

// A character's picture, and the JSON that describes its frames.
constexpr int kMostSheetSide = 8'192;  // px
constexpr std::size_t kMostSheetPixels = std::size_t{4'096} * 4'096;
constexpr std::size_t kMostSheetFileBytes = 64 * kMebibyte;
constexpr std::size_t kMostSheetJsonBytes = 4 * kMebibyte;
constexpr std::size_t kMostSheetFrames = 4'096;
constexpr std::size_t kMostSheetTags = 512;

constexpr std::size_t kMostScriptBytes = 32 * kMebibyte;
constexpr std::int64_t kMostScriptSteps = 10'000'000;  // 46 hours

constexpr std::size_t kMostReplayBytes = 16 * kMebibyte;
constexpr std::int64_t kMostReplaySteps = 216'000;  // an hour

constexpr std::size_t kMostExportBytes = 16 * kMebibyte;  // of one file for an engine

// The first is of a link's fragment, and the second of the JSON that is packed in it.
constexpr std::size_t kMostLinkBytes = kMebibyte / 2;
constexpr std::size_t kMostUnpackedLinkBytes = 4 * kMebibyte;

constexpr std::size_t kMostPadMappingBytes = 2 * kMebibyte;

constexpr std::size_t kMostPresetNameBytes = 80;

}  // namespace hangtime
