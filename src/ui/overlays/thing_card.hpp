// The card for a thing that was clicked in an imported level: its role and the reason, and the
// roles and scopes to choose from.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "levels/import/map_things.hpp"
#include "ui/widgets/widgets.hpp"
#include "workbench/commands.hpp"

namespace hangtime {

class ThingCard {
 public:
  enum class Wish : std::uint8_t { stay, close, next };

  ThingCard(CommandQueue& commands, Widgets& widgets) : commands_(commands), widgets_(widgets) {}

  void open(const MapThing& thing, const ImportedMap& imported);
  // Call this when the level has been imported again.
  void follow(const MapThing& thing, const ImportedMap& imported);

  // `others` counts the other things in the same place. The card stands beside `anchor` in a view
  // of `view_size`, both in points.
  Wish draw(const MapThing& thing, const ImportedMap& imported, std::size_t others,
            const Box& anchor, ImVec2 view_size);

  // The key that a role would be given to.
  [[nodiscard]] const std::string& scope() const { return scope_; }

 private:
  void place_window(const Box& anchor, ImVec2 view_size) const;
  void draw_reason(const MapThing& thing, const ImportedMap& imported);
  void draw_scopes(const MapThing& thing, const ImportedMap& imported);
  void draw_roles(const MapThing& thing, const ImportedMap& imported);
  void change_scope(const std::string& key, const MapThing& thing, const ImportedMap& imported);

  CommandQueue& commands_;
  Widgets& widgets_;
  std::vector<ChoiceScope> scopes_;
  std::string scope_;
  std::optional<Role> picked_;  // on this card; it follows a change of scope
  MapChoices before_;           // as they were before that pick
  float height_ = 0;            // on the last frame
};

}  // namespace hangtime
