// Detects when an assist, such as coyote time or the jump buffer, has just saved a jump, so that
// the HUD can say so.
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
  // Call this after each step of the world.
  void step(const World& before, const World& world, const Room& room, const Physics& physics,
            const Input& input);

  // Returns the latest assist, for Assist::kShownSteps after it happened.
  [[nodiscard]] const std::optional<Assist>& assist() const { return assist_; }

 private:
  std::optional<Assist> assist_;
  // After a jump is cut short, this simulates the same jump with the button still held, until the
  // real jump lands.
  std::optional<World> uncut_;
};

}  // namespace hangtime
