// Notices when a forgiving rule has just saved a jump, so that the game can say so.
#pragma once

#include <optional>
#include <string>

#include "sim/world.hpp"

namespace hangtime {

struct Save {
  static constexpr int kShownSteps = 80;

  std::string text;  // "Coyote time: 3 frames late"
  Vec2 feet;
  int age = 0;  // steps
};

class Aids {
 public:
  // After each step, with `tuning` in the room's pixels.
  void step(const World& before, const World& world, const Room& room, const Tuning& tuning,
            const Input& input);

  // The last one, while it is fresh.
  [[nodiscard]] const std::optional<Save>& save() const { return save_; }

 private:
  std::optional<Save> save_;
  std::optional<World> uncut_;  // the same jump with the button still down, until this one lands
};

}  // namespace hangtime
