// Notices when a forgiving rule has just saved a jump, so that the game can say so.
#pragma once

#include <optional>
#include <string>

#include "sim/world.hpp"

namespace hangtime {

struct Assist {
  static constexpr int kShownSteps = 80;

  std::string text;  // "Coyote time: 3 frames late"
  Vec2 feet;
  int age = 0;  // steps
};

class Aids {
 public:
  // After each step.
  void step(const World& before, const World& world, const Room& room, const Physics& physics,
            const Input& input);

  // The last one, while it is fresh.
  [[nodiscard]] const std::optional<Assist>& assist() const { return assist_; }

 private:
  std::optional<Assist> assist_;
  std::optional<World> uncut_;  // the same jump with the button still down, until this one lands
};

}  // namespace hangtime
