// GameMaker's sprites: their pictures and collision masks, and where a room puts them.
#pragma once

#include <map>
#include <set>
#include <vector>

#include "levels/import/gamemaker/resources.hpp"
#include "levels/import/gamemaker/slope_guess.hpp"

namespace hangtime::gamemaker {

// Where a sprite's origin is in the room. The sprite is scaled about it, and then turned.
struct Pose {
  Vec2 at;
  Vec2 scale{1, 1};
  double degrees = 0;  // clockwise
  std::uint8_t alpha = 0xff;
};

// Of an instance, or of a sprite on an asset layer.
Pose pose_of(const Fields& item);

Vec2 sprite_size(const Resource& sprite);

class Sprites {
 public:
  explicit Sprites(ImportContext& context) : context_(&context) {}

  // Returns an index into the description's images. Frame numbers wrap around.
  std::optional<std::size_t> image(const Resource& sprite, double frame);

  // Returns one stamp, or up to nine for a nine-slice sprite, or none for an empty one.
  std::vector<Stamp> stamps(const Resource& sprite, double frame, const Pose& pose);

  // The sprite's collision mask, in the room. It is empty if no pixel is opaque.
  std::vector<Outline> mask(const Resource& sprite, double frame, const Pose& pose);

  // Returns the corners of the box that stands in for a precise mask that could not be traced.
  [[nodiscard]] std::optional<MaskCorners> untraced_corners(const Resource& sprite,
                                                            const Pose& pose) const;

  // Adds a note on the precise masks whose images could not be read.
  void report_untraced();

 private:
  using Frame = std::pair<const Resource*, std::size_t>;

  std::uint32_t tile(const Resource& sprite, double frame, std::size_t slice, const Box& source);
  std::vector<Outline> own_mask(const Resource& sprite, double frame);

  ImportContext* context_;
  std::map<std::pair<Frame, std::size_t>, std::uint32_t> tiles_;  // by frame and slice
  std::map<Frame, std::vector<Outline>> masks_;
  std::set<std::string> untraced_;
  Budget mask_pixels_{kMostMaskPixels, "pixels in precise masks"};
};

}  // namespace hangtime::gamemaker
