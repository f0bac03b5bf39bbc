// Input past these limits is refused before any work is done on it. docs/formats.md lists them.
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
constexpr std::size_t kMostPieceSide = 32;  // tiles, of a ramp or a platform
constexpr std::size_t kMostPlatforms = 1'000;
constexpr double kMostPlatformTravel = 100;  // tiles each way
constexpr double kMostPlatformFrames = 36'000;

constexpr std::size_t kMostScriptBytes = 32 * kMebibyte;
constexpr std::int64_t kMostScriptSteps = 10'000'000;  // 46 hours

constexpr std::size_t kMostReplayBytes = 16 * kMebibyte;
constexpr std::int64_t kMostReplaySteps = 216'000;  // an hour

constexpr std::size_t kMostPresetNameBytes = 80;

}  // namespace hangtime
