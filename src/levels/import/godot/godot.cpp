#include "levels/import/godot/godot.hpp"

#include "levels/import/godot/animations.hpp"
#include "levels/import/godot/extent.hpp"
#include "levels/import/godot/node_places.hpp"
#include "levels/import/godot/things.hpp"

namespace hangtime {

void read_godot(const fs::path& path, std::string_view text, ImportContext& context) {
  context.map.editor = "Godot";
  godot::Project project(path, text, context);
  godot::SceneTree tree(project.level(), project);
  const godot::TileGrids grids = read_tile_grids(tree, project);
  place_nodes(tree, project);
  animate_nodes(tree, project);
  const godot::Player player = find_player(tree, project);
  godot::LayerStack stack(project);
  add_nodes(tree, grids, player, stack, project);
  set_extent(stack, player, project);
  // Godot's backdrops are in place when the screen's top-left corner is at the origin.
  context.map.parallax_origin = project.screen_size() * (0.5 / camera_zoom(tree));
  stack.finish();
}

}  // namespace hangtime
