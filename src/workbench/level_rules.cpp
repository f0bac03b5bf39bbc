#include "workbench/level_rules.hpp"

#include "base/text.hpp"

namespace hangtime {

std::string_view offered_preset(const Level& level, const Document& document) {
  const std::string& preset = level.info.preset;
  const bool in_use = document.base().path.empty() && document.base().title == folded(preset);
  return in_use ? std::string_view{} : preset;
}

bool shows_preset_offer(const Session& session, const Document& document) {
  constexpr int kOfferSteps = 20 * kStepsPerSecond;
  const Level& level = session.play().level();
  const World& world = session.play().world();
  return !offered_preset(level, document).empty() && !session.is_watching() &&
         world.run_steps < kOfferSteps && !world.finished &&
         world.respawn_point == level.room.spawn;
}

std::optional<double> export_tile_size(const Level& level) {
  return level.imported ? std::optional(level.room.tile_size) : std::nullopt;
}

}  // namespace hangtime
